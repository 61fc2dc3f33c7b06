"""The most queries that a route may make, on either database. test_queries.py enforces them.

A signed-in caller's first two read the session and the player. BEGIN and COMMIT are not counted.
"""

READING = 10
WRITING = 20

OWN_CEILINGS = {
    # These run on every move.
    "POST minas/rounds/{id}/reveal/": 6,
    "POST sudoku/games/{id}/moves/": 6,
    # These visit every table that holds something of a player's.
    "GET me/export/": 20,
    "POST me/close/": 66,
    "account_export": 20,
    # A new report takes a job's lease and spends a rate limit.
    "GET extratores/maps/{id}/report/": WRITING,
    "GET extratores/maps/{id}/fairness/": WRITING,
}
