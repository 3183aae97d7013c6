import campaigns.models.members
import campaigns.rules.names
import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Person',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('password', models.CharField(max_length=128, verbose_name='password')),
                ('last_login', models.DateTimeField(blank=True, null=True, verbose_name='last login')),
                ('name', models.CharField(max_length=80, unique=True)),
                ('folded', models.TextField(unique=True)),
                ('language', models.CharField(blank=True, choices=[('en', 'English'), ('ru', 'Русский')], max_length=8)),
                ('is_host', models.BooleanField(default=False)),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Campaign',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(default=campaigns.rules.names.new_key, unique=True)),
                ('name', models.CharField(max_length=80)),
                ('language', models.CharField(choices=[('en', 'English'), ('ru', 'Русский')], max_length=8)),
                ('house_rules', models.JSONField()),
                ('phase', models.CharField(choices=[('play', 'Play'), ('pause', 'Pause'), ('fight', 'Fight')], default='play', max_length=8)),
                ('clock', models.PositiveBigIntegerField(default=480, help_text='Minutes of game time.')),
                ('number', models.PositiveBigIntegerField(default=0, help_text='Of its latest journal entry.')),
                ('is_sample', models.BooleanField(default=False)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('deleted', models.DateTimeField(null=True)),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='EntryLink',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('digest', models.CharField(max_length=64, unique=True)),
                ('purpose', models.CharField(choices=[('host', 'Host'), ('new_password', 'New Password'), ('sample', 'Sample')], max_length=16)),
                ('expires', models.DateTimeField(null=True)),
                ('person', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Member',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('name', models.CharField(max_length=80)),
                ('role', models.CharField(choices=[('gm', 'GM'), ('player', 'Player')], max_length=8)),
                ('removed', models.BooleanField(default=False)),
                ('barred_from', django.contrib.postgres.fields.ArrayField(base_field=models.SlugField(), default=list, help_text='Invites that were open at their removal.', size=None)),
                ('real_dice', models.BooleanField(default=False)),
                ('seen', models.DateTimeField(null=True)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('person', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='seats', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='LibraryEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('kind', models.SlugField(db_index=False)),
                ('name', models.CharField(max_length=80)),
                ('folded', models.TextField()),
                ('revision', models.PositiveIntegerField(default=1)),
                ('stored', models.JSONField(help_text="The spec, as its kind's codec writes it.")),
                ('hidden', models.BooleanField(default=False, help_text='Only the GM finds it.')),
                ('archived', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('author', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
            ],
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveBigIntegerField()),
                ('action', models.CharField(max_length=80)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('clock', models.PositiveBigIntegerField(help_text="The campaign's clock after the action.")),
                ('facts', models.JSONField(default=list, help_text='Each with its kind and who may read it.')),
                ('public', models.BooleanField(default=False)),
                ('readers', django.contrib.postgres.fields.ArrayField(base_field=models.SlugField(), default=list, help_text='Keys of members.', size=None)),
                ('about', django.contrib.postgres.fields.ArrayField(base_field=models.SlugField(), default=list, help_text='Keys of sheets.', size=None)),
                ('topics', django.contrib.postgres.fields.ArrayField(base_field=models.SlugField(), default=list, size=None)),
                ('words', models.TextField(blank=True, help_text='Narrows a search; holds secrets too.')),
                ('repeat_key', models.CharField(max_length=64)),
                ('result', models.TextField(blank=True, help_text='What the action returned, for a repeat.')),
                ('rolled', models.BooleanField(default=False)),
                ('changes', models.JSONField(help_text='How to undo it. Null once off the stack.', null=True)),
                ('undone', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('actor', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
            ],
        ),
        migrations.CreateModel(
            name='Proposal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('kind', models.SlugField(db_index=False)),
                ('subject', models.SlugField(blank=True, db_index=False, help_text='The key of its sheet.')),
                ('entry', models.SlugField(blank=True, db_index=False, help_text='The library entry that it asks for, or became.')),
                ('state', models.CharField(choices=[('draft', 'Draft'), ('pending', 'Waits for the GM'), ('returned', 'Changes asked'), ('countered', 'Counter-offer'), ('approved', 'Approved'), ('rejected', 'Rejected'), ('withdrawn', 'Withdrawn')], default='draft', max_length=10)),
                ('stored', models.JSONField(help_text='The version on the table.', null=True)),
                ('version', models.SlugField(blank=True, db_index=False, help_text='What a decision names.')),
                ('draft', models.JSONField(help_text='As its author saved it before sending it.', null=True)),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Remark',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('move', models.CharField(choices=[('submit', 'proposes'), ('revise', 'sends a new version'), ('counter', 'makes a counter-offer'), ('return', 'asks for changes'), ('approve', 'approves'), ('accept', 'accepts the counter-offer'), ('reject', 'rejects'), ('withdraw', 'withdraws the proposal'), ('comment', 'writes')], max_length=10)),
                ('text', models.TextField(blank=True)),
                ('stored', models.JSONField(help_text='The version that it put on the table.', null=True)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('proposal', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.proposal')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Invite',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ('purpose', models.CharField(choices=[('join', 'Join'), ('watch', 'Watch')], default='join', max_length=8)),
                ('token', models.CharField(default=campaigns.models.members.new_token, max_length=64, unique=True)),
                ('expires', models.DateTimeField(null=True)),
                ('revoked', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(models.F('campaign'), models.F('key'), name='campaigns_invite_key')],
            },
        ),
        migrations.AddConstraint(
            model_name='member',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='campaigns_member_key'),
        ),
        migrations.AddConstraint(
            model_name='member',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('person'), name='one_seat_a_person'),
        ),
        migrations.AddConstraint(
            model_name='libraryentry',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('kind'), models.F('key'), name='one_key_a_kind'),
        ),
        migrations.AddConstraint(
            model_name='libraryentry',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('kind'), models.F('folded'), name='one_name_a_kind'),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(condition=models.Q(('changes__isnull', False)), fields=['campaign', 'number'], name='undo_stack'),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=django.contrib.postgres.indexes.GinIndex(fields=['about'], name='entry_about'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('number'), name='entry_number'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(models.F('actor'), models.F('repeat_key'), models.F('action'), name='entry_acts_once'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.CheckConstraint(condition=models.Q(('undone', False), ('changes__isnull', True), _connector='OR'), name='entry_undone_once'),
        ),
        migrations.AddIndex(
            model_name='proposal',
            index=models.Index(fields=['campaign', 'state'], name='proposals_by_state'),
        ),
        migrations.AddConstraint(
            model_name='proposal',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='campaigns_proposal_key'),
        ),
        migrations.AddConstraint(
            model_name='proposal',
            constraint=models.CheckConstraint(condition=models.Q(('state__in', ['draft', 'pending', 'returned', 'countered', 'approved', 'rejected', 'withdrawn'])), name='proposal_state'),
        ),
        migrations.AddConstraint(
            model_name='proposal',
            constraint=models.CheckConstraint(condition=models.Q(('stored__isnull', False), models.Q(('draft__isnull', False), ('state', 'draft')), _connector='OR'), name='proposal_has_text'),
        ),
        migrations.AddConstraint(
            model_name='remark',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('key'), name='campaigns_remark_key'),
        ),
    ]
