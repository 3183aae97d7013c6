"""Founding, renaming, deleting and bringing back a campaign."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

from campaigns.accounts.models import Person
from campaigns.core.act import Act, Intent
from campaigns.core.action import Action, aside
from campaigns.core.models import Campaign
from campaigns.core.viewer import NOT_IN_IT
from campaigns.home.journal import CampaignRenamed, Founded
from campaigns.journal.models import Entry
from campaigns.library.actions.entries import copy_starter_set
from campaigns.library.editions import present_mark
from campaigns.members.models.members import Member, Role
from campaigns.pictures.storage import discard_pictures_of
from campaigns.quotas.queries import require_right_to_found
from campaigns.rules.names import Key, Name
from campaigns.rules.refusals import NotFound

KEPT_AFTER_DELETION = timedelta(days=30)


@transaction.atomic
def found_campaign(
    person: Person, name: str, language: str, *, repeat_key: str, is_sample: bool = False
) -> Member:
    """Returns the founder's seat as GM."""
    if earlier := seat_made_by(person, _open_campaign, repeat_key):
        return earlier
    require_right_to_found(person)
    campaign = Campaign.objects.create(
        name=name,
        language=language,
        is_sample=is_sample,
        founder=person,
        starter_seen=present_mark(language),
    )
    gm = Member.objects.create(campaign=campaign, person=person, name=person.name, role=Role.GM)
    _open_campaign(Intent(gm, repeat_key))
    return gm


def seat_made_by(person: Person, opening: Action[[]], repeat_key: str) -> Member | None:
    """Returns the seat that an earlier click made. With no campaign yet, it locks the person."""
    Person.objects.select_for_update(no_key=True).get(pk=person.pk)
    entries = Entry.objects.filter(actor__person=person, repeat_key=repeat_key, action=opening.name)
    return next((entry.actor for entry in entries), None)


@aside("campaigns._open_campaign")
def _open_campaign(act: Act) -> None:
    copy_starter_set(act)
    act.journal(Founded(act.campaign.name, act.member.name))


@aside("campaigns.rename_campaign")
def rename_campaign(act: Act, name: Name) -> None:
    act.require_gm()
    act.change(act.campaign, name=name)
    act.journal(CampaignRenamed(name))


@aside("campaigns.delete_campaign")
def delete_campaign(act: Act) -> None:
    act.require_gm()
    act.change(act.campaign, deleted=timezone.now())


def bring_back(person: Person, campaign: Key) -> None:
    seat = Member.objects.filter(person=person, campaign__key=campaign, role=Role.GM, removed=False)
    if not Campaign.objects.filter(pk__in=seat.values("campaign")).update(deleted=None):
        raise NotFound(NOT_IN_IT)


def purge_deleted() -> None:
    overdue = Campaign.objects.filter(deleted__lt=timezone.now() - KEPT_AFTER_DELETION)
    with transaction.atomic():
        for campaign in overdue.select_for_update():
            transaction.on_commit(partial(discard_pictures_of, campaign))
            campaign.delete()
