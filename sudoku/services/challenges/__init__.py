"""Challenges: one puzzle, a link and a table. Each service locks its caller, then the challenge."""
