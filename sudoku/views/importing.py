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
from site_config.refusals import Refusal
from site_config.web.errors import refusal_page
from sudoku.limits import IMPORTS
from sudoku.rules.reading import decode
from sudoku.services import games, imports

TEMPLATE = "sudoku/import.html"
PREVIEWS_PER_PAGE = 24
# Any one grid fits, and servers and proxies take an address of this length.
LONGEST_QUERY = 2000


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
            # The text may have been corrected since the preview whose button was pressed.
            if chosen and (not context["text"] or chosen in imports.read(context["text"])):
                return _play(request, chosen, context)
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
    context["preset"], context["puzzle"] = imports.prepare(owner_of(request), grids[0])
    context["grid"] = grids[0]
    context["link"] = request.build_absolute_uri(f"{request.path}?puzzle={grids[0]}")
