import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import campaigns.rules.names


def revoke_what_the_removed_know(apps, schema_editor):
    """Barring one account from a link did not keep its owner out under another."""
    invites = apps.get_model("campaigns", "Invite").objects.filter(purpose="join")
    barred = apps.get_model("campaigns", "Member").objects.filter(removed=True).exclude(barred_from=[])
    for member in barred.exclude(person=None):
        invites.filter(campaign=member.campaign_id, key__in=member.barred_from).update(revoked=True)
    barred.update(expelled=True)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_quotas")]

    operations = [
        migrations.AddField(
            model_name="member",
            name="expelled",
            field=models.BooleanField(default=False, help_text="Removed by a GM, who may undo that."),
        ),
        migrations.RunPython(revoke_what_the_removed_know, migrations.RunPython.noop),
        migrations.RemoveField(model_name="member", name="barred_from"),
        migrations.CreateModel(
            name="SeatRequest",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.SlugField(db_index=False, default=campaigns.rules.names.new_key)),
                ("campaign", models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign")),
                ("member", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.member")),
                ("person", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="seat_requests", to=settings.AUTH_USER_MODEL)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(models.F("campaign"), models.F("key"), name="campaigns_seatrequest_key"),
                    models.UniqueConstraint(models.F("campaign"), models.F("person"), name="one_request_a_person"),
                ],
            },
        ),
    ]
