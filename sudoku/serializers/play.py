"""Starting and showing a game. Cells count from 1 here, and from 0 in the rules."""

from contextlib import suppress
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field, extend_schema_serializer
from rest_framework import serializers

from site_config.api import fields
from sudoku.models import DifficultyPreset, Game, HintKind
from sudoku.rules.play import Layer, missing_counts
from sudoku.rules.timeline import before_mistake
from sudoku.serializers.steps import StepHintSerializer
from sudoku.services import daily
from sudoku.services.hints import Purchase
from sudoku.services.teaching.explanations import explained_hint

_PUZZLE_HELP = "Text in any format that we read. Of a collection, the first is taken."


@extend_schema_field(
    {"oneOf": [{"type": "boolean", "enum": [True]}, {"type": "string", "format": "date"}]}
)
class DailyField(serializers.DateField):
    def to_internal_value(self, value: Any) -> Any:
        if value is True:
            return True
        today = timezone.localdate()
        first, last = daily.archive_range()
        with suppress(serializers.ValidationError):
            if (day := super().to_internal_value(value)) == today:
                return True
            if first <= day <= last:
                return day
        message = _("Give true for today’s puzzle, or a date from {first} to {last}.")
        raise serializers.ValidationError(message.format(first=first, last=last))


class PuzzleTextSerializer(serializers.Serializer[Any]):
    puzzle = fields.Text(trim_whitespace=False, help_text=_PUZZLE_HELP)


@extend_schema_serializer(component_name="SudokuStart")
class StartSerializer(serializers.Serializer[Any]):
    """Exactly one of the three."""

    preset = fields.Text(required=False, help_text="A preset's slug.")
    daily = DailyField(
        required=False, help_text="True or today's date for today's, or one of the last 365 days."
    )
    puzzle = fields.Text(required=False, trim_whitespace=False, help_text=_PUZZLE_HELP)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            message = _("Give exactly one of `preset`, `daily` and `puzzle`.")
            raise serializers.ValidationError({name: [message] for name in attrs or ["preset"]})
        return attrs

    def validate_preset(self, slug: str) -> DifficultyPreset:
        return offered_preset(slug)


def offered_preset(slug: str) -> DifficultyPreset:
    offered = {preset.slug: preset for preset in DifficultyPreset.objects.offered()}
    if slug in offered:
        return offered[slug]
    if DifficultyPreset.objects.filter(slug=slug).exists():
        message = _("This difficulty is no longer on offer. Choose another.")
    else:
        message = _("Must be one of: {choices}.").format(choices=", ".join(offered))
    raise serializers.ValidationError(message)


class HintSerializer(serializers.Serializer[Any]):
    kind = fields.Choice(HintKind.values)


class GamesQuery(serializers.Serializer[Any]):
    status = fields.Choice(Game.Status.values, required=False)


class PresetSerializer(serializers.ModelSerializer[DifficultyPreset]):
    # The schema would state the model's ban on capitals as a pattern to match.
    slug = serializers.SlugField(help_text="Names the preset in the API and its leaderboard.")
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
    board_before_mistake = serializers.CharField(
        allow_null=True, help_text="Less `wrong_cells`, and the digits since the first of them."
    )
    missing = serializers.DictField(
        child=serializers.IntegerField(), allow_null=True, help_text="The last counts bought."
    )
    missing_is_stale = serializers.BooleanField(help_text="The board has changed since then.")
    step = StepHintSerializer(allow_null=True, help_text="The last step bought.")
    step_is_stale = serializers.BooleanField(help_text="The board has changed since then.")
    costs = serializers.DictField(child=serializers.IntegerField(), help_text="By kind, in points.")
    free = serializers.ListField(
        child=serializers.ChoiceField(HintKind.values), help_text="Already bought on this board."
    )


def _hints_held(game: Game, *, omit_step: bool) -> dict[str, Any]:
    counted = game.last_hinted_board(HintKind.MISSING)
    counts = missing_counts(counted).items() if counted else ()
    hint = None if omit_step else game.step_hint
    is_stale = game.last_hinted_board(HintKind.STEP) not in (None, game.board)
    return {
        "wrong_cells": [cell + 1 for cell in game.marked_wrong],
        "board_before_mistake": (
            before_mistake(game.arrivals, game.board, game.marked_wrong)
            if game.marked_wrong
            else None
        ),
        "missing": {str(digit): count for digit, count in counts} or None,
        "missing_is_stale": counted not in (None, game.board),
        "step": explained_hint(hint, is_stale=is_stale) if hint else None,
        "step_is_stale": is_stale,
        "costs": {kind.value: game.cost_of(kind) for kind in HintKind},
        "free": [kind.value for kind in HintKind if game.has_paid_for(kind)],
    }


