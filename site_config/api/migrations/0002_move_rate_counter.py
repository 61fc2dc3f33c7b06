from django.db import migrations


class Migration(migrations.Migration):
    """The table, with its rows, passes to the accounts app."""

    dependencies = [("api", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[migrations.AlterModelTable("RateCounter", "accounts_ratecounter")],
            state_operations=[migrations.DeleteModel("RateCounter")],
        ),
    ]
