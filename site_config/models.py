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