def _marks(game: Game, layer: Layer) -> dict[str, list[int]]:
    if game.is_paused:
        return {}
    return {str(int(cell) + 1): marks for cell, marks in game.marks(layer).items()}


@extend_schema_serializer(component_name="SudokuGame")
class GameSerializer(serializers.Serializer[Game]):
    """While a game is paused, `givens`, `board` and `hints` are null and its marks are empty."""

    id = serializers.UUIDField()
    status = serializers.ChoiceField(Game.Status.values)
    ranking = serializers.ChoiceField(Game.Ranking.values, source="current_ranking")
    preset = serializers.CharField(source="preset.slug")
    rating = serializers.FloatField(
        source="puzzle.rating",
        allow_null=True,
        help_text="Null for 9.5 or more. For an import from before such ratings, 7.5 or more.",
    )
    daily = serializers.DateField(source="daily_id", allow_null=True, help_text="A daily's date.")
    challenge = serializers.UUIDField(
        source="challenge_id", allow_null=True, help_text="The one that it is an attempt at."
    )
    imported = serializers.BooleanField(source="puzzle.is_imported")
    can_pause = serializers.BooleanField()
    givens = serializers.SerializerMethodField()
    board = serializers.SerializerMethodField()
    notes = serializers.SerializerMethodField()
    corner_marks = serializers.SerializerMethodField()
    colours = serializers.SerializerMethodField()
    revision = serializers.IntegerField(
        source="log.revision", help_text="Rises whenever a digit or a mark is written."
    )
    hints = serializers.SerializerMethodField()
    solution = serializers.SerializerMethodField(
        help_text="Null until the game has ended; if given up, until a daily or challenge closes."
    )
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
        return _marks(game, Layer.NOTES)

    def get_corner_marks(self, game: Game) -> dict[str, list[int]]:
        return _marks(game, Layer.CORNER_MARKS)

    def get_colours(self, game: Game) -> dict[str, list[int]]:
        return _marks(game, Layer.COLOURS)

    @extend_schema_field(HintsHeldSerializer(allow_null=True))
    def get_hints(self, game: Game) -> dict[str, Any] | None:
        omit_step = self.context.get("omit_step", False)
        return None if game.is_paused else _hints_held(game, omit_step=omit_step)

    def get_solution(self, game: Game) -> str | None:
        return game.puzzle.solution if game.shows_solution else None

    def get_time_bonus(self, game: Game) -> int | None:
        return None if game.score is None else game.score_terms.time_bonus


class PurchaseSerializer(serializers.Serializer[Purchase]):
    """With `wrong_cells`, `missing` or `step`, by the kind of hint."""

    charged = serializers.IntegerField()
    game = GameSerializer()
    wrong_cells = serializers.ListField(child=serializers.IntegerField(), required=False)
    missing = serializers.DictField(child=serializers.IntegerField(), required=False)
    step = StepHintSerializer(required=False)

    def to_representation(self, instance: Purchase) -> dict[str, Any]:
        answer = super().to_representation(instance)
        shown = "wrong_cells" if instance.kind is HintKind.ERRORS else instance.kind.value
        return {**answer, shown: answer["game"]["hints"][shown]}


class AnalysisSerializer(serializers.Serializer[Any]):
    puzzle = serializers.CharField(help_text="As we read it: 81 digits, with 0 for a blank.")
    solutions = serializers.IntegerField(help_text="0, 1, or 2 for several.")
    rating = serializers.FloatField(allow_null=True)
    techniques = serializers.ListField(child=serializers.CharField())


@extend_schema_serializer(component_name="SudokuStreak")
class StreakSerializer(serializers.Serializer[Any]):
    date = serializers.DateField(help_text="Today, in the site's time zone.")
    streak = serializers.IntegerField(help_text="Days in a row on which the daily was solved.")
