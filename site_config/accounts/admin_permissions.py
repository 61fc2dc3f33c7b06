"""The admin's list of permissions: those of its own screens, in the reader's language."""

from typing import Any

from django import forms
from django.apps import apps
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.db.models import Q
from django.utils.translation import pgettext_lazy

_VERBS = {
    "view": pgettext_lazy("permission", "view"),
    "add": pgettext_lazy("permission", "add"),
    "change": pgettext_lazy("permission", "change"),
    "delete": pgettext_lazy("permission", "delete"),
}


class _PermissionsField(forms.ModelMultipleChoiceField[Permission]):
    def label_from_instance(self, permission: Permission) -> str:
        # Django stores a permission's name in English.
        verb = permission.codename.partition("_")[0]
        return f"{permission.content_type} | {_VERBS.get(verb, permission.name)}"


class GrantsPermissions(admin.ModelAdmin[Any]):
    def formfield_for_manytomany(self, db_field: Any, request: Any = None, **options: Any) -> Any:
        if db_field.related_model is Permission:
            of_a_screen = Q()
            for model in filter(self.admin_site.is_registered, apps.get_models()):
                of_a_screen |= Q(
                    content_type__app_label=model._meta.app_label,
                    content_type__model=model._meta.model_name,
                )
            options["queryset"] = Permission.objects.filter(of_a_screen).select_related(
                "content_type"
            )
            options["form_class"] = _PermissionsField
        return super().formfield_for_manytomany(db_field, request, **options)

    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        """The list leaves out the games that are off, and saving it must not take theirs away."""
        holder = form.instance
        held = holder.permissions if isinstance(holder, Group) else holder.user_permissions
        games_off = set(settings.GAME_APPS) - set(settings.OFFERED_GAMES)
        unlisted = list(held.filter(content_type__app_label__in=games_off))
        super().save_related(request, form, formsets, change)
        held.add(*unlisted)
