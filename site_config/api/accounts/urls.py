from django.urls import path

from site_config.api.accounts import views
from site_config.api.views import router

_tokens = router()
_tokens.register("tokens", views.TokenViewSet, basename="token")

urlpatterns = [
    path("accounts/", views.AccountsView.as_view(), name="accounts"),
    path("me/", views.MeView.as_view(), name="me"),
    path("me/export/", views.ExportView.as_view(), name="me-export"),
    path("me/close/", views.CloseAccountView.as_view(), name="me-close"),
    *_tokens.urls,
]
