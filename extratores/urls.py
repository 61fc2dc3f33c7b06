from django.urls import path

from extratores.api import fairness, jobs, openings
from extratores.api.drafts import DraftFairnessView
from extratores.api.maps import ExtractorTypeViewSet, MapViewSet
from extratores.api.plans import PlacementViewSet, PlanViewSet, SharedPlanViewSet
from extratores.views import editor, maps, opening, planner, report, rule, shared
from site_config.api.views import router

app_name = "extratores"

urlpatterns = [
    path("", planner.index, name="index"),
    path("rule/", rule.rule, name="rule"),
    path("maps/", maps.map_list, name="maps"),
    path("maps/<uuid:map_id>/edit/", editor.editor, name="editor"),
    path("maps/<uuid:map_id>/report/", report.report, name="report"),
    path("maps/<uuid:map_id>/opening/", opening.opening, name="opening"),
    path("shared/<slug:token>/", shared.shared_plan, name="shared"),
    path("shared/<slug:token>/opening/", opening.shared_opening, name="shared-opening"),
]

_routes = router()
_routes.register("types", ExtractorTypeViewSet, basename="type")
_routes.register("maps", MapViewSet, basename="map")
_routes.register("plans", PlanViewSet, basename="plan")
_routes.register("plans/<uuid:plan_id>/placements", PlacementViewSet, basename="placement")
_routes.register("shared-plans", SharedPlanViewSet, basename="shared-plan")

api_urlpatterns = [
    path("maps/import/", jobs.ImportView.as_view(), name="map-import"),
    path("maps/<uuid:pk>/optimise/", jobs.OptimiseView.as_view(), name="map-optimise"),
    path("maps/<uuid:pk>/report/", jobs.ReportView.as_view(), name="map-report"),
    path("maps/<uuid:pk>/fairness/", fairness.FairnessView.as_view(), name="map-fairness"),
    path("maps/<uuid:pk>/draft-fairness/", DraftFairnessView.as_view(), name="map-draft-fairness"),
    path("maps/<uuid:pk>/opening/", openings.OpeningView.as_view(), name="map-opening"),
    path(
        "shared-plans/<slug:token>/opening/",
        openings.SharedOpeningView.as_view(),
        name="shared-plan-opening",
    ),
    *_routes.urls,
]
