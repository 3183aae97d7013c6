"""A page that was drawn for another role does not stay open."""

import pytest

from campaigns.members.actions.members import set_role
from campaigns.members.models.members import Role
from tests.browser.screens import expect


@pytest.mark.parametrize("by", ["socket", "polling"])
def test_a_page_reloads_when_its_reader_is_made_a_gm_or_a_player(table, browse, by):
    page = browse(table.owner, "members")
    if by == "polling":
        page.route_web_socket("**/live/**", lambda socket: socket.close())
        page.reload()
    invite = page.get_by_role("button", name="Invite players")

    table.gm.does(set_role, table.owner.member.key, Role.GM)
    expect(invite).to_be_visible()
    table.gm.does(set_role, table.owner.member.key, Role.PLAYER)

    expect(invite).to_have_count(0)
    expect(page.get_by_role("heading", name="People")).to_be_visible()
