"""These names are the shell's now, and still import from here."""

from site_config.jobs.process import Ending, Job, Outcome, run

__all__ = ["Ending", "Job", "Outcome", "run"]
