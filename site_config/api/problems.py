"""Every API error as one kind of document: RFC 9457, with a stable `code`."""

from collections.abc import Iterator, Mapping
from http import HTTPStatus
from itertools import islice
from typing import Any

from django.conf import settings
from django.core import exceptions as django_errors
from django.http import Http404, JsonResponse, UnreadablePostError
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from rest_framework import exceptions as drf_errors
from rest_framework.serializers import as_serializer_error
from rest_framework.settings import api_settings

from site_config.refusals import Refusal, TooLarge

CONTENT_TYPE = "application/problem+json"
MESSAGES_PER_FIELD = 20
# Some of DRF's messages repeat what was sent.
_LONGEST = 1000


def problem(status: int, code: str, detail: object, **extra: object) -> JsonResponse:
    title = HTTPStatus(status).phrase
    body = {"title": title, "status": status, "code": code, "detail": str(detail), **extra}
    return JsonResponse(body, status=status, content_type=CONTENT_TYPE)


def not_found() -> JsonResponse:
    return problem(404, "not_found", _("There is nothing of yours at this address."))


def handle_exception(error: Exception, context: Mapping[str, Any]) -> JsonResponse | None:
    """None leaves a fault of ours to Django, which logs it and answers 500."""
    match error:
        case Refusal():
            return refused(error)
        case drf_errors.ValidationError() | django_errors.ValidationError():
            return _invalid(as_serializer_error(error))
        case drf_errors.ParseError():
            return _invalid({api_settings.NON_FIELD_ERRORS_KEY: [error.detail]})
        case UnreadablePostError():
            cut_off = _("The upload stopped before its end. Send it again.")
            return _invalid({api_settings.NON_FIELD_ERRORS_KEY: [cut_off]})
        case Http404() | drf_errors.NotFound():
            return not_found()
        case django_errors.RequestDataTooBig():
            megabytes = (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) // 2**20
            return refused(TooLarge(_("The body is over %(size)d MB.") % {"size": megabytes}))
        case drf_errors.PermissionDenied() if str(error.detail).startswith("CSRF"):
            detail = _("Send the csrftoken cookie's value in the X-CSRFToken header, or a token.")
            return problem(403, "csrf_failed", detail)
        case drf_errors.APIException():
            response = problem(error.status_code, str(error.get_codes()), error.detail)
            if error.status_code == HTTPStatus.UNAUTHORIZED:
                response["WWW-Authenticate"] = "Bearer"
            return response
    return None


def refused(refusal: Refusal) -> JsonResponse:
    response = problem(refusal.status, refusal.code, refusal)
    for name, value in refusal.headers.items():
        response[name] = value
    return response


def _invalid(errors: Mapping[str, Any]) -> JsonResponse:
    by_field = {
        field: [
            f"{path}: {text}" if path else text
            for path, text in islice(_messages(nested), MESSAGES_PER_FIELD)
        ]
        for field, nested in errors.items()
    }
    field, (first, *_others) = next(iter(by_field.items()))
    detail = first if field == api_settings.NON_FIELD_ERRORS_KEY else f"{field}: {first}"
    return problem(400, "invalid", detail, errors=by_field)


def _messages(errors: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Flatten nested errors, each with its place below the field, such as `[2].cell`."""
    if isinstance(errors, Mapping):
        for key, nested in errors.items():
            step = f"[{key}]" if isinstance(key, int) else f".{key}"
            is_general = key == api_settings.NON_FIELD_ERRORS_KEY
            yield from _messages(nested, path if is_general else path + step)
    elif isinstance(errors, list):
        for index, nested in enumerate(errors):
            yield from _messages(nested, path if isinstance(nested, str) else f"{path}[{index}]")
    else:
        yield path.removeprefix("."), Truncator(str(errors)[: _LONGEST + 1]).chars(_LONGEST)
