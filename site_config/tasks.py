"""The shell's background work."""

from django.core.management import call_command
from huey import crontab
from huey.contrib.djhuey import db_periodic_task

from site_config.accounts.guests import forget_absent_guests
from site_config.accounts.rate_limits import forget_past_windows
from site_config.api.idempotency import forget_old_keys
from site_config.web.submit_once import forget_old_submissions


@db_periodic_task(crontab(minute="*/10"))  # type: ignore[untyped-decorator]
def forget_what_has_expired() -> None:
    forget_old_keys()
    forget_old_submissions()
    forget_past_windows()
    forget_absent_guests()
    call_command("clearsessions")
