from typing import Any

from rest_framework import serializers

from site_config.api import fields


class SnapshotSerializer(serializers.Serializer[Any]):
    snapshot = fields.Text(max_length=1000, help_text="Signed, and good for this plan only.")


class RestoreSerializer(SnapshotSerializer):
    replacing = fields.Id(required=False, help_text="A placement to remove first.")
