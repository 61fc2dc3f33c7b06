"""Moves as clients send them, with cells counted from 1."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from site_config.api import fields
from sudoku.rules.merge import Edit
from sudoku.rules.play import Layer, Move, SetDigit, SetNotes

MAX_MOVES = 500
# What a move may write, and the field that holds what it replaced.
_REPLACED = {"value": "was", **{layer.value: f"was_{layer}" for layer in Layer}}


def _marks(help_text: str) -> fields.List:
    mark = fields.Integer(min_value=1, max_value=9)
    return fields.List(child=mark, max_length=9, required=False, help_text=help_text)


class MoveSerializer(serializers.Serializer[Any]):
    """A cell, with one of `value`, `notes`, `corner_marks` and `colours`.

    With what it replaced, the move is merged.
    """

    cell = fields.Integer(min_value=1, max_value=81)
    value = fields.Integer(min_value=0, max_value=9, required=False, help_text="0 erases.")
    notes = _marks("Replaces the cell's notes, which are also its centre marks.")
    corner_marks = _marks("Replaces the cell's corner marks.")
    colours = _marks("Replaces the cell's colours. A given may have them too.")
    was = fields.Integer(
        min_value=0, max_value=9, required=False, help_text="The digit that `value` replaced."
    )
    was_notes = _marks("The notes that `notes` replaced.")
    was_corner_marks = _marks("The marks that `corner_marks` replaced.")
    was_colours = _marks("The colours that `colours` replaced.")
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
        written = attrs.keys() & _REPLACED.keys()
        if len(written) != 1:
            message = _("Give exactly one of `value`, `notes`, `corner_marks` and `colours`.")
            raise serializers.ValidationError(message)
        new = written.pop()
        old = _REPLACED[new]
        move = _move(attrs["cell"], new, attrs[new])
        if attrs.keys() == {"cell", new}:
            return move
        if attrs.keys() - {"revision"} != {"cell", new, old, "writer", "sequence"}:
            message = _("To be merged, `{new}` goes with `{old}`, `writer` and `sequence`.")
            raise serializers.ValidationError(message.format(new=new, old=old))
        was = _move(attrs["cell"], new, attrs[old])
        return Edit(move, was, attrs["writer"], attrs["sequence"], attrs.get("revision"))


def _move(cell: int, name: str, content: int | list[int]) -> Move:
    if isinstance(content, int):
        return SetDigit(cell - 1, content)
    return SetNotes(cell - 1, frozenset(content), Layer(name))


def _omit_step() -> fields.Boolean:
    return fields.Boolean(
        default=False, help_text="Answer with null for `hints.step`, which can be large."
    )


class MovesSerializer(serializers.Serializer[Any]):
    moves = fields.List(child=MoveSerializer(), min_length=1, max_length=MAX_MOVES)
    omit_step = _omit_step()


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
    is_watching = fields.Boolean(default=True)
    omit_step = _omit_step()
