from datetime import timedelta

from django.db import models
from django.utils import timezone


class LoadedDefault(models.Model):
    """Marks a set of default rows as loaded, so that it never returns over a staff edit."""

    key = models.CharField(max_length=100, primary_key=True)

    def __str__(self) -> str:
        return self.key


class FormSubmission(models.Model):
    """A form that was just sent, and the redirect that answered it, if one has yet."""

    key = models.CharField(max_length=64, primary_key=True)
    created_at = models.DateTimeField(default=timezone.now)
    location = models.TextField(blank=True)
    cookies = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.key


class Heartbeat(models.Model):
    """One row: when a background worker, on any machine, last took a task."""

    # It beats every minute, but a long task can come between.
    LATE_AFTER = timedelta(minutes=5)

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()

    @classmethod
    def is_recent(cls) -> bool:
        return cls.objects.filter(at__gt=timezone.now() - cls.LATE_AFTER).exists()
