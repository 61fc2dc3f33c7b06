from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from minas.limits import FIRST_COMMITMENTS, NEW_ROUNDS
from minas.models import Round
from minas.serializers import play as serializers
from minas.services import rounds, wallets
from site_config.api.examples import example
from site_config.api.idempotency import idempotent
from site_config.api.paging import NewestFirstPages
from site_config.api.views import ApiView, ApiViewSet

# Shared, since building a serializer's fields costs more than using them.
_ROUND = serializers.RoundSerializer()
_STARTED_ROUND = serializers.StartedRoundSerializer()


class OddsView(ApiView):
    permission_classes = [AllowAny]
    serializer_class = serializers.OddsSerializer

    @extend_schema(parameters=[serializers.OddsQuery])
    @example(mines=3, revealed="4")
    def get(self, request: Request) -> Response:
        """Each cell's exact chance after the given safe cells. 400 when no layout fits them."""
        return Response(self.get_serializer(self.query(serializers.OddsQuery)).data)


class CommitmentView(ApiView):
    permission_classes = [AllowAny]
    serializer_class = serializers.CommitmentSerializer

    def get(self, request: Request) -> Response:
        """The hash of the seed that your next round will be drawn from."""
        commitment = rounds.existing_commitment(self.owner)
        if commitment is None:
            # Only the first one stores anything.
            FIRST_COMMITMENTS.spend(request)
            commitment = rounds.commit_to_next_round(owner=self.owner)
        return Response({"commitment": commitment})


class WalletView(ApiView):
    serializer_class = serializers.WalletSerializer

    def get(self, request: Request) -> Response:
        """Your coins."""
        return Response(self.get_serializer(self.player.wallet).data)


class RestoreView(ApiView):
    serializer_class = serializers.WalletSerializer

    @extend_schema(request=None)
    @idempotent
    def post(self, request: Request) -> Response:
        """Set a balance below 10 to 1,000. 409: `restore_not_allowed`, in mid-round too."""
        return Response(self.get_serializer(wallets.restore(player=self.player)).data)


class RoundViewSet(ApiViewSet):
    permission_classes = [AllowAny]
    serializer_class = serializers.RoundSerializer
    pagination_class = NewestFirstPages
    queryset = Round.objects.none()
    limits = {"create": NEW_ROUNDS}

    @extend_schema(parameters=[serializers.RoundsQuery])
    def list(self, request: Request) -> Response:
        """Your rounds, newest first."""
        found = rounds.rounds_of(self.owner).filter(**self.query(serializers.RoundsQuery))
        page = self.get_serializer(self.paginate_queryset(found), many=True)
        return self.get_paginated_response(page.data)

    def retrieve(self, request: Request, pk: UUID) -> Response:
        """One of your rounds."""
        return self._present(rounds.rounds_of(self.owner).get(pk=pk))

    @extend_schema(responses={201: serializers.StartedRoundSerializer})
    @idempotent(body=serializers.StartSerializer)
    @example(stake=20, mines=3)
    def create(self, request: Request, body: dict[str, Any]) -> Response:
        """Take the stake and draw the mines. 409: `round_active`, `insufficient_balance`."""
        round_ = rounds.start(owner=self.owner, **body)
        return Response(_STARTED_ROUND.to_representation(round_), status.HTTP_201_CREATED)

    @idempotent(body=serializers.RevealSerializer)
    @action(detail=True, methods=["post"])
    @example(random=True)
    def reveal(self, request: Request, pk: UUID, body: dict[str, Any]) -> Response:
        """Pick a cell. The round may end by it. 409: `cell_not_allowed`, `round_over`."""
        return self._present(rounds.reveal(owner=self.owner, round_id=pk, cell=body.get("cell")))

    @extend_schema(request=None)
    @idempotent
    @action(detail=True, methods=["post"], url_path="cash-out")
    def cash_out(self, request: Request, pk: UUID) -> Response:
        """Take the return, which is paid only once. 409: `nothing_revealed`, `round_over`."""
        return self._present(rounds.cash_out(owner=self.owner, round_id=pk))

    @extend_schema(request=None)
    @idempotent
    @action(detail=True, methods=["post"])
    def abandon(self, request: Request, pk: UUID) -> Response:
        """Give the round up, and its stake with it. 409: `round_over`."""
        return self._present(rounds.abandon(owner=self.owner, round_id=pk))

    def _present(self, round_: Round) -> Response:
        return Response(_ROUND.to_representation(round_))
