from django.utils.translation import gettext_lazy as _

from site_config.refusals import Refusal


class Overlap(Refusal):
    code = "overlap"
    detail = _("Another extractor is in the way.")


class Terrain(Refusal):
    """The game would not build there."""

    code = "terrain"


class MapInUse(Refusal):
    code = "map_in_use"
    detail = _("Other players have plans on this map.")


class LimitReached(Refusal):
    """The owner or the plan holds all that it may."""

    code = "limit_reached"
