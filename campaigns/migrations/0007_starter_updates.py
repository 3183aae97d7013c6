from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0006_circumstances")]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="starter_seen",
            field=models.SlugField(
                blank=True,
                db_index=False,
                default="",
                help_text="The starter set that the GM last saw.",
            ),
        ),
        migrations.AddField(
            model_name="libraryentry",
            name="starter_taken",
            field=models.SlugField(
                blank=True,
                db_index=False,
                default="",
                help_text="The starter version's fingerprint.",
            ),
        ),
    ]
