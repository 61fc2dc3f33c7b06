from django.urls import path

from site_config.profiles import api, views

app_name = "profiles"
urlpatterns = [
    path("<str:username>/", views.profile, name="profile"),
    path("<str:username>/report/", views.report, name="report"),
]
api_urlpatterns = [path("<str:username>/", api.ProfileView.as_view(), name="player")]
