from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from minas.models import Round
from site_config.accounts.admin_records import PlayersRecords
from site_config.lib.read_only_admin import ReadOnlyAdmin


@admin.register(Round)
class RoundAdmin(PlayersRecords, ReadOnlyAdmin):
    list_display = ["__str__", "player", "status", "stake", "mines", "credited", "created_at"]
    list_filter = ["status", "mines", "stake", "created_at"]
    list_select_related = ["player"]
    search_fields = ["player__username", "^id"]
    search_help_text = _("Search by username, or by the start of a round’s id.")
    ordering = ["-created_at"]
    fields = [
        "id",
        "player",
        "status",
        "stake",
        "mines",
        "revealed",
        "hit",
        "gross_return",
        "credited",
        "ranked",
        "commitment",
        "client_seed",
        "shown_seed",
        "shown_layout",
        "created_at",
        "ended_at",
    ]

    @admin.display(description=_("gross return"))
    def gross_return(self, round_: Round) -> str:
        return str(round_.gross_return)

    @admin.display(description=_("commitment"))
    def commitment(self, round_: Round) -> str:
        return round_.commitment

    @admin.display(description=_("server seed"))
    def shown_seed(self, round_: Round) -> str:
        return str(round_.public_server_seed or _("Secret until the round ends."))

    @admin.display(description=_("cells with mines"))
    def shown_layout(self, round_: Round) -> str:
        return str(round_.public_layout or _("Secret until the round ends."))
