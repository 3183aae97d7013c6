"""Entries keep what overruling and undo need, and those already overruled are struck."""

import django.contrib.postgres.fields
from django.db import migrations, models

STRIKE_THE_OVERRULED = """
UPDATE campaigns_entry earlier SET overruled = true, undone = true, changes = NULL
FROM campaigns_entry later, jsonb_array_elements(later.facts) fact
WHERE later.action IN ('campaigns.overrule_roll', 'combat.overrule') AND NOT later.undone
  AND fact ->> 'kind' = 'RollOverruled'
  AND earlier.campaign_id = later.campaign_id
  AND earlier.number = (fact -> 'value' ->> 'entry')::bigint
"""


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='entry',
            name='overruled',
            field=models.BooleanField(default=False, help_text='Struck for the GM, at least.'),
        ),
        migrations.AddField(
            model_name='entry',
            name='replay',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='entry',
            name='wrote',
            field=django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list, help_text="An aside's rows and columns.", size=None),
        ),
        migrations.AlterField(
            model_name='entry',
            name='undone',
            field=models.BooleanField(default=False, help_text='Struck for everyone.'),
        ),
        migrations.RunSQL(STRIKE_THE_OVERRULED, migrations.RunSQL.noop),
    ]
