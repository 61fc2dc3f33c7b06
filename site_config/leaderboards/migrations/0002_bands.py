from collections import Counter
from typing import Any

from django.conf import settings
from django.db import migrations, models


def count_bands(apps: Any, schema_editor: Any) -> None:
    standings = apps.get_model("leaderboards", "Standing").objects
    unlisted = models.Q(player__is_active=False) | models.Q(player__on_leaderboards=False)
    standings.filter(unlisted).update(is_listed=False)
    listed = standings.filter(is_listed=True).values_list("board", "period", "first_day", "score")
    counts = Counter((*table, top_of(score)) for *table, score in listed.iterator())
    band = apps.get_model("leaderboards", "Band")
    band.objects.bulk_create(
        (
            band(board=board, period=period, first_day=day, top_score=top, players=players)
            for (board, period, day, top), players in counts.items()
        ),
        batch_size=2000,
    )


def top_of(score: int) -> int:
    width = (~score if score < 0 else score).bit_length()
    return score | (1 << max(width - 7, 0)) - 1


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboards", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Band",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=80)),
                (
                    "period",
                    models.CharField(
                        choices=[("day", "Day"), ("week", "Week"), ("all", "All time")],
                        max_length=4,
                    ),
                ),
                ("first_day", models.DateField()),
                ("top_score", models.BigIntegerField()),
                ("players", models.IntegerField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RemoveIndex(
            model_name="standing",
            name="standings_in_order",
        ),
        migrations.AddField(
            model_name="standing",
            name="is_listed",
            field=models.BooleanField(default=True),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(("is_listed", True)),
                fields=["board", "period", "first_day", "-score", "reached_at", "player"],
                name="listed_standings_in_order",
            ),
        ),
        migrations.AddIndex(
            model_name="band",
            index=models.Index(
                fields=["board", "period", "first_day", "top_score"], name="bands_in_order"
            ),
        ),
        migrations.RunPython(count_bands, migrations.RunPython.noop),
    ]
