"""The released name of `quotas`."""

from extratores.services.quotas import check_deposits, check_maps, check_reliefs

__all__ = ["check_deposits", "check_maps", "check_reliefs"]
