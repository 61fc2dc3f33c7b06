"""The trainer's exercises and answers. Cells count from 1 here, and from 0 in the rules."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field, extend_schema_serializer
from rest_framework import serializers

from site_config.api import fields
from sudoku.models import Exercise
from sudoku.rules.grid import CELLS, DIGITS, Candidate
from sudoku.rules.steps import Technique, as_decimal
from sudoku.rules.training.families import Family, family_of
from sudoku.rules.training.positions import places_digit
from sudoku.serializers.steps import StepMarkSerializer, StepSerializer
from sudoku.services.teaching.explanations import explained
from sudoku.services.teaching.lessons import LESSONS
from sudoku.services.trainer.exercises import TOPICS, Marking
from sudoku.services.trainer.stock import is_practisable


class TechniqueSerializer(serializers.Serializer[Technique]):
    slug = serializers.CharField()
    name = serializers.CharField()
    english_name = serializers.CharField()
    family = serializers.CharField(help_text=", ".join(Family))
    rating = serializers.FloatField(help_text="Of its simplest form.")
    practisable = serializers.BooleanField(help_text="It has exercises. Every family has.")

    def to_representation(self, instance: Technique) -> dict[str, Any]:
        return {
            "slug": instance.value,
            "name": str(LESSONS[instance].name),
            "english_name": LESSONS[instance].english_name,
            "family": family_of(instance).value,
            "rating": float(as_decimal(instance.rating)),
            "practisable": is_practisable(instance),
        }


class NewExerciseSerializer(serializers.Serializer[Any]):
    technique = fields.Text(help_text="The slug of a practisable technique, or of a family.")

    def validate_technique(self, slug: str) -> str:
        if slug in TOPICS:
            return slug
        if slug in list(Technique):
            message = _(
                "This technique has no exercises of its own. Ask for its family, `{family}`."
            )
            raise serializers.ValidationError(message.format(family=family_of(Technique(slug))))
        raise serializers.ValidationError(
            _("Must be one of: {choices}.").format(choices=", ".join(TOPICS))
        )


@extend_schema_serializer(component_name="SudokuExercise")
class ExerciseSerializer(serializers.Serializer[Exercise]):
    id = serializers.UUIDField()
    technique = serializers.CharField(help_text="Never a family.")
    board = serializers.CharField(source="situation.board")
    candidates = serializers.SerializerMethodField(help_text="Shaped like a game's `notes`.")
    asks_for = serializers.SerializerMethodField(help_text="placement or removals.")

    def get_candidates(self, exercise: Exercise) -> dict[str, list[int]]:
        state = exercise.situation.state
        return {str(cell + 1): list(digits) for cell in CELLS if (digits := state.digits_at(cell))}

    def get_asks_for(self, exercise: Exercise) -> str:
        return "placement" if places_digit(Technique(exercise.technique)) else "removals"


class AnswerMarkSerializer(serializers.Serializer[Any]):
    cell = fields.Integer(min_value=1, max_value=81)
    value = fields.Integer(min_value=1, max_value=9)


class ExerciseAnswerSerializer(serializers.Serializer[Any]):
    """Exactly one of the two."""

    removals = fields.List(
        child=AnswerMarkSerializer(),
        max_length=len(CELLS) * len(DIGITS),
        required=False,
        help_text="An empty list gives up.",
    )
    placement = AnswerMarkSerializer(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            message = _("Give either `removals` or `placement`.")
            raise serializers.ValidationError({name: [message] for name in attrs or ["removals"]})
        is_placement = "placement" in attrs
        given = [attrs["placement"]] if is_placement else attrs["removals"]
        marks = frozenset(Candidate(mark["cell"] - 1, mark["value"]) for mark in given)
        return {"marks": marks, "is_placement": is_placement}


class MarkingSerializer(serializers.Serializer[Marking]):
    correct = serializers.BooleanField(source="is_correct")
    step = serializers.SerializerMethodField(
        help_text="The instance that was matched, or else one to learn from."
    )
    unproven = serializers.SerializerMethodField(
        help_text="What was marked, but follows from no instance."
    )

    @extend_schema_field(StepSerializer)
    def get_step(self, marking: Marking) -> dict[str, Any]:
        return explained(marking.step)

    @extend_schema_field(StepMarkSerializer(many=True))
    def get_unproven(self, marking: Marking) -> list[dict[str, int]]:
        return [{"cell": cell + 1, "value": digit} for cell, digit in marking.unproven]
