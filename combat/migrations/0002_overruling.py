"""A turn's dice are kept on its journal entry, like any other step's."""

from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('combat', '0001_initial'),
    ]

    operations = [
        migrations.RemoveField(
            model_name='fight',
            name='last_played',
        ),
    ]
