from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from minas.models import Round
from minas.rules.coins import STAKES
from minas.rules.draw import DEFAULT_CLIENT_SEED, MAX_CLIENT_SEED_LENGTH
from minas.rules.layouts import CELLS, MINE_COUNTS
from minas.rules.odds import NoLayoutFits, Odds, odds_after, percent
from site_config.api import fields

_CELL_BY_NAME = {str(cell): cell for cell in CELLS}


@extend_schema_field({"type": "string", "pattern": r"^\d+(/\d+)?$", "example": "28/37"})
class Exact(serializers.CharField):
    """A fraction in lowest terms."""


class OddsQuery(serializers.Serializer[Any]):
    mines = serializers.ChoiceField(MINE_COUNTS)
    revealed = serializers.CharField(
        required=False, allow_blank=True, help_text="Safe cells, separated by commas: `4,7`."
    )

    def validate_revealed(self, text: str) -> list[int]:
        names = [name.strip() for name in text.split(",")] if text else []
        if not all(name in _CELL_BY_NAME for name in names):
            raise serializers.ValidationError(_("List cells from 1 to 16, separated by commas."))
        if len(set(names)) < len(names):
            raise serializers.ValidationError(_("List each cell only once."))
        return [_CELL_BY_NAME[name] for name in names]

    def validate(self, attrs: dict[str, Any]) -> Odds:
        try:
            return odds_after(**attrs)
        except NoLayoutFits:
            message = _("No valid layout leaves all of these cells safe.")
            raise serializers.ValidationError({"revealed": message}) from None


class RoundsQuery(serializers.Serializer[Any]):
    status = serializers.ChoiceField(Round.Status.values, required=False)


class StartSerializer(serializers.Serializer[Any]):
    stake = fields.Choice(STAKES)
    mines = fields.Choice(MINE_COUNTS)
    client_seed = fields.Text(
        default=DEFAULT_CLIENT_SEED,
        max_length=MAX_CLIENT_SEED_LENGTH,
        trim_whitespace=False,
        help_text="Your share of the draw: printable characters, used exactly as sent.",
    )

    def validate_client_seed(self, seed: str) -> str:
        if not seed.isprintable():
            raise serializers.ValidationError(_("The seed may hold only printable characters."))
        return seed


class RevealSerializer(serializers.Serializer[Any]):
    cell = fields.Integer(required=False, min_value=CELLS[0], max_value=CELLS[-1])
    random = fields.Boolean(default=False, help_text="Pick any allowed cell, with equal chances.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["random"] == ("cell" in attrs):
            raise serializers.ValidationError(_("Send either `cell`, or `random` as true."))
        return attrs


class CommitmentSerializer(serializers.Serializer[Any]):
    commitment = serializers.CharField(help_text="The SHA-256 of the next round's server seed.")


class WalletSerializer(serializers.Serializer[Any]):
    balance = serializers.IntegerField()
    remainder = Exact(help_text="The fraction of a coin kept for the next payout.")


class CellOddsSerializer(serializers.Serializer[Any]):
    cell = serializers.IntegerField()
    revealed = serializers.BooleanField()
    chance = Exact(help_text="Of being safe.")
    percent = serializers.CharField(help_text="The chance with one decimal, such as `75.7`.")
    multiplier = Exact(allow_null=True, help_text="After a safe reveal; null if open or a mine.")
    allowed = serializers.BooleanField()


class OddsSerializer(serializers.Serializer[Odds]):
    layouts = serializers.IntegerField(help_text="How many layouts are valid.")
    remaining = serializers.IntegerField(help_text="How many leave the revealed cells safe.")
    multiplier = Exact()
    auto_cash_out = serializers.BooleanField(help_text="Whether a round ends here.")
    cells = CellOddsSerializer(many=True)

    def to_representation(self, instance: Odds) -> dict[str, Any]:
        # By hand, since every move answers with these hundred values.
        return {
            "layouts": instance.layouts,
            "remaining": instance.remaining,
            "multiplier": str(instance.multiplier),
            "auto_cash_out": instance.auto_cash_out,
            "cells": [self._cell(instance, cell) for cell in CELLS],
        }

    @staticmethod
    def _cell(odds: Odds, cell: int) -> dict[str, Any]:
        chance, multiplier = odds.chance(cell), odds.multiplier_after(cell)
        return {
            "cell": cell,
            "revealed": cell in odds.revealed,
            "chance": str(chance),
            "percent": percent(chance),
            "multiplier": None if multiplier is None else str(multiplier),
            "allowed": cell in odds.allowed,
        }


class RoundSerializer(serializers.Serializer[Round]):
    id = serializers.UUIDField()
    status = serializers.ChoiceField(Round.Status.values)
    stake = serializers.IntegerField()
    mines = serializers.IntegerField()
    revealed = serializers.ListField(
        child=serializers.IntegerField(), help_text="The safe cells, in the order picked."
    )
    hit = serializers.IntegerField(allow_null=True, help_text="The mine that was picked.")
    odds = OddsSerializer()
    gross_return = Exact(help_text="Includes the stake; 0 once lost or abandoned.")
    credited = serializers.SerializerMethodField(help_text="Whole coins paid; null for a guest.")
    ranked = serializers.BooleanField(help_text="Whether it counts for the leaderboards.")
    wallet = WalletSerializer(
        source="player.wallet", allow_null=True, help_text="As it is now; null for a guest."
    )
    commitment = serializers.CharField()
    client_seed = serializers.CharField()
    server_seed = serializers.CharField(
        source="public_server_seed", allow_null=True, help_text="Null while active."
    )
    layout = serializers.ListField(
        source="public_layout",
        child=serializers.IntegerField(),
        allow_null=True,
        help_text="The mines; null while active.",
    )
    created_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)

    def get_credited(self, round_: Round) -> int | None:
        return round_.credited if round_.player_id else None


class StartedRoundSerializer(RoundSerializer):
    ranked_rounds_left = serializers.IntegerField(
        read_only=True,
        allow_null=True,
        help_text="How many more rounds will rank today; null for a guest.",
    )
    next_commitment = serializers.CharField(
        read_only=True, help_text="The commitment for the round after this one."
    )
