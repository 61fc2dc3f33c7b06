"""A challenge's table: who ranks where, how far each has got, and the names in it."""

import unicodedata
from collections.abc import Sequence

from sudoku.rules.grid import Grid, count_givens

# Joins the parts of an emoji.
_ZERO_WIDTH_JOINER = "\u200d"


def shared_ranks(scores: Sequence[int | None]) -> list[int | None]:
    """Equal scores share a rank. One who has no score has no rank.

    >>> shared_ranks([900, 700, 700, 0, None])
    [1, 2, 2, 4, None]
    """
    best_first = sorted((score for score in scores if score is not None), reverse=True)
    return [None if score is None else best_first.index(score) + 1 for score in scores]


def cells_filled(givens: Grid, board: Grid) -> int:
    """Right or wrong: a count of the right ones would be a free hint."""
    return count_givens(board) - count_givens(givens)


def one_line(text: str) -> str:
    """A typed name or title, without the control characters that could disturb its neighbours.

    >>> one_line("  Ana \\n\\u202eMaria ")
    'Ana Maria'
    """
    shown = (
        each
        for each in unicodedata.normalize("NFC", text)
        if each.isspace()
        or each == _ZERO_WIDTH_JOINER
        or unicodedata.category(each) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(shown).split())
