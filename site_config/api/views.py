"""What every API view builds on."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from django.db.models import Model
from django.http import HttpResponseBase
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import NotAuthenticated, NotFound, ValidationError
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.serializers import BaseSerializer, Serializer
from rest_framework.viewsets import ViewSetMixin

from site_config.accounts.guests import cookie_guest_id, owner_of
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.accounts.page_account import require_same_account
from site_config.accounts.rate_limits import Limit


class ApiView(GenericAPIView[Any]):
    """Needs a sign-in unless `permission_classes = [AllowAny]`."""

    # By a view set's action ("create"), or by a plain view's method ("post").
    limits: Mapping[str, Limit] = {}
    # A caller names rows of these, and of `queryset`'s model, by id: a missing one is a 404.
    # Any other missing row is a fault of ours.
    looks_up: Sequence[type[Model]] = ()

    @cached_property
    def owner(self) -> Owner:
        if not self.request.user.is_authenticated and cookie_guest_id(self.request):
            # DRF checks CSRF only for callers who are signed in.
            SessionAuthentication().enforce_csrf(self.request)
        return owner_of(self.request)

    @property
    def player(self) -> Player:
        if not isinstance(self.request.user, Player):
            raise NotAuthenticated
        return self.request.user

    @property
    def limit(self) -> Limit | None:
        return self.limits.get(getattr(self, "action", None) or str(self.request.method).lower())

    def body(self, serializer: type[BaseSerializer[Any]], **options: Any) -> Any:
        """The validated body."""
        return self._validated(serializer, data=self.request.data, **options)

    def query(self, serializer: type[Serializer[Any]]) -> Any:
        """The validated query string. DRF alone would keep only the last of repeated values."""
        given = self.request.query_params
        if repeated := [name for name in serializer().get_fields() if given.getlist(name)[1:]]:
            raise ValidationError({name: [_("Give it only once.")] for name in repeated})
        return self._validated(serializer, data=given)

    def _validated(self, serializer: type[BaseSerializer[Any]], **options: Any) -> Any:
        bound = serializer(context=self.get_serializer_context(), **options)
        bound.is_valid(raise_exception=True)
        return bound.validated_data

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method == "POST" and request.content_type.startswith("application/json"):
            # Reading it refuses broken JSON, also where the route takes no body.
            _body = request.data

    def handle_exception(self, exc: Exception) -> Response:
        named: list[Any] = [
            *self.looks_up,
            *([] if self.queryset is None else [self.queryset.model]),
        ]
        if any(isinstance(exc, model.DoesNotExist) for model in named):
            exc = NotFound()
        elif isinstance(exc, Player.DoesNotExist):
            # The account was closed while this request waited for its lock.
            exc = NotAuthenticated()
        return super().handle_exception(exc)

    def perform_authentication(self, request: Request) -> None:
        super().perform_authentication(request)
        require_same_account(request)

    def check_throttles(self, request: Request) -> None:
        if self.limit:
            self.limit.spend(request)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # Whatever `Accept` asks for, a route has one format.
        return super().perform_content_negotiation(request, force=True)

    def finalize_response(
        self, request: Request, response: HttpResponseBase, *args: Any, **kwargs: Any
    ) -> Any:
        if not response.has_header("Cache-Control"):
            patch_cache_control(response, no_store=True)
        return super().finalize_response(request, response, *args, **kwargs)  # type: ignore[arg-type]


class ApiViewSet(ViewSetMixin, ApiView):
    lookup_value_converter = "uuid"


def router() -> SimpleRouter:
    return SimpleRouter(use_regex_path=False)
