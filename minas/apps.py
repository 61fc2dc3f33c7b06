from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from site_config import games


class MinasConfig(AppConfig):
    name = "minas"
    verbose_name = "Minas"

    def ready(self) -> None:
        from minas.services.audit import mismatches
        from minas.services.player_data import tables
        from minas.services.public_profile import public_profile
        from minas.services.standings import boards
        from minas.services.wallets import open_wallet

        games.register(
            games.GameApp(
                slug="minas",
                name="Minas",
                nav_template="minas/nav.html",
                preview_picture="minas/preview.png",
                tagline=_("Every cell shows its exact chance. Find the gems and stop in time."),
                call_to_play=_("Play Minas"),
                footnote=_("Coins are play money: they cannot be bought, and are worth nothing."),
                stores=_(
                    "Your rounds, with their picks and seeds, and every change in your coins."
                ),
                boards=boards,
                main_board="minas-multiplier",
                slow_routes=[
                    "api:minas:lab-outcomes",
                    "minas:export-ledger",
                    "minas:export-rounds",
                ],
                welcome_player=open_wallet,
                stays_with_guest=_(
                    "Minas coins and rounds that you have as a guest stay behind: "
                    "an account starts with its own 1,000 coins."
                ),
                profile=public_profile,
                export=tables,
                audit=mismatches,
                player_pages={"minas:history": _("Your Minas history")},
            )
        )
