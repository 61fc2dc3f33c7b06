from importlib import import_module

from django.http import HttpRequest, HttpResponse
from django.urls import include, path, re_path
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from site_config import games
from site_config.accounts import urls as accounts
from site_config.api.problems import problem
from site_config.leaderboards import urls as leaderboards


@csrf_exempt
def unknown_route(request: HttpRequest) -> HttpResponse:
    detail = _("No such route or id. Routes end in a slash, and are listed at /api/docs/.")
    return problem(404, "not_found", detail)


version_1 = [
    *accounts.api_urlpatterns,
    path("leaderboards/", include(leaderboards.api_urlpatterns)),
    *(
        path(
            f"{game.slug}/",
            include((import_module(f"{game.slug}.urls").api_urlpatterns, game.slug)),
        )
        for game in games.installed()
    ),
]

docs = SpectacularSwaggerSplitView.as_view(url_name="api-schema", template_name="api/docs.html")

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="api-schema"),
    path("docs/", docs, name="api-docs"),
    path("v1/", include((version_1, "api"))),
    # Here rather than in the 404 handler, which Django would skip to redirect a POST.
    re_path(r"^v1/", unknown_route),
]
