"""Sudoku's background work. Only the worker enqueues it, so nothing piles up without one."""

from django.conf import settings
from huey import crontab
from huey.contrib.djhuey import db_periodic_task, on_startup

from sudoku.services import offline, pool
from sudoku.services.challenges import upkeep
from sudoku.services.trainer import exercises, stock


@db_periodic_task(crontab(minute="*"), expires=60)  # type: ignore[untyped-decorator]
def refill_pool() -> None:
    if "sudoku" in settings.OFFERED_GAMES:
        pool.refill()
        offline.top_up()


@on_startup()  # type: ignore[untyped-decorator]
def refill_pool_at_start() -> None:
    refill_pool()


@db_periodic_task(crontab(minute="30", hour="7"))  # type: ignore[untyped-decorator]
def forget_unused_puzzles() -> None:
    pool.forget_unused()


@db_periodic_task(crontab(minute="20", hour="7"))  # type: ignore[untyped-decorator]
def forget_old_challenges() -> None:
    upkeep.forget_old()


@db_periodic_task(crontab(minute="*/10"), expires=600)  # type: ignore[untyped-decorator]
def refill_exercises() -> None:
    if "sudoku" in settings.OFFERED_GAMES:
        stock.refill()


@db_periodic_task(crontab(minute="35", hour="7"))  # type: ignore[untyped-decorator]
def forget_unanswered_exercises() -> None:
    exercises.forget_unanswered()
