from typing import Any
from urllib.parse import urlencode

from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from site_config.accounts.guests import owner_of
from site_config.accounts.resets import public_url
from site_config.refusals import Refusal
from site_config.web.errors import refusal_page
from sudoku.limits import IMPORTS
from sudoku.rules.reading import Position, decode
from sudoku.services import games, imports

TEMPLATE = "sudoku/import.html"
PREVIEWS_PER_PAGE = 24
# Any one grid fits, and servers and proxies take an address of this length.
LONGEST_QUERY = 2000

# Each position, after the value of its button.
Choices = list[tuple[str, Position]]


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def import_puzzle(request: HttpRequest) -> HttpResponse:
    """A link only shows its puzzle. A short text becomes a link, so that Back returns to it."""
    is_post = request.method == "POST"
    context: dict[str, Any] = {"text": (request.POST if is_post else request.GET).get("puzzle", "")}
    try:
        if upload := request.FILES.get("file"):
            if (upload.size or 0) > imports.MAX_TEXT_LENGTH:
                raise imports.too_long()
            context["text"] = decode(upload.read())
        chosen = request.POST.get("play")
        query = urlencode({"puzzle": context["text"]})
        if is_post and not chosen and context["text"] and len(query) <= LONGEST_QUERY:
            return redirect(f"{request.path}?{query}")
        if is_post or context["text"]:
            IMPORTS.spend(request)
            choices = _choices(context["text"] or chosen or "")
            # The text may have been corrected since the preview whose button was pressed.
            if position := dict(choices).get(chosen or ""):
                return _play(request, position, choices, context)
            _preview(request, choices, context)
    except ValidationError as error:
        return render(request, TEMPLATE, {**context, "problem": error.messages[0]}, status=400)
    except Refusal as refusal:
        return refusal_page(request, refusal, TEMPLATE, context)
    return render(request, TEMPLATE, context)


def _choices(text: str) -> Choices:
    """A collection may hold several positions of one puzzle, so their names are numbered."""
    return [
        (f"{position.givens}-{number}" if position.has_progress else position.givens, position)
        for number, position in enumerate(imports.positions_in(text), 1)
    ]


def _play(
    request: HttpRequest, position: Position, choices: Choices, context: dict[str, Any]
) -> HttpResponse:
    owner = owner_of(request)
    try:
        preset, puzzle = imports.prepare(owner, position.givens)
    except ValidationError:
        # Show the collection again, so that the player can choose another of its puzzles.
        if len(choices) > 1:
            _preview(request, choices, context)
        raise
    game = games.start(owner=owner, preset=preset, puzzle=puzzle, position=position)
    return redirect(f"{reverse('sudoku:index')}?game={game.pk}")


def _preview(request: HttpRequest, choices: Choices, context: dict[str, Any]) -> None:
    if len(choices) > 1:
        context["page"] = Paginator(choices, PREVIEWS_PER_PAGE).get_page(request.POST.get("page"))
        return
    name, position = choices[0]
    grid = position.givens
    context["preset"], context["puzzle"] = imports.prepare(owner_of(request), grid)
    context.update(grid=grid, choice=name, position=position)
    context["link"] = public_url(request, f"{request.path}?puzzle={grid}")
