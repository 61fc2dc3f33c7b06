"""A map's version as an ETag, and the headers that make a request depend on it."""

from django.utils.http import parse_etags, quote_etag
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from extratores.models import Map
from extratores.serializers.maps import MapSerializer
from extratores.services import maps

IF_MATCH = OpenApiParameter(
    "If-Match",
    location=OpenApiParameter.HEADER,
    description="The map's `ETag`. If it is out of date: 412 `changed_meanwhile`.",
)


def tagged(map_: Map) -> Response:
    body = MapSerializer(map_).data
    # From the body's deposits: a second reading could find newer ones.
    version = maps.version_of(map_, (tuple(row.values()) for row in body["deposits"]))
    return Response(body, headers={"ETag": quote_etag(version)})


def expected_versions(request: Request) -> set[str] | None:
    """None when any version will do."""
    if "If-Match" not in request.headers:
        return None
    etags = parse_etags(request.headers["If-Match"])
    # Compression marks an ETag as weak, though it still names one exact version.
    return None if etags == ["*"] else {etag.removeprefix("W/").strip('"') for etag in etags}
