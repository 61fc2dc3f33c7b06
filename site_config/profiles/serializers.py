from typing import Any

from rest_framework import serializers

from site_config.leaderboards.serializers import ScoreField


class ProfileStandingSerializer(serializers.Serializer[Any]):
    board = serializers.CharField(source="board.slug")
    name = serializers.CharField(source="board.name")
    rank = serializers.IntegerField(help_text="Among bots, for a declared bot.")
    score = ScoreField()


class ProfileSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(source="player.username")
    api = serializers.BooleanField(source="player.plays_by_api")
    bot = serializers.BooleanField(source="player.is_bot")
    standings = ProfileStandingSerializer(many=True, help_text="Of all time.")
    games = serializers.DictField(
        child=serializers.DictField(),
        help_text="By slug, each game that the player ranks in.",
    )
