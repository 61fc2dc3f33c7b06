"""Slow work, in a child process that is killed at its deadline. Only `slots` loads Django."""
