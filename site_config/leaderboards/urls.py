from django.urls import path

from site_config.api.views import router
from site_config.leaderboards import api, views

app_name = "leaderboards"
urlpatterns = [
    path("", views.leaderboard, name="index"),
    path("<slug:slug>/", views.leaderboard, name="board"),
]

_routes = router()
_routes.register("", api.Leaderboards, basename="leaderboard")
api_urlpatterns = _routes.urls
