from django.urls import include, path

from site_config.api.views import router
from site_config.clubs import api
from site_config.clubs.views import joining, managing, pages

app_name = "clubs"
_of_a_club = [
    path("", pages.club, name="club"),
    path("table.csv", pages.table_file, name="export-table"),
    path("challenges.csv", pages.challenges_file, name="export-challenges"),
    path("members/", managing.members, name="members"),
    path("members/<int:member_id>/remove/", managing.remove, name="remove"),
    path("members/<int:member_id>/hand-over/", managing.hand_over, name="hand-over"),
    path("invitation/", managing.projector, name="projector"),
    path("invitation/replace/", managing.replace_invitation, name="replace-invitation"),
    path("rename/", managing.rename, name="rename"),
    path("leave/", managing.leave, name="leave"),
    path("delete/", managing.delete, name="delete"),
]
urlpatterns = [
    path("", pages.index, name="index"),
    path("join/", joining.typed_code, name="code"),
    path("join/<str:code>/", joining.invitation, name="invitation"),
    path("<uuid:club_id>/", include(_of_a_club)),
]

_routes = router()
_routes.register("", api.ClubViewSet, basename="club")
api_urlpatterns = _routes.urls
