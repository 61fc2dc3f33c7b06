from django.db import models


class LoadedDefault(models.Model):
    """Marks a set of default rows as loaded, so that it never returns over a staff edit."""

    key = models.CharField(max_length=100, primary_key=True)

    def __str__(self) -> str:
        return self.key
