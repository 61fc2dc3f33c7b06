from sudoku.admin import challenges, daily, games, presets, puzzles

__all__ = ["challenges", "daily", "games", "presets", "puzzles"]
