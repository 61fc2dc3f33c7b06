from typing import Any

from rest_framework import serializers

from site_config.accounts.resets import public_url
from site_config.api import fields
from site_config.clubs.models import Club

_NAME_LENGTH = Club._meta.get_field("name").max_length


class NewClubSerializer(serializers.Serializer[Any]):
    name = fields.Text(max_length=_NAME_LENGTH)


class ClubChangeSerializer(NewClubSerializer):
    owner = fields.Text(max_length=150, help_text="Hands the club over to this member.")


class ClubInviteSerializer(serializers.Serializer[Any]):
    invite = fields.Text(max_length=500, help_text="The code, or the whole link.")


class ClubSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()
    owner = serializers.CharField()
    members = serializers.ListField(
        child=serializers.CharField(), help_text="Usernames, longest-standing first."
    )
    invite = serializers.CharField(required=False, help_text="For the owner only.")
    invite_url = serializers.URLField(required=False, help_text="For the owner only.")

    def to_representation(self, instance: Club) -> dict[str, Any]:
        request = self.context["request"]
        shown = {
            "id": instance.pk,
            "name": instance.name,
            "owner": str(instance.owner or ""),
            "members": [member.player.username for member in instance.members],
        }
        if instance.owner == request.user:
            shown["invite"] = instance.invite_code
            shown["invite_url"] = public_url(request, instance.invite_path)
        return super().to_representation(shown)
