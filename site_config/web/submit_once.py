"""A form sent twice, by a double tap or a reload, is carried out once.

Django masks the CSRF token anew on every page, so equal fields can only come from the same page.
A form that succeeds answers with a redirect, and its repeat gets that redirect and those cookies
again: the browser drops the first answer as it sends the second request.
"""

import time
from collections.abc import Mapping
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, UnreadablePostError
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from site_config.lib.deleting import delete_in_batches
from site_config.models import FormSubmission

KEPT_FOR = timedelta(minutes=10)
# A submission still unanswered after this long died with its process.
LONGEST_WAIT = timedelta(seconds=60)
POLL_SECONDS = 0.05

_CLAIMED = "tabuleiro.claimed_submission"
_REPEATED = "tabuleiro.repeated_submission"


class SubmitOnceMiddleware(MiddlewareMixin):
    """Goes above every middleware that sets a cookie, and above the CSRF check.

    Signing in changes the CSRF cookie, which would refuse the repeat.
    """

    def process_view(
        self, request: HttpRequest, view: object, *path: object
    ) -> HttpResponse | None:
        # The API's views are exempt, and have idempotency keys instead.
        if getattr(view, "csrf_exempt", False) or not _is_form(request):
            return None
        key = _key(request, request.COOKIES)
        if first := _claim_or_wait(key):
            request.META[_REPEATED] = first
            return HttpResponseRedirect(first.location)
        request.META[_CLAIMED] = key
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if first := request.META.get(_REPEATED):
            for name, cookie in first.cookies.items():
                response.cookies[name] = cookie["value"]
                response.cookies[name].update(cookie["attributes"])
        elif key := request.META.get(_CLAIMED):
            if isinstance(response, HttpResponseRedirect):
                _remember(key, request, response)
            else:
                FormSubmission.objects.filter(key=key).delete()
        return response


def _is_form(request: HttpRequest) -> bool:
    if request.method != "POST":
        return False
    try:
        return (
            settings.CSRF_COOKIE_NAME in request.COOKIES and "csrfmiddlewaretoken" in request.POST
        )
    except UnreadablePostError:
        return False


def _key(request: HttpRequest, cookies: Mapping[str, str]) -> str:
    """With the cookies, so that no other browser can be handed this one's session."""
    sent = [
        request.get_full_path(),
        [
            cookies.get(name) or ""
            for name in (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)
        ],
        list(request.POST.lists()),
        [(file.name, file.size) for _name, files in request.FILES.lists() for file in files],
    ]
    return salted_hmac(__name__, ascii(sent), algorithm="sha256").hexdigest()


def _claim_or_wait(key: str) -> FormSubmission | None:
    """The first submission's answer; or None, once this request is the one to do the work."""
    while True:
        first = FormSubmission.objects.filter(key=key).first()
        if first is None:
            try:
                with transaction.atomic():
                    FormSubmission.objects.create(key=key)
            except IntegrityError:
                continue
            return None
        if first.created_at < timezone.now() - (KEPT_FOR if first.location else LONGEST_WAIT):
            FormSubmission.objects.filter(key=key, created_at=first.created_at).delete()
        elif first.location:
            return first
        else:
            time.sleep(POLL_SECONDS)


def _remember(key: str, request: HttpRequest, response: HttpResponseRedirect) -> None:
    cookies = {
        name: {"value": cookie.value, "attributes": dict(cookie)}
        for name, cookie in response.cookies.items()
    }
    # The repeat may leave before the browser has taken these cookies, or after.
    taken = {name: cookie.value for name, cookie in response.cookies.items()}
    key_after = _key(request, request.COOKIES | taken)
    FormSubmission.objects.bulk_create(
        [
            FormSubmission(key=each, location=response.url, cookies=cookies)
            for each in {key, key_after}
        ],
        update_conflicts=True,
        unique_fields=["key"],
        update_fields=["location", "cookies", "created_at"],
    )


def forget_old_submissions() -> None:
    delete_in_batches(FormSubmission.objects.filter(created_at__lt=timezone.now() - KEPT_FOR))
