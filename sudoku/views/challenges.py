"""The page that makes a challenge, and a challenge's own page."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from site_config.accounts.guests import owner_of
from site_config.accounts.owners import Owner
from site_config.refusals import Refusal
from site_config.web.errors import refusal_page
from sudoku.limits import NEW_CHALLENGES
from sudoku.models import Challenge, Entry, Game
from sudoku.models.challenges import MAX_ENTRIES, MAX_NAME_LENGTH
from sudoku.serializers.challenges import present
from sudoku.services.challenges import hosting, tables, upkeep
from sudoku.views.challenge_form import ChallengeForm
from sudoku.views.listings import facts_of

MOST_LISTED = 30
_FORM_PAGE = "sudoku/challenges/index.html"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    """`?game=` offers a solved game's puzzle. `?preset=` and `?club=` fill in the form."""
    owner = owner_of(request)
    own = Challenge.objects.visible_to(owner).involving(owner)
    game = _solved_game(owner, request.GET["game"]) if "game" in request.GET else None
    if game and (made := own.unclosed().filter(puzzle=game.puzzle).first()):
        return redirect(made)
    initial = {name: request.GET[name] for name in ("preset", "club") if name in request.GET}
    form = ChallengeForm(
        request.POST if request.method == "POST" else None,
        owner=owner,
        game=game,
        initial=initial | {"name": _last_name(owner)},
    )
    newest = own.select_related("preset", "host_player").order_by("-created_at")[:MOST_LISTED]
    context = {"form": form, "game": game, "challenges": newest}
    if form.is_valid():
        try:
            NEW_CHALLENGES.spend(request)
            source = (
                hosting.solved_source(owner, game.pk)
                if game
                else hosting.fresh_source(owner, form.cleaned_data["preset"])
            )
            return redirect(hosting.create(owner=owner, source=source, settings=form.settings))
        except ValidationError as error:
            form.add_error(None, error)
        except Refusal as refusal:
            return refusal_page(request, refusal, _FORM_PAGE, context)
    return render(request, _FORM_PAGE, context)


@require_safe
@never_cache
def challenge(request: HttpRequest, link: str) -> HttpResponse:
    """Takes any text for an id, so that a link which a chat cut short is explained too."""
    owner = owner_of(request)
    try:
        table = tables.read(owner, UUID(link))
    except (ValueError, Challenge.DoesNotExist):
        context = {"days": upkeep.KEPT_FOR.days}
        return render(request, "sudoku/challenges/missing.html", context, status=404)
    return render(
        request,
        "sudoku/challenges/challenge.html",
        {
            "challenge": table.challenge,
            "facts": " · ".join(facts_of(table.challenge)),
            "name": _last_name(owner),
            "name_length": MAX_NAME_LENGTH,
            "setup": {"challenge": present(table, request), "maxEntries": MAX_ENTRIES},
        },
    )


def _solved_game(owner: Owner, game_id: str) -> Game:
    solved = Game.objects.owned_by(owner).with_puzzle().filter(status=Game.Status.SOLVED)
    try:
        return get_object_or_404(solved, pk=UUID(game_id))
    except ValueError:
        raise Http404 from None


def _last_name(owner: Owner) -> str:
    """What a guest last went by, so that it is typed only once."""
    if owner.player:
        return ""
    entered = Entry.objects.owned_by(owner).listed().order_by("-joined_at")
    hosted = Challenge.objects.filter(host_guest=owner.guest_id).order_by("-created_at")
    return (
        entered.values_list("guest_name", flat=True).first()
        or hosted.values_list("host_guest_name", flat=True).first()
        or ""
    )
