"""Loads each game's default rows, once in a database's life."""

from django.db import transaction

from site_config import games
from site_config.migrating import is_up_to_date
from site_config.models import LoadedDefault


def load_after_migrating(**signal: object) -> None:
    # The loaders use today's models, which fit only a fully migrated database.
    if is_up_to_date():
        load_defaults()


@transaction.atomic
def load_defaults() -> None:
    for game in games.installed():
        for name, load in game.defaults.items():
            _, is_new = LoadedDefault.objects.get_or_create(key=f"{game.slug}.{name}")
            if is_new:
                load()
