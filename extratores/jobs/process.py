"""`site_config.jobs.process`, at the path that Extratores was released with."""

from site_config.jobs.process import Ending, Job, Outcome, run

__all__ = ["Ending", "Job", "Outcome", "run"]
