"""The admin's history outlives the accounts in it."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.db import transaction

from site_config.accounts.models import FormerStaffEntry, Player


@transaction.atomic
def detach(instance: Player, **signal: Any) -> None:
    """Before an account goes: keep what it did as staff, and unname it where staff acted on it."""
    made = LogEntry.objects.filter(user=instance)
    FormerStaffEntry.objects.bulk_create(
        FormerStaffEntry(
            action_time=entry.action_time,
            author=instance.username,
            model=".".join(entry.content_type.natural_key()) if entry.content_type else "",
            object_id=entry.object_id or "",
            object_repr=entry.object_repr,
            action_flag=entry.action_flag,
            change_message=entry.change_message,
        )
        for entry in made.select_related("content_type")
    )
    made.delete()
    opts, key = Player._meta, str(instance.pk)
    for about in [
        LogEntry.objects.filter(
            content_type__app_label=opts.app_label, content_type__model=opts.model_name
        ),
        FormerStaffEntry.objects.filter(model=opts.label_lower),
    ]:
        about.filter(object_id=key).update(object_repr=f"#{key}")


def entries_about(row: Any) -> list[LogEntry]:
    """By closed accounts, in the shape that the admin's history page reads."""
    kept = FormerStaffEntry.objects.filter(model=row._meta.label_lower, object_id=str(row.pk))
    return [
        LogEntry(
            action_time=entry.action_time,
            user=Player(username=entry.author),
            change_message=entry.change_message,
        )
        for entry in kept.order_by("action_time")
    ]
