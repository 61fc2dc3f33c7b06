from sudoku.admin import games, presets, puzzles

__all__ = ["games", "presets", "puzzles"]
