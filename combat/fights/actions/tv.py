"""The link by which a screen watches the table."""

from campaigns.core.act import Act
from campaigns.core.action import aside
from campaigns.members.actions.members import invite
from campaigns.members.models.members import Invite


@aside("combat.share_table_view")
def share_table_view(act: Act) -> str | None:
    """Returns the key of the link that holds, or of a new one if that has been revoked."""
    act.require_gm()
    for link in act.rows(Invite, purpose=Invite.Purpose.WATCH, revoked=False):
        return link.key
    return invite.within(act, Invite.Purpose.WATCH)
