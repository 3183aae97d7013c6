"""Invites, for tests that seat someone after a removal."""

from campaigns.actions.members import invite
from campaigns.models.members import Invite


def invited_anew(table):
    """Returns the table with an open invite, since a removal revokes the one that it had."""
    table.invite = Invite.objects.get(key=table.gm.does(invite).result)
    return table
