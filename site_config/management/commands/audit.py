from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandError

from site_config import games
from site_config.clubs import services as clubs
from site_config.leaderboards import audit as standings
from site_config.lib.snapshots import snapshot
from site_config.management.base import SiteCommand


class Command(SiteCommand):
    help = "Check that wallets, ledgers, rounds, clubs and boards agree. The site may be running."

    def handle(self, **options: Any) -> None:
        self.require_current_database()
        found = 0
        with snapshot():
            for mismatch in _mismatches():
                self.stdout.write(mismatch)
                found += 1
        if found:
            raise CommandError(f"Mismatches found: {found}.")
        self.stdout.write("No mismatches.")


def _mismatches() -> Iterator[str]:
    for game in games.installed():
        for mismatch in game.audit():
            yield f"{game.slug}, {mismatch}"
    yield from clubs.mismatches()
    yield from standings.mismatches()
