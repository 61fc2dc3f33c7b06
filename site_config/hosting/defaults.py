"""Loads each game's default rows, once in a database's life."""

from functools import partial

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import transaction

from site_config import games
from site_config.hosting.migrating import is_up_to_date
from site_config.models import LoadedDefault

EDITORS_GROUP = "Dificuldades e mapas"


def load_after_migrating(**signal: object) -> None:
    # The loaders use today's models, which fit only a fully migrated database.
    if is_up_to_date():
        load_defaults()


@transaction.atomic
def load_defaults() -> None:
    for game in games.installed():
        loaders = dict(game.defaults)
        if game.edited_models:
            loaders["editors"] = partial(_admit_editors, game)
        for name, load in loaders.items():
            _, is_new = LoadedDefault.objects.get_or_create(key=f"{game.slug}.{name}")
            if is_new:
                load()


def _admit_editors(game: games.GameApp) -> None:
    # Django makes a game's permissions only after the shell has had its turn.
    create_permissions(apps.get_app_config(game.slug), verbosity=0)
    permissions = Permission.objects.filter(
        content_type__app_label=game.slug,
        content_type__model__in=[model._meta.model_name for model in game.edited_models],
    )
    group, _ = Group.objects.get_or_create(name=EDITORS_GROUP)
    group.permissions.add(*permissions)
