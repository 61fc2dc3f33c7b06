"""Sudoku's rate limits. docs/limits.md lists them."""

from site_config.accounts.rate_limits import Limit

NEW_GAMES = Limit(
    name="sudoku start", seconds=600, per_player=200, per_address=1000, per_address_daily=5_000
)
# Grading a player's own grid can be slow. The API's imports and analyses share this.
GRADINGS = Limit(name="sudoku grading", seconds=600, per_player=150, per_address=300)
IMPORTS = Limit(
    name="sudoku import", seconds=600, per_player=100, per_address=300, per_address_daily=2_000
)
SHEETS = Limit(
    name="sudoku print", seconds=600, per_player=20, per_address=40, per_address_daily=500
)
NEW_CHALLENGES = Limit(
    name="sudoku challenge", seconds=600, per_player=30, per_address=100, per_address_daily=500
)
JOINS = Limit(
    name="sudoku join", seconds=600, per_player=200, per_address=1000, per_address_daily=5_000
)
EXERCISES = Limit(
    name="sudoku exercise", seconds=600, per_player=200, per_address=2000, per_address_daily=10_000
)
ANSWERS = Limit(name="sudoku answer", seconds=600, per_player=300, per_address=3000)
OFFLINE_PUZZLES = Limit(name="sudoku offline", seconds=600, per_player=20, per_address=200)
