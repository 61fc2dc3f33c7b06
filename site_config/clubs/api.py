from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from site_config.api.examples import example
from site_config.api.idempotency import idempotent
from site_config.api.views import ApiViewSet
from site_config.clubs import limits, serializers, services
from site_config.clubs.models import Club, Membership


class ClubViewSet(ApiViewSet):
    """To anyone but its members, a club does not exist."""

    serializer_class = serializers.ClubSerializer
    queryset = Club.objects.none()
    looks_up = [Membership]
    limits = {"create": limits.NEW_CLUBS, "join": limits.INVITATIONS}

    def list(self, request: Request) -> Response:
        """The caller's clubs, by name."""
        page = self.paginate_queryset(Club.objects.visible_to(self.player).by_name().with_members())
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    @extend_schema(responses={201: serializers.ClubSerializer})
    @idempotent(body=serializers.NewClubSerializer)
    @example(name="7º B")
    def create(self, request: Request, body: dict[str, Any]) -> Response:
        """Make a club, owned by the caller. 409: `limit_reached`."""
        return self._present(services.create(player=self.player, **body), status=201)

    def retrieve(self, request: Request, pk: UUID) -> Response:
        """One of the caller's clubs."""
        return self._present(services.visit(self.player, pk))

    @extend_schema(request=serializers.ClubChangeSerializer)
    @example(name="8º B")
    def partial_update(self, request: Request, pk: UUID) -> Response:
        """Rename the club, or hand it over. 403 unless the caller owns it."""
        body = self.body(serializers.ClubChangeSerializer, partial=True)
        return self._present(services.change(player=self.player, club_id=pk, **body))

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Delete the club and its challenges. 403 unless the caller owns it."""
        services.delete(player=self.player, club_id=pk)
        return Response(status=204)

    @idempotent(body=serializers.ClubInviteSerializer)
    @action(detail=False, methods=["post"])
    @example(invite="<invite code>")
    def join(self, request: Request, body: dict[str, Any]) -> Response:
        """Join by an invitation. Members see each other's results, whatever `on_leaderboards` says.

        404 for a wrong or replaced one. 409: `club_full`, `limit_reached`.
        """
        return self._present(services.join(player=self.player, **body))

    @extend_schema(request=None)
    @idempotent
    @action(detail=True, methods=["post"], url_path="replace-invite")
    def replace_invite(self, request: Request, pk: UUID) -> Response:
        """End the invitation, and make another. 403 unless the caller owns the club."""
        return self._present(services.replace_invitation(player=self.player, club_id=pk))

    @extend_schema(parameters=[OpenApiParameter("username", str, OpenApiParameter.PATH)])
    @action(detail=True, methods=["delete"], url_path="members/<str:username>")
    def member(self, request: Request, pk: UUID, username: str) -> Response:
        """Leave, or as the owner remove a member.

        When the owner leaves, the longest-standing member takes over; with none, the club ends.
        """
        services.remove(player=self.player, club_id=pk, username=username)
        return Response(status=204)

    def _present(self, club: Club, status: int = 200) -> Response:
        return Response(self.get_serializer(club).data, status=status)
