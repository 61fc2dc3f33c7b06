from sudoku.management.base import PuzzleFileCommand
from sudoku.rules.grader import rate
from sudoku.rules.grid import Grid
from sudoku.rules.steps import as_decimal


class Command(PuzzleFileCommand):
    help = "Print each puzzle with its rating, or `beyond`, `none` or `multiple`."

    def solved_line(self, puzzle: Grid, solution: Grid) -> str:
        tenths = rate(puzzle)
        return f"{puzzle} {'beyond' if tenths is None else as_decimal(tenths)}"

    def unsolved_line(self, puzzle: Grid, verdict: str) -> str:
        return f"{puzzle} {verdict}"
