from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sudoku", "0004_edit_log"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="is_overdue",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="game",
            name="percent_at_once",
            field=models.PositiveSmallIntegerField(null=True, verbose_name="arrived at once (%)"),
        ),
        migrations.AddField(
            model_name="game",
            name="timeline",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="anchor",
            field=models.PositiveIntegerField(db_index=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="fingerprint",
            field=models.CharField(db_index=True, default="", editable=False, max_length=32),
        ),
    ]
