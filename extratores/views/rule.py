from decimal import Decimal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from extratores.models import ExtractorType
from extratores.rules.income import as_text
from extratores.rules.terrain import Footprint, Patch, footprint_sum

# Each with its surface metal and deposits, under a footprint whose corner is at (1, 1).
_EXAMPLE_GROUNDS = [
    (_("Surface 0"), 0, []),
    (_("Surface 3"), 3, []),
    (_("Surface 3, with 6 cells of a deposit of 112"), 3, [Patch(0, 1, 3, 3, 112)]),
    (_("Surface 3, with all 9 cells of that deposit"), 3, [Patch(1, 1, 3, 3, 112)]),
    (_("Surface 255"), 255, []),
]


@require_safe
def rule(request: HttpRequest) -> HttpResponse:
    types = list(ExtractorType.objects.all())
    # Types with the same size and rate earn the same, so they share a column.
    columns = list({(type_.size, type_.rate): None for type_ in types})
    examples = []
    for label, surface, deposits in _EXAMPLE_GROUNDS:
        incomes = [
            rate * footprint_sum(Footprint(1, 1, size), surface, deposits) for size, rate in columns
        ]
        examples.append((label, list(map(_trimmed, incomes))))
    context = {
        "types": [(type_, _trimmed(type_.rate)) for type_ in types],
        "columns": [(size, _trimmed(rate)) for size, rate in columns],
        "examples": examples,
    }
    return render(request, "extratores/rule.html", context)


def _trimmed(amount: Decimal) -> Decimal:
    return Decimal(as_text(amount))
