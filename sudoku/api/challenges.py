from typing import Any
from uuid import UUID

from django.utils.http import parse_etags
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from site_config.api.examples import example
from site_config.api.idempotency import idempotent
from site_config.api.views import ApiViewSet
from site_config.clubs.models import Club
from sudoku.limits import JOINS, NEW_CHALLENGES
from sudoku.models import Challenge, Entry, Game
from sudoku.serializers.challenges import (
    ChallengeSerializer,
    JoinSerializer,
    NewChallengeSerializer,
    present,
)
from sudoku.services.challenges import entering, hosting, tables
from sudoku.services.challenges.hosting import Settings, Source

_IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match", location=OpenApiParameter.HEADER, description="The last answer's `ETag`."
)


class ChallengeViewSet(ApiViewSet):
    """One puzzle, a link and a table. Whoever has its id sees it, unless it is a club's."""

    permission_classes = [AllowAny]
    serializer_class = ChallengeSerializer
    queryset = Challenge.objects.none()
    looks_up = [Club, Entry, Game]
    limits = {"create": NEW_CHALLENGES, "rematch": NEW_CHALLENGES, "join": JOINS}

    def _choose_puzzle(self, body: dict[str, Any]) -> tuple[Source, Settings]:
        preset, game_id = body.pop("preset", None), body.pop("game", None)
        if preset:
            return hosting.fresh_source(self.owner, preset), Settings(**body)
        return hosting.solved_source(self.owner, game_id), Settings(**body)

    @extend_schema(responses={201: ChallengeSerializer})
    @idempotent(body=NewChallengeSerializer, prepare=_choose_puzzle)
    @example(preset="facil", title="Friday’s race", live=True)
    def create(self, request: Request, body: tuple[Source, Settings]) -> Response:
        """Make a challenge. Its host is not entered until they join, or by the `game` given.

        403 for a `game` with a `club` that the caller does not own.
        409: `no_puzzle`, `game_not_solved`, `puzzle_in_play`, `name_taken`.
        """
        source, settings = body
        challenge = hosting.create(owner=self.owner, source=source, settings=settings)
        return self._present(challenge.pk, status=201)

    @extend_schema(parameters=[_IF_NONE_MATCH], responses={200: ChallengeSerializer, 304: None})
    def retrieve(self, request: Request, pk: UUID) -> Response:
        """The table, with an `ETag`. Ask about once a second, and send that in `If-None-Match`."""
        if known := parse_etags(request.headers.get("If-None-Match", "")):
            etag = tables.etag(self.owner, pk)
            if {etag, etag.removeprefix("W/"), "*"} & set(known):
                return Response(status=304, headers={"ETag": etag})
        table = tables.read(self.owner, pk)
        return Response(present(table, request), headers={"ETag": table.etag})

    @idempotent(body=JoinSerializer)
    @action(detail=True, methods=["post"])
    @example(name="Bia")
    def join(self, request: Request, pk: UUID, body: dict[str, Any]) -> Response:
        """Enter it, once. Unless it is live, this starts the caller's clock.

        409: `challenge_closed`, `challenge_full`, `name_taken`, `entry_removed`.
        """
        entering.join(owner=self.owner, challenge_id=pk, **body)
        return self._present(pk)

    @extend_schema(request=None)
    @idempotent
    @action(detail=True, methods=["post"])
    def start(self, request: Request, pk: UUID) -> Response:
        """Begin the count-down of three seconds. 403 unless the host. 409: `challenge_closed`."""
        hosting.start(owner=self.owner, challenge_id=pk)
        return self._present(pk)

    @extend_schema(request=None)
    @idempotent
    @action(detail=True, methods=["post"])
    def close(self, request: Request, pk: UUID) -> Response:
        """Make the table final. Open games go on, outside it. 403 unless the host."""
        hosting.close(owner=self.owner, challenge_id=pk)
        return self._present(pk)

    def _draw_next(self, pk: UUID) -> Source | None:
        return hosting.prepare_rematch(owner=self.owner, challenge_id=pk)

    @extend_schema(request=None, responses={201: ChallengeSerializer, 200: ChallengeSerializer})
    @idempotent(prepare=_draw_next)
    @action(detail=True, methods=["post"])
    def rematch(self, request: Request, pk: UUID, body: Source | None) -> Response:
        """The next challenge, with the same settings. The first to ask makes it, and hosts it.

        409: `no_puzzle`.
        """
        next_id, is_new = hosting.rematch(owner=self.owner, challenge_id=pk, source=body)
        return self._present(next_id, status=201 if is_new else 200)

    @extend_schema(responses={204: None})
    @action(detail=True, methods=["delete"], url_path="entries/<uuid:entry_id>")
    def remove(self, request: Request, pk: UUID, entry_id: UUID) -> Response:
        """Take an entry out of the table. 403 unless the host."""
        hosting.remove(owner=self.owner, challenge_id=pk, entry_id=entry_id)
        return Response(status=204)

    def _present(self, pk: UUID, status: int = 200) -> Response:
        return Response(present(tables.read(self.owner, pk), self.request), status=status)
