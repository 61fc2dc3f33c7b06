"""The leaderboards of Minas, and what each round scores on them."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from django.urls import reverse_lazy
from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from minas.models import Round
from site_config.leaderboards import services as leaderboards
from site_config.leaderboards.boards import Board, Ranking, Result

# Restoring a balance is free, so without a limit the boards would reward sheer volume.
RANKED_ROUNDS_PER_DAY = 100
MULTIPLIER_DECIMALS = 3

# A round's score on a board, or None when it has no place there.
Scoring = Callable[[Round], int | None]


def boards() -> list[Board]:
    return [board for board, _scoring in _scored_boards()]


def record(round_: Round) -> None:
    """Inside the transaction that ends the round."""
    results = [(board, _result(scoring, round_)) for board, scoring in _scored_boards()]
    leaderboards.record_all([(board, result) for board, result in results if result])


def _limit_in_words() -> str:
    sentence = gettext("Your first %(count)d rounds of each day count.")
    return sentence % {"count": RANKED_ROUNDS_PER_DAY}


@cache
def _scored_boards() -> list[tuple[Board, Scoring]]:
    limit = lazy(_limit_in_words, str)()
    multiplier = Board(
        slug="minas-multiplier",
        name=format_lazy("Minas · {}", _("Multiplier")),
        description=format_lazy("{} {}", _("The best multiplier cashed out."), limit),
        play_url=reverse_lazy("minas:index"),
        ranking=Ranking.BEST,
        results=partial(_results, _multiplier),
        decimals=MULTIPLIER_DECIMALS,
        unit="×",
    )
    profit = Board(
        slug="minas-profit",
        name=format_lazy("Minas · {}", _("Profit")),
        description=format_lazy("{} {}", _("Coins credited minus coins staked."), limit),
        play_url=reverse_lazy("minas:index"),
        ranking=Ranking.SUM,
        results=partial(_results, _profit),
    )
    return [(multiplier, _multiplier), (profit, _profit)]


def _multiplier(round_: Round) -> int | None:
    if round_.status != Round.Status.CASHED_OUT:
        return None
    return int(round_.odds.multiplier * 10**MULTIPLIER_DECIMALS)


def _profit(round_: Round) -> int:
    return round_.credited - round_.stake


def _results(scoring: Scoring, player_id: int | None) -> Iterator[Result]:
    rounds = Round.objects.filter(ranked=True).order_by("ended_at", "created_at")
    if player_id is not None:
        rounds = rounds.filter(player_id=player_id)
    return filter(None, (_result(scoring, round_) for round_ in rounds.iterator()))


def _result(scoring: Scoring, round_: Round) -> Result | None:
    if not (round_.ranked and round_.player_id and round_.ended_at):
        return None
    if (score := scoring(round_)) is None:
        return None
    return Result(
        player_id=round_.player_id,
        score=score,
        started_at=round_.ended_at if round_.is_overdue else round_.created_at,
        ended_at=round_.ended_at,
    )
