"""Checks that apply to every request. docs/limits.md has the figures."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, UnreadablePostError
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from site_config import games
from site_config.accounts.rate_limits import RateLimit, client_address
from site_config.api.problems import refused
from site_config.refusals import Refusal, Throttled
from site_config.web.errors import error, refusal_page

# Each stores its answer for a day, and moves have no other limit.
GUESTS_KEYS = RateLimit("guests' idempotency keys", uses=300_000, seconds=24 * 60 * 60)
# Just above the largest upload of maps.
_MOST_DISCARDED_MEGABYTES = 257


class ProxySchemeMiddleware(MiddlewareMixin):
    """An https site takes a request for https unless its proxy says that it was not.

    Django's own setting assumes the reverse, and redirects for ever behind a silent proxy.
    """

    def process_request(self, request: HttpRequest) -> None:
        if settings.SECURE_SSL_REDIRECT:
            first_hop = request.headers.get("X-Forwarded-Proto", "").split(",")[0].strip()
            request.META["wsgi.url_scheme"] = "http" if first_hop == "http" else "https"


class _UnpaddedGZip(GZipMiddleware):
    """Django's random padding hides the length of secrets, and a static file holds none."""

    max_random_bytes = 0


class WholeAnswerGZipMiddleware(GZipMiddleware):
    """A range counts bytes of the file as it is, so a partial answer must not be compressed."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code == 206:
            return response
        if request.path.startswith(settings.STATIC_URL):
            return _UnpaddedGZip(self.get_response).process_response(request, response)
        return super().process_response(request, response)


class BodyLimitMiddleware(MiddlewareMixin):
    """Judges a body by its headers. Django's own limit leaves out files, which it spools."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        declared = str(request.META.get("CONTENT_LENGTH", ""))
        if not declared and "Transfer-Encoding" in request.headers:
            # Django would read such a body as empty.
            detail = _("Send the body with a Content-Length header, not in chunks.")
            return error(request, 411, "length_required", _("That did not work"), detail)
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if declared.isdecimal() and int(declared) > most and not _takes_uploads(request):
            detail = _("The body is over %(size)d MB.") % {"size": most // 2**20}
            return error(request, 413, "too_large", _("That did not work"), detail)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Hanging up on a proxy that is still passing an upload on turns our refusal into its 502.
        is_refused = response.status_code in (401, 403, 429)
        if is_refused and settings.TRUSTED_PROXIES and _takes_uploads(request):
            with suppress(UnreadablePostError):
                for _megabyte in range(_MOST_DISCARDED_MEGABYTES):
                    if not request.read(2**20):
                        break
        return response


def _takes_uploads(request: HttpRequest) -> bool:
    route = request.resolver_match
    if route is None or not games.takes_uploads(route.view_name):
        return False
    # The admin's CSRF check reads the body before it asks who is calling.
    return route.namespace != "admin" or request.user.is_staff


class GuestKeysMiddleware(MiddlewareMixin):
    """Bounds the answers that the guests at one address can have stored for retries."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if request.method != "POST" or "Idempotency-Key" not in request.headers:
            return None
        # A wrong token is refused later, and stores nothing.
        has_token = request.headers.get("Authorization", "").startswith("Bearer ")
        if not has_token and not request.user.is_authenticated:
            try:
                GUESTS_KEYS.spend(client_address(request))
            except Throttled as refusal:
                return refused(refusal)
        return None


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refusal that a page's view did not catch. The API has its own handler."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return refusal_page(request, exception) if isinstance(exception, Refusal) else None
