from extratores.models.commanders import Commander
from extratores.models.maps import Deposit, Map, PackedRelief
from extratores.models.plans import Placement, Plan
from extratores.models.slots import JobSlot
from extratores.models.types import ExtractorType

__all__ = [
    "Commander",
    "Deposit",
    "ExtractorType",
    "JobSlot",
    "Map",
    "PackedRelief",
    "Placement",
    "Plan",
]
