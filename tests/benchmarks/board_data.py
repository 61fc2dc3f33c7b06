"""Fills a site with a week of Sudoku, for the `boards` benchmark.

There are ten results for each player, shared unevenly and scored by the game's rule at the stock
presets. The database gets every player, of whom 1 in 100 is banned and 2 in 100 have opted out,
and every day, week and all-time standing that those results give on the `sudoku` board.
It gets neither the games, which no leaderboard request reads, nor the other boards.
"""

import os
import random
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from site_config.leaderboards.boards import Result, all_boards, find_board
from sudoku.rules.score import Score

RESULTS_EACH = 10
START, LENGTH = datetime(2026, 3, 2, 12, tzinfo=UTC), timedelta(days=6)


@dataclass
class Caller:
    row: tuple
    token: str
    cookie: str


@dataclass
class FilledBoard:
    """The all-time rows as sorting gives them, and two players who are signed in."""

    rows: list[tuple]
    callers: dict[str, Caller]


def fill_site(environment, players):
    """Needs a process of its own, since Django is set up for one database."""
    os.environ |= environment | {"DJANGO_SETTINGS_MODULE": "site_config.settings"}
    django.setup()
    call_command("migrate", verbosity=0)
    rng = random.Random(players)
    with transaction.atomic():
        names = add_players(players, rng)
        standings = tally(results(players, rng))
        add_standings(standings, names)
    if connection.vendor == "postgresql":
        # As autovacuum would have by now.
        connection.cursor().execute("VACUUM ANALYZE")
    rows = ranked(standings, names)
    return FilledBoard(
        rows, {"middle": signed_in(rows[len(rows) // 2]), "last": signed_in(rows[-1])}
    )


def add_players(count, rng):
    """Returns the names of those who are listed, by id."""
    from site_config.accounts.models import Player

    lots = {pk: rng.randrange(100) for pk in range(1, count + 1)}
    insert(
        Player,
        "id username username_key username_look is_active on_leaderboards",
        ((pk, *[f"player{pk}"] * 3, lot != 0, lot not in (1, 2)) for pk, lot in lots.items()),
    )
    return {pk: f"player{pk}" for pk, lot in lots.items() if lot > 2}


def results(players, rng):
    """A player, a score and a time, in order of time. Everyone plays, and a few play a lot."""
    from sudoku.services.presets import default_presets

    everyone = range(1, players + 1)
    keenness = [rng.lognormvariate(0, 1) for _ in everyone]
    turns = [*everyone, *rng.choices(everyone, keenness, k=(RESULTS_EACH - 1) * players)]
    rng.shuffle(turns)
    scores = [
        Score(base_points=preset.base_points, par_seconds=par, seconds=seconds, hint_cost=0).total
        for preset in default_presets()
        for par in [preset.par_seconds]
        for seconds in rng.choices(range(par // 3, 3 * par), k=1000)
    ]
    gap = LENGTH / len(turns)
    return [(pk, rng.choice(scores), START + turn * gap) for turn, pk in enumerate(turns)]


def tally(played):
    """Many times quicker than the site's own count, with which a sample is compared."""
    from site_config.leaderboards.models import Period
    from site_config.leaderboards.tally import standings_from

    zone, periods, standings = timezone.get_current_timezone(), {}, {}
    for pk, score, at in played:
        if (day := at.astimezone(zone).date()) not in periods:
            periods[day] = [(period.value, period.first_day(day)) for period in Period]
        for period, first_day in periods[day]:
            before, _ = standings.get((pk, period, first_day), (0, None))
            standings[pk, period, first_day] = before + score, at
    sample = [
        Result(player_id=pk, score=score, started_at=at, ended_at=at)
        for pk, score, at in played
        if pk <= 500
    ]
    assert {key: value for key, value in standings.items() if key[0] <= 500} == {
        (row.player_id, row.period, row.first_day): (row.score, row.reached_at)
        for row in standings_from(find_board("sudoku", all_boards()), sample)
    }
    return standings


def add_standings(standings, listed):
    from site_config.leaderboards.models import Standing

    day, time = connection.ops.adapt_datefield_value, connection.ops.adapt_datetimefield_value
    insert(
        Standing,
        "board player_id period first_day score reached_at is_listed",
        (
            ("sudoku", pk, period, day(first_day), score, time(at), pk in listed)
            for (pk, period, first_day), (score, at) in standings.items()
        ),
    )


def insert(model, columns, rows):
    """Without the ORM, which would take minutes. Other columns get their defaults."""
    given = columns.split()
    defaults = {
        field.column: field.get_db_prep_save(field.get_default(), connection)
        for field in model._meta.concrete_fields
        if field.column not in given and not field.primary_key
    }
    names, rest = [*given, *defaults], tuple(defaults.values())
    table = f"{model._meta.db_table} ({', '.join(names)})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row + rest)
        else:
            cursor.execute("PRAGMA cache_size = -300000")
            places = ", ".join(["%s"] * len(names))
            cursor.executemany(f"INSERT INTO {table} VALUES ({places})", (r + rest for r in rows))


def ranked(standings, names):
    in_order = sorted(
        (-score, at, pk)
        for (pk, period, _), (score, at) in standings.items()
        if period == "all" and pk in names
    )
    ranks = {}
    return [
        (ranks.setdefault(minus_score, position), names[pk], -minus_score)
        for position, (minus_score, _, pk) in enumerate(in_order, start=1)
    ]


def signed_in(row):
    from site_config.accounts.models import Player
    from site_config.accounts.tokens import issue_token

    player, browser = Player.objects.get(username=row[1]), Client()
    browser.force_login(player)
    session = browser.cookies[settings.SESSION_COOKIE_NAME]
    _, token = issue_token(player=player, name="benchmark")
    return Caller(row, token, f"{session.key}={session.value}")
