"""SadMan's saved games: `[Puzzle]`, and then the player's `[State]` and `[PencilMarks]`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from sudoku.rules.grid import BLANK, Grid
from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.layouts import read_part
from sudoku.rules.reading.positions import Block, Position

_HEADING = re.compile(r"""[\s>"']*+\[([a-z ]+)\][\s"',;]*""", re.IGNORECASE)


def saved_games(lines: list[str]) -> Iterator[Block]:
    for sections in _games(lines):
        if sections.keys() & {"state", "pencilmarks"} and (position := _position(lines, sections)):
            end = max(section.stop for section in sections.values())
            yield Block(sections["puzzle"].start - 1, end, [position])


def _games(lines: list[str]) -> list[dict[str, range]]:
    """For each game, the lines under each of its headings."""
    names = {
        index: match[1].lower().replace(" ", "")
        for index, line in enumerate(lines)
        if "[" in line and (match := _HEADING.fullmatch(line))
    }
    games: list[dict[str, range]] = []
    for start, end in pairwise([*names, len(lines)]):
        if names[start] == "puzzle":
            games.append({})
        if games:
            games[-1][names[start]] = range(start + 1, end)
    return games


def _position(lines: list[str], sections: dict[str, range]) -> Position | None:
    """None unless the state is progress on that puzzle: then each grid stands for itself."""
    puzzles = read_part(lines, sections["puzzle"])
    states = read_part(lines, sections.get("state", range(0))) or puzzles
    if len(puzzles) != 1 or len(states) != 1:
        return None
    pairs = list(zip(puzzles[0], states[0], strict=True))
    if any(given != digit and BLANK not in (given, digit) for given, digit in pairs):
        return None
    board = "".join(map(max, pairs))
    return Position(puzzles[0], board, _notes(lines, sections.get("pencilmarks", range(0)), board))


def _notes(lines: list[str], section: range, board: Grid) -> dict[int, frozenset[int]]:
    """Nine rows, each with its cells' marks between commas. Another layout gives no notes."""
    rows = {index: lines[index].split(",") for index in section if lines[index].strip()}
    if len(rows) != 9 or any(len(row) < 9 for row in rows.values()):
        return {}
    cells = [(index, marks.strip()) for index, row in rows.items() for marks in row[:9]]
    notes = {}
    for cell, (index, marks) in enumerate(cells):
        if not re.fullmatch("[0-9.]*", marks):
            raise Unreadable(Fault.CANDIDATE, index + 1, found=marks)
        if board[cell] == BLANK and (digits := re.findall("[1-9]", marks)):
            notes[cell] = frozenset(map(int, digits))
    return notes
