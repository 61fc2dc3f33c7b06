from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.lib.durations import clock
from sudoku.models import Game
from sudoku.models.games import SECOND
from sudoku.services import daily, records
from sudoku.services.teaching.families import CHAPTERS
from sudoku.services.teaching.lessons import LESSONS
from sudoku.services.trainer import progress

GAMES_PER_PAGE = 15


@require_safe
@never_cache
def profile(request: HttpRequest) -> HttpResponse:
    player = request.user
    if not isinstance(player, Player):
        return render(request, "sudoku/profile.html")
    games = Game.objects.owned_by(Owner(player=player)).with_puzzle().select_related("challenge")
    games = games.order_by("-created_at", "pk")
    page = Paginator(games, GAMES_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "rows": [(game, clock(game.seconds)) for game in page],
        "bests": [
            (preset, solved, None if time is None else clock(time // SECOND), score)
            for preset, solved, time, score in records.bests(player)
        ],
        "streak": daily.streak(player),
        "training": [
            (family.value, CHAPTERS[family].name, tally)
            for family, tally in progress.by_family(Owner(player=player)).items()
        ],
        "suggestions": [
            (topic.value, (CHAPTERS.get(topic) or LESSONS[topic]).name, bought)
            for topic, bought in progress.suggestions(player)
        ],
        "scores": records.recent_scores(player),
    }
    return render(request, "sudoku/profile.html", context)
