"""Reads puzzles as people type, paste and save them. What is ambiguous is refused, not guessed."""

from collections.abc import Callable, Iterable, Sequence

from site_config.lib.text import decode
from sudoku.rules.grid import BLANK, Grid
from sudoku.rules.reading.candidates import candidate_grids, candidate_lines
from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.hodoku import library_lines
from sudoku.rules.reading.layouts import lines_of, read_lines, read_part
from sudoku.rules.reading.links import links
from sudoku.rules.reading.lists import listed_grids
from sudoku.rules.reading.opensudoku import is_xml, read_xml
from sudoku.rules.reading.positions import Block, Position, unplayed
from sudoku.rules.reading.sadman import saved_games
from sudoku.rules.reading.spacing import spaced_grids
from sudoku.rules.reading.text import tidy, with_plain_dashes
from sudoku.rules.reading.typos import typo_throughout

__all__ = [
    "Fault",
    "Position",
    "Unreadable",
    "decode",
    "read_lines",
    "read_positions",
    "read_puzzles",
]

_Notation = Callable[[list[str]], Iterable[Block]]
# These announce themselves.
_MARKED: list[_Notation] = [saved_games, library_lines]
# These could take a title or a date for cells, so they get only what plain rows do not explain.
_UNMARKED: list[_Notation] = [listed_grids, links, candidate_lines, candidate_grids, spaced_grids]


def read_puzzles(text: str) -> list[Grid]:
    """Every puzzle in the text, in order, and at least one. They may have no solution."""
    return [position.givens for position in read_positions(text)]


def read_positions(text: str) -> list[Position]:
    """As `read_puzzles`, each with the progress that was saved with it."""
    text = tidy(text)
    positions = unplayed(read_xml(text)) if is_xml(text) else _read_text(text)
    if not positions:
        raise typo_throughout(text.split("\n")) or Unreadable(Fault.NO_PUZZLE)
    return positions


def _read_text(text: str) -> list[Position]:
    lines = lines_of(text)
    try:
        plain = _read_around(lines, _blocks(lines, _MARKED))
    except Unreadable:
        if positions := _read_unmarked(text):
            return positions
        raise
    if any(BLANK in position.givens for position in plain):
        return plain
    try:
        return _read_unmarked(text) or plain
    except Unreadable:
        if plain:
            return plain
        raise


def _read_unmarked(text: str) -> list[Position]:
    dashed = with_plain_dashes(text)
    lines = dashed.split("\n")
    blocks = _blocks(lines, _MARKED + _UNMARKED)
    return _read_around(lines, blocks) if blocks or dashed != text else []


def _blocks(lines: list[str], notations: Sequence[_Notation]) -> list[Block]:
    """In the order of the text. No notation sees the lines that an earlier one took."""
    left, blocks = list(lines), []
    for notation in notations:
        for block in list(notation(left)):
            # Not an empty line, which could join the rows on either side.
            left[block.start : block.end] = ["taken"] * (block.end - block.start)
            blocks.append(block)
    return sorted(blocks, key=lambda block: block.start)


def _read_around(lines: list[str], blocks: list[Block]) -> list[Position]:
    """The blocks' positions, and the plain puzzles between them."""
    positions, start = [], 0
    for block in blocks:
        positions += unplayed(read_part(lines, range(start, block.start))) + block.positions
        start = block.end
    return positions + unplayed(read_part(lines, range(start, len(lines))))
