from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from extratores.api.files import download
from extratores.limits import BATCHES, NEW_PLANS, SHARES, SIMULATIONS
from extratores.models import Map, Placement, Plan
from extratores.serializers.plans import (
    BatchSerializer,
    ListedPlanSerializer,
    NewPlanSerializer,
    PlacementInputSerializer,
    PlacementSerializer,
    PlanInputSerializer,
    PlanQuery,
    PlanSerializer,
    PlanSummarySerializer,
    SharedPlanSerializer,
    SimulationInputSerializer,
    SimulationSerializer,
)
from extratores.serializers.snapshots import RestoreSerializer, SnapshotSerializer
from extratores.services import exports, placements, plans, sharing, simulation, snapshots
from site_config.api.examples import example
from site_config.api.idempotency import idempotent
from site_config.api.paging import NewestFirstPages
from site_config.api.views import ApiViewSet


class PlanViewSet(ApiViewSet):
    permission_classes = [AllowAny]
    queryset = Plan.objects.none()
    looks_up = [Map]
    serializer_class = PlanSerializer
    pagination_class = NewestFirstPages
    limits = {"create": NEW_PLANS, "share": SHARES, "simulate": SIMULATIONS}

    def get_queryset(self) -> QuerySet[Plan]:
        return plans.with_placements(plans.of(self.owner))

    @extend_schema(parameters=[PlanQuery])
    def list(self, request: Request) -> Response:
        """One's plans, newest first."""
        return self._page_of(plans.of(self.owner), ListedPlanSerializer)

    @extend_schema(parameters=[PlanQuery], responses=PlanSummarySerializer(many=True))
    @action(detail=False)
    def summaries(self, request: Request) -> Response:
        """One's plans without their placements, newest first: far lighter than the full list."""
        return self._page_of(plans.of(self.owner), PlanSummarySerializer)

    def _page_of(self, found: QuerySet[Plan], serializer: type[BaseSerializer[Any]]) -> Response:
        page = self.paginate_queryset(found.filter(**self.query(PlanQuery)))
        shown = serializer(page, many=True, context=self.get_serializer_context())
        return self.get_paginated_response(shown.data)

    def retrieve(self, request: Request, pk: UUID) -> Response:
        """A plan, with its placements in the order in which they pay for energy."""
        return Response(self.get_serializer(self.get_object()).data)

    @extend_schema(responses={201: PlanSerializer})
    @idempotent(body=NewPlanSerializer)
    @example(map="<map id>", name="Abertura")
    def create(self, request: Request, body: dict[str, Any]) -> Response:
        """Start a plan on a public map or one's own, with all of its `placements` or not at all.

        409: `limit_reached`, `overlap`, `terrain`.
        """
        plan = placements.start_plan(owner=self.owner, **body)
        return Response(self.get_serializer(self.get_queryset().get(pk=plan.pk)).data, status=201)

    @extend_schema(request=PlanInputSerializer)
    @example(name="Expansão")
    def partial_update(self, request: Request, pk: UUID) -> Response:
        """Rename a plan, or change who plays it."""
        plan = plans.of(self.owner).get(pk=pk)
        changes = self.body(PlanInputSerializer, instance=plan, partial=True)
        plans.update(owner=self.owner, plan_id=pk, **changes)
        return self.retrieve(request, pk)

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Delete a plan with its placements."""
        plans.delete(owner=self.owner, plan_id=pk)
        return Response(status=204)

    @extend_schema(request=SimulationInputSerializer, responses=SimulationSerializer)
    @action(detail=True, methods=["post"])
    @example(seconds=60, energy_income=20, energy_capacity=1000)
    def simulate(self, request: Request, pk: UUID) -> Response:
        """Run the plan second by second on a supply of energy. Nothing is stored."""
        plan = plans.of(self.owner).get(pk=pk)
        outcome = simulation.outcome(plan, **self.body(SimulationInputSerializer))
        return Response(SimulationSerializer(outcome).data)

    @extend_schema(responses={(200, "text/csv"): str})
    @action(detail=True)
    def export(self, request: Request, pk: UUID) -> HttpResponse:
        """The placements as CSV, for a spreadsheet in the caller's language."""
        return download(exports.plan_file(self.get_object()))

    @extend_schema(request=None)
    @idempotent
    @action(detail=True, methods=["post"])
    def share(self, request: Request, pk: UUID) -> Response:
        """Give the plan a `share_url`, at which anyone can read it and its map."""
        sharing.share(owner=self.owner, plan_id=pk)
        return self.retrieve(request, pk)

    @extend_schema(responses={204: None})
    @share.mapping.delete
    def revoke(self, request: Request, pk: UUID) -> Response:
        """End the plan's link for good. Sharing again makes another."""
        sharing.revoke(owner=self.owner, plan_id=pk)
        return Response(status=204)


