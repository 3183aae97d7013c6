import django.contrib.postgres.fields
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0010_adventures'),
    ]

    operations = [
        migrations.AddField(
            model_name='member',
            name='came_back',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='member',
            name='left',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='member',
            name='unread_talk',
            field=django.contrib.postgres.fields.ArrayField(base_field=models.PositiveBigIntegerField(), default=list, size=None),
        ),
        migrations.AddField(
            model_name='member',
            name='unread_whispers',
            field=django.contrib.postgres.fields.ArrayField(base_field=models.PositiveBigIntegerField(), default=list, size=None),
        ),
    ]
