from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.cache import patch_cache_control
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.exceptions import NotAuthenticated, NotFound
from rest_framework.mixins import ListModelMixin
from rest_framework.permissions import AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from extratores.api.etags import IF_MATCH, expected_versions, tagged
from extratores.api.files import DepositsFileParser, download
from extratores.limits import EXPORTS, MAP_WRITES
from extratores.models import ExtractorType, Map
from extratores.rules.relief import MapData
from extratores.serializers.maps import (
    DepositsFileSerializer,
    ExtractorTypeSerializer,
    IncomeSerializer,
    MapCopySerializer,
    MapInputSerializer,
    MapSerializer,
    MapSummarySerializer,
    ReliefSerializer,
    SiteSerializer,
    SpotQuery,
)
from extratores.services import exports, maps, placements, sites, starts
from site_config.api.examples import example
from site_config.api.idempotency import idempotent
from site_config.api.views import ApiViewSet


class ExtractorTypeViewSet(ListModelMixin, ApiViewSet):
    """The kinds of extractor."""

    permission_classes = [AllowAny]
    queryset = ExtractorType.objects.all()
    serializer_class = ExtractorTypeSerializer


class MapViewSet(ListModelMixin, ApiViewSet):
    """The public maps and one's own."""

    queryset = Map.objects.none()
    serializer_class = MapSummarySerializer
    limits = {
        **dict.fromkeys(["create", "partial_update", "copy", "replace_deposits"], MAP_WRITES),
        "export": EXPORTS,
    }

    def get_permissions(self) -> Sequence[Any]:
        is_edit = self.action in {"create", "partial_update", "copy", "replace_deposits"}
        return [IsAuthenticated() if is_edit else AllowAny()]

    def get_queryset(self) -> QuerySet[Map]:
        return Map.objects.visible_to(self.owner)

    @extend_schema(responses=MapSerializer)
    def retrieve(self, request: Request, pk: UUID) -> Response:
        """A map with its deposits, and an `ETag`."""
        return tagged(self.get_object())

    def _prepare_map(self, body: dict[str, Any]) -> maps.NewMap:
        data = MapData(**body)
        starts.check_starts(data.starts, data.width, data.height)
        return maps.prepare(self.player, data)

    @extend_schema(responses={201: MapSerializer})
    @idempotent(body=MapInputSerializer, prepare=_prepare_map)
    @example(
        name="Vale",
        width=64,
        height=64,
        surface_metal=3,
        deposits=[{"x": 6, "y": 7, "width": 3, "height": 3, "metal": 112}],
        starts=[{"number": 1, "x": 8, "y": 12}, {"number": 2, "x": 55, "y": 51}],
    )
    def create(self, request: Request, body: maps.NewMap) -> Response:
        """Make a private map. 409: `limit_reached`."""
        [map_] = maps.store_prepared(self.player, [body])
        return Response(MapSerializer(map_).data, status=201)

    @extend_schema(request=MapInputSerializer, responses=MapSerializer, parameters=[IF_MATCH])
    @example(name="Vale Fundo")
    def partial_update(self, request: Request, pk: UUID) -> Response:
        """Edit one's own map. 409: `map_in_use` if a placement would be off it; `limit_reached`."""
        changes = self.body(MapInputSerializer, partial=True)
        return self._update(pk, changes)

    def _update(self, pk: UUID, changes: dict[str, Any]) -> Response:
        versions = expected_versions(self.request)
        return tagged(maps.update(player=self.player, map_id=pk, if_version_in=versions, **changes))

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Delete one's own map with one's plans on it. 409: `map_in_use` by another's plan.

        A guest may delete the maps that it imported, and gets a 401 for any other.
        """
        if not self.owner.player and not Map.objects.owned_by(self.owner).filter(pk=pk).exists():
            raise NotAuthenticated
        maps.delete_owned(owner=self.owner, map_id=pk)
        return Response(status=204)

    def _prepare_copy(self, body: dict[str, Any], pk: UUID) -> maps.NewMap:
        return maps.prepare_copy(self.player, pk, **body)

    @extend_schema(responses={201: MapSerializer})
    @idempotent(body=MapCopySerializer, prepare=_prepare_copy)
    @action(detail=True, methods=["post"])
    @example(name="Meu Vale")
    def copy(self, request: Request, pk: UUID, body: maps.NewMap) -> Response:
        """A private copy of a map, with its heights and starts. 409: `limit_reached`."""
        [map_] = maps.store_prepared(self.player, [body])
        return Response(MapSerializer(map_).data, status=201)

    @extend_schema(responses={200: dict})
    @action(detail=True)
    def export(self, request: Request, pk: UUID) -> HttpResponse:
        """The whole map as a JSON file, which `maps/import/` reads back."""
        return download(exports.map_file(self.get_object()))

    @extend_schema(responses={(200, "text/csv"): str})
    @action(detail=True, parser_classes=[DepositsFileParser])
    def deposits(self, request: Request, pk: UUID) -> HttpResponse:
        """The deposits as a CSV file."""
        return download(exports.deposits_file(self.get_object()))

    @extend_schema(request=DepositsFileSerializer, responses=MapSerializer, parameters=[IF_MATCH])
    @deposits.mapping.post
    @example(file="x,y,width,height,metal\n6,7,3,3,112\n")
    def replace_deposits(self, request: Request, pk: UUID) -> Response:
        """Replace the deposits of one's own map with a CSV file's. 409: `limit_reached`."""
        changes = self.body(DepositsFileSerializer)
        return self._update(pk, changes)

    @extend_schema(responses=ReliefSerializer)
    @action(detail=True)
    def relief(self, request: Request, pk: UUID) -> Response:
        """A map's heights and obstacles, which never change. 404 for a map that has none."""
        map_ = self.get_object()
        if not map_.has_relief:
            raise NotFound
        response = Response(ReliefSerializer(map_).data)
        patch_cache_control(response, private=True, max_age=24 * 60 * 60)
        return response

    @extend_schema(parameters=[SpotQuery], responses=IncomeSerializer)
    @action(detail=True)
    @example(type="armmex", x=6, y=7)
    def income(self, request: Request, pk: UUID) -> Response:
        """What an extractor would earn with its top-left cell at `x`, `y`, on any terrain."""
        quote = placements.quote(map_=self.get_object(), **self.query(SpotQuery))
        return Response(IncomeSerializer(quote).data)

    @extend_schema(parameters=[SpotQuery], responses=SiteSerializer)
    @action(detail=True)
    @example(type="armmex", x=6, y=7)
    def site(self, request: Request, pk: UUID) -> Response:
        """Whether the game would build an extractor with its top-left cell at `x`, `y`."""
        verdict = sites.judge(map_=self.get_object(), **self.query(SpotQuery))
        return Response(SiteSerializer(verdict).data)
