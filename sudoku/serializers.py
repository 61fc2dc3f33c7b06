"""The API's shapes. Here, and only here, cells count from 1."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field, extend_schema_serializer
from rest_framework import serializers

from site_config.api import fields
from sudoku.models import DifficultyPreset, Game, HintKind
from sudoku.rules.play import Move, SetDigit, SetNotes, missing_counts
from sudoku.services.hints import Purchase

MAX_MOVES = 500


@extend_schema_serializer(component_name="SudokuStart")
class StartSerializer(serializers.Serializer[Any]):
    preset = fields.Text(help_text="A preset's slug.")

    def validate_preset(self, slug: str) -> DifficultyPreset:
        offered = {preset.slug: preset for preset in DifficultyPreset.objects.offered()}
        if slug in offered:
            return offered[slug]
        if DifficultyPreset.objects.filter(slug=slug).exists():
            message = _("This difficulty is no longer on offer. Choose another.")
        else:
            message = _("Must be one of: {choices}.").format(choices=", ".join(offered))
        raise serializers.ValidationError(message)


class MoveSerializer(serializers.Serializer[Any]):
    """A cell, with either `value` or `notes`."""

    cell = fields.Integer(min_value=1, max_value=81)
    value = fields.Integer(min_value=0, max_value=9, required=False, help_text="0 erases.")
    notes = serializers.ListField(
        child=fields.Integer(min_value=1, max_value=9),
        max_length=9,
        required=False,
        help_text="Replaces the cell's notes.",
    )

    def validate(self, attrs: dict[str, Any]) -> Move:
        if ("value" in attrs) == ("notes" in attrs):
            raise serializers.ValidationError(_("Give either `value` or `notes`."))
        if "value" in attrs:
            return SetDigit(attrs["cell"] - 1, attrs["value"])
        return SetNotes(attrs["cell"] - 1, frozenset(attrs["notes"]))


class MovesSerializer(serializers.Serializer[Any]):
    moves = serializers.ListField(child=MoveSerializer(), min_length=1, max_length=MAX_MOVES)


class PauseSerializer(serializers.Serializer[Any]):
    moves = serializers.ListField(
        child=MoveSerializer(),
        max_length=MAX_MOVES,
        default=list,
        help_text="Played first. If they solve the game, it ends instead.",
    )


class NoFields(serializers.Serializer[Any]):
    """For a route that takes no body, but must not act on a broken one."""


class HintSerializer(serializers.Serializer[Any]):
    kind = fields.Choice(HintKind.values)


class GamesQuery(serializers.Serializer[Any]):
    status = fields.Choice(Game.Status.values, required=False)


class PresetSerializer(serializers.ModelSerializer[DifficultyPreset]):
    min_rating = serializers.FloatField()
    max_rating = serializers.FloatField()

    class Meta:
        model = DifficultyPreset
        fields = [
            *["slug", "name", "min_rating", "max_rating", "min_givens"],
            *["base_points", "par_seconds", "min_seconds"],
            *["errors_cost", "missing_cost", "step_cost"],
        ]


class HintsHeldSerializer(serializers.Serializer[Any]):
    """What the hints bought so far still show, and what the next would cost."""

    wrong_cells = serializers.ListField(
        child=serializers.IntegerField(), help_text="Marked wrong, and unchanged since."
    )
    missing = serializers.DictField(
        child=serializers.IntegerField(), allow_null=True, help_text="The last counts bought."
    )
    missing_is_stale = serializers.BooleanField(help_text="The board has changed since then.")
    costs = serializers.DictField(child=serializers.IntegerField(), help_text="By kind, in points.")
    free = serializers.ListField(
        child=serializers.ChoiceField(HintKind.values), help_text="Already bought on this board."
    )


def _hints_held(game: Game) -> dict[str, Any]:
    counted = game.last_hinted_board(HintKind.MISSING)
    counts = missing_counts(counted).items() if counted else ()
    return {
        "wrong_cells": [cell + 1 for cell in game.marked_wrong],
        "missing": {str(digit): count for digit, count in counts} or None,
        "missing_is_stale": counted not in (None, game.board),
        "costs": {kind.value: game.cost_of(kind) for kind in HintKind},
        "free": [kind.value for kind in HintKind if game.has_paid_for(kind)],
    }


@extend_schema_serializer(component_name="SudokuGame")
class GameSerializer(serializers.Serializer[Game]):
    """While a game is paused, `givens`, `board` and `hints` are null and `notes` is empty."""

    id = serializers.UUIDField()
    status = serializers.ChoiceField(Game.Status.values)
    ranking = serializers.ChoiceField(Game.Ranking.values)
    preset = serializers.CharField(source="preset.slug")
    rating = serializers.FloatField(source="puzzle.rating")
    givens = serializers.SerializerMethodField()
    board = serializers.SerializerMethodField()
    notes = serializers.SerializerMethodField()
    hints = serializers.SerializerMethodField()
    solution = serializers.SerializerMethodField(help_text="Null until the game has ended.")
    created_at = serializers.DateTimeField()
    seconds = serializers.IntegerField()
    paused_seconds = serializers.IntegerField()
    base_points = serializers.IntegerField()
    time_bonus = serializers.SerializerMethodField(help_text="Null until solved.")
    hint_cost = serializers.IntegerField()
    score = serializers.IntegerField(allow_null=True)

    def get_givens(self, game: Game) -> str | None:
        return None if game.is_paused else game.puzzle.givens

    def get_board(self, game: Game) -> str | None:
        return None if game.is_paused else game.board

    def get_notes(self, game: Game) -> dict[str, list[int]]:
        if game.is_paused:
            return {}
        return {str(int(cell) + 1): digits for cell, digits in game.notes.items()}

    @extend_schema_field(HintsHeldSerializer(allow_null=True))
    def get_hints(self, game: Game) -> dict[str, Any] | None:
        return None if game.is_paused else _hints_held(game)

    def get_solution(self, game: Game) -> str | None:
        return game.puzzle.solution if game.is_over else None

    def get_time_bonus(self, game: Game) -> int | None:
        return None if game.score is None else game.score_terms.time_bonus


class PurchaseSerializer(serializers.Serializer[Purchase]):
    """With `wrong_cells` or `missing`, by the kind of hint."""

    charged = serializers.IntegerField()
    game = GameSerializer()
    wrong_cells = serializers.ListField(child=serializers.IntegerField(), required=False)
    missing = serializers.DictField(child=serializers.IntegerField(), required=False)

    def to_representation(self, instance: Purchase) -> dict[str, Any]:
        answer = super().to_representation(instance)
        shown = {HintKind.ERRORS: "wrong_cells", HintKind.MISSING: "missing"}[instance.kind]
        return {**answer, shown: answer["game"]["hints"][shown]}
