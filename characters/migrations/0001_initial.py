import campaigns.rules.names
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Merchant',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('name', models.CharField(max_length=80)),
                ('description', models.TextField(blank=True)),
                ('is_open', models.BooleanField(default=False, help_text='Players know only an open one.')),
                ('sells_at_list', models.BooleanField(default=True, help_text='With no word from the GM.')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Pause',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('kind', models.CharField(choices=[('rest', 'A rest'), ('calm', 'A calm moment')], max_length=4)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Prompt',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('question', models.JSONField()),
                ('asked', models.JSONField()),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Sheet',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('name', models.CharField(max_length=80)),
                ('status', models.CharField(choices=[('draft', 'In the making'), ('submitted', 'Waits for the GM'), ('active', 'In play'), ('retired', 'Retired'), ('creature', 'Creature')], default='draft', max_length=10)),
                ('secrecy', models.CharField(default='open', max_length=8)),
                ('side', models.CharField(default='party', max_length=8)),
                ('progress', models.JSONField()),
                ('strength', models.PositiveSmallIntegerField(default=12)),
                ('dexterity', models.PositiveSmallIntegerField(default=12)),
                ('wisdom', models.PositiveSmallIntegerField(default=12)),
                ('constitution', models.PositiveSmallIntegerField(default=12)),
                ('intelligence', models.PositiveSmallIntegerField(default=12)),
                ('base_hp', models.PositiveIntegerField(default=1)),
                ('base_mana', models.PositiveIntegerField(default=0)),
                ('level', models.PositiveIntegerField(default=0)),
                ('race', models.JSONField(null=True)),
                ('traits', models.JSONField()),
                ('profession', models.JSONField(null=True)),
                ('specialty', models.CharField(blank=True, max_length=80)),
                ('skills', models.JSONField()),
                ('things', models.JSONField()),
                ('effects', models.JSONField()),
                ('listing', models.JSONField(null=True)),
                ('hp', models.IntegerField(default=1)),
                ('mana', models.PositiveIntegerField(default=0)),
                ('xp', models.PositiveIntegerField(default=0)),
                ('coins', models.PositiveIntegerField(default=0)),
                ('dead', models.BooleanField(default=False)),
                ('uses', models.JSONField()),
                ('damage_taken', models.PositiveIntegerField(default=0)),
                ('claims', models.JSONField()),
                ('held_xp', models.PositiveIntegerField(default=0, help_text="The GM's secret.")),
                ('merited', models.JSONField()),
                ('story', models.TextField(blank=True)),
                ('notes', models.TextField(blank=True, help_text='For its player and the GM alone.')),
                ('portrait', models.FileField(blank=True, upload_to='portraits')),
                ('borrower', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('player', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
            ],
        ),
        migrations.CreateModel(
            name='PauseChoice',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('pastime', models.SlugField(db_index=False)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('pause', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.pause')),
                ('sheet', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.sheet')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Offer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('selling', models.BooleanField(help_text='Whether `sheet` parts with the goods, or pays.')),
                ('goods', models.JSONField(null=True)),
                ('price', models.PositiveIntegerField(help_text='For all the goods.')),
                ('earlier', models.JSONField()),
                ('waits_for_sheet', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('merchant', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.merchant')),
                ('friend', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.sheet')),
                ('sheet', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.sheet')),
            ],
        ),
        migrations.CreateModel(
            name='Merit',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('deed', models.CharField(help_text='A skill, ability, spell or stat.', max_length=80)),
                ('amount', models.PositiveIntegerField()),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('sheet', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.sheet')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Stash',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('coins', models.PositiveIntegerField(default=0)),
                ('things', models.JSONField()),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Ware',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('spec', models.JSONField()),
                ('origin', models.JSONField(null=True)),
                ('price', models.PositiveIntegerField(help_text='The list price of one.')),
                ('quantity', models.PositiveIntegerField(help_text='Null when there is no end to it.', null=True)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('merchant', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.merchant')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='XpGain',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('amount', models.IntegerField()),
                ('source', models.CharField(choices=[('fight', 'Fights'), ('merit', 'Merits'), ('award', 'Awards and quests')], max_length=8)),
                ('number', models.PositiveBigIntegerField(help_text='Of the journal entry that tells of it.')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('sheet', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.sheet')),
            ],
        ),
        migrations.AddConstraint(
            model_name='merchant',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='characters_merchant_key'),
        ),
        migrations.AddConstraint(
            model_name='pause',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='characters_pause_key'),
        ),
        migrations.AddConstraint(
            model_name='pause',
            constraint=models.UniqueConstraint(models.F('campaign'), name='one_pause_at_a_time'),
        ),
        migrations.AddConstraint(
            model_name='pause',
            constraint=models.CheckConstraint(condition=models.Q(('kind__in', ['rest', 'calm'])), name='pause_kind'),
        ),
        migrations.AddConstraint(
            model_name='prompt',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='characters_prompt_key'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='characters_sheet_key'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(('strength__range', (1, 99))), name='sheet_strength_in_range'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(('dexterity__range', (1, 99))), name='sheet_dexterity_in_range'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(('wisdom__range', (1, 99))), name='sheet_wisdom_in_range'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(('constitution__range', (1, 99))), name='sheet_constitution_in_range'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(('intelligence__range', (1, 99))), name='sheet_intelligence_in_range'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(('base_hp__gte', 1)), name='sheet_has_hp'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(('dead', False), ('hp__lt', 0), _connector='OR'), name='sheet_dead_below_zero'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(('status__in', ['draft', 'submitted', 'active', 'retired', 'creature'])), name='sheet_status'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(('secrecy__in', ['open', 'words', 'name', 'hidden'])), name='sheet_secrecy'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(('side__in', ['party', 'foes'])), name='sheet_side'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.CheckConstraint(condition=models.Q(models.Q(('listing__isnull', False), ('status', 'creature')), models.Q(models.Q(('status', 'creature'), _negated=True), ('listing__isnull', True)), _connector='OR'), name='sheet_only_creatures_are_listed'),
        ),
        migrations.AddConstraint(
            model_name='pausechoice',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='characters_pausechoice_key'),
        ),
        migrations.AddConstraint(
            model_name='offer',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='characters_offer_key'),
        ),
        migrations.AddConstraint(
            model_name='offer',
            constraint=models.CheckConstraint(condition=models.Q(('merchant__isnull', True), ('friend__isnull', True), _connector='XOR'), name='offer_has_one_other_side'),
        ),
        migrations.AddConstraint(
            model_name='offer',
            constraint=models.CheckConstraint(condition=models.Q(('friend', models.F('sheet')), _negated=True), name='offer_is_to_another'),
        ),
        migrations.AddConstraint(
            model_name='merit',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='characters_merit_key'),
        ),
        migrations.AddConstraint(
            model_name='stash',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='characters_stash_key'),
        ),
        migrations.AddConstraint(
            model_name='stash',
            constraint=models.UniqueConstraint(models.F('campaign'), name='one_stash_a_campaign'),
        ),
        migrations.AddConstraint(
            model_name='ware',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='characters_ware_key'),
        ),
        migrations.AddIndex(
            model_name='xpgain',
            index=models.Index(fields=['sheet', 'number'], name='xp_gain_latest'),
        ),
        migrations.AddConstraint(
            model_name='xpgain',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='characters_xpgain_key'),
        ),
    ]
