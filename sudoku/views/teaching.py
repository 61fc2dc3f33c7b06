from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from site_config.accounts.guests import owner_of
from sudoku.models import Game
from sudoku.rules.steps import Technique, as_decimal
from sudoku.rules.training.families import Family, family_of, techniques_of
from sudoku.services import grading
from sudoku.services.secrecy import may_see_solution
from sudoku.services.teaching.examples import clearest_example
from sudoku.services.teaching.explanations import explained
from sudoku.services.teaching.families import CHAPTERS
from sudoku.services.teaching.lessons import LESSONS
from sudoku.services.trainer.stock import is_practisable


@require_safe
@never_cache
def review(request: HttpRequest, game_id: UUID) -> HttpResponse:
    owner = owner_of(request)
    games = Game.objects.owned_by(owner).with_puzzle()
    game = get_object_or_404(games, pk=game_id)
    if not may_see_solution(owner, game):
        return render(request, "sudoku/review.html", {"game": game}, status=409)
    steps = [explained(step) for step in grading.walkthrough(owner_of(request), game.puzzle)]
    return render(request, "sudoku/review.html", {"game": game, "steps": steps})


@require_safe
def techniques(request: HttpRequest) -> HttpResponse:
    """Lists them all, with the example of the one named by `?show=`."""
    try:
        shown = Technique(request.GET.get("show", Technique.HIDDEN_SINGLE_IN_BOX))
    except ValueError:
        raise Http404 from None
    step = clearest_example(shown)
    context = {
        "shown": shown.value,
        "lesson": LESSONS[shown],
        "steps": [explained(step)] if step else [],
        "practise": shown.value if is_practisable(shown) else family_of(shown).value,
        "families": [
            (CHAPTERS[f], [(t.value, as_decimal(t.rating), LESSONS[t]) for t in techniques_of(f)])
            for f in Family
        ],
    }
    return render(request, "sudoku/techniques.html", context)
