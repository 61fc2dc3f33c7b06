from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from site_config.accounts.closing import closed_accounts


class PlayersRecords(admin.ModelAdmin[Any]):
    """Leaves out the rows of closed accounts, which only wait to be erased."""

    player_lookup = "player"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        closed = {f"{self.player_lookup}__in": closed_accounts()}
        return super().get_queryset(request).exclude(**closed)
