from typing import Any

from rest_framework import serializers

from site_config.accounts.models import Player, Token
from site_config.api import fields


class CredentialsSerializer(serializers.Serializer[Any]):
    username = fields.Text(max_length=Player._meta.get_field("username").max_length)
    password = fields.Text(trim_whitespace=False)


class SignUpSerializer(CredentialsSerializer):
    email = fields.Text(required=False, allow_blank=True, allow_null=True, max_length=254)


class SignInSerializer(CredentialsSerializer):
    name = fields.Text(
        required=False,
        allow_blank=True,
        allow_null=True,
        max_length=Token._meta.get_field("name").max_length,
    )


class AccountSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    email = serializers.CharField(allow_blank=True, help_text="Empty when none was given.")


class TokenSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField(allow_blank=True)
    created_at = serializers.DateTimeField(source="created")
    expires_at = serializers.DateTimeField(source="expiry")


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="The secret. It is shown only this once.")
