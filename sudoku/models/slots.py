from site_config.jobs.slots import Lease


class GradingSlot(Lease):
    """Held while a puzzle above 7.4 is rated, hinted, reviewed or generated."""
