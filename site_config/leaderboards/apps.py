from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LeaderboardsConfig(AppConfig):
    name = "site_config.leaderboards"
    verbose_name = _("Leaderboards")

    def ready(self) -> None:
        from site_config.leaderboards import signals  # noqa: F401
