from site_config.jobs.slots import Lease


class JobSlot(Lease):
    """Held while one of the jobs in `extratores.jobs.tasks` runs."""
