"""A history as a spreadsheet, written a row at a time however long it is."""

import codecs
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain

from defusedcsv import csv
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from minas.figures import cut
from minas.models import Round
from minas.services import history
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.lib.spreadsheets import column_separator, decimal_cell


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
    return _lines(columns, map(_round_row, rounds.iterator()), translation.get_language())


def ledger_file(player: Player) -> Iterator[bytes]:
    columns = [
        _("recorded at"),
        pgettext("ledger", "kind"),
        _("amount"),
        _("balance after"),
        _("round"),
        pgettext("ledger", "reason"),
    ]
    rows = (
        [
            _moment(entry.created_at),
            entry.get_kind_display(),
            entry.amount,
            entry.balance_after,
            entry.round_id,
            entry.reason,
        ]
        for entry in history.ledger_of(player).iterator()
    )
    return _lines(columns, rows, translation.get_language())


def _round_row(round_: Round) -> list[object]:
    returned = round_.gross_return
    return [
        round_.pk,
        _moment(round_.created_at),
        _moment(round_.ended_at),
        round_.get_status_display(),
        int(round_.ranked),
        round_.stake,
        round_.mines,
        _cells(round_.revealed),
        round_.hit,
        decimal_cell(str(cut(returned))),
        # Apart, since a spreadsheet would read 12/25 as a date.
        returned.numerator,
        returned.denominator,
        round_.credited if round_.player_id else None,
        _cells(round_.public_layout or []),
        round_.commitment,
        round_.public_server_seed,
        round_.client_seed,
    ]


def _cells(cells: list[int]) -> str:
    return " ".join(map(str, cells))


def _moment(moment: datetime | None) -> str:
    return f"{timezone.localtime(moment):%Y-%m-%d %H:%M:%S}" if moment else ""


class _Encoder:
    """A file that keeps nothing: `writerow` hands back whatever `write` returns."""

    def write(self, line: str) -> bytes:
        return line.encode()


def _lines(
    columns: list[str], rows: Iterable[Iterable[object]], language: str | None
) -> Iterator[bytes]:
    # Without the byte order mark, Excel reads the accents in another encoding.
    yield codecs.BOM_UTF8
    # This runs after the view has returned, so it brings the request's language along.
    with translation.override(language):
        writer = csv.writer(_Encoder(), delimiter=column_separator())
        yield from map(writer.writerow, chain([columns], rows))
