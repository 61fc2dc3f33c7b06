from site_config.jobs.slots import Lease


class JobSlot(Lease):
    """Held while a map is imported, optimised or reported on."""
