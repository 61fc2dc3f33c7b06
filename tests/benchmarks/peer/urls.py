from django.db import transaction
from django.urls import path
from rest_framework.generics import UpdateAPIView
from rest_framework.serializers import ModelSerializer

from site_config import urls as site
from tests.benchmarks.peer.models import Counter


class CounterSerializer(ModelSerializer):
    class Meta:
        model = Counter
        fields = ["id", "value"]


class CounterView(UpdateAPIView):
    """Locks one row and updates it, behind the site's own sign-in and middleware."""

    queryset = Counter.objects.select_for_update()
    serializer_class = CounterSerializer

    @transaction.atomic
    def post(self, request, pk):
        return self.update(request, pk=pk)


urlpatterns = [path("peer/<int:pk>/", CounterView.as_view()), *site.urlpatterns]
