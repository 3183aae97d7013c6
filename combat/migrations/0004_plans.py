from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('combat', '0003_adventures'),
    ]

    operations = [
        migrations.AddField(
            model_name='fight',
            name='plans',
            field=models.JSONField(default={'v': 1, 'value': []}),
            preserve_default=False,
        ),
    ]
