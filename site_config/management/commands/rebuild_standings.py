from typing import Any

from site_config.leaderboards.audit import rebuild
from site_config.management.base import SiteCommand


class Command(SiteCommand):
    help = "Recompute the leaderboards from the results. The site may be running."

    def handle(self, **options: Any) -> None:
        self.require_current_database()
        self.stdout.write(f"Standings corrected: {rebuild()}.")
