"""The shell's background work."""

import logging

from django.contrib.sessions.models import Session
from django.utils import timezone
from huey import crontab
from huey.contrib.djhuey import db_periodic_task, on_startup

from site_config.accounts import closing
from site_config.accounts.guests import forget_absent_guests
from site_config.accounts.rate_limits import forget_past_windows
from site_config.api.idempotency import forget_old_keys
from site_config.clubs.services import forget_unvisited_clubs
from site_config.lib.deleting import delete_in_batches
from site_config.models import Heartbeat
from site_config.profiles.services import forget_closed_reports
from site_config.web.submit_once import forget_old_submissions

logger = logging.getLogger(__name__)


@db_periodic_task(crontab(minute="*"), expires=60)  # type: ignore[untyped-decorator]
def beat() -> None:
    Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now()})


@on_startup()  # type: ignore[untyped-decorator]
def beat_at_start() -> None:
    beat.call_local()
    logger.info("The background worker has started")


@db_periodic_task(crontab(minute="*"), expires=60)  # type: ignore[untyped-decorator]
def forget_what_has_expired() -> None:
    forget_old_keys()
    forget_old_submissions()
    forget_past_windows()
    forget_absent_guests()
    forget_unvisited_clubs()
    forget_closed_reports()
    delete_in_batches(Session.objects.filter(expire_date__lt=timezone.now()))


@db_periodic_task(crontab(minute="*"), expires=60)  # type: ignore[untyped-decorator]
def erase_closed_accounts() -> None:
    closing.erase_closed()
