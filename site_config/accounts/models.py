from collections.abc import Iterator
from secrets import token_urlsafe
from typing import Any, ClassVar
from uuid import uuid4

from django.conf import settings
from django.contrib.auth.models import AbstractUser, UserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from knox.models import AuthToken

from site_config import games
from site_config.accounts.names import (
    NameKeyField,
    NameLookField,
    name_key,
    name_look,
    plain_letters,
)

# The players whom the usual leaderboards leave out.
UNLISTED = models.Q(is_active=False) | models.Q(on_leaderboards=False) | models.Q(is_bot=True)

NAME_TAKEN = _("That name is taken. Choose another.")
NAME_LOOKS_TAKEN = _("That name looks too much like another player’s. Choose another.")


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username_key=name_key(username or ""))

    def named(self, username: str) -> models.QuerySet["Player"]:
        """For a name in an address, which can hold a NUL that PostgreSQL would refuse."""
        return self.none() if "\0" in username else self.filter(username_key=name_key(username))


class OpenAccountManager(PlayerManager):
    # Earlier migrations know nothing of `closed_at`.
    use_in_migrations = False

    def get_queryset(self) -> models.QuerySet["Player"]:
        return super().get_queryset().filter(closed_at=None)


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
    username_look = NameLookField(unique=True, null=True, editable=False)
    on_leaderboards = models.BooleanField(_("shown on the leaderboards"), default=True)
    is_bot = models.BooleanField(_("declared a bot"), default=False, db_default=False)
    plays_by_api = models.BooleanField(
        _("has sent a ranked move with a token"), default=False, db_default=False, editable=False
    )
    # A ban changes it, which voids every session for good.
    session_salt = models.CharField(max_length=64, default="", editable=False)
    # Set while a closed account's records are being erased.
    closed_at = models.DateTimeField(null=True, editable=False)
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    objects: ClassVar[PlayerManager] = OpenAccountManager()
    with_closed: ClassVar[models.Manager["Player"]] = models.Manager()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        indexes = [
            models.Index(fields=["id"], condition=UNLISTED, name="unlisted_players"),
            models.Index(fields=["id"], condition=models.Q(plays_by_api=True), name="api_players"),
        ]

    def save(self, **options: Any) -> None:
        # Here rather than in a service, since createsuperuser and the admin make players too.
        is_new = self._state.adding
        fields = options.get("update_fields")
        is_ban = not is_new and not self.is_active and (fields is None or "is_active" in fields)
        if is_ban:
            self.session_salt = token_urlsafe()
        if fields is not None:
            options["update_fields"] = [
                *fields,
                *(["username_key", "username_look"] if "username" in fields else []),
                *(["session_salt"] if is_ban else []),
            ]
        with transaction.atomic():
            super().save(**options)
            if is_ban:
                Token.objects.filter(user=self).delete()
            if self.is_staff:
                SetupLink.objects.update(is_spent=True)
            if is_new:
                for game in games.installed():
                    game.welcome_player(self)

    @property
    def is_public(self) -> bool:
        """Has a profile, and a place on the leaderboards: the bots' own, for a bot."""
        return self.is_active and self.on_leaderboards

    @property
    def is_listed(self) -> bool:
        return self.is_public and not self.is_bot

    def clean(self) -> None:
        super().clean()
        self.email = self.email.lower()
        if Player.objects.filter(username_key=name_key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})
        if Player.objects.filter(pk=self.pk, username=self.username).exists():
            return
        if self.username in (".", ".."):
            # In an address, these mean this folder and the one above.
            raise ValidationError({"username": _("A name needs more than dots.")})
        self.username_look = name_look(self.username)
        alike = models.Q(username_look=self.username_look) | models.Q(
            username_key=name_key(plain_letters(self.username))
        )
        if Player.objects.filter(alike).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_LOOKS_TAKEN})

    def get_session_auth_hash(self) -> str:
        return self._salted(super().get_session_auth_hash(), settings.SECRET_KEY)

    def get_session_auth_fallback_hash(self) -> Iterator[str]:
        usual = super().get_session_auth_fallback_hash()
        return map(self._salted, usual, settings.SECRET_KEY_FALLBACKS)

    def _salted(self, usual: str, secret: str | bytes) -> str:
        if not self.session_salt:
            return usual
        return salted_hmac(self.session_salt, usual, secret, algorithm="sha256").hexdigest()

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
    read_only = models.BooleanField(default=False)
    last_used_at = models.DateTimeField(null=True, editable=False)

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


class RateCounter(models.Model):
    """How often one caller met one limit in one window of time."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField()
    expires = models.BigIntegerField(db_index=True, help_text="In seconds since the epoch.")

    def __str__(self) -> str:
        return self.key


class FormerStaffEntry(models.Model):
    """A line of the admin's history whose author's account is closed. Django's goes with it."""

    action_time = models.DateTimeField()
    author = models.CharField(max_length=150)
    model = models.CharField(max_length=200, help_text="As in `sudoku.game`.")
    object_id = models.TextField()
    object_repr = models.CharField(max_length=200)
    action_flag = models.PositiveSmallIntegerField()
    change_message = models.TextField()

    def __str__(self) -> str:
        return self.object_repr
