from sudoku.models.games import Game, HintKind
from sudoku.models.presets import DifficultyPreset, Scoring
from sudoku.models.puzzles import Puzzle

__all__ = ["DifficultyPreset", "Game", "HintKind", "Puzzle", "Scoring"]
