from django.urls import path

from extratores import views
from extratores.api.maps import MapViewSet, TypeViewSet
from extratores.api.plans import PlacementViewSet, PlanViewSet
from site_config.api.views import router

app_name = "extratores"

urlpatterns = [
    path("", views.planner, name="index"),
    path("rule/", views.rule, name="rule"),
]

_routes = router()
_routes.register("types", TypeViewSet, "type")
_routes.register("maps", MapViewSet, "map")
_routes.register("plans", PlanViewSet, "plan")
_routes.register("plans/<uuid:plan_id>/placements", PlacementViewSet, "placement")
api_urlpatterns = _routes.urls
