"""The host picks the network that an invite names."""

from ipaddress import IPv4Address

import pytest

from campaigns.accounts.models import Person
from campaigns.members import addresses
from campaigns.members.addresses import Network
from tests.browser.screens import expect, faults_of


@pytest.fixture
def two_networks(settings, tmp_path, monkeypatch):
    settings.DATA_FOLDER, settings.ADDRESS_IS_FOUND = tmp_path, True
    settings.PUBLIC_URL = "http://192.168.56.1:8000"
    found = [
        Network("Ethernet 2", IPv4Address("192.168.56.1")),
        Network("Wi-Fi", IPv4Address("10.0.0.7")),
    ]
    monkeypatch.setattr(addresses, "networks", lambda: found)
    return found


def test_the_link_and_its_code_follow_the_pick_and_so_do_later_links(table, browse, two_networks):
    Person.objects.filter(pk=table.gm.person.pk).update(is_host=True)
    page = browse(table.gm, "members")
    page.get_by_role("button", name="Invite").first.click()
    link, code = page.get_by_label("Link", exact=True), page.locator("img.code")
    first, drawn = link.input_value(), code.get_attribute("src")
    assert first.startswith("http://192.168.56.1:8000/")

    page.get_by_text("Phones cannot open it?").click()
    page.get_by_label("The network that the phones are on").select_option("10.0.0.7 · Wi-Fi")

    expect(link).to_have_value(first.replace("192.168.56.1", "10.0.0.7"))
    assert code.get_attribute("src") != drawn
    assert not faults_of(page)
    assert "http://10.0.0.7:8000/" in table.gm.get("invite_link", table.invite.key).text


def test_a_gm_who_is_not_the_host_is_not_shown_the_networks(table, two_networks):
    assert "Wi-Fi" not in table.gm.get("invite_link", table.invite.key).text


def test_an_address_that_the_host_named_is_left_alone(table, two_networks, settings):
    Person.objects.filter(pk=table.gm.person.pk).update(is_host=True)
    settings.ADDRESS_IS_FOUND, settings.PUBLIC_URL = False, "http://table.example:8000"

    shown = table.gm.get("invite_link", table.invite.key).text

    assert "http://table.example:8000/" in shown
    assert "Wi-Fi" not in shown
