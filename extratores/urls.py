from django.urls import path

from extratores.api import jobs
from extratores.api.maps import MapViewSet, TypeViewSet
from extratores.api.plans import PlacementViewSet, PlanViewSet, SharedPlanViewSet
from extratores.views import editor, maps, planner, report, rule, shared
from site_config.api.views import router

app_name = "extratores"

urlpatterns = [
    path("", planner.planner, name="index"),
    path("rule/", rule.rule, name="rule"),
    path("maps/", maps.map_list, name="maps"),
    path("maps/<uuid:map_id>/edit/", editor.editor, name="editor"),
    path("maps/<uuid:map_id>/report/", report.report, name="report"),
    path("shared/<slug:token>/", shared.shared_plan, name="shared"),
]

_routes = router()
_routes.register("types", TypeViewSet, "type")
_routes.register("maps", MapViewSet, "map")
_routes.register("plans", PlanViewSet, "plan")
_routes.register("plans/<uuid:plan_id>/placements", PlacementViewSet, "placement")
_routes.register("shared-plans", SharedPlanViewSet, "shared-plan")
api_urlpatterns = [*jobs.urlpatterns, *_routes.urls]
