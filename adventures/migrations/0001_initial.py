import campaigns.rules.names
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0010_adventures'),
    ]

    operations = [
        migrations.CreateModel(
            name='Reminder',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('label', models.CharField(max_length=80)),
                ('schedule', models.JSONField()),
                ('due', models.PositiveBigIntegerField(help_text="By the campaign's clock.")),
                ('table', models.SlugField(blank=True, db_index=False, help_text="The key of a table's page.")),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(models.F('campaign'), models.F('key'), name='adventures_reminder_key')],
            },
        ),
        migrations.CreateModel(
            name='Result',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('title', models.CharField(blank=True, max_length=80)),
                ('page', models.SlugField(blank=True, db_index=False, help_text='Where it was set off.')),
                ('draws', models.JSONField()),
                ('secret', models.BooleanField(default=True)),
                ('is_reminder', models.BooleanField(default=False)),
                ('minutes_left', models.PositiveIntegerField(default=0, help_text='Of the move that it stopped.')),
                ('rest', models.SlugField(blank=True, db_index=False, help_text='The pause that it stopped.')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(models.F('campaign'), models.F('key'), name='adventures_result_key')],
            },
        ),
    ]