class SharedPlanViewSet(ApiViewSet):
    permission_classes = [AllowAny]
    serializer_class = SharedPlanSerializer
    looks_up = [Plan]
    lookup_url_kwarg = "token"
    lookup_value_converter = "slug"

    def retrieve(self, request: Request, token: str) -> Response:
        """A shared plan as it is now, with its map, for anyone who has the link."""
        plan = sharing.plan_of(token)
        parts = {"plan": plan, "map": plan.map, "relief": plan.map if plan.map.has_relief else None}
        return Response(self.get_serializer(parts).data)


class PlacementViewSet(ApiViewSet):
    permission_classes = [AllowAny]
    queryset = Placement.objects.none()
    looks_up = [Plan]
    serializer_class = PlacementSerializer
    limits = {"batch": BATCHES}

    @extend_schema(responses={201: PlacementSerializer})
    @idempotent(body=PlacementInputSerializer)
    @example(type="armmex", x=6, y=7)
    def create(self, request: Request, plan_id: UUID, body: dict[str, Any]) -> Response:
        """Place an extractor, fixing its income. 409: `overlap`, `terrain`, `limit_reached`."""
        placement = placements.place(owner=self.owner, plan_id=plan_id, **body)
        return Response(PlacementSerializer(placement).data, status=201)

    @extend_schema(responses={201: PlanSerializer})
    @idempotent(body=BatchSerializer)
    @action(detail=False, methods=["post"])
    @example(placements=[{"type": "armmex", "x": 14, "y": 4}, {"type": "armmex", "x": 5, "y": 16}])
    def batch(self, request: Request, plan_id: UUID, body: dict[str, Any]) -> Response:
        """Place all of these in order, or none. 409: `overlap`, `terrain`, `limit_reached`."""
        placements.place_all(owner=self.owner, plan_id=plan_id, **body)
        plan = plans.with_placements(plans.of(self.owner)).get(pk=plan_id)
        return Response(PlanSerializer(plan, context={"request": request}).data, status=201)

    def destroy(self, request: Request, plan_id: UUID, pk: UUID) -> Response:
        """Take an extractor off the plan."""
        placements.remove(owner=self.owner, plan_id=plan_id, placement_id=pk)
        return Response(status=204)

    @extend_schema(request=None, responses={201: PlacementSerializer})
    @idempotent
    @action(detail=True, methods=["post"], url_path="place-again")
    def place_again(self, request: Request, plan_id: UUID, pk: UUID) -> Response:
        """Swap a placement for a new one, at today's values. 409: `overlap`, `terrain`."""
        placement = placements.place_again(owner=self.owner, plan_id=plan_id, placement_id=pk)
        return Response(PlacementSerializer(placement).data, status=201)

    @extend_schema(responses=SnapshotSerializer)
    @action(detail=True)
    def snapshot(self, request: Request, plan_id: UUID, pk: UUID) -> Response:
        """What `restore/` needs to bring this placement back after it is removed."""
        snapshot = snapshots.take(owner=self.owner, plan_id=plan_id, placement_id=pk)
        return Response({"snapshot": snapshot})

    @extend_schema(responses={201: PlacementSerializer})
    @idempotent(body=RestoreSerializer)
    @action(detail=False, methods=["post"])
    @example(snapshot="<snapshot text>")
    def restore(self, request: Request, plan_id: UUID, body: dict[str, Any]) -> Response:
        """Bring a placement back with its id, figures and turn. 409: `overlap`, `limit_reached`."""
        placement = snapshots.restore(owner=self.owner, plan_id=plan_id, **body)
        return Response(PlacementSerializer(placement).data, status=201)
