"""Moves as clients send them, with cells counted from 1."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from site_config.api import fields
from sudoku.rules.merge import Edit
from sudoku.rules.play import Move, SetDigit, SetNotes

MAX_MOVES = 500


class MoveSerializer(serializers.Serializer[Any]):
    """A cell, with either `value` or `notes`. With what it replaced, the move is merged."""

    cell = fields.Integer(min_value=1, max_value=81)
    value = fields.Integer(min_value=0, max_value=9, required=False, help_text="0 erases.")
    notes = fields.List(
        child=fields.Integer(min_value=1, max_value=9),
        max_length=9,
        required=False,
        help_text="Replaces the cell's notes.",
    )
    was = fields.Integer(
        min_value=0, max_value=9, required=False, help_text="The digit that `value` replaced."
    )
    was_notes = fields.List(
        child=fields.Integer(min_value=1, max_value=9),
        max_length=9,
        required=False,
        help_text="The notes that `notes` replaced.",
    )
    revision = fields.Integer(
        min_value=0, required=False, help_text="The game's `revision` when the move was made."
    )
    writer = fields.Text(
        max_length=32, required=False, help_text="A random name that the client gives itself."
    )
    sequence = fields.Integer(
        min_value=1,
        max_value=2**31 - 1,
        required=False,
        help_text="Rises with each of the writer's moves. A repeat is skipped.",
    )

    def validate(self, attrs: dict[str, Any]) -> Move | Edit:
        if ("value" in attrs) == ("notes" in attrs):
            raise serializers.ValidationError(_("Give either `value` or `notes`."))
        new, old = ("value", "was") if "value" in attrs else ("notes", "was_notes")
        move = _move(attrs["cell"], attrs[new])
        if attrs.keys() == {"cell", new}:
            return move
        if attrs.keys() - {"revision"} != {"cell", new, old, "writer", "sequence"}:
            message = _("To be merged, `{new}` goes with `{old}`, `writer` and `sequence`.")
            raise serializers.ValidationError(message.format(new=new, old=old))
        was = _move(attrs["cell"], attrs[old])
        return Edit(move, was, attrs["writer"], attrs["sequence"], attrs.get("revision"))


def _move(cell: int, content: int | list[int]) -> Move:
    if isinstance(content, int):
        return SetDigit(cell - 1, content)
    return SetNotes(cell - 1, frozenset(content))


class MovesSerializer(serializers.Serializer[Any]):
    moves = fields.List(child=MoveSerializer(), min_length=1, max_length=MAX_MOVES)


class PauseSerializer(serializers.Serializer[Any]):
    moves = fields.List(
        child=MoveSerializer(),
        max_length=MAX_MOVES,
        default=list,
        help_text="Played first. If they solve the game, it ends instead.",
    )
    viewer = fields.Text(
        max_length=32,
        required=False,
        help_text="The page that is leaving. The game goes on if another is watching.",
    )


class WatchSerializer(serializers.Serializer[Any]):
    viewer = fields.Text(max_length=32, help_text="A random name that the page gives itself.")
    is_watching = serializers.BooleanField(default=True)
