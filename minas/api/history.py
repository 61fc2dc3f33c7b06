from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from minas.models import LedgerEntry
from minas.serializers.history import LedgerEntrySerializer, StatisticsSerializer
from minas.services import history
from site_config.api.paging import NewestFirstPages
from site_config.api.views import ApiView


class LedgerPages(NewestFirstPages):
    # The order of booking, which the clocks of several machines could blur.
    ordering = ("-pk",)


class LedgerView(ApiView):
    serializer_class = LedgerEntrySerializer
    pagination_class = LedgerPages
    queryset = LedgerEntry.objects.none()

    @extend_schema(responses=LedgerEntrySerializer(many=True))
    def get(self, request: Request) -> Response:
        """Every change of your balance, newest first."""
        page = self.paginate_queryset(history.ledger_of(self.player))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)


class StatisticsView(ApiView):
    permission_classes = [AllowAny]
    serializer_class = StatisticsSerializer

    def get(self, request: Request) -> Response:
        """Exact totals of your ended rounds, ranked or not."""
        return Response(self.get_serializer(history.statistics_of(self.owner)).data)
