from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from site_config.accounts.models import Player, Token
from site_config.api import fields


class CredentialsSerializer(serializers.Serializer[Any]):
    username = fields.Text(max_length=Player._meta.get_field("username").max_length)
    password = fields.Text(trim_whitespace=False)


class SignUpSerializer(CredentialsSerializer):
    email = fields.Text(required=False, allow_blank=True, allow_null=True, max_length=254)
    invite = fields.Text(
        required=False,
        allow_blank=True,
        allow_null=True,
        max_length=500,
        help_text="A club's invitation, which the account joins. Some sites require one.",
    )


class SignInSerializer(CredentialsSerializer):
    name = fields.Text(
        required=False,
        allow_blank=True,
        allow_null=True,
        max_length=Token._meta.get_field("name").max_length,
    )
    read_only = fields.Boolean(  # type: ignore[assignment]
        required=False, help_text="Such a token gets 403 unless it only reads."
    )


class AccountSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    email = serializers.CharField(allow_blank=True, help_text="Empty when none was given.")
    on_leaderboards = serializers.BooleanField()
    bot = serializers.BooleanField(source="is_bot")


class SettingsSerializer(serializers.Serializer[Any]):
    on_leaderboards = fields.Boolean(required=False)
    bot = fields.Boolean(required=False, help_text="True ranks the account among bots, for good.")

    def validate_bot(self, bot: bool) -> bool:
        if not bot and self.context["request"].user.is_bot:
            raise serializers.ValidationError(_("An account that is declared a bot stays one."))
        return bot


class CloseAccountSerializer(serializers.Serializer[Any]):
    password = fields.Text(trim_whitespace=False)


class ExportSerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField()
    exported_at = serializers.DateTimeField()
    account = serializers.DictField()
    tokens = serializers.ListField(child=serializers.DictField())
    standings = serializers.ListField(child=serializers.DictField())
    clubs = serializers.ListField(child=serializers.DictField())
    reports = serializers.ListField(child=serializers.DictField(), help_text="The caller's own.")
    games = serializers.DictField(child=serializers.DictField(), help_text="By the game's slug.")


class TokenSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField(allow_blank=True)
    created_at = serializers.DateTimeField(source="created")
    expires_at = serializers.DateTimeField(source="expiry")
    read_only = serializers.BooleanField()  # type: ignore[assignment]
    last_used_at = serializers.DateTimeField(allow_null=True, help_text="To within five minutes.")


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="The secret. It is shown only this once.")
