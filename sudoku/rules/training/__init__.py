"""Exercises: positions in which one technique is the easiest thing that works."""
