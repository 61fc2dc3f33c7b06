from typing import Any
from uuid import UUID

from django.contrib.auth import authenticate, logout
from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import AuthenticationFailed, NotFound, ValidationError
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from site_config.accounts import export, limits, services, sign_up, tokens
from site_config.accounts.forms import WRONG_CREDENTIALS, WRONG_PASSWORD
from site_config.api.accounts import serializers
from site_config.api.examples import example
from site_config.api.views import ApiView, ApiViewSet

EXAMPLE_ACCOUNT = {"username": "exemplo", "password": "troque esta senha"}


class OpenToPost(ApiView):
    """A POST brings its own credentials, so whatever cookies or token come with it are ignored."""

    @property
    def is_post(self) -> bool:
        return getattr(self.request, "method", None) == "POST"

    def get_authenticators(self) -> Any:
        return [] if self.is_post else super().get_authenticators()

    def get_permissions(self) -> Any:
        return [AllowAny()] if self.is_post else super().get_permissions()

    def get_authenticate_header(self, request: Request) -> str:
        # Without one, DRF turns a 401 into a 403.
        return "Bearer"


class AccountsView(OpenToPost):
    permission_classes = [AllowAny]

    @extend_schema(
        request=serializers.SignUpSerializer, responses={201: serializers.AccountSerializer}
    )
    @example(**EXAMPLE_ACCOUNT)
    def post(self, request: Request) -> Response:
        """Create an account. Names that differ only by case or look-alike letters are one name.

        403: `signup_closed`. 409, with `invite`: `club_full`.
        """
        sent: Any = request.data
        sign_up.require_allowed(request, str(sent.get("invite") or ""))
        limits.count_sign_up(request)
        body = self.body(serializers.SignUpSerializer)
        admit = None
        if body.get("invite") and not (admit := sign_up.find_invitation(request, body["invite"])):
            raise ValidationError({"invite": [sign_up.WRONG_INVITATION]})
        player = services.draft_player(
            username=body["username"], password=body["password"], email=body.get("email") or ""
        )
        services.register(player, admit)
        return Response(serializers.AccountSerializer(player).data, status=201)


class MeView(ApiView):
    serializer_class = serializers.AccountSerializer

    def get(self, request: Request) -> Response:
        """The caller's account."""
        return Response(self.get_serializer(self.player).data)

    @extend_schema(request=serializers.SettingsSerializer)
    @example(on_leaderboards=True)
    def patch(self, request: Request) -> Response:
        """Leave the leaderboards, return to them with every score kept, or declare a bot."""
        body = self.body(serializers.SettingsSerializer, partial=True)
        if "on_leaderboards" in body:
            services.show_on_leaderboards(self.player, shown=body["on_leaderboards"])
        if body.get("bot"):
            services.declare_bot(self.player)
        return self.get(request)


class ExportView(ApiView):
    limits = {"get": export.EXPORTS, "head": export.EXPORTS}

    @extend_schema(responses=serializers.ExportSerializer)
    def get(self, request: Request) -> HttpResponseBase:
        """All of the caller's data, without the secrets of anything still in play."""
        return export.download(self.player)


class CloseAccountView(ApiView):
    @extend_schema(request=serializers.CloseAccountSerializer, responses={204: None})
    @example(password=EXAMPLE_ACCOUNT["password"])
    def post(self, request: Request) -> Response:
        """Delete the caller's account and all of its data, for good.

        409: `last_superuser`.
        """
        password = self.body(serializers.CloseAccountSerializer)["password"]
        if not authenticate(request, username=self.player.username, password=password):
            raise ValidationError({"password": [WRONG_PASSWORD]})
        services.close_account(self.player)
        logout(request)
        return Response(status=204)


class TokenViewSet(OpenToPost, ApiViewSet):
    serializer_class = serializers.TokenSerializer

    def list(self, request: Request) -> Response:
        """The caller's tokens, newest first, without their secrets."""
        page = self.paginate_queryset(tokens.live_tokens(self.player))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    @extend_schema(
        request=serializers.SignInSerializer, responses={201: serializers.NewTokenSerializer}
    )
    @example(**EXAMPLE_ACCOUNT, name="my script")
    def create(self, request: Request) -> Response:
        """Trade a username and password for a token. Wrong ones get 401.

        409: `too_many_tokens`.
        """
        body = self.body(serializers.SignInSerializer)
        player = authenticate(request, username=body["username"], password=body["password"])
        if player is None:
            raise AuthenticationFailed(WRONG_CREDENTIALS)
        token, secret = tokens.issue_token(
            player=player, name=body.get("name") or "", read_only=body.get("read_only", False)
        )
        return Response({**self.get_serializer(token).data, "token": secret}, status=201)

    @extend_schema(parameters=[OpenApiParameter("id", UUID, OpenApiParameter.PATH)])
    def destroy(self, request: Request, pk: UUID) -> Response:
        """Revoke a token."""
        if not tokens.revoke_token(player=self.player, token_id=pk):
            raise NotFound
        return Response(status=204)
