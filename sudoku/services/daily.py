"""The daily puzzle: making it, starting it, and the streak."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone

from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from sudoku.models import Daily, DailySetting, DifficultyPreset, Game, Puzzle
from sudoku.rules.streak import Streak, streak_of
from sudoku.services import games, pool
from sudoku.services.refusals import NoPuzzle

# Past dailies are made on demand and kept, so the range bounds what callers can make us store.
ARCHIVE_DAYS = 365


@dataclass(frozen=True, kw_only=True)
class Today:
    """What may be told of today's puzzle before its clock starts."""

    date: date
    preset_name: str
    game_id: UUID | None
    status: str | None
    streak: int


def today_for(player: Player | None) -> Today:
    today = timezone.localdate()
    made = _made_for(today)
    attempts = _attempts(player) if player else []
    todays = next((each for each in attempts if each.daily == today), None)
    return Today(
        date=today,
        preset_name=str((made.preset if made else _chosen_preset()) or ""),
        game_id=todays.id if todays else None,
        status=todays.status if todays else None,
        streak=_streak_in(attempts).current,
    )


def streak(player: Player) -> Streak:
    return _streak_in(_attempts(player))


def _attempts(player: Player) -> list[Any]:
    attempts = Game.objects.filter(player=player, is_daily_attempt=True)
    return list(attempts.values_list("id", "daily", "status", "ranking", named=True))


def _streak_in(attempts: list[Any]) -> Streak:
    # An attempt solved after its day is unranked.
    kept = [
        each.daily
        for each in attempts
        if each.status == Game.Status.SOLVED
        and each.ranking in (Game.Ranking.RANKED, Game.Ranking.HELD)
    ]
    return streak_of(kept, timezone.localdate())


def archive_range() -> tuple[date, date]:
    """The first and last of the past days that can be played."""
    today = timezone.localdate()
    return today - timedelta(days=ARCHIVE_DAYS), today - timedelta(days=1)


def of_day(day: date) -> Daily:
    """Made when first asked for, which is slow: call it outside any transaction."""
    if made := _made_for(day):
        return made
    if not (preset := _chosen_preset()):
        raise NoPuzzle
    puzzle = pool.draw_unseen(preset.difficulty)
    puzzle.origin = Puzzle.Origin.DAILY
    try:
        with transaction.atomic():
            puzzle.save()
            return Daily.objects.create(date=day, preset=preset, puzzle=puzzle)
    except IntegrityError:
        # Of callers who race to make it, the first one's serves them all.
        if made := _made_for(day):
            return made
        raise


@transaction.atomic
def attempt(*, player: Player, daily: Daily) -> tuple[Game, bool]:
    """The player's one ranked game of that day, and whether it is new."""
    owner = Owner(player=player)
    owner.lock()
    if game := _attempt(owner, daily.date):
        return game, False
    return _start(owner, daily, is_attempt=True), True


def replay(*, owner: Owner, daily: Daily) -> Game:
    """An unranked game on a past day's puzzle."""
    return _start(owner, daily, is_attempt=False)


def _start(owner: Owner, daily: Daily, *, is_attempt: bool) -> Game:
    return games.start(owner, daily.preset, daily.puzzle, daily=daily, is_daily_attempt=is_attempt)


def _attempt(owner: Owner, day: date) -> Game | None:
    games = Game.objects.owned_by(owner).with_puzzle()
    return games.filter(daily=day, is_daily_attempt=True).first()


def _made_for(day: date) -> Daily | None:
    return Daily.objects.select_related("preset", "puzzle").filter(date=day).first()


def _chosen_preset() -> DifficultyPreset | None:
    """Staff's choice; if that was since retired or deleted, the first on offer."""
    offered = DifficultyPreset.objects.offered()
    return offered.filter(pk__in=DailySetting.objects.values("preset")).first() or offered.first()
