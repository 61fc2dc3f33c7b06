"""The routes whose work is done in a child process."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.exceptions import TooManyFilesSent, ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from extratores.limits import IMPORTS, OPTIMISATIONS
from extratores.models import Map, Plan
from extratores.requests import caller_of, check_guest_upload, prepare_upload
from extratores.serializers.jobs import (
    BestPlacementSerializer,
    ImportInputSerializer,
    ImportSerializer,
    OptimiseInputSerializer,
    ReportQuery,
    ReportSerializer,
)
from extratores.services import imports, optimising, reports, uploads
from site_config.api.examples import example
from site_config.api.views import ApiView


class ImportView(ApiView):
    permission_classes = [AllowAny]
    parser_classes = [MultiPartParser]
    limits = {"post": IMPORTS}

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        prepare_upload(request._request)
        super().initial(request, *args, **kwargs)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, TooManyFilesSent):
            most = {"most": settings.DATA_UPLOAD_MAX_NUMBER_FILES}
            exc = ValidationError({"file": _("Send at most %(most)d files at a time.") % most})
        return super().handle_exception(exc)

    @extend_schema(request=ImportInputSerializer, responses={201: ImportSerializer})
    @example(
        file='{"version": 1, "name": "Vale", "width": 64, "height": 64, '
        '"surface_metal": 3, "deposits": []}'
    )
    def post(self, request: Request) -> Response:
        """Import the game's files as private maps, all or none.

        409: `limit_reached`. 413 past 256 MB, or 32 MB from a guest. 429 when too many jobs are
        running.
        """
        if not request.user.is_authenticated:
            check_guest_upload(request._request)
        owner = self.owner
        files = uploads.named_paths(self.body(ImportInputSerializer)["file"])
        caller = caller_of(request._request)
        try:
            imported = imports.import_files(
                files, player=owner.player, guest_id=owner.guest_id, caller=caller
            )
        except ValidationError as error:
            raise ValidationError({"file": error.messages}) from error
        return Response(ImportSerializer(imported).data, status=201)


class MapJobView(ApiView):
    permission_classes = [AllowAny]
    queryset = Map.objects.none()

    def get_queryset(self) -> QuerySet[Map]:
        return Map.objects.visible_to(self.owner)


class OptimiseView(MapJobView):
    looks_up = [Plan]
    limits = {"post": OPTIMISATIONS}

    @extend_schema(request=OptimiseInputSerializer, responses=BestPlacementSerializer)
    @example(extractors={"armmex": 4})
    def post(self, request: Request, pk: UUID) -> Response:
        """The best placement, within 10 seconds. 429 when too many jobs are running."""
        solution = optimising.optimise(
            self.get_object(),
            owner=self.owner,
            caller=caller_of(request._request),
            **self.body(OptimiseInputSerializer),
        )
        return Response(BestPlacementSerializer(solution).data)


class ReportView(MapJobView):
    @extend_schema(parameters=[ReportQuery], responses=ReportSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """Each deposit with an extractor and with a Moho.

        To count spots or compare starts, use `fairness/`. 429 when too many jobs are running.
        """
        caller = caller_of(request._request)
        report = reports.report_of(self.get_object(), caller=caller, **self.query(ReportQuery))
        return Response(ReportSerializer(report).data)
