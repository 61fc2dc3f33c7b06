import re
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from extratores import bounds
from extratores.models import Commander
from extratores.rules.fairness import Standing, Verdict
from extratores.rules.spots import HORIZON_SECONDS
from extratores.serializers.fields import Exact
from extratores.serializers.jobs import PlacedSerializer
from site_config.api import fields

_VERDICTS = [verdict.value for verdict in Verdict]


class TeamsField(fields.Text):
    def __init__(self) -> None:
        super().__init__(
            required=False,
            allow_blank=True,
            max_length=1000,
            help_text="The starts in play: `1,2`, or `1-3,2-4` for 1 with 3 against 2 with 4. "
            "By default all play, each alone.",
        )

    def run_validation(self, *args: Any, **kwargs: Any) -> list[list[int]]:
        text = super().run_validation(*args, **kwargs)
        if not text:
            return []
        if not re.fullmatch(r"[0-9]{1,9}( *[,-] *[0-9]{1,9})*", text):
            raise serializers.ValidationError(_("Write the teams as 1,2 or as 1-3,2-4."))
        teams = [list(map(int, team.split("-"))) for team in text.split(",")]
        numbers = [number for team in teams for number in team]
        for number in numbers:
            if numbers.count(number) > 1:
                message = _("Start %(number)d is listed twice.") % {"number": number}
                raise serializers.ValidationError(message)
        return teams


class FairnessQuery(serializers.Serializer[Any]):
    teams = TeamsField()
    side = fields.Choice(
        Commander.Side.values, default="arm", help_text="Whose extractors and commander count."
    )
    horizon_seconds = serializers.IntegerField(
        default=HORIZON_SECONDS,
        min_value=1,
        max_value=bounds.HORIZON_SECONDS,
        help_text="A spot must repay its extractor within this time.",
    )


class TallySerializer(serializers.Serializer[Any]):
    spots = serializers.IntegerField(help_text="With `by_ground`, a ninth of the cells.")
    income = Exact(help_text="With `by_ground`, what all of the cells would earn.")
    cells = serializers.IntegerField()


class TeamShareSerializer(TallySerializer):
    starts = serializers.ListField(child=serializers.IntegerField())


class OwnedSpotSerializer(PlacedSerializer):
    standing = serializers.ChoiceField([standing.value for standing in Standing])
    team = serializers.IntegerField(allow_null=True, help_text="An index into `shares`.")
    start = serializers.IntegerField(allow_null=True, help_text="That team's nearest start.")
    distance = Exact(allow_null=True, help_text="Cells to walk from the nearest start in play.")


class DuelSerializer(serializers.Serializer[Any]):
    starts = serializers.ListField(child=serializers.IntegerField())
    incomes = serializers.ListField(child=Exact())
    gap = Exact()
    verdict = serializers.ChoiceField(_VERDICTS)
    distance = Exact(allow_null=True, help_text="Cells to walk between the two, if one can.")


class TerritorySerializer(serializers.Serializer[Any]):
    scale = serializers.IntegerField(help_text="A square's side, in cells.")
    width = serializers.IntegerField(help_text="In squares.")
    height = serializers.IntegerField(help_text="In squares.")
    runs = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="A holder, then how many squares it holds, and so on, row after row. "
        "A holder is an index into `shares`, -1 for contested or -2 for unreachable.",
    )


class FairnessSerializer(serializers.Serializer[Any]):
    shares = TeamShareSerializer(many=True, help_text="One for each team, in the order asked.")
    verdict = serializers.ChoiceField(
        _VERDICTS, allow_null=True, help_text="Null with fewer than two teams."
    )
    gap = Exact(allow_null=True, help_text="1 − poorest ÷ richest, rounded up to four places.")
    contested = TallySerializer(help_text="As near to two teams.")
    unreachable = TallySerializer(help_text="Where no commander in play can walk.")
    spots = OwnedSpotSerializer(many=True, help_text="Richest first. Empty with `by_ground`.")
    duels = DuelSerializer(many=True, help_text="The ten fairest pairs of all the map's starts.")
    ground = TerritorySerializer(help_text="Who reaches each part of the map first.")
    horizon_seconds = serializers.IntegerField()
    bare_ground_repays = serializers.BooleanField()
    by_ground = serializers.BooleanField(
        help_text="Teams are compared by their cells: bare ground repays, or spots are too many."
    )
    optimal = serializers.BooleanField(help_text="The spots are proven to be the best placement.")
