from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from site_config.api.paging import NewestFirstPages


def cursor_page(
    request: HttpRequest, rows: QuerySet[Any], *, size: int, ordering: tuple[str, ...] = ()
) -> dict[str, Any]:
    """Context for a page of a long history, where the last page costs no more than the first."""
    pages = NewestFirstPages()
    pages.page_size, pages.ordering = size, ordering or pages.ordering
    try:
        shown = pages.paginate_queryset(rows, Request(request))
    except ValidationError:
        raise Http404 from None
    return {"rows": shown, "newer": pages.get_previous_link(), "older": pages.get_next_link()}
