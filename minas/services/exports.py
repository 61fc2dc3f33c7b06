"""A history as a spreadsheet, written a few rows at a time however long it is."""

import json
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from django.db.models import QuerySet, TextChoices, TextField
from django.db.models.functions import Cast
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from minas.figures import cut
from minas.models import LedgerEntry, Round
from minas.rules.draw import commitment_to
from minas.rules.odds import odds_after
from minas.services import history
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.lib.spreadsheets import csv_lines, decimal_cell, moment_cell

# Few, since other requests' threads get their turn while the next rows are being read.
_BATCH_ROWS = 25


def rounds_file(owner: Owner) -> Iterator[bytes]:
    """Only ended rounds, whose seeds and layouts are no longer secret."""
    rounds = history.ended_rounds_of(owner).order_by("-created_at")
    columns = [
        _("round"),
        pgettext("round", "started at"),
        pgettext("round", "ended at"),
        pgettext("round", "status"),
        pgettext("round", "ranked"),
        _("stake"),
        _("mines"),
        _("revealed cells"),
        _("mine hit"),
        _("gross return"),
        _("exact return: numerator"),
        _("exact return: denominator"),
        _("coins credited"),
        _("cells with mines"),
        _("commitment"),
        _("server seed"),
        _("client seed"),
    ]
    return csv_lines(columns, _round_rows(rounds, is_player=bool(owner.player)))


def ledger_file(player: Player) -> Iterator[bytes]:
    columns = [
        _("recorded at"),
        pgettext("ledger", "kind"),
        _("amount"),
        _("balance after"),
        _("round"),
        pgettext("ledger", "reason"),
    ]
    return csv_lines(columns, _ledger_rows(player))


def _ledger_rows(player: Player) -> Iterator[list[object]]:
    kinds, zone = _labels(LedgerEntry.Kind), timezone.get_current_timezone()
    entries = history.ledger_of(player).values_list(
        "created_at", "kind", "amount", "balance_after", "round", "reason"
    )
    for created_at, kind, *rest in entries.iterator(_BATCH_ROWS):
        yield [moment_cell(created_at, zone), kinds[kind], *rest]


def _round_rows(rounds: QuerySet[Round], *, is_player: bool) -> Iterator[list[object]]:
    statuses, zone = _labels(Round.Status), timezone.get_current_timezone()
    # For this file only, since the cells are in its language.
    return_cells = lru_cache(maxsize=4096)(_return_cells)
    # As text, such as "[4, 7]", which is nearly what the file shows.
    found = rounds.annotate(
        opened=Cast("revealed", TextField()), mined=Cast("layout", TextField())
    ).values_list(
        *("id", "created_at", "ended_at", "status", "ranked", "stake", "mines", "opened"),
        *("hit", "credited", "mined", "server_seed", "client_seed"),
        named=True,
    )
    cashed_out = Round.Status.CASHED_OUT.value
    for round_ in found.iterator(_BATCH_ROWS):
        paid_for = round_.opened if round_.status == cashed_out else None
        yield [
            round_.id,
            moment_cell(round_.created_at, zone),
            moment_cell(round_.ended_at, zone),
            statuses[round_.status],
            int(round_.ranked),
            round_.stake,
            round_.mines,
            _cells(round_.opened),
            round_.hit,
            *return_cells(round_.stake, round_.mines, paid_for),
            round_.credited if is_player else None,
            _cells(round_.mined),
            commitment_to(round_.server_seed),
            round_.server_seed,
            round_.client_seed,
        ]


def _return_cells(stake: int, mines: int, paid_for: str | None) -> tuple[str, int, int]:
    returned = Fraction(0)
    if paid_for is not None:
        returned = odds_after(mines, json.loads(paid_for)).multiplier * stake
    # The fraction's parts go apart, since a spreadsheet would read 12/25 as a date.
    return decimal_cell(str(cut(returned))), returned.numerator, returned.denominator


def _labels(choices: type[TextChoices]) -> dict[str, str]:
    return {value: str(label) for value, label in choices.choices}


def _cells(listed: str) -> str:
    return " ".join(listed[1:-1].replace(",", " ").split())
