"""Puts the steps of the grader into words and pictures."""
