"""Deleting one's own account. Its seats stay behind, since journals name them."""

from django.db import transaction
from django.utils.translation import gettext_noop

from campaigns.accounts.models import Person
from campaigns.core.act import Intent
from campaigns.core.action import lock
from campaigns.core.viewer import seats
from campaigns.home.actions import delete_campaign
from campaigns.members.actions.members import remove_member
from campaigns.members.models.members import Member, Role
from campaigns.rules.refusals import Refusal


@transaction.atomic
def delete_account(person: Person) -> None:
    """Deletes an account, and any campaign in which nobody else plays.

    Its characters pass to their GMs. A sample's stand-ins, who have no password, count as nobody.
    """
    for seat in seats().filter(person=person).order_by("campaign"):
        campaign = lock(seat.campaign_id)
        others = seats().filter(campaign=campaign).exclude(pk=seat.pk)
        if others.filter(role=Role.GM).exists():
            remove_member(Intent(seat), seat.key)
        elif others.filter(person__in=Person.objects.with_password()).exists():
            raise Refusal(
                gettext_noop(
                    "You are the only GM of “%(campaign)s”. "
                    "Make someone else its GM, or delete it, first."
                ),
                campaign=campaign.name,
            )
        else:
            delete_campaign(Intent(seat))
    Member.objects.filter(person=person).update(removed=True)
    person.delete()
