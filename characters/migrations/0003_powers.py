from django.db import migrations, models

EMPTY = {"v": 1, "value": []}


class Migration(migrations.Migration):
    dependencies = [("characters", "0002_lapsed_offers_and_secret_merits")]

    operations = [
        migrations.AddField("sheet", "steady", models.JSONField(default=EMPTY), preserve_default=False),
        migrations.AddField("sheet", "spent", models.JSONField(default=EMPTY), preserve_default=False),
        migrations.AddField("sheet", "temp_hp", models.PositiveIntegerField(default=0)),
        migrations.AddField(
            "sheet",
            "summoner",
            models.SlugField(blank=True, db_index=False, help_text="A sheet's key."),
        ),
    ]
