from rest_framework import serializers

from sudoku.services.offline import Level, OfflinePuzzle


class OfflinePuzzleSerializer(serializers.Serializer[OfflinePuzzle]):
    givens = serializers.CharField()
    solution = serializers.CharField()


class OfflineLevelSerializer(serializers.Serializer[Level]):
    preset = serializers.CharField(source="preset.slug")
    puzzles = OfflinePuzzleSerializer(many=True, help_text="Empty until the site has made one.")


class OfflinePuzzlesSerializer(serializers.Serializer[dict[str, list[Level]]]):
    levels = OfflineLevelSerializer(many=True)
