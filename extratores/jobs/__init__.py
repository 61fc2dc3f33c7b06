"""Slow work, done in a child process that is killed at its deadline. No Django in here."""
