from rest_framework import serializers

from minas.models import LedgerEntry, Statistics
from minas.serializers.play import Exact


class LedgerEntrySerializer(serializers.Serializer[LedgerEntry]):
    kind = serializers.ChoiceField(LedgerEntry.Kind.values)
    amount = serializers.IntegerField(help_text="Negative when coins were taken.")
    balance_after = serializers.IntegerField()
    round = serializers.UUIDField(
        source="round_id", allow_null=True, help_text="For a stake or a payout."
    )
    reason = serializers.CharField(allow_blank=True, help_text="What staff wrote, if they did.")
    created_at = serializers.DateTimeField()


class StatisticsSerializer(serializers.Serializer[Statistics]):
    rounds = serializers.IntegerField(help_text="How many have ended.")
    cashed_out = serializers.IntegerField()
    staked = serializers.IntegerField()
    returned = Exact(help_text="The sum of the gross returns.")
    return_rate = Exact(
        allow_null=True, help_text="Returned over staked, where 97/100 is expected; null at first."
    )
    profit = serializers.IntegerField(help_text="Whole coins returned minus coins staked.")
    best_multiplier = Exact(help_text="The best cashed out, or 0.")
