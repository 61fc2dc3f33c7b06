from sudoku.models.challenges import Challenge, Entry
from sudoku.models.daily import Daily, DailySetting
from sudoku.models.exercises import Exercise, StockedExercise
from sudoku.models.games import Game, HintKind
from sudoku.models.presets import DifficultyPreset, Scoring
from sudoku.models.puzzles import Puzzle
from sudoku.models.slots import GradingSlot

__all__ = [
    "Challenge",
    "Daily",
    "DailySetting",
    "DifficultyPreset",
    "Entry",
    "Exercise",
    "Game",
    "GradingSlot",
    "HintKind",
    "Puzzle",
    "Scoring",
    "StockedExercise",
]
