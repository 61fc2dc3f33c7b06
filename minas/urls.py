from django.urls import path

from minas.api import history as history_api
from minas.api import lab as lab_api
from minas.api import play as api
from minas.views import history, lab, play, rules, verify
from site_config.api.views import router

app_name = "minas"

urlpatterns = [
    path("", play.index, name="index"),
    path("rules/", rules.rules, name="rules"),
    path("history/", history.history, name="history"),
    path("history/<uuid:round_id>/", history.replay, name="replay"),
    path("history/rounds.csv", history.export_rounds, name="export-rounds"),
    path("history/ledger/", history.ledger, name="ledger"),
    path("history/ledger.csv", history.export_ledger, name="export-ledger"),
    path("lab/", lab.lab, name="lab"),
    path("verify/", verify.verify, name="verify"),
]

_routes = router()
_routes.register("rounds", api.RoundViewSet, basename="round")

api_urlpatterns = [
    path("odds/", api.OddsView.as_view(), name="odds"),
    path("commitment/", api.CommitmentView.as_view(), name="commitment"),
    path("wallet/", api.WalletView.as_view(), name="wallet"),
    path("wallet/restore/", api.RestoreView.as_view(), name="restore"),
    path("ledger/", history_api.LedgerView.as_view(), name="ledger"),
    path("statistics/", history_api.StatisticsView.as_view(), name="statistics"),
    path("lab/strategy/", lab_api.StrategyView.as_view(), name="lab-strategy"),
    path("lab/outcomes/", lab_api.OutcomesView.as_view(), name="lab-outcomes"),
    *_routes.urls,
]
