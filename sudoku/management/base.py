import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from site_config.management.base import SiteCommand
from sudoku.rules.grid import Grid
from sudoku.rules.reading import Unreadable, decode, read_puzzles
from sudoku.rules.solver import solutions


class LinePerPuzzleCommand(SiteCommand):
    def write_lines(self, lines: Iterable[str], total: int) -> None:
        # `disable=None` draws the bar only on a terminal.
        bar = tqdm(lines, total=total, unit="puzzle", disable=None, leave=False)
        shares_screen = self.stdout.isatty()
        try:
            for line in bar:
                if shares_screen:
                    bar.clear()
                self.stdout.write(line)
                if shares_screen:
                    bar.refresh()
            self.stdout.flush()
        except BrokenPipeError:
            # Python flushes once more as it exits, and would complain then.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        finally:
            bar.close()


class PuzzleFileCommand(LinePerPuzzleCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a file of puzzles, or - for stdin")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            content = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
            puzzles = read_puzzles(decode(content))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from None
        except Unreadable as error:
            raise CommandError(f"{file}: {error}") from None
        self.write_lines(map(self._line, puzzles), len(puzzles))

    def solved_line(self, puzzle: Grid, solution: Grid) -> str:
        raise NotImplementedError

    def unsolved_line(self, puzzle: Grid, verdict: str) -> str:
        return verdict

    def _line(self, puzzle: Grid) -> str:
        found = solutions(puzzle)
        if len(found) == 1:
            return self.solved_line(puzzle, found[0])
        return self.unsolved_line(puzzle, "multiple" if found else "none")
