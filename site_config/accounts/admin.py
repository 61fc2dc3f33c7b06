from collections import defaultdict
from typing import Any

from allauth.account import admin as allauth_admin
from django import forms
from django.contrib import admin, messages
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UsernameField
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.db import router
from django.db.models import ProtectedError, QuerySet, RestrictedError
from django.db.models.deletion import Collector
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView
from knox import admin as knox_admin

from site_config.accounts.admin_permissions import GrantsPermissions
from site_config.accounts.models import Player
from site_config.accounts.resets import reset_link
from site_config.accounts.services import close_account
from site_config.admin_site.confirming import confirmed
from site_config.lib.deleting import is_quick_to_delete

RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")

# Their admin modules register these on import. Addresses live on the player, who manages tokens.
admin.site.unregister([allauth_admin.EmailAddress, knox_admin.models.AuthToken, Group])
# The admin's own form would take guesses at the current password without limit.
admin.site.password_change = RedirectView.as_view(pattern_name="account_change_password")  # type: ignore[method-assign,assignment]


def _is_superuser(request: HttpRequest) -> bool:
    return isinstance(request.user, Player) and request.user.is_superuser


def _may_manage(request: HttpRequest, player: Player | None) -> bool:
    """Whoever can change a staff account can take its rights, so only a superuser may."""
    return _is_superuser(request) or not (player and (player.is_staff or player.is_superuser))


@admin.register(Group)
class SuperusersGroupAdmin(GrantsPermissions, GroupAdmin):
    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return _is_superuser(request)


class AddPlayerForm(forms.ModelForm[Player]):
    """Takes no password: the admin saves in a transaction, which hashing would hold up."""

    class Meta:
        model = Player
        fields = ["username", "email"]
        field_classes = {"username": UsernameField}

    def save(self, commit: bool = True) -> Player:
        self.instance.set_unusable_password()
        return super().save(commit)


class SetPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def save(self, commit: bool = True) -> Player:
        # Saving every field would undo a ban that came while the password was being hashed.
        player: Player = super().save(commit=False)
        if commit:
            player.save(update_fields=["password"])
        return player


@admin.register(Player)
class PlayerAdmin(GrantsPermissions, UserAdmin[Player]):
    list_display = ("username", "email", "is_active", "is_staff", "date_joined")
    list_filter = (
        *("is_active", "is_staff", "groups", ("email", admin.EmptyFieldListFilter)),
        *("is_bot", "plays_by_api"),
    )
    search_fields = ("username", "username_key", "email")
    search_help_text = _("Search by username or e-mail.")
    ordering = ("-pk",)
    actions = ["ban", "unban"]
    fieldsets = (
        (None, {"fields": ("username", "email", "password_tools", "is_active")}),
        (_("Permissions"), {"fields": RIGHTS}),
        (_("Important dates"), {"fields": ("date_joined", "last_login")}),
    )
    change_password_form = SetPasswordForm
    add_form = AddPlayerForm
    add_form_template = None
    add_fieldsets = (
        (
            None,
            {
                "fields": ("username", "email"),
                "description": _("After saving, make a reset link or set a password."),
            },
        ),
    )

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        help_texts = {
            "email": _("Optional, and used only to reset the password."),
            "is_active": _("Untick to ban: no signing in, no tokens, no place on the boards."),
        }
        return super().get_form(request, obj, change=change, help_texts=help_texts, **options)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        """Only what was changed, since saving `is_active` again would count as a new ban."""
        changed = [field.name for field in self.opts.fields if field.name in form.changed_data]
        obj.save(update_fields=changed if change else None)

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> list[str]:
        fields = ["password_tools", "date_joined", "last_login"]
        if obj == request.user:
            # So that the last superuser cannot shut everyone out.
            return [*fields, "is_active", *RIGHTS]
        return fields if _is_superuser(request) else [*fields, *RIGHTS]

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return _may_manage(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        may_delete = obj != request.user and _may_manage(request, obj)
        return may_delete and super().has_delete_permission(request, obj)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reset_link_view)
        link = path("<int:pk>/reset-link/", view, name="accounts_player_reset_link")
        return [link, *super().get_urls()]

    @admin.display(description=_("Password"))
    def password_tools(self, player: Player) -> str:
        return format_html(
            '<a class="button" href="{}">{}</a> <a class="button" href="{}">{}</a>',
            reverse("admin:accounts_player_reset_link", args=[player.pk]),
            _("Make a reset link"),
            reverse("admin:auth_user_password_change", args=[player.pk]),
            _("Set a password"),
        )

    def reset_link_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        player = get_object_or_404(Player, pk=pk)
        if not self.has_change_permission(request, player):
            raise PermissionDenied
        context = {"title": _("Make a reset link"), "opts": self.opts, "player": player}
        if request.method == "POST" and player.is_active:
            context["link"] = reset_link(request, player)
            self.log_change(request, player, str(_("Made a reset link.")))
        context |= self.admin_site.each_context(request)
        return render(request, "accounts/admin_reset_link.html", context)

    @admin.action(description=_("Ban the selected players"), permissions=["change"])
    @confirmed(_("These players will be signed out, and their tokens are lost for good."))
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        count = self._set_active(request, players, is_active=False, note=str(_("Banned.")))
        self.message_user(request, _("Players banned: %(count)d.") % {"count": count})

    @admin.action(description=_("Unban the selected players"), permissions=["change"])
    def unban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        count = self._set_active(request, players, is_active=True, note=str(_("Unbanned.")))
        self.message_user(request, _("Players unbanned: %(count)d.") % {"count": count})

    def _set_active(
        self, request: HttpRequest, players: QuerySet[Player], *, is_active: bool, note: str
    ) -> int:
        count = 0
        for player in players.exclude(is_active=is_active):
            if player == request.user or not _may_manage(request, player):
                refusal = _("%(name)s was left as is: you may not ban or unban this account.")
                self.message_user(request, refusal % {"name": player}, messages.WARNING)
                continue
            player.is_active = is_active
            player.save(update_fields=["is_active"])
            self.log_change(request, player, note)
            count += 1
        return count

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        close_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            close_account(player)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Counts, not rows. A player's records go with the account, read-only though they are."""
        players = list(objs)
        names = [str(player) for player in players]
        barred = {str(each) for each in players if not self.has_delete_permission(request, each)}
        rows = Player.objects.filter(pk__in=[each.pk for each in players])
        if "post" in request.POST and not is_quick_to_delete(rows):
            # Confirmed already, and counting again would hold up every other writer.
            return names, {}, barred, []
        try:
            return names, _count_deleted_with(players), barred, []
        except (ProtectedError, RestrictedError) as error:
            return names, {}, barred, sorted(str(row) for row in error.args[1])


def _count_deleted_with(players: list[Player]) -> dict[str, int]:
    collector = Collector(using=router.db_for_write(Player))
    collector.collect(players)
    # Sets, since a row can be reached by more than one relation.
    keys: defaultdict[Any, set[Any]] = defaultdict(set)
    for model, rows in collector.data.items():
        keys[model].update(row.pk for row in rows)
    for query in collector.fast_deletes:
        keys[query.model].update(query.values_list("pk", flat=True))
    # Models without a translated name are bookkeeping, which would mean nothing to staff.
    return {
        str(model._meta.verbose_name_plural): len(found)
        for model, found in keys.items()
        if found and "verbose_name_plural" in model._meta.original_attrs
    }
