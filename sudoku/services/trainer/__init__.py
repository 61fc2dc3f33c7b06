"""The trainer: exercises on one technique at a time."""
