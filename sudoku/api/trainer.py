from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from site_config.api.examples import example
from site_config.api.idempotency import idempotent
from site_config.api.views import ApiViewSet
from sudoku.limits import ANSWERS, EXERCISES
from sudoku.models import Exercise
from sudoku.rules.training.families import Family, techniques_of
from sudoku.serializers import trainer as serializers
from sudoku.services.trainer import exercises


class TechniqueViewSet(ApiViewSet):
    permission_classes = [AllowAny]
    serializer_class = serializers.TechniqueSerializer

    def list(self, request: Request) -> Response:
        """Every technique, family by family, from first steps up."""
        page = self.paginate_queryset([t for family in Family for t in techniques_of(family)])
        return self.get_paginated_response(self.get_serializer(page, many=True).data)


class ExerciseViewSet(ApiViewSet):
    permission_classes = [AllowAny]
    serializer_class = serializers.ExerciseSerializer
    queryset = Exercise.objects.none()
    limits = {"create": EXERCISES, "answer": ANSWERS}

    def _prepare(self, body: dict[str, Any]) -> Exercise:
        return exercises.prepare(body["technique"])

    @extend_schema(responses={201: serializers.ExerciseSerializer})
    @idempotent(body=serializers.NewExerciseSerializer, prepare=_prepare)
    @example(technique="pointing")
    def create(self, request: Request, body: Exercise) -> Response:
        """Get a fresh position in which a technique is the easiest thing that works."""
        return Response(self.get_serializer(exercises.begin(self.owner, body)).data, status=201)

    def _mark(self, pk: UUID, body: dict[str, Any]) -> exercises.Marking:
        return exercises.mark(owner=self.owner, exercise_id=pk, **body)

    @extend_schema(responses=serializers.MarkingSerializer)
    @idempotent(body=serializers.ExerciseAnswerSerializer, prepare=_mark)
    @action(detail=True, methods=["post"])
    @example(removals=[{"cell": 1, "value": 5}])
    def answer(self, request: Request, pk: UUID, body: exercises.Marking) -> Response:
        """Say what the technique places, or one or more candidates that it removes.

        Any instance on the board will do. Only the first answer goes on the player's record.
        """
        exercises.record(owner=self.owner, exercise_id=pk, marking=body)
        return Response(serializers.MarkingSerializer(body).data)
