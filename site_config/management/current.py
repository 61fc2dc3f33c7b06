from django.core.management.base import CommandError

from site_config import migrating


def require_current_database() -> None:
    """For commands that may run beside a site, and so must not migrate under it."""
    if not migrating.is_up_to_date():
        raise CommandError("The database is empty or of an earlier release: run `migrate` first.")
