from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('characters', '0004_faces'),
    ]

    operations = [
        migrations.AddField(
            model_name='pause',
            name='rested',
            field=models.PositiveSmallIntegerField(default=0, help_text='Minutes, until interrupted.'),
        ),
    ]
