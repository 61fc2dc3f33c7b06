from extratores.admin import maps, plans, types

__all__ = ["maps", "plans", "types"]
