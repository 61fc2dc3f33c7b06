from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save, pre_delete
from django.utils.translation import gettext_lazy as _

from site_config.games import GameApp, register


class SudokuConfig(AppConfig):
    name = "sudoku"
    verbose_name = "Sudoku"

    def ready(self) -> None:
        from sudoku.services import games, player_data, presets, records, standings
        from sudoku.services.challenges import upkeep
        from sudoku.views import listings
        from sudoku.views.home import daily_challenge
        from sudoku.views.staff import status_lines

        post_save.connect(upkeep.follow_player, sender=settings.AUTH_USER_MODEL)
        pre_delete.connect(upkeep.forget_player, sender=settings.AUTH_USER_MODEL)
        register(
            GameApp(
                slug="sudoku",
                name="Sudoku",
                nav_template="sudoku/nav.html",
                preview_picture="sudoku/preview.png",
                tagline=_("Fresh puzzles with one solution, graded by the logic that they need."),
                call_to_play=_("Play Sudoku"),
                stores=_(
                    "Your games, with their digits, notes, colours, hints, times and scores, "
                    "the puzzles that you import, your results in the trainer, "
                    "and your challenges. Whoever has a challenge’s "
                    "link sees your name and result in it, even if you left the leaderboards. "
                    "Its other entrants can watch your replay. A challenge is deleted 30 days "
                    "after it closes; a club’s, after two years."
                ),
                boards=standings.boards,
                main_board="sudoku",
                challenge=daily_challenge,
                open_challenges=listings.open_challenges,
                club_challenges=listings.club_challenges,
                offline_page="sudoku:offline",
                new_challenge_page="sudoku:challenges",
                slow_routes=[
                    "api:sudoku:analyse",
                    "api:sudoku:offline-puzzles",
                    "sudoku:import",
                    "sudoku:print",
                ],
                defaults={
                    "presets": presets.load_defaults,
                    "diabolico": presets.load_diabolical,
                    "daily": presets.load_daily_setting,
                },
                edited_models=[self.get_model("DifficultyPreset")],
                status_lines=status_lines,
                adopt_guest=games.adopt_guest,
                profile=records.public_profile,
                export=player_data.tables,
                audit=upkeep.audit,
                player_pages={"sudoku:profile": _("Your Sudoku profile")},
            )
        )
