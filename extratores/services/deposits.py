"""Checks a list of deposits for the API and the admin, far faster than a serializer for each."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.formats import deposits_csv
from extratores.formats.errors import FormatError
from extratores.rules.terrain import Patch
from extratores.services.refusals import in_words


def parse(rows: object) -> list[Patch]:
    """Read decoded JSON. Errors count deposits from 1."""
    if not isinstance(rows, list):
        raise ValidationError(_("The deposits must be a list."))
    _check_count(len(rows))
    deposits = [_parse_one(row, number) for number, row in enumerate(rows, 1)]
    check_amount(deposits)
    return deposits


def read_csv(content: bytes) -> list[Patch]:
    try:
        deposits = deposits_csv.read(content)
    except FormatError as error:
        raise ValidationError(in_words(error)) from error
    check_amount(deposits)
    return deposits


def check_amount(deposits: Sequence[Patch]) -> None:
    _check_count(len(deposits))
    if sum(deposit.width * deposit.height for deposit in deposits) > bounds.DEPOSIT_CELLS:
        message = _("Together the deposits cover more than %(most)d cells, counting overlaps.")
        raise ValidationError(message % {"most": bounds.DEPOSIT_CELLS})


def _check_count(count: int) -> None:
    if count > bounds.DEPOSITS:
        message = _("A map holds at most %(most)d deposits.")
        raise ValidationError(message % {"most": bounds.DEPOSITS})


def _parse_one(row: object, number: int) -> Patch:
    if not isinstance(row, dict):
        message = _("Deposit %(number)d must be an object with x, y, width, height and metal.")
        raise ValidationError(message % {"number": number})
    values = []
    for field, (least, most) in deposits_csv.RANGES.items():
        value = row.get(field)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int or not least <= value <= most:
            message = _(
                "Deposit %(number)d: %(field)s must be a whole number from %(least)d to %(most)d."
            )
            raise ValidationError(
                message % {"number": number, "field": field, "least": least, "most": most}
            )
        values.append(value)
    return Patch(*values)


def check_on_map(deposits: Sequence[Patch], width: int, height: int) -> None:
    for number, deposit in enumerate(deposits, 1):
        if not deposit.fits(width, height):
            message = _(
                "Deposit %(number)d, at (%(x)d, %(y)d), "
                "does not fit on a map of %(width)d×%(height)d cells."
            ) % {"number": number, "x": deposit.x, "y": deposit.y, "width": width, "height": height}
            raise ValidationError({"deposits": message})
