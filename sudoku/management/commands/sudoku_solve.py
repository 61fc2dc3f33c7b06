from sudoku.management.base import PuzzleFileCommand
from sudoku.rules.grid import Grid


class Command(PuzzleFileCommand):
    help = "Print each puzzle's solution, or `none`, or `multiple`."

    def solved_line(self, puzzle: Grid, solution: Grid) -> str:
        return solution
