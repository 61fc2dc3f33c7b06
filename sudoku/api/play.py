from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.exceptions import NotAuthenticated
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from site_config.api.examples import example
from site_config.api.idempotency import idempotent
from site_config.api.paging import NewestFirstPages
from site_config.api.views import ApiView, ApiViewSet
from site_config.leaderboards.services import mark_api_player
from sudoku.limits import GRADINGS, NEW_GAMES
from sudoku.models import Daily, DifficultyPreset, Game, HintKind, Puzzle
from sudoku.rules.reading import Position
from sudoku.serializers import play as serializers
from sudoku.serializers.moves import MovesSerializer, PauseSerializer, WatchSerializer
from sudoku.serializers.play import GameSerializer
from sudoku.services import daily, games, hints, imports, pool

_Start = tuple[DifficultyPreset, Puzzle] | tuple[DifficultyPreset, Puzzle, Position]

# Shared, since building a serializer's fields costs five times as much as using them.
_GAME = GameSerializer()
_GAME_WITHOUT_STEP = GameSerializer(context={"omit_step": True})

# Its first cell is blank, so the example of a move works on the example of a game.
EXAMPLE_PUZZLE = "080160020102800603090203850000000094400618005730000000078402010201006509060081070"


class PresetViewSet(ListModelMixin, ApiViewSet):
    """The difficulties on offer, in order. Costs are in points."""

    permission_classes = [AllowAny]
    serializer_class = serializers.PresetSerializer
    queryset = DifficultyPreset.objects.offered()


