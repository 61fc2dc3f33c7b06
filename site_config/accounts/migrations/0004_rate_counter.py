from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_look_alikes_opt_out_and_token_use"),
        ("api", "0002_move_rate_counter"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="RateCounter",
                    fields=[
                        ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                        ("count", models.PositiveIntegerField()),
                        (
                            "expires",
                            models.BigIntegerField(
                                db_index=True, help_text="In seconds since the epoch."
                            ),
                        ),
                    ],
                ),
            ],
        ),
    ]
