from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from site_config import games


class ExtratoresConfig(AppConfig):
    name = "extratores"
    verbose_name = "Extratores"

    def ready(self) -> None:
        from extratores.services import defaults, player_data, sides

        games.register(
            games.GameApp(
                slug="extratores",
                name="Extratores",
                nav_template="extratores/nav.html",
                preview_picture="extratores/preview.png",
                tagline=_("See what each spot on a Total Annihilation map earns, and plan on it."),
                call_to_play=_("Open the map"),
                stores=_(
                    "Your maps and plans. If you share a plan, anyone with its link "
                    "can see it and its map, until you stop sharing."
                ),
                slow_routes=[
                    "api:extratores:map-draft-fairness",
                    *["api:extratores:map-import", "api:extratores:map-optimise"],
                    *["api:extratores:map-report", "api:extratores:map-export"],
                    *["api:extratores:plan-simulate", "extratores:report"],
                    *["api:extratores:map-fairness", "api:extratores:map-opening"],
                    "api:extratores:shared-plan-opening",
                ],
                upload_routes=["api:extratores:map-import", "admin:extratores_map_import"],
                defaults={
                    "types": defaults.load_types,
                    "sides": sides.load_stock,
                    "maps": defaults.load_maps,
                    "four-shores": defaults.load_four_shores,
                },
                edited_models=[self.get_model("Map")],
                adopt_guest=player_data.adopt,
                export=player_data.tables,
            )
        )
