"""Reads puzzles as people type, paste and save them. What is ambiguous is refused, not guessed."""

from site_config.lib.text import decode
from sudoku.rules.grid import Grid
from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.layouts import read_lines
from sudoku.rules.reading.opensudoku import is_xml, read_xml
from sudoku.rules.reading.text import tidy

__all__ = ["Fault", "Unreadable", "decode", "read_puzzles"]


def read_puzzles(text: str) -> list[Grid]:
    """Every puzzle in the text, in order, and at least one. They may have no solution."""
    text = tidy(text)
    puzzles = read_xml(text) if is_xml(text) else read_lines(text)
    if not puzzles:
        raise Unreadable(Fault.NO_PUZZLE)
    return puzzles
