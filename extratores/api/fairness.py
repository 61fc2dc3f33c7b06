from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from extratores.api.jobs import MapJobView
from extratores.requests import caller_of
from extratores.serializers.fairness import FairnessQuery, FairnessSerializer
from extratores.services import fairness


class FairnessView(MapJobView):
    @extend_schema(parameters=[FairnessQuery], responses=FairnessSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """Each team's spots, by walking distance. 429 when too many jobs are running."""
        caller = caller_of(request._request)
        found = fairness.fairness_of(self.get_object(), caller=caller, **self.query(FairnessQuery))
        return Response(FairnessSerializer(found).data)
