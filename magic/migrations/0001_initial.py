import campaigns.rules.names
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('characters', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Holding',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('grasp', models.CharField(default='book', max_length=8)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.libraryentry')),
                ('sheet', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.sheet')),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('campaign'), models.F('key'), name='magic_holding_key'), models.UniqueConstraint(models.F('sheet'), models.F('entry'), name='holding_once'), models.CheckConstraint(condition=models.Q(('grasp__in', ['book', 'studied', 'own'])), name='holding_grasp')],
            },
        ),
        migrations.CreateModel(
            name='Research',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('name', models.CharField(help_text='The direction.', max_length=80)),
                ('wish', models.TextField(blank=True)),
                ('points', models.PositiveSmallIntegerField(default=1)),
                ('stage', models.CharField(choices=[('open', 'Open'), ('succeeded', 'Succeeded'), ('answered', 'Answered'), ('fulfilled', 'Fulfilled'), ('shelved', 'Shelved')], default='open', max_length=10)),
                ('story', models.JSONField()),
                ('tried_in', models.SlugField(blank=True, db_index=False, help_text='The key of a pause.')),
                ('book_spell', models.ForeignKey(help_text='Set when the topic is to learn a spell as written.', null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.libraryentry')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('sheet', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.sheet')),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('campaign'), models.F('key'), name='magic_research_key'), models.UniqueConstraint(models.F('sheet'), models.F('book_spell'), name='research_a_book_spell_once'), models.CheckConstraint(condition=models.Q(('points__gte', 1)), name='research_has_points'), models.CheckConstraint(condition=models.Q(('stage__in', ['open', 'succeeded', 'answered', 'fulfilled', 'shelved'])), name='research_stage')],
            },
        ),
    ]
