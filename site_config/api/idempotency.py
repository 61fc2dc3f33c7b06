"""`Idempotency-Key`: a retried POST gets its first answer again, and the work is done once."""

import hashlib
import json
import re
from collections.abc import Callable
from datetime import timedelta
from functools import cached_property, partial, wraps
from typing import Any, TypeVar, overload

from django.core.exceptions import ValidationError as DjangoValidationError
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.utils.encoders import JSONEncoder

from site_config.accounts.owners import Owner
from site_config.api.models import IdempotencyKey
from site_config.api.views import ApiView
from site_config.lib.deleting import delete_in_batches
from site_config.refusals import Refusal

HEADER = "Idempotency-Key"
KEY_PATTERN = r"^[ -~]{1,255}$"
KEPT_FOR = timedelta(hours=25)

Handler = Callable[..., Response]
AnyHandler = TypeVar("AnyHandler", bound=Handler)

_PARAMETER = OpenApiParameter(
    HEADER,
    location=OpenApiParameter.HEADER,
    pattern=KEY_PATTERN,
    description="A retry with the same key gets the first answer, and does no work.",
)


class IdempotencyMismatch(Refusal):
    status = 422
    code = "idempotency_mismatch"
    detail = _("This Idempotency-Key was already used with another request.")


@overload
def idempotent(handler: AnyHandler, /) -> AnyHandler: ...


@overload
def idempotent(
    *, body: type[BaseSerializer[Any]] | None = None, prepare: Callable[..., Any] | None = None
) -> Callable[[Handler], Handler]: ...


def idempotent(
    handler: Handler | None = None,
    /,
    *,
    body: type[BaseSerializer[Any]] | None = None,
    prepare: Callable[..., Any] | None = None,
) -> Any:
    """Run a POST's handler once for each key, in the transaction that stores its answer.

    With `body`, the handler gets the validated body as an argument of that name. Slow work goes in
    `prepare(view, body, **path)`, whose result the handler gets instead. Both run before any lock.
    Put it above `@action`, which would otherwise drop the body and the header from the schema.
    """
    if handler is None:
        return partial(idempotent, body=body, prepare=prepare)

    @wraps(handler)
    def run(view: ApiView, request: Request, **path: Any) -> Response:
        attempt = _Attempt(view.owner, request) if HEADER in request.headers else None
        if attempt and prepare and (answer := attempt.first_answer()):
            return answer
        arguments = dict(path)
        try:
            if body:
                arguments["body"] = view.body(body)
            if prepare:
                arguments["body"] = prepare(view, **arguments)
        except (Refusal, ValidationError, DjangoValidationError):
            # The first try of this request may have changed the state that now refuses it.
            if attempt and (answer := attempt.first_answer()):
                return answer
            raise
        if attempt is None:
            return handler(view, request, **arguments)
        # Cached now, so that a large body is not hashed under the lock.
        _digest = attempt.digest
        with view.owner.locked():
            return attempt.first_answer() or attempt.store(handler(view, request, **arguments))

    # For api/schema.py. An `@action` above this decorator would drop what `extend_schema` adds.
    vars(run).update(schema_parameters=[_PARAMETER], schema_body=body)
    return run


class _Attempt:
    def __init__(self, owner: Owner, request: Request) -> None:
        self.owner = owner
        self.key = request.headers[HEADER]
        if not re.fullmatch(KEY_PATTERN, self.key):
            raise ValidationError({HEADER: [_("Must be 1 to 255 printable ASCII characters.")]})
        self._request = request

    @cached_property
    def digest(self) -> str:
        """Lazy, so that a body which is refused for its size is never serialised and hashed."""
        described = json.dumps([self._request.path, self._request.data], sort_keys=True)
        return hashlib.sha256(described.encode()).hexdigest()

    def first_answer(self) -> Response | None:
        try:
            stored = IdempotencyKey.objects.get(**self.owner.ids, key=self.key)
        except IdempotencyKey.DoesNotExist:
            return None
        if stored.request_digest != self.digest:
            raise IdempotencyMismatch
        return Response(json.loads(stored.body), status=stored.status)

    def store(self, response: Response) -> Response:
        IdempotencyKey.objects.create(
            **self.owner.ids,
            key=self.key,
            request_digest=self.digest,
            status=response.status_code,
            body=json.dumps(response.data, cls=JSONEncoder, separators=(",", ":")),
        )
        return response


def forget_old_keys() -> None:
    delete_in_batches(IdempotencyKey.objects.filter(created_at__lt=timezone.now() - KEPT_FOR))
