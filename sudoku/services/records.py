"""A player's own figures, for their own page and the public profile."""

from datetime import timedelta

from django.db.models import Count, Max, Min, Q

from site_config.accounts.models import Player
from sudoku.models import DifficultyPreset, Game
from sudoku.models.games import SECOND, GameQuerySet
from sudoku.services import daily

SCORES_CHARTED = 40


def bests(player: Player) -> list[tuple[DifficultyPreset, int, timedelta | None, int | None]]:
    """By preset: ranked games solved, and the best time and score of those not long paused."""
    fair = Q(pk__in=_counted(player).within_pause_allowance().values("pk"))
    rows = (
        _counted(player)
        .values("preset")
        .annotate(
            n=Count("pk"), time=Min("time_played", filter=fair), top=Max("score", filter=fair)
        )
    )
    found = {row["preset"]: (row["n"], row["time"], row["top"]) for row in rows}
    return [
        (preset, *found.get(preset.pk, (0, None, None)))
        for preset in DifficultyPreset.objects.all()
        if preset.pk in found or not preset.is_retired
    ]


def recent_scores(player: Player) -> list[int | None]:
    """Oldest first."""
    scores = _counted(player).order_by("-ended_at").values_list("score", flat=True)
    return list(scores[:SCORES_CHARTED])[::-1]


def public_profile(player: Player) -> dict[str, object]:
    best = [
        {
            "preset": preset.slug,
            "name": str(preset),
            "solved": solved,
            "score": score,
            "seconds": None if time is None else time // SECOND,
        }
        for preset, solved, time, score in bests(player)
        if solved
    ]
    streak = daily.streak(player)
    if not best and not streak.longest:
        return {}
    return {"streak": streak.current, "longest_streak": streak.longest, "bests": best}


def _counted(player: Player) -> GameQuerySet:
    return Game.objects.filter(player=player).counted()
