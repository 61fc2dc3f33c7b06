"""Lists as `{"results": [...], "next": url or null}`, without counting their rows."""

from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import ValidationError as DjangoValidationError
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.pagination import BasePagination, Cursor, CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

PAGE_SIZE = 50
MAX_OFFSET = 10**9


class OffsetQuery(serializers.Serializer[Any]):
    offset = serializers.IntegerField(
        default=0, min_value=0, max_value=MAX_OFFSET, help_text="Follow `next` rather than set it."
    )


def _page_schema(results: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "required": ["results", "next"],
        "properties": {
            "results": results,
            "next": {"type": "string", "format": "uri", "nullable": True},
        },
    }


def next_offset_url(request: Request, offset: int | None) -> str | None:
    if offset is None:
        return None
    return replace_query_param(request.build_absolute_uri(), "offset", offset)


class OffsetPages(BasePagination):
    """For a list or a queryset in an order of its own."""

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        offset = view.query(OffsetQuery)["offset"]
        end = offset + PAGE_SIZE
        rows = list(queryset[offset : end + 1])
        self.next_url = next_offset_url(request, end if len(rows) > PAGE_SIZE else None)
        return rows[:PAGE_SIZE]

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.next_url})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        return _page_schema(schema)

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        bounds = {"type": "integer", "minimum": 0, "maximum": MAX_OFFSET}
        return [{"name": "offset", "in": "query", "required": False, "schema": bounds}]


class NewestFirstPages(CursorPagination):
    """For a history with `created_at`: rows added in the meantime do not shift later pages."""

    page_size = PAGE_SIZE
    ordering: Any = ("-created_at", "-pk")

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> Any:
        try:
            return super().paginate_queryset(queryset, request, view)
        except (NotFound, DjangoValidationError, ValueError, OverflowError) as error:
            raise ValidationError({"cursor": [_("Take it from a list's `next`.")]}) from error

    def decode_cursor(self, request: Request) -> Any:
        cursor = super().decode_cursor(request)
        if request.query_params.get("cursor") and cursor == Cursor(0, False, None):
            # DRF skips what is not base 64, and would take any such text for the first page.
            raise NotFound
        if cursor and cursor.position is not None and self.ordering[0] == "-created_at":
            # Each database has its own range of dates; all of them hold Python's.
            datetime.fromisoformat(str(cursor.position)).astimezone(UTC)
        return cursor

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.get_next_link()})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        return _page_schema(schema)
