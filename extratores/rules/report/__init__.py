"""A map's spots and starts, compared. Importing this package does not load numpy."""

from extratores.rules.optimiser import Wanted
from extratores.rules.relief import MapData
from extratores.rules.report.findings import Option, Report, Spot, StartShare, Upgrade

__all__ = ["Option", "Report", "Spot", "StartShare", "Upgrade", "report"]


def report(
    ground: MapData, small: Wanted, large: Wanted, underwater: Wanted | None = None
) -> Report:
    """Rank the spots for `small`, or `underwater` where only it may stand, against `large`."""
    from extratores.rules.report.survey import survey

    return survey(ground, small, large, underwater)
