"""`Idempotency-Key`: a retried POST gets its first answer again, and the work is done once."""

import hashlib
import json
import re
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.encoders import JSONEncoder

from site_config.accounts.owners import Owner
from site_config.api.models import IdempotencyKey
from site_config.api.views import ApiView
from site_config.prepared import Prepared
from site_config.refusals import Refusal

HEADER = "Idempotency-Key"
KEY_PATTERN = r"^[ -~]{1,255}$"
KEPT_FOR = timedelta(hours=25)

View = TypeVar("View", bound=ApiView)
Path = ParamSpec("Path")
Write = Callable[[], Response]

_STORED = Prepared(IdempotencyKey.objects.all())
_documented = extend_schema(
    parameters=[
        OpenApiParameter(
            HEADER,
            location=OpenApiParameter.HEADER,
            pattern=KEY_PATTERN,
            description="A retry with the same key gets the first answer, and does no work.",
        )
    ]
)


class IdempotencyMismatch(Refusal):
    status = 422
    code = "idempotency_mismatch"
    detail = _("This Idempotency-Key was already used with another request.")


def idempotent(
    handler: Callable[Concatenate[View, Request, Path], Response],
) -> Callable[Concatenate[View, Request, Path], Response]:
    """For a quick handler: with a key, all of it runs in the transaction that stores the key."""

    @wraps(handler)
    def defer(view: View, request: Request, /, *args: Path.args, **kwargs: Path.kwargs) -> Write:
        return lambda: handler(view, request, *args, **kwargs)

    return idempotent_in_two_steps(defer)


def idempotent_in_two_steps(
    handler: Callable[Concatenate[View, Request, Path], Write],
) -> Callable[Concatenate[View, Request, Path], Response]:
    """For a handler that does slow work with no lock held, then returns the step that writes."""

    @wraps(handler)
    def run(view: View, request: Request, /, *args: Path.args, **kwargs: Path.kwargs) -> Response:
        if HEADER not in request.headers:
            return handler(view, request, *args, **kwargs)()
        attempt = _Attempt(view.owner, request)
        if answer := attempt.first_answer():
            return answer
        try:
            write = handler(view, request, *args, **kwargs)
        except Refusal:
            # A twin of this request may have just changed the state that refuses it.
            if answer := attempt.first_answer():
                return answer
            raise
        return attempt.write_once(write)

    documented: Any = _documented(run)
    return documented  # type: ignore[no-any-return]


class _Attempt:
    def __init__(self, owner: Owner, request: Request) -> None:
        self.owner = owner
        self.key = request.headers[HEADER]
        if not re.fullmatch(KEY_PATTERN, self.key):
            raise ValidationError({HEADER: [_("Must be 1 to 255 printable ASCII characters.")]})
        described = json.dumps([request.path, request.data], sort_keys=True)
        self.digest = hashlib.sha256(described.encode()).hexdigest()

    def first_answer(self) -> Response | None:
        stored = _STORED.first(**self.owner.ids, key=self.key)
        if stored is None:
            return None
        if stored.request_digest != self.digest:
            raise IdempotencyMismatch
        return Response(json.loads(stored.body), status=stored.status)

    @transaction.atomic
    def write_once(self, write: Write) -> Response:
        self.owner.lock()
        if answer := self.first_answer():
            return answer
        response = write()
        IdempotencyKey.objects.create(
            **self.owner.fields,
            key=self.key,
            request_digest=self.digest,
            status=response.status_code,
            body=json.dumps(response.data, cls=JSONEncoder, separators=(",", ":")),
        )
        return response


def forget_old_keys() -> None:
    IdempotencyKey.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