class GameViewSet(RetrieveModelMixin, ApiViewSet):
    """One of the caller's games."""

    permission_classes = [AllowAny]
    serializer_class = GameSerializer
    pagination_class = NewestFirstPages
    queryset = Game.objects.none()
    limits = {"create": NEW_GAMES}

    def get_queryset(self) -> QuerySet[Game]:
        return Game.objects.owned_by(self.owner).with_puzzle()

    @extend_schema(parameters=[serializers.GamesQuery])
    def list(self, request: Request) -> Response:
        """The caller's games, newest first."""
        found = self.get_queryset().filter(**self.query(serializers.GamesQuery))
        page = self.paginate_queryset(found.select_related("challenge"))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    def _choose_puzzle(self, body: dict[str, Any]) -> Daily | _Start:
        if "daily" in body:
            if body["daily"] is True and not self.owner.player:
                raise NotAuthenticated
            return daily.of_day(timezone.localdate() if body["daily"] is True else body["daily"])
        if "puzzle" in body:
            GRADINGS.spend(self.request)
            position = imports.positions_in(body["puzzle"])[0]
            return *imports.prepare(self.owner, position.givens), position
        is_guest = self.owner.player is None
        return body["preset"], pool.draw(body["preset"].difficulty, for_guest=is_guest)

    @extend_schema(responses={201: GameSerializer, 200: GameSerializer})
    @idempotent(body=serializers.StartSerializer, prepare=_choose_puzzle)
    @example(puzzle=EXAMPLE_PUZZLE)
    def create(self, request: Request, body: Daily | _Start) -> Response:
        """Start a game, and its clock.

        Today's daily needs a sign-in, and asking for it again gives the same game, with 200.
        409: `no_puzzle`, `puzzle_in_play`.
        """
        if not isinstance(body, Daily):
            return _present(games.start(self.owner, *body), status=201)
        if body.date < timezone.localdate():
            return _present(daily.replay(owner=self.owner, daily=body), status=201)
        game, is_new = daily.attempt(player=self.player, daily=body)
        return _present(game, status=201 if is_new else 200)

    @idempotent(body=MovesSerializer)
    @action(detail=True, methods=["post"])
    @example(moves=[{"cell": 1, "notes": [2, 7]}])
    def moves(self, request: Request, pk: UUID, body: dict[str, Any]) -> Response:
        """Apply all of the moves, or none. Those that say what they replaced are merged.

        409: `given_cell`, `game_paused`, `game_over`.
        """
        game = games.play(owner=self.owner, game_id=pk, moves=body["moves"])
        return self._present_played(game, body)

    def _present_played(self, game: Game, body: dict[str, Any]) -> Response:
        if self.request.auth and body["moves"] and game.current_ranking != Game.Ranking.UNRANKED:
            mark_api_player(self.player)
        return _present(game, omit_step=body.get("omit_step", False))

    def _find_step(self, pk: UUID, body: dict[str, Any]) -> dict[str, Any]:
        kind = HintKind(body["kind"])
        step = hints.prepare_step(owner=self.owner, game_id=pk) if kind is HintKind.STEP else None
        return {"kind": kind, "step": step}

    @extend_schema(responses=serializers.PurchaseSerializer)
    @idempotent(body=serializers.HintSerializer, prepare=_find_step)
    @action(detail=True, methods=["post"])
    @example(kind="step")
    def hints(self, request: Request, pk: UUID, body: dict[str, Any]) -> Response:
        """Buy a hint; on the same digits again it is free.

        409: `game_paused`, `game_over`; `board_changed` if a move overtook a `step`.
        """
        purchase = hints.buy(owner=self.owner, game_id=pk, **body)
        return Response(serializers.PurchaseSerializer(purchase).data)

    @idempotent(body=PauseSerializer)
    @action(detail=True, methods=["post"])
    @example()
    def pause(self, request: Request, pk: UUID, body: dict[str, Any]) -> Response:
        """Stop the clock and hide the board.

        409: `game_over`, `pause_not_allowed`; with `moves`, also `given_cell`.
        """
        moves, viewer = body["moves"], body.get("viewer", "")
        game = games.pause(owner=self.owner, game_id=pk, last_moves=moves, viewer=viewer)
        return self._present_played(game, body)

    @idempotent(body=WatchSerializer)
    @action(detail=True, methods=["post"])
    @example(viewer="tab1")
    def watch(self, request: Request, pk: UUID, body: dict[str, Any]) -> Response:
        """Say that a page shows the game, for five minutes, or no longer does. 409: `game_over`."""
        omit_step = body.pop("omit_step")
        return _present(games.watch(owner=self.owner, game_id=pk, **body), omit_step=omit_step)

    @extend_schema(request=None)
    @idempotent
    @action(detail=True, methods=["post"])
    def resume(self, request: Request, pk: UUID) -> Response:
        """Show the board and start the clock again. 409: `game_over`."""
        return _present(games.resume(owner=self.owner, game_id=pk))

    @extend_schema(request=None)
    @idempotent
    @action(detail=True, methods=["post"])
    def abandon(self, request: Request, pk: UUID) -> Response:
        """End the game without a score. 409: `game_over`."""
        return _present(games.abandon(owner=self.owner, game_id=pk))


class AnalyseView(ApiView):
    permission_classes = [AllowAny]
    limits = {"post": GRADINGS}

    @extend_schema(
        request=serializers.PuzzleTextSerializer, responses=serializers.AnalysisSerializer
    )
    @example(puzzle=EXAMPLE_PUZZLE)
    def post(self, request: Request) -> Response:
        """Count a puzzle's solutions and rate it, without showing any. 409: `puzzle_in_play`."""
        text = self.body(serializers.PuzzleTextSerializer)["puzzle"]
        return Response(serializers.AnalysisSerializer(imports.analyse(self.owner, text)).data)


class StreakView(ApiView):
    serializer_class = serializers.StreakSerializer

    def get(self, request: Request) -> Response:
        """The caller's run of daily puzzles."""
        return Response(self.get_serializer(daily.today_for(self.player)).data)


def _present(game: Game, status: int = 200, *, omit_step: bool = False) -> Response:
    serializer = _GAME_WITHOUT_STEP if omit_step else _GAME
    return Response(serializer.to_representation(game), status=status)
