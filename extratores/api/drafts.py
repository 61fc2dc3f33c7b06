from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from extratores.models import Map
from extratores.requests import caller_of
from extratores.serializers.fairness import FairnessSerializer
from extratores.serializers.maps import MapDraftSerializer
from extratores.services import drafts, fairness
from site_config.api.examples import example
from site_config.api.views import ApiView


class DraftFairnessView(ApiView):
    looks_up = [Map]

    @extend_schema(request=MapDraftSerializer, responses=FairnessSerializer)
    @example(starts=[{"number": 1, "x": 0, "y": 0}, {"number": 2, "x": 7, "y": 7}])
    def post(self, request: Request, pk: UUID) -> Response:
        """The fairness that one's own map would have after an edit, with every start alone.

        It stores nothing. 429 when too many jobs are running.
        """
        draft = drafts.draft_of(player=self.player, map_id=pk, **self.body(MapDraftSerializer))
        caller = caller_of(request._request)
        found = fairness.fairness_of(draft, caller=caller, teams_field="starts")
        return Response(FairnessSerializer(found).data)
