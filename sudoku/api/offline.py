from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from site_config.api.views import ApiView
from sudoku.limits import OFFLINE_PUZZLES
from sudoku.serializers.offline import OfflinePuzzlesSerializer
from sudoku.services import offline


class OfflinePuzzlesView(ApiView):
    permission_classes = [AllowAny]
    limits = {"get": OFFLINE_PUZZLES}

    @extend_schema(responses=OfflinePuzzlesSerializer)
    def get(self, request: Request) -> Response:
        """Three puzzles of each difficulty, with their solutions, to play without a connection.

        No ranked game is ever played on one.
        """
        return Response(OfflinePuzzlesSerializer({"levels": offline.deal()}).data)
