"""Errors that a service raises. The API answers with a problem document, a view with a page."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise


class Refusal(Exception):
    """A move that the state forbids. A subclass gives its stable `code` and its `detail`."""

    status = 409
    code: str
    detail: StrOrPromise

    def __init__(self, detail: StrOrPromise | None = None) -> None:
        if detail is not None:
            self.detail = detail
        super().__init__(self.detail)

    def __str__(self) -> str:
        return str(self.detail)

    @property
    def headers(self) -> dict[str, str]:
        return {}


class TooLarge(Refusal):
    status = 413
    code = "too_large"
    detail = _("The request is too large.")


class Throttled(Refusal):
    status = 429
    code = "throttled"

    def __init__(self, retry_after: int, detail: StrOrPromise | None = None) -> None:
        self.retry_after = retry_after
        too_many = ngettext(
            "Too many attempts. Try again in %(seconds)d second.",
            "Too many attempts. Try again in %(seconds)d seconds.",
            retry_after,
        )
        super().__init__(detail or too_many % {"seconds": retry_after})

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.retry_after)}
