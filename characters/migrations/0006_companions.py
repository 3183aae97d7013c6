from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('characters', '0005_adventures'),
    ]

    operations = [
        migrations.AddField(
            model_name='sheet',
            name='kept',
            field=models.BooleanField(default=False, help_text="It is its summoner's for good."),
        ),
    ]
