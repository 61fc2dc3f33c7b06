"""Checks the start positions that someone gives a map."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from extratores.rules.relief import Start


def check_starts(starts: Sequence[Start], width: int, height: int) -> None:
    numbers = set()
    for start in starts:
        if start.number in numbers:
            message = _("Two start positions have the number %(number)d.")
            raise ValidationError({"starts": message % {"number": start.number}})
        numbers.add(start.number)
        if not (0 <= start.x < width and 0 <= start.y < height):
            message = _(
                "Start position %(number)d, at (%(x)d, %(y)d), "
                "is not on a map of %(width)d×%(height)d cells."
            ) % {**start._asdict(), "width": width, "height": height}
            raise ValidationError({"starts": message})
