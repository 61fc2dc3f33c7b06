from secrets import token_urlsafe
from typing import Any, ClassVar
from uuid import uuid4

from django.contrib.auth.models import AbstractUser, UserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from knox.models import AuthToken

from site_config import games
from site_config.accounts.names import NameKeyField, name_key

# The players whom the leaderboards leave out.
UNLISTED = models.Q(is_active=False)

NAME_TAKEN = _("That name is taken. Choose another.")


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username_key=name_key(username or ""))


class Player(AbstractUser):
    username = models.CharField(
        _("username"),
        max_length=150,
        unique=True,
        validators=[
            UnicodeUsernameValidator(
                message=_("Use only letters, digits and . _ - + @, with no spaces.")
            )
        ],
        help_text=_("Shown on the leaderboards. Accents are welcome; spaces are not."),
        error_messages={"unique": NAME_TAKEN},
    )
    username_key = NameKeyField(unique=True, editable=False)
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        indexes = [models.Index(fields=["id"], condition=UNLISTED, name="unlisted_players")]

    def save(self, **options: Any) -> None:
        # Here rather than in a service, since createsuperuser and the admin make players too.
        is_new = self._state.adding
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], "username_key"]
        with transaction.atomic():
            super().save(**options)
            if self.is_staff:
                SetupLink.objects.update(is_spent=True)
            if is_new:
                for game in games.installed():
                    game.welcome_player(self)

    def clean(self) -> None:
        super().clean()
        self.email = self.email.lower()
        if Player.objects.filter(username_key=name_key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class Guest(models.Model):
    """A browser that has stored something without an account."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    last_seen = models.DateField(default=timezone.localdate, db_index=True)

    class Meta:
        verbose_name = _("guest")
        verbose_name_plural = _("guests")

    def __str__(self) -> str:
        return str(self._meta.verbose_name)


class Token(AuthToken):  # type: ignore[misc]
    """Knox's token, with a name and an id that is safe to show: knox's key is the secret's hash."""

    id = models.UUIDField(unique=True, default=uuid4, editable=False)
    name = models.CharField(_("name"), max_length=60, blank=True)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return self.name or str(self.id)


class SetupLink(models.Model):
    """The one row behind the link that creates the first staff account."""

    secret = models.CharField(max_length=64, default=token_urlsafe)
    is_spent = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "spent" if self.is_spent else "open"
