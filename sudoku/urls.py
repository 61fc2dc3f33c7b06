from django.urls import path

from site_config.api.views import router
from sudoku import api, views

app_name = "sudoku"
urlpatterns = [path("", views.index, name="index")]

_routes = router()
_routes.register("presets", api.Presets, basename="preset")
_routes.register("games", api.Games, basename="game")
api_urlpatterns = _routes.urls
