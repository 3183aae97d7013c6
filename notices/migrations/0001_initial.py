import campaigns.rules.names
import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
import notices.links.models
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0011_unread_talk'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Duty',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('holder', models.SlugField()),
                ('until', models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name='Handle',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('username', models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name='Channel',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('address', models.BigIntegerField(help_text="Telegram's id of the group.", null=True)),
                ('webhook', models.TextField(blank=True, help_text="Discord's id and token, with a slash.")),
                ('title', models.TextField(blank=True)),
                ('told', models.PositiveBigIntegerField(help_text='The last entry that it has been told.')),
                ('recapped', models.PositiveBigIntegerField(help_text='The last entry that a recap has covered.')),
                ('recap_due', models.DateTimeField(null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Chat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('address', models.BigIntegerField(help_text="Telegram's id of the chat.", unique=True)),
                ('title', models.TextField(help_text='Their name in Telegram.')),
                ('concerns', django.contrib.postgres.fields.ArrayField(base_field=models.SlugField(), default=notices.links.models.every_concern, size=None)),
                ('person', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('seat', models.ForeignKey(help_text='Where their words go.', null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='campaigns.member')),
            ],
        ),
        migrations.CreateModel(
            name='Ear',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('looked', models.BigIntegerField(default=-1, help_text='What waits was last worked out at it.')),
                ('heard', models.PositiveBigIntegerField(help_text='The game is told up to it.')),
                ('heard_talk', models.PositiveBigIntegerField()),
                ('told', django.contrib.postgres.fields.ArrayField(base_field=models.PositiveBigIntegerField(), default=list, help_text='The latest told.', size=None)),
                ('has_acted', models.BooleanField(default=False, help_text='So they want to know how it went.')),
                ('chat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='notices.chat')),
                ('member', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.member')),
            ],
        ),
        migrations.CreateModel(
            name='Letter',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(default=campaigns.rules.names.new_key, help_text="Its buttons' repeat key.", unique=True)),
                ('for_a_gm', models.BooleanField(default=False)),
                ('text', models.TextField()),
                ('mark', models.TextField(blank=True, help_text='Names what waits, and all that it rests on.')),
                ('keyboard', models.JSONField(default=list, help_text='Rows of labels and places in `choices`.')),
                ('choices', models.JSONField(default=list)),
                ('message', models.BigIntegerField(help_text="Telegram's id, once it is sent.", null=True)),
                ('is_over', models.BooleanField(default=False, help_text='Its buttons are to be taken off.')),
                ('due', models.DateTimeField(default=django.utils.timezone.now)),
                ('expires', models.DateTimeField(null=True)),
                ('failures', models.PositiveIntegerField(default=0)),
                ('channel', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='notices.channel')),
                ('chat', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='notices.chat')),
                ('member', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.member')),
            ],
        ),
        migrations.CreateModel(
            name='LinkCode',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('digest', models.CharField(max_length=64, unique=True)),
                ('expires', models.DateTimeField()),
                ('campaign', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('person', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.AddConstraint(
            model_name='channel',
            constraint=models.CheckConstraint(condition=models.Q(('address__isnull', True), ('webhook', ''), _connector='XOR'), name='channel_of_one_sort'),
        ),
        migrations.AddConstraint(
            model_name='letter',
            constraint=models.CheckConstraint(condition=models.Q(('chat__isnull', True), ('channel__isnull', True), _connector='XOR'), name='letter_has_a_reader'),
        ),
    ]
