"""What a teacher says about one step, in the order in which a hint lets it out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sudoku.rules.grid import PEERS
from sudoku.rules.step_records import Record


class Part(NamedTuple):
    text: str
    kind: str = "text"
    """A "case" is one of several possibilities. A "link" tells the next of the step's links."""


class Role(NamedTuple):
    """What some cells are called in the reasoning, such as a wing's pivot."""

    name: str
    cells: list[int]


class Narration(NamedTuple):
    look: str
    """Where to look. Like `parts`, it keeps back the digit of a single."""
    parts: Sequence[Part]
    focus: Sequence[int] = ()
    """The cells that `look` names."""
    roles: Sequence[Role] = ()
    recap: str = ""
    """The last link of the reasoning, said with the digit that it kept back."""
    branches: Sequence[Record] = ()
    """Suppositions to follow one at a time, after `parts`. `recap` then says what they show."""


def cells_in(marks: Iterable[Record]) -> list[int]:
    return sorted({mark["cell"] for mark in marks})


def digits_by_cell(marks: Iterable[Record]) -> dict[int, set[int]]:
    digits: dict[int, set[int]] = {}
    for mark in marks:
        digits.setdefault(mark["cell"], set()).add(mark["value"])
    return digits


def sees(cell: int, other: int) -> bool:
    return bool(PEERS[cell - 1] >> other - 1 & 1)
