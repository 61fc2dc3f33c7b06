"""The admin's list of permissions: those of its own screens, in the reader's language."""

from typing import Any

from django import forms
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Permission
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
