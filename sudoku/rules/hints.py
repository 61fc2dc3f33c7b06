"""The next-step hint, and the whole solution for a review."""

from sudoku.rules.deduction import deduce
from sudoku.rules.grader import solve_steps
from sudoku.rules.grid import BLANK, CELLS, PEERS, Candidate, Grid, members
from sudoku.rules.step_records import (
    BEYOND_TECHNIQUES,
    WRONG_DIGIT,
    Record,
    bare_record,
    record_steps,
    with_digit,
)
from sudoku.rules.steps import MAX_RATING


def next_hint(givens: Grid, board: Grid, solution: Grid, ceiling: int = MAX_RATING) -> Record:
    """The steps to the next digit, or else the first wrong one. The board must not be solved."""
    board = "".join(b if g == BLANK else g for g, b in zip(givens, board, strict=True))
    for cell in CELLS:
        if board[cell] not in (BLANK, solution[cell]):
            return {"steps": [bare_record(WRONG_DIGIT, board, Candidate(cell, 0))]}
    if steps := deduce(board, ceiling):
        return {"steps": record_steps(board, steps)}
    return {"steps": [_offer(board, _easiest_digit(board, solution), ceiling)]}


def walkthrough(givens: Grid, solution: Grid) -> list[Record]:
    """Every step to the solution, with a digit offered wherever the techniques run out."""
    board = givens
    records = []
    while True:
        steps = solve_steps(board)
        records += record_steps(board, steps)
        for step in steps:
            if step.placement:
                board = with_digit(board, step.placement)
        if BLANK not in board:
            return records
        offered = _easiest_digit(board, solution)
        records.append(_offer(board, offered, MAX_RATING))
        board = with_digit(board, offered)


def _offer(board: Grid, digit: Candidate, ceiling: int) -> Record:
    record = bare_record(BEYOND_TECHNIQUES, board, digit)
    return record | {"needs_nested_chains": ceiling >= MAX_RATING}


def _easiest_digit(board: Grid, solution: Grid) -> Candidate:
    """The digit of the empty cell with the fewest candidates."""
    cell = max(
        (cell for cell in CELLS if board[cell] == BLANK),
        key=lambda cell: len({board[peer] for peer in members(PEERS[cell])} - {BLANK}),
    )
    return Candidate(cell, int(solution[cell]))
