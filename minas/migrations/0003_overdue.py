from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("minas", "0002_boards_and_statistics"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="is_overdue",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
