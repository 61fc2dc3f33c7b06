from django.urls import path

from minas import api, views
from site_config.api.views import router

app_name = "minas"

urlpatterns = [path("", views.index, name="index")]

_rounds = router()
_rounds.register("rounds", api.RoundViewSet, basename="round")

api_urlpatterns = [
    path("odds/", api.OddsView.as_view(), name="odds"),
    path("commitment/", api.CommitmentView.as_view(), name="commitment"),
    path("wallet/", api.WalletView.as_view(), name="wallet"),
    path("wallet/restore/", api.RestoreView.as_view(), name="restore"),
    *_rounds.urls,
]
