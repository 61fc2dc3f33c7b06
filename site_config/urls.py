from importlib import import_module

from django.apps import apps
from django.contrib import admin
from django.urls import include, path, re_path
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from site_config import games
from site_config.clubs import urls as clubs
from site_config.leaderboards import urls as leaderboards
from site_config.profiles import urls as profiles
from site_config.web import errors, offline, site_files, views

for game in games.installed():
    if game not in games.offered():
        models = apps.get_app_config(game.slug).get_models()
        admin.site.unregister(list(filter(admin.site.is_registered, models)))

game_urls = {game.slug: import_module(f"{game.slug}.urls") for game in games.offered()}

api_v1 = [
    path("", include("site_config.api.accounts.urls")),
    path("clubs/", include(clubs.api_urlpatterns)),
    path("leaderboards/", include(leaderboards.api_urlpatterns)),
    path("players/", include(profiles.api_urlpatterns)),
    *(path(f"{slug}/", include((urls.api_urlpatterns, slug))) for slug, urls in game_urls.items()),
]
api_docs = SpectacularSwaggerSplitView.as_view(url_name="api-schema", template_name="api/docs.html")

urlpatterns = [
    path("api/v1/", include((api_v1, "api"))),
    # Here rather than in the 404 handler, which Django would skip to redirect a POST.
    re_path(r"^api/v1/", errors.unknown_route),
    path("api/schema/", SpectacularAPIView.as_view(), name="api-schema"),
    path("api/docs/", api_docs, name="api-docs"),
    path("", views.home, name="home"),
    path("privacy/", views.privacy, name="privacy"),
    path("healthz", views.health, name="health"),
    path("favicon.ico", site_files.favicon, name="favicon"),
    path("manifest.webmanifest", site_files.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("offline/", offline.no_connection, name="offline"),
    path("robots.txt", site_files.robots, name="robots"),
    path("language/", set_language, name="set_language"),
    path("accounts/", include("site_config.accounts.urls")),
    path("clubs/", include(clubs)),
    path("leaderboards/", include(leaderboards)),
    path("players/", include(profiles)),
    path("admin/", admin.site.urls),
    *(path(f"{slug}/", include(urls)) for slug, urls in game_urls.items()),
]

handler400 = "site_config.web.errors.bad_request"
handler403 = "site_config.web.errors.forbidden"
handler404 = "site_config.web.errors.not_found"
handler500 = "site_config.web.errors.server_error"
