"""A club's challenges over a range of dates, and the table that adds up their scores."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from site_config import games
from site_config.accounts.models import Player
from site_config.clubs.models import Club
from site_config.games import ClubChallenge, ClubEntry
from site_config.lib.spreadsheets import csv_lines, moment_cell


@dataclass(frozen=True, kw_only=True)
class Row:
    # None until the member has solved one.
    rank: int | None
    player: Player
    entered: int
    solved: int
    score: int


@dataclass(frozen=True)
class ClubTable:
    """A challenge counts for the day on which it was made. Only today's members are listed."""

    club: Club
    first_day: date
    last_day: date

    @cached_property
    def challenges(self) -> list[ClubChallenge]:
        """Newest first."""
        since, until = _start_of(self.first_day), _start_of(self.last_day + timedelta(days=1))
        found = [
            challenge
            for game in games.offered()
            for challenge in game.club_challenges(self.club.pk, since, until)
        ]
        return sorted(found, key=lambda challenge: challenge.created_at, reverse=True)

    @cached_property
    def rows(self) -> list[Row]:
        """Every member, so that a teacher also sees who has not played. Ties share a rank."""
        entries: defaultdict[int, list[ClubEntry]] = defaultdict(list)
        for challenge in self.challenges:
            for entry in challenge.entries:
                entries[entry.player_id].append(entry)
        scores = {
            player_id: [entry.score for entry in entries[player_id] if entry.score is not None]
            for player_id in self._players
        }
        totals = sorted((sum(each) for each in scores.values() if each), reverse=True)
        rows = [
            Row(
                rank=totals.index(sum(own)) + 1 if own else None,
                player=self._players[player_id],
                entered=len(entries[player_id]),
                solved=len(own),
                score=sum(own),
            )
            for player_id, own in scores.items()
        ]
        return sorted(rows, key=lambda row: (not row.rank, row.rank, row.player.username_key))

    def table_file(self) -> Iterator[bytes]:
        columns = [
            pgettext("club table", "rank"),
            _("player"),
            _("challenges entered"),
            _("challenges solved"),
            pgettext("club table", "points"),
        ]
        cells = [
            [row.rank, row.player.username, row.entered, row.solved, row.score] for row in self.rows
        ]
        return csv_lines(columns, cells)

    def challenges_file(self) -> Iterator[bytes]:
        """A row for each entry, oldest challenge first."""
        columns = [
            _("made on"),
            pgettext("club table", "challenge"),
            pgettext("club table", "details"),
            _("player"),
            pgettext("club table", "rank"),
            pgettext("club table", "seconds"),
            pgettext("club table", "points"),
        ]
        return csv_lines(columns, list(self._entry_rows()))

    def _entry_rows(self) -> Iterator[list[object]]:
        zone = timezone.get_current_timezone()
        for challenge in reversed(self.challenges):
            about = [
                moment_cell(challenge.created_at, zone),
                challenge.title,
                ", ".join(challenge.facts),
            ]
            entries = [entry for entry in challenge.entries if entry.player_id in self._players]
            for entry in sorted(entries, key=lambda entry: (not entry.rank, entry.rank)):
                name = self._players[entry.player_id].username
                yield [*about, name, entry.rank, entry.seconds, entry.score]
            if not entries:
                yield [*about, None, None, None, None]

    @cached_property
    def _players(self) -> dict[int, Player]:
        players = (member.player for member in self.club.members)
        return {player.pk: player for player in players if player.is_active}


def _start_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))
