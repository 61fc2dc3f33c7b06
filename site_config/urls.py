from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language

from site_config import games, site_files, views

admin.site.site_header = admin.site.site_title = "Tabuleiro"

urlpatterns = [
    # First, since most requests are moves.
    path("api/", include("site_config.api.urls")),
    path("", views.home, name="home"),
    path("healthz", views.health, name="health"),
    path("favicon.ico", site_files.favicon, name="favicon"),
    path("manifest.webmanifest", site_files.manifest, name="manifest"),
    path("robots.txt", site_files.robots, name="robots"),
    path("language/", set_language, name="set_language"),
    path("accounts/", include("site_config.accounts.urls")),
    path("leaderboards/", include("site_config.leaderboards.urls")),
    path("admin/", admin.site.urls),
    *(path(f"{game.slug}/", include(f"{game.slug}.urls")) for game in games.installed()),
]

handler400 = "site_config.error_views.bad_request"
handler403 = "site_config.error_views.forbidden"
handler404 = "site_config.error_views.not_found"
handler500 = "site_config.error_views.server_error"
