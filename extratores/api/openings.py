from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from extratores.api.jobs import MapJobView
from extratores.limits import OPENINGS
from extratores.models import Map, Plan
from extratores.requests import caller_of
from extratores.serializers.openings import OpeningInputSerializer, OpeningSerializer
from extratores.services import openings, sharing
from site_config.api.examples import example
from site_config.api.views import ApiView


class OpeningView(MapJobView):
    limits = {"post": OPENINGS}

    @extend_schema(request=OpeningInputSerializer, responses=OpeningSerializer)
    @example(start=1, side="arm")
    def post(self, request: Request, pk: UUID) -> Response:
        """The best build order found within 3 seconds, or the given one played.

        A step that cannot be built is a 400 under `steps`, such as `[0]: ...` for the first.
        429 when too many jobs are running.
        """
        return _answer(self, self.get_object())


class SharedOpeningView(ApiView):
    permission_classes = [AllowAny]
    looks_up = [Plan]
    limits = {"post": OPENINGS}

    @extend_schema(request=OpeningInputSerializer, responses=OpeningSerializer)
    @example(start=1, side="arm")
    def post(self, request: Request, token: str) -> Response:
        """As a map's `opening/`, on the map of a shared plan, for anyone who has the link."""
        return _answer(self, sharing.plan_of(token).map)


def _answer(view: ApiView, map_: Map) -> Response:
    caller = caller_of(view.request._request)
    opening = openings.opening_of(map_, caller=caller, **view.body(OpeningInputSerializer))
    return Response(OpeningSerializer(opening).data)
