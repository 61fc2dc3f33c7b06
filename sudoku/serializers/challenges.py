"""Making, joining and showing a challenge."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from site_config.accounts.resets import public_url
from site_config.api import fields
from sudoku.models import Challenge, DifficultyPreset, Entry
from sudoku.models.challenges import DEFAULT_HOURS, MAX_HOURS, MAX_NAME_LENGTH, MAX_TITLE_LENGTH
from sudoku.serializers.play import GameSerializer, offered_preset
from sudoku.services.challenges.tables import Table


@extend_schema_serializer(component_name="SudokuJoin")
class JoinSerializer(serializers.Serializer[Any]):
    name = fields.Text(
        required=False,
        allow_blank=True,
        max_length=MAX_NAME_LENGTH,
        help_text="What a guest goes by. A player goes by their username.",
    )


@extend_schema_serializer(component_name="SudokuNewChallenge")
class NewChallengeSerializer(JoinSerializer):
    """Exactly one of `preset` and `game`."""

    preset = fields.Text(required=False, help_text="A preset's slug.")
    game = fields.Id(required=False, help_text="A game that the caller solved.")
    title = fields.Text(required=False, allow_blank=True, max_length=MAX_TITLE_LENGTH)
    club = fields.Id(
        required=False,
        allow_null=True,
        help_text="One of the caller's, whose members alone see it.",
    )
    live = fields.Boolean(default=False, help_text="Wait in a lobby, and start together.")
    hours = fields.Integer(
        default=DEFAULT_HOURS, min_value=1, max_value=MAX_HOURS, help_text="Until it closes."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("preset" in attrs) == ("game" in attrs):
            raise serializers.ValidationError({"preset": [_("Give either `preset` or `game`.")]})
        return attrs

    def validate_preset(self, slug: str) -> DifficultyPreset:
        return offered_preset(slug)


@extend_schema_serializer(component_name="SudokuChallengeResult")
class ResultSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(help_text="The entry's, by which the host removes it.")
    rank = serializers.IntegerField(allow_null=True, help_text="Null until solved.")
    name = serializers.CharField()
    guest = serializers.BooleanField()
    is_me = serializers.BooleanField()
    status = serializers.ChoiceField(Entry.Status.values)
    filled = serializers.IntegerField(help_text="Of the blanks, right or wrong.")
    seconds = serializers.IntegerField(allow_null=True, help_text="Null until solved.")
    hint_cost = serializers.IntegerField()
    score = serializers.IntegerField(allow_null=True)
    replay = serializers.SerializerMethodField(
        help_text="The path of its replay's page. Null unless the caller may watch it."
    )

    def get_replay(self, row: dict[str, Any]) -> str | None:
        return reverse("sudoku:replay", args=[row["replay_of"]]) if row["replay_of"] else None


@extend_schema_serializer(component_name="SudokuChallenge")
class ChallengeSerializer(serializers.Serializer[Table]):
    """The grid comes only in the caller's own `game`."""

    id = serializers.UUIDField(source="challenge.pk")
    url = serializers.CharField(source="challenge.get_absolute_url", help_text="The link to send.")
    title = serializers.CharField(source="challenge.title", allow_blank=True)
    host = serializers.CharField(
        source="challenge.host_name", allow_blank=True, help_text="Empty if it has no name."
    )
    club = serializers.UUIDField(source="challenge.club_id", allow_null=True)
    is_host = serializers.BooleanField()
    is_removed = serializers.BooleanField(help_text="The host removed the caller's entry.")
    status = serializers.ChoiceField(Challenge.Status.values)
    live = serializers.BooleanField(source="challenge.is_live")
    preset = serializers.CharField(source="challenge.preset.slug")
    blanks = serializers.SerializerMethodField(help_text="How many cells there are to fill.")
    starts_at = serializers.DateTimeField(source="challenge.starts_at", allow_null=True)
    starts_in = serializers.SerializerMethodField(
        help_text="Seconds of count-down left, by the server's clock. Null until it is started."
    )
    closes_at = serializers.DateTimeField(source="challenge.closes_at")
    rematch = serializers.UUIDField(
        source="challenge.rematch_id", allow_null=True, help_text="The next challenge."
    )
    game = GameSerializer(allow_null=True, help_text="Null before joining, and before `starts_at`.")
    results = ResultSerializer(many=True)

    def get_blanks(self, table: Table) -> int:
        return 81 - table.challenge.puzzle.given_count

    def get_starts_in(self, table: Table) -> float | None:
        starts_at = table.challenge.starts_at
        return max(0.0, (starts_at - table.read_at).total_seconds()) if starts_at else None


# Shared, since building its fields costs more than using them, and pages poll every second.
_CHALLENGE = ChallengeSerializer()


def present(table: Table, request: HttpRequest) -> dict[str, Any]:
    shown = _CHALLENGE.to_representation(table)
    return shown | {"url": public_url(request, shown["url"])}
