from datetime import date, timedelta

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from site_config import games
from site_config.clubs.models import Club
from site_config.leaderboards.boards import featured_board, find_board
from site_config.leaderboards.models import Period, Players
from site_config.leaderboards.serializers import EARLIEST, TableQuery
from site_config.leaderboards.tables import PAGE_SIZE, table_for


@require_safe
def leaderboard(request: HttpRequest, slug: str | None = None) -> HttpResponse:
    by_game = [(game, list(game.boards())) for game in games.offered()]
    boards = [board for _game, own in by_game for board in own]
    query = TableQuery(data=request.GET)
    if not query.is_valid():
        raise BadRequest(next(iter(query.errors.values()))[0])
    board = find_board(slug, boards) if slug else featured_board(boards)
    table = table_for(request.user, board, query.validated_data)
    offset = query.validated_data["offset"]
    page = table.page(offset=offset, size=PAGE_SIZE)
    if offset and not page.rows:
        last_page = request.GET.copy()
        last_page["offset"] = str(max(table.count() - 1, 0) // PAGE_SIZE * PAGE_SIZE)
        return redirect(f"{request.path}?{last_page.urlencode()}")
    game, own = next((game, own) for game, own in by_game if board in own)
    context = {
        "game": game,
        "ranked_games": [(game, game.main_board or own[0].slug) for game, own in by_game if own],
        "boards": [board for board in own if board.is_listed],
        "periods": list(Period),
        "kinds_of_player": list(Players),
        "clubs": Club.objects.visible_to(request.user).by_name(),
        "table": table,
        "page": page,
        "previous_offset": max(offset - PAGE_SIZE, 0) if offset else None,
        "me": table.row_of(request.user, page),
    }
    if table.period != Period.ALL:
        context |= _calendar(table.period, table.day)
    return render(request, "leaderboards/board.html", context)


def _calendar(period: Period, day: date) -> dict[str, date | None]:
    length = timedelta(days=7 if period == Period.WEEK else 1)
    first_day, today = period.first_day(day), timezone.localdate()
    return {
        "today": today,
        "first_day": first_day,
        "last_day": first_day + length - timedelta(days=1),
        # The same weekday, so that going back and forth returns to the day that was on show.
        "earlier": day - length if first_day - length >= EARLIEST else None,
        "later": min(day + length, today) if first_day + length <= today else None,
    }
