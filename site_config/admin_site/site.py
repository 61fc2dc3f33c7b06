from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from site_config.admin_site import overview
from site_config.admin_site.screens import Screen


class AdminSite(admin.AdminSite):
    site_header = site_title = "Tabuleiro"
    # The header has a link of its own, which the sign-in page shows too.
    site_url = None
    # Not admin/index.html, which each app's own page extends.
    index_template = "admin/overview.html"

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        lines = {"status_lines": overview.lines_for(request)}
        return super().index(request, lines | (extra_context or {}))

    def register(self, model_or_iterable: Any, admin_class: Any = None, **options: Any) -> None:
        """Every ModelAdmin becomes a `Screen`, so that none can forget to."""
        given = admin_class or admin.ModelAdmin
        screen = type(given.__name__, (Screen, given), {"__module__": given.__module__})
        super().register(model_or_iterable, screen, **options)

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        guarded = super().admin_view(view, cacheable)

        @wraps(guarded)
        def explained(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            is_late = request.method == "POST" and not self.has_permission(request)
            try:
                response = guarded(request, *args, **kwargs)
            except OverflowError as error:
                # SQLite's answer to an id of more than 64 bits.
                raise BadRequest from error
            is_sent_away = is_late and isinstance(response, HttpResponseRedirect)
            if is_sent_away and request.path != reverse("admin:logout"):
                ended = _("Your sign-in had ended, so nothing was changed. Sign in and try again.")
                messages.warning(request, ended)
            return response

        return explained
