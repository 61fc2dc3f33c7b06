from sudoku.admin import daily, games, presets, puzzles

__all__ = ["daily", "games", "presets", "puzzles"]
