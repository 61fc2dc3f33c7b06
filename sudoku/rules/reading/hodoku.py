"""HoDoKu's library lines: `:technique:digits:grid:removed candidates:...`."""

import re
from collections.abc import Iterator

from sudoku.rules.grid import BLANK, CELLS, DIGITS, PEERS, Grid, members
from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.positions import Block, Position

_LINE = re.compile(r"""[\s>"']*+:[\w-]*:[^:]*:(?P<grid>[^:]{60,})(?::(?P<removed>[^:"']*))?""")
# A plus sign marks a digit that the solver placed.
_CELL = re.compile(r"\+[1-9]|[0-9.]")
_PEERS = [members(peers) for peers in PEERS]


def library_lines(lines: list[str]) -> Iterator[Block]:
    for index, line in enumerate(lines):
        if ":" in line and (match := _LINE.match(line)):
            try:
                position = _position(match["grid"].strip(), match["removed"] or "", index + 1)
            except Unreadable:
                # Without placed digits it may be any puzzle between labels.
                if "+" in match["grid"]:
                    raise
            else:
                yield Block(index, index + 1, [position])


def _position(grid: str, removed: str, number: int) -> Position:
    if strays := _CELL.sub("", grid):
        raise Unreadable(Fault.CHARACTER, number, found=strays[0])
    cells = _CELL.findall(grid.replace(".", BLANK))
    if len(cells) != len(CELLS):
        raise Unreadable(Fault.CELLS, number, len(cells))
    givens = "".join(BLANK if "+" in cell else cell for cell in cells)
    board = "".join(cell[-1] for cell in cells)
    return Position(givens, board, _notes(board, removed.split(), number))


def _notes(board: Grid, removed: list[str], number: int) -> dict[int, frozenset[int]]:
    """Notes say what was removed by listing what is left."""
    if not removed:
        return {}
    digits = list(map(int, board))
    left = {
        cell: set(DIGITS).difference([digits[peer] for peer in _PEERS[cell]])
        for cell in CELLS
        if board[cell] == BLANK
    }
    for candidate in removed:
        if not re.fullmatch("[1-9]{3}", candidate):
            raise Unreadable(Fault.REMOVED, number, found=candidate)
        digit, row, column = map(int, candidate)
        left.get(9 * (row - 1) + column - 1, set()).discard(digit)
    return {cell: frozenset(noted) for cell, noted in left.items() if noted}
