"""Whether an extractor may stand on a spot, in words."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from extratores.models import ExtractorType, Map
from extratores.rules.sites import Reason, why_not
from extratores.rules.terrain import Footprint

_WORDS = {
    Reason.EDGE: gettext_lazy("The game builds nothing on the map's outermost cells."),
    Reason.TOO_DEEP: gettext_lazy("The water there is too deep for this extractor."),
    Reason.TOO_SHALLOW: gettext_lazy("This extractor needs deeper water."),
    Reason.SLOPE: gettext_lazy("The ground there is too steep for this extractor."),
    Reason.VOID: gettext_lazy("There is no ground there to build on."),
    Reason.BLOCKED: gettext_lazy("Something that cannot be cleared is in the way."),
    Reason.UNCLEARED: gettext_lazy("A tree, a rock or a wreck is in the way until it is cleared."),
}


@dataclass(frozen=True)
class Verdict:
    reason: Reason | None = None
    alternative: ExtractorType | None = None

    @property
    def allowed(self) -> bool:
        return self.reason is None

    @property
    def detail(self) -> str | None:
        if self.reason is None:
            return None
        if self.alternative is None:
            return str(_WORDS[self.reason])
        offer = _("You can build this instead: %(type)s.") % {"type": self.alternative}
        return f"{_WORDS[self.reason]} {offer}"


def footprint_on(map_: Map, type_: ExtractorType, x: int, y: int) -> Footprint:
    footprint = Footprint(x, y, type_.size)
    if not footprint.fits(map_.width, map_.height):
        message = _(
            "A footprint of %(size)d×%(size)d there does not fit "
            "on a map of %(width)d×%(height)d cells."
        ) % {"size": type_.size, "width": map_.width, "height": map_.height}
        raise ValidationError({"y" if 0 <= x <= map_.width - type_.size else "x": message})
    return footprint


def judge(*, map_: Map, type_: ExtractorType, x: int, y: int) -> Verdict:
    footprint = footprint_on(map_, type_, x, y)
    if map_.relief is None:
        return Verdict()
    reason = why_not(map_.relief, footprint, type_.limits)
    if reason not in {Reason.TOO_DEEP, Reason.TOO_SHALLOW}:
        return Verdict(reason)
    able = [
        other
        for other in ExtractorType.objects.all()
        if why_not(map_.relief, Footprint(x, y, other.size), other.limits) is None
    ]
    return Verdict(reason, max(able, key=lambda other: _likeness(type_, other), default=None))


def _likeness(type_: ExtractorType, other: ExtractorType) -> tuple[bool, bool]:
    # A unit's code begins with its side: "arm" or "cor".
    return other.slug[:3] == type_.slug[:3], other.size == type_.size
