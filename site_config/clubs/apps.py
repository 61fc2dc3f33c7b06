from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ClubsConfig(AppConfig):
    name = "site_config.clubs"
    verbose_name = _("Clubs")

    def ready(self) -> None:
        from site_config.accounts.sign_up import invitation_finders
        from site_config.clubs import signals  # noqa: F401
        from site_config.clubs.sign_up import find_invitation

        invitation_finders.append(find_invitation)
