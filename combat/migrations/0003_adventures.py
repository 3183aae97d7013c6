from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('combat', '0002_overruling'),
    ]

    operations = [
        migrations.AddField(
            model_name='fight',
            name='treasure',
            field=models.JSONField(default={'v': 1, 'value': {}}),
            preserve_default=False,
        ),
    ]
