import pytest

from sudoku.rules.reading import Fault, Unreadable, layouts, read_puzzles
from tests.sudoku.known import GIVENS


def test_a_flood_of_short_lines_is_refused_before_any_is_read(monkeypatch):
    monkeypatch.delattr(layouts, "without_coordinates")
    with pytest.raises(Unreadable) as refusal:
        read_puzzles("1\n" * 250_000)
    assert refusal.value.fault is Fault.LINES


def test_empty_lines_do_not_count():
    assert read_puzzles("\n" * 70_000 + GIVENS) == [GIVENS]
