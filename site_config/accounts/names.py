"""When two usernames are the same name."""

import unicodedata

from django.db import models


def name_key(username: str) -> str:
    """Folded here, since SQLite knows the case of ASCII letters only.

    >>> name_key("JOÃO") == name_key("joão") != name_key("joao")
    True
    """
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", username).casefold())


class NameKeyField(models.TextField):
    """Follows its row's `username`, in `bulk_create` too."""

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        key = name_key(model_instance.serializable_value("username"))
        setattr(model_instance, self.attname, key)
        return key
