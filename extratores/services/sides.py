"""Each side's commander and extractors: the stock figures, and the rules' view of them."""

from collections.abc import Sequence
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from extratores.models import Commander, ExtractorType
from extratores.rules.opening.terms import SOLAR, Building, Match
from extratores.rules.spots import SPOT_SIDE, STOCK_WALKING

# Energy cost and build time.
_EXTRACTORS = {
    "armmex": (521, 1800),
    "cormex": (514, 1874),
    "armmoho": (8700, 35750),
    "cormoho": (9121, 32500),
    "armuwmex": (2074, 4175),
    "coruwmex": (2219, 4587),
}
_COLUMNS = ["speed", "solar_metal_cost", "solar_energy_cost", "solar_build_time", "energy"]
_COMMANDERS = {"arm": (36, 145, 760, 2495, 25), "core": (Decimal("32.1"), 141, 790, 2416, 24)}
_BOTH = {
    "reach": 60,
    "work_rate": 300,
    "metal": 1,
    "solar_energy": 20,
    "max_slope": STOCK_WALKING.max_slope,
    "max_water_depth": STOCK_WALKING.max_water_depth,
}


def load_stock() -> None:
    for slug, (energy_cost, build_time) in _EXTRACTORS.items():
        unfilled = ExtractorType.objects.filter(slug=slug, energy_cost=None, build_time=None)
        unfilled.update(energy_cost=energy_cost, build_time=build_time)
    for side, row in _COMMANDERS.items():
        figures = _BOTH | dict(zip(_COLUMNS, row, strict=True))
        Commander.objects.get_or_create(side=side, defaults=figures)


def extractors_of(side: str, *, buildable: bool = False) -> list[ExtractorType]:
    """Its 3×3 types; with `buildable`, only those that have the figures for an opening."""
    # A unit's code begins with its side: "arm" or "cor".
    types = ExtractorType.objects.filter(size=SPOT_SIDE, slug__startswith=side[:3])
    if buildable:
        types = types.filter(energy_cost__isnull=False, build_time__isnull=False)
    if not types:
        message = _("That side has no 3×3 extractor.")
        if buildable:
            message = _("That side has no 3×3 extractor with an energy cost and a build time.")
        raise ValidationError({"side": message})
    return list(types)


def match_of(
    commander: Commander, types: Sequence[ExtractorType], seconds: int, stores: int
) -> Match:
    solar = Building(
        SOLAR,
        commander.solar_metal_cost,
        commander.solar_energy_cost,
        commander.seconds_for(commander.solar_build_time),
        commander.solar_energy,
    )
    buildings = {SOLAR: solar}
    for type_ in types:
        assert type_.energy_cost is not None
        assert type_.build_time
        building_seconds = commander.seconds_for(type_.build_time)
        buildings[type_.slug] = Building(
            type_.slug, type_.metal_cost, type_.energy_cost, building_seconds, -type_.energy
        )
    figures = commander.speed, commander.reach, commander.metal, commander.energy
    return Match(*figures, buildings, seconds, stores)
