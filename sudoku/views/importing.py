from typing import Any

from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from site_config.accounts.guests import owner_of
from site_config.refusals import Refusal
from site_config.web.errors import refusal_page
from sudoku.limits import IMPORTS
from sudoku.rules.reading import decode
from sudoku.services import games, imports
from sudoku.services.secrecy import refuse_if_in_play

TEMPLATE = "sudoku/import.html"
PREVIEWS_PER_PAGE = 24


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def import_puzzle(request: HttpRequest) -> HttpResponse:
    """A shared link only shows its puzzle. Solving and rating wait for a POST, under the limit."""
    is_post = request.method == "POST"
    context: dict[str, Any] = {"text": (request.POST if is_post else request.GET).get("puzzle", "")}
    try:
        if is_post:
            IMPORTS.spend(request)
            if upload := request.FILES.get("file"):
                if (upload.size or 0) > imports.MAX_TEXT_LENGTH:
                    raise imports.too_long()
                context["text"] = decode(upload.read())
            if chosen := request.POST.get("play"):
                return _play(request, chosen, context)
        if is_post or context["text"]:
            _preview(request, context)
    except ValidationError as error:
        return render(request, TEMPLATE, {**context, "problem": error.messages[0]}, status=400)
    except Refusal as refusal:
        return refusal_page(request, refusal, TEMPLATE, context)
    return render(request, TEMPLATE, context)


def _play(request: HttpRequest, chosen: str, context: dict[str, Any]) -> HttpResponse:
    owner = owner_of(request)
    try:
        preset, puzzle = imports.prepare(owner, chosen)
    except ValidationError:
        # Show the collection again, so that the player can choose another of its puzzles.
        if context["text"]:
            _preview(request, context)
        raise
    game = games.start(owner=owner, preset=preset, puzzle=puzzle)
    return redirect(f"{reverse('sudoku:index')}?game={game.pk}")


def _preview(request: HttpRequest, context: dict[str, Any]) -> None:
    grids = imports.read(context["text"])
    if len(grids) > 1:
        context["page"] = Paginator(grids, PREVIEWS_PER_PAGE).get_page(request.POST.get("page"))
        return
    if request.method == "POST":
        context["preset"], context["puzzle"] = imports.prepare(owner_of(request), grids[0])
    else:
        refuse_if_in_play(owner_of(request), grids[0])
    context["grid"] = grids[0]
    context["link"] = request.build_absolute_uri(f"{request.path}?puzzle={grids[0]}")
