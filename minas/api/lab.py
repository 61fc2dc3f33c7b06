from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from minas.limits import FORECASTS
from minas.rules.outcomes import forecast
from minas.rules.strategy import best_for, highest
from minas.serializers import lab as serializers
from site_config.api.examples import example
from site_config.api.views import ApiView


class StrategyView(ApiView):
    permission_classes = [AllowAny]
    serializer_class = serializers.AdviceSerializer

    @extend_schema(parameters=[serializers.StrategyQuery])
    @example(mines=3, target="2")
    def get(self, request: Request) -> Response:
        """The cells likeliest to reach a multiplier. No strategy returns over 97% on average."""
        query = self.query(serializers.StrategyQuery)
        advice = {
            "target": query["target"],
            "best": best_for(query["mines"], query["target"]),
            "highest": highest(query["mines"]),
        }
        return Response(self.get_serializer(advice).data)


class OutcomesView(ApiView):
    permission_classes = [AllowAny]
    serializer_class = serializers.ForecastSerializer
    limits = {"get": FORECASTS, "head": FORECASTS}

    @extend_schema(parameters=[serializers.OutcomesQuery])
    @example(mines=3, cells="2", rounds=10, stake=20)
    def get(self, request: Request) -> Response:
        """Every result of repeating a sequence, with its chance. 400 when a pick is not allowed.

        The wallet is taken to start with no remainder, and to cover every stake.
        """
        query = self.query(serializers.OutcomesQuery)
        strategy = query["strategy"]
        answer = {
            "strategy": strategy,
            "unplayed": query["cells"][len(strategy.cells) :],
            "forecast": forecast(strategy, query["stake"], query["rounds"]),
        }
        return Response(self.get_serializer(answer).data)
