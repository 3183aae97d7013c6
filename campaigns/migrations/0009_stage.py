import campaigns.rules.names
import django.contrib.postgres.fields
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0008_faces'),
    ]

    operations = [
        migrations.AddField(
            model_name='page',
            name='backdrop',
            field=models.CharField(blank=True, choices=[('road', 'Road'), ('forest', 'Forest'), ('marsh', 'Marsh'), ('mountains', 'Mountains'), ('shore', 'Shore'), ('camp', 'Camp'), ('village', 'Village'), ('castle', 'Castle'), ('ruins', 'Ruins'), ('inn', 'Inn'), ('cave', 'Cave'), ('crypt', 'Crypt')], default='', max_length=16),
        ),
        migrations.CreateModel(
            name='Handout',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('name', models.CharField(blank=True, max_length=80)),
                ('text', models.TextField(blank=True)),
                ('picture', models.FileField(blank=True, upload_to='')),
                ('face', models.SlugField(blank=True, db_index=False, help_text='Stands in for a picture.')),
                ('source', models.CharField(blank=True, help_text='As `kind/key`, for the GM.', max_length=120)),
                ('digest', models.SlugField(db_index=False, help_text='The same for the same content.')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Showing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('backdrop', models.CharField(blank=True, choices=[('road', 'Road'), ('forest', 'Forest'), ('marsh', 'Marsh'), ('mountains', 'Mountains'), ('shore', 'Shore'), ('camp', 'Camp'), ('village', 'Village'), ('castle', 'Castle'), ('ruins', 'Ruins'), ('inn', 'Inn'), ('cave', 'Cave'), ('crypt', 'Crypt')], max_length=16)),
                ('readers', django.contrib.postgres.fields.ArrayField(base_field=models.SlugField(), default=list, help_text='Members, unless to all.', size=None)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('handout', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.handout')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.AddConstraint(
            model_name='handout',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='campaigns_handout_key'),
        ),
        migrations.AddConstraint(
            model_name='showing',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='campaigns_showing_key'),
        ),
    ]
