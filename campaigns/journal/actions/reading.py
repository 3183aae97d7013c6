"""Who has yet to read what was said. That is no part of the game, so no entry tells of it."""

from collections.abc import Collection

from django.db import transaction

from campaigns.core.act import Act
from campaigns.core.action import lock
from campaigns.live.publish import publish_reading
from campaigns.members.models.members import Member

MOST_UNREAD = 99  # of each sort; the oldest are then taken as read


def leave_unread(act: Act, whispered_to: Collection[Member | None] | None) -> None:
    """Notes this action's entry as unread by all the others or, if a whisper, by its readers."""
    column = "unread_talk" if whispered_to is None else "unread_whispers"
    readers = [
        member
        for member in act.rows(Member, removed=False, person__isnull=False)
        if member != act.member and (whispered_to is None or member.is_gm or member in whispered_to)
    ]
    for member in readers:
        unread = [*getattr(member, column), act.campaign.number + 1]
        setattr(member, column, unread[-MOST_UNREAD:])
    Member.objects.bulk_update(readers, [column])


@transaction.atomic
def mark_read(member: Member, numbers: Collection[int]) -> None:
    lock(member.campaign_id)
    member.refresh_from_db(fields=["unread_talk", "unread_whispers"])
    member.unread_talk = [one for one in member.unread_talk if one not in numbers]
    member.unread_whispers = [one for one in member.unread_whispers if one not in numbers]
    member.save(update_fields=["unread_talk", "unread_whispers"])
    publish_reading(member)
