import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def name_founders(apps, schema_editor):
    """A campaign's earliest GM is taken for its founder."""
    gms = apps.get_model("campaigns", "Member").objects.filter(
        campaign=models.OuterRef("pk"), role="gm", person__isnull=False
    )
    apps.get_model("campaigns", "Campaign").objects.update(
        founder=models.Subquery(gms.order_by("pk").values("person")[:1])
    )


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0002_overruling'),
    ]

    operations = [
        migrations.AddField(
            model_name='campaign',
            name='founder',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.CreateModel(
            name='Quotas',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('anyone_may_start', models.BooleanField(default=True)),
                ('campaigns_each', models.PositiveIntegerField(help_text='That a person may start.', null=True)),
                ('megabytes_each', models.PositiveIntegerField(help_text='That a campaign may store.', null=True)),
                ('founders', models.ManyToManyField(help_text='Unless anyone may.', related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.RunPython(name_founders, migrations.RunPython.noop),
    ]
