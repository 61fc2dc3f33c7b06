from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from extratores import bounds
from extratores.formats.errors import FormatError, Notice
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


class ChangedMeanwhile(Refusal):
    status = 412
    code = "changed_meanwhile"
    detail = _("The map has changed since you read it. Read it again.")


class LimitReached(Refusal):
    """The owner or the plan holds all that it may."""

    code = "limit_reached"


def in_words(told: FormatError | Notice) -> str:
    """What a file's reader said, in the user's language."""
    return gettext(told.message) % told.params


def plan_is_full() -> str:
    message = gettext("A plan holds at most %(most)d extractors.")
    return message % {"most": bounds.PLACEMENTS_PER_PLAN}
