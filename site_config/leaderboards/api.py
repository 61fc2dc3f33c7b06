from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from site_config import games
from site_config.api.examples import example
from site_config.api.paging import next_offset_url
from site_config.api.views import ApiViewSet
from site_config.leaderboards.boards import find_board, offered_boards
from site_config.leaderboards.serializers import BoardSerializer, TableQuery, TableSerializer
from site_config.leaderboards.tables import PAGE_SIZE, table_for


class Leaderboards(ApiViewSet):
    permission_classes = [AllowAny]
    serializer_class = BoardSerializer
    lookup_field = "slug"
    lookup_value_converter = "slug"

    def list(self, request: Request) -> Response:
        """The boards in play. A retired one still answers by its slug."""
        boards = self.paginate_queryset([board for board in offered_boards() if board.is_listed])
        return self.get_paginated_response(BoardSerializer(boards, many=True).data)

    @extend_schema(parameters=[TableQuery], responses=TableSerializer)
    @example(slug=next((game.main_board for game in games.offered() if game.main_board), ""))
    def retrieve(self, request: Request, slug: str) -> Response:
        """A board for one period, with the caller's own row as `me`."""
        board = find_board(slug, offered_boards())
        query = self.query(TableQuery)
        table = table_for(request.user, board, query)
        page = table.page(offset=query["offset"], size=PAGE_SIZE)
        answer = {
            "results": page.rows,
            "next": next_offset_url(request, page.next_offset),
            "me": table.row_of(request.user, page),
        }
        return Response(TableSerializer(answer).data)
