from uuid import UUID

from django.db.models import Prefetch, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from extratores.models import Placement, Plan
from extratores.serializers.plans import (
    PlacementInputSerializer,
    PlacementSerializer,
    PlanInputSerializer,
    PlanQuery,
    PlanSerializer,
    SimulationInputSerializer,
    SimulationSerializer,
)
from extratores.services import placements, plans, simulation
from site_config.api.limits import Limit
from site_config.api.paging import NewestFirstPages
from site_config.api.views import ApiViewSet


class PlanViewSet(ApiViewSet):
    permission_classes = [AllowAny]
    queryset = Plan.objects.none()
    serializer_class = PlanSerializer
    pagination_class = NewestFirstPages
    limits = {
        "create": Limit(name="extratores.plans", seconds=600, per_player=300, per_address=600),
        "simulate": Limit(name="extratores.simulate", seconds=60, per_player=240, per_address=1200),
    }

    def get_queryset(self) -> QuerySet[Plan]:
        with_types = Prefetch("placements", Placement.objects.select_related("type"))
        return plans.of(self.owner).prefetch_related(with_types)

    @extend_schema(parameters=[PlanQuery])
    def list(self, request: Request) -> Response:
        """One's plans, newest first."""
        page = self.paginate_queryset(self.get_queryset().filter(**self.query(PlanQuery)))
        return self.get_paginated_response(PlanSerializer(page, many=True).data)

    def retrieve(self, request: Request, pk: UUID) -> Response:
        """A plan, with its placements in the order in which they pay for energy."""
        return Response(PlanSerializer(self.get_object()).data)

    @extend_schema(request=PlanInputSerializer, responses={201: PlanSerializer})
    def create(self, request: Request) -> Response:
        """Start a plan on a public map or one's own. 409: `limit_reached`."""
        plan = plans.create(owner=self.owner, **self.body(PlanInputSerializer))
        return Response(PlanSerializer(plan).data, status=201)

    @extend_schema(request=PlanInputSerializer)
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
    def simulate(self, request: Request, pk: UUID) -> Response:
        """Run the plan second by second on a supply of energy. Nothing is stored."""
        plan = plans.of(self.owner).get(pk=pk)
        timeline = simulation.run(plan, **self.body(SimulationInputSerializer))
        outcome = {"metal": timeline[-1].metal, "timeline": timeline}
        return Response(SimulationSerializer(outcome).data)


class PlacementViewSet(ApiViewSet):
    permission_classes = [AllowAny]
    queryset = Placement.objects.none()
    serializer_class = PlacementSerializer

    @extend_schema(request=PlacementInputSerializer, responses={201: PlacementSerializer})
    def create(self, request: Request, plan_id: UUID) -> Response:
        """Place an extractor, which fixes its income. 409: `overlap`, `limit_reached`."""
        spot = self.body(PlacementInputSerializer)
        placement = placements.place(owner=self.owner, plan_id=plan_id, **spot)
        return Response(PlacementSerializer(placement).data, status=201)

    def destroy(self, request: Request, plan_id: UUID, pk: UUID) -> Response:
        """Take an extractor off the plan."""
        placements.remove(owner=self.owner, plan_id=plan_id, placement_id=pk)
        return Response(status=204)

    @extend_schema(request=None, responses={201: PlacementSerializer})
    @action(detail=True, methods=["post"], url_path="place-again")
    def place_again(self, request: Request, plan_id: UUID, pk: UUID) -> Response:
        """Swap a placement for a new one on its spot, at today's values. 409: `overlap`."""
        placement = placements.place_again(owner=self.owner, plan_id=plan_id, placement_id=pk)
        return Response(PlacementSerializer(placement).data, status=201)
