from sudoku.management.base import PuzzleFileCommand, rating_text
from sudoku.rules.grader import rate
from sudoku.rules.grid import Grid


class Command(PuzzleFileCommand):
    help = "Print each puzzle with its rating, or `beyond`, `none` or `multiple`."

    def solved_line(self, puzzle: Grid, solution: Grid) -> str:
        tenths = rate(puzzle)
        return f"{puzzle} {'beyond' if tenths is None else rating_text(tenths)}"

    def unsolved_line(self, puzzle: Grid, verdict: str) -> str:
        return f"{puzzle} {verdict}"
