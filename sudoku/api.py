from datetime import date
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from site_config.api.idempotency import Write, idempotent, idempotent_in_two_steps
from site_config.api.limits import Limit
from site_config.api.paging import NewestFirstPages
from site_config.api.views import ApiView, ApiViewSet, presented
from sudoku import serializers
from sudoku.models import DifficultyPreset, Game, HintKind
from sudoku.serializers import GameSerializer
from sudoku.services import daily, games, hints, imports, pool

STARTS = Limit(
    name="sudoku start", seconds=600, per_player=200, per_address=1000, per_address_daily=5_000
)
# Grading a stranger's grid can take a while. Imports and analyses share this.
GRADINGS = Limit(name="sudoku grading", seconds=600, per_player=150, per_address=300)


class Presets(ListModelMixin, ApiViewSet):
    """The difficulties on offer, in order. Costs are in points."""

    permission_classes = [AllowAny]
    serializer_class = serializers.PresetSerializer
    queryset = DifficultyPreset.objects.offered()


class Games(RetrieveModelMixin, ApiViewSet):
    """One of the caller's games."""

    permission_classes = [AllowAny]
    serializer_class = GameSerializer
    pagination_class = NewestFirstPages
    queryset = Game.objects.none()
    limits = {"create": STARTS}

    def get_queryset(self) -> QuerySet[Game]:
        return Game.objects.owned_by(self.owner).complete()

    @extend_schema(parameters=[serializers.GamesQuery])
    def list(self, request: Request) -> Response:
        """The caller's games, newest first."""
        found = self.get_queryset().filter(**self.query(serializers.GamesQuery))
        page = self.paginate_queryset(found)
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    @extend_schema(
        request=serializers.StartSerializer, responses={201: GameSerializer, 200: GameSerializer}
    )
    @idempotent_in_two_steps
    def create(self, request: Request) -> Write:
        """Start a game, and its clock.

        Today's daily needs a sign-in, and asking for it again gives the same game, with 200.
        409: `no_puzzle`, `puzzle_in_play`.
        """
        owner, wanted = self.owner, self.body(serializers.StartSerializer)
        if "daily" in wanted:
            return self._todays() if wanted["daily"] is True else self._past(wanted["daily"])
        if "puzzle" in wanted:
            GRADINGS.spend(request._request)
            preset, puzzle = imports.prepare(owner, wanted["puzzle"])
        else:
            preset = wanted["preset"]
            puzzle = pool.draw(preset.difficulty, for_guest=owner.player is None)
        return lambda: _answer(games.start(owner, preset, puzzle), status=201)

    def _todays(self) -> Write:
        player, todays = self.player, daily.of_day(timezone.localdate())

        def write() -> Response:
            game, is_new = daily.attempt(player=player, daily=todays)
            return _answer(game, status=201 if is_new else 200)

        return write

    def _past(self, day: date) -> Write:
        past = daily.of_day(day)
        return lambda: _answer(daily.replay(owner=self.owner, daily=past), status=201)

    @extend_schema(request=serializers.MovesSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def moves(self, request: Request, pk: UUID) -> Response:
        """Apply all of the moves, or none. 409: `given_cell`, `game_paused`, `game_over`."""
        moves = self.body(serializers.MovesSerializer)["moves"]
        return _answer(games.play(owner=self.owner, game_id=pk, moves=moves))

    @extend_schema(request=serializers.HintSerializer, responses=serializers.PurchaseSerializer)
    @action(detail=True, methods=["post"])
    @idempotent_in_two_steps
    def hints(self, request: Request, pk: UUID) -> Write:
        """Buy a hint; on the same digits again it is free.

        409: `game_paused`, `game_over`; `board_changed` if a move overtook a `step`.
        """
        kind = HintKind(self.body(serializers.HintSerializer)["kind"])
        step = hints.prepare_step(owner=self.owner, game_id=pk) if kind is HintKind.STEP else None

        def write() -> Response:
            purchase = hints.buy(owner=self.owner, game_id=pk, kind=kind, step=step)
            return Response(serializers.PurchaseSerializer(purchase).data)

        return write

    @extend_schema(request=serializers.PauseSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def pause(self, request: Request, pk: UUID) -> Response:
        """Stop the clock and hide the board.

        409: `game_over`, `pause_not_allowed`; with `moves`, also `given_cell` and `game_paused`.
        """
        moves = self.body(serializers.PauseSerializer)["moves"]
        return _answer(games.pause(owner=self.owner, game_id=pk, last_moves=moves))

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    @idempotent
    def resume(self, request: Request, pk: UUID) -> Response:
        """Show the board and start the clock again. 409: `game_over`."""
        return _answer(games.resume(owner=self.owner, game_id=pk))

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    @idempotent
    def abandon(self, request: Request, pk: UUID) -> Response:
        """End the game without a score. 409: `game_over`."""
        return _answer(games.abandon(owner=self.owner, game_id=pk))


class Analyse(ApiView):
    permission_classes = [AllowAny]
    limits = {"post": GRADINGS}

    @extend_schema(
        request=serializers.PuzzleTextSerializer, responses=serializers.AnalysisSerializer
    )
    def post(self, request: Request) -> Response:
        """Count a puzzle's solutions and rate it, without showing any. 409: `puzzle_in_play`."""
        text = self.body(serializers.PuzzleTextSerializer)["puzzle"]
        return Response(serializers.AnalysisSerializer(imports.analyse(self.owner, text)).data)


def _answer(game: Game, status: int = 200) -> Response:
    return Response(presented(GameSerializer, game), status=status)
