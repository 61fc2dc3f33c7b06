from typing import Any
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework import serializers

from extratores import bounds
from extratores.models import Placement, Plan
from extratores.rules.income import as_text, payback_seconds
from extratores.serializers.fields import Exact, TypeSlug
from extratores.serializers.maps import MapSerializer, ReliefSerializer
from extratores.services import plans
from extratores.services.refusals import plan_is_full
from site_config.accounts.resets import public_url
from site_config.api import fields


class PlacementSerializer(serializers.ModelSerializer[Placement]):
    type = serializers.CharField(source="type.slug")
    income = Exact(help_text="Per second, before the controller's factor.")
    payback_seconds = serializers.IntegerField(help_text="With the controller's factor.")

    class Meta:
        model = Placement
        fields = [
            "id",
            "type",
            "x",
            "y",
            "size",
            "sum",
            "income",
            "energy",
            "metal_cost",
            "payback_seconds",
        ]


class PlacementInputSerializer(serializers.Serializer[Any]):
    type = TypeSlug(source="type_")
    x = fields.Integer(min_value=0)
    y = fields.Integer(min_value=0)


class _Spots(serializers.ListField):
    child = PlacementInputSerializer()

    def to_internal_value(self, data: Any) -> list[Any]:
        # Counted first: DRF's `max_length` would check every item before it.
        if isinstance(data, list) and len(data) > bounds.PLACEMENTS_PER_PLAN:
            raise serializers.ValidationError(plan_is_full())
        return super().to_internal_value(data)


class BatchSerializer(serializers.Serializer[Any]):
    placements = _Spots()


class PlanSerializer(serializers.ModelSerializer[Plan]):
    placements = PlacementSerializer(many=True)
    income = Exact(help_text="Per second, with the controller's factor.")
    energy = serializers.IntegerField()
    share_url = serializers.SerializerMethodField(help_text="Null unless the plan is shared.")

    class Meta:
        model = Plan
        fields = ["id", "map", "name", "controller", "placements", "income", "energy", "share_url"]

    def get_share_url(self, plan: Plan) -> str | None:
        if plan.share_token is None:
            return None
        page = reverse("extratores:shared", args=[plan.share_token])
        return public_url(self.context["request"], page)


class PlanSummarySerializer(serializers.ModelSerializer[Plan]):
    class Meta:
        model = Plan
        fields = ["id", "map", "name", "controller"]


class _PlanList(serializers.ListSerializer[Any]):
    """A page can hold 50,000 placements: too many to make a model of each."""

    def to_representation(self, data: Any) -> list[Any]:
        found = plans.placements_by_plan(data)
        summaries = super().to_representation(data)
        return [
            summary | _contents(plan, found[plan.pk])
            for plan, summary in zip(data, summaries, strict=True)
        ]


def _contents(plan: Plan, placements: list[dict[str, Any]]) -> dict[str, Any]:
    factor = plan.factor
    income = factor * sum(each["income"] for each in placements)
    for each in placements:
        each["payback_seconds"] = payback_seconds(each["metal_cost"], each["income"] * factor)
        each["income"] = as_text(each["income"])
    energy = sum(each["energy"] for each in placements)
    return {"placements": placements, "income": as_text(income), "energy": energy}


class ListedPlanSerializer(PlanSerializer):
    """With `many=True`, gives what `PlanSerializer` would."""

    placements = income = energy = None  # type: ignore[assignment]

    class Meta(PlanSerializer.Meta):
        fields = [*PlanSummarySerializer.Meta.fields, "share_url"]
        list_serializer_class = _PlanList


class SharedPlanSerializer(serializers.Serializer[Any]):
    plan = PlanSerializer()
    map = MapSerializer()
    relief = ReliefSerializer(allow_null=True)


class PlanQuery(serializers.Serializer[Any]):
    map = serializers.UUIDField(required=False)


class PlanInputSerializer(serializers.Serializer[Any]):
    map = fields.Id(source="map_id", help_text="It cannot be changed later.")
    name = fields.Text(max_length=bounds.NAME_LENGTH)
    controller = fields.Choice(Plan.Controller.values, required=False)

    def validate_map(self, map_id: UUID) -> UUID:
        if self.instance and self.instance.map_id != map_id:
            raise serializers.ValidationError(_("A plan stays on its map. Start another plan."))
        return map_id


class NewPlanSerializer(PlanInputSerializer):
    placements = _Spots(required=False)


class SimulationInputSerializer(serializers.Serializer[Any]):
    seconds = fields.Integer(min_value=1, max_value=bounds.SIMULATED_SECONDS)
    energy_income = fields.Integer(min_value=0, max_value=bounds.ENERGY)
    energy_capacity = fields.Integer(min_value=0, max_value=bounds.ENERGY)
    energy_stored = fields.Integer(min_value=0, max_value=bounds.ENERGY, default=0)

    def validate(self, attrs: dict[str, int]) -> dict[str, int]:
        if attrs["energy_stored"] > attrs["energy_capacity"]:
            message = _("The energy stored cannot be more than the capacity.")
            raise serializers.ValidationError({"energy_stored": message})
        return attrs


class SecondSerializer(serializers.Serializer[Any]):
    metal = Exact(help_text="Earned so far.")
    energy = serializers.IntegerField()
    unpaid = serializers.IntegerField(help_text="How many extractors went without energy.")


class SimulationSerializer(serializers.Serializer[Any]):
    metal = Exact()
    metal_lost = Exact(help_text="What enough energy would have added.")
    unpaid_seconds = serializers.IntegerField(help_text="Those in which any extractor went unpaid.")
    timeline = SecondSerializer(many=True)
