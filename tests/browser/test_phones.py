"""What an iPhone does and lacks, staged in Chromium, since no engine on a desktop has it all."""

from tests.browser.screens import expect
from tests.combat.fights.arena import Arena, fighter, foe

OLD_IPHONE = """
    delete AbortSignal.timeout;
    delete Navigator.prototype.vibrate;
    navigator.audioSession = { type: "auto" };
"""


def test_a_page_that_wakes_does_not_trust_its_socket(table, browse):
    page, sockets, dead = browse(table.owner), [], []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda frame: socket in dead or socket.send(frame))

    page.route_web_socket("**/live/**", relay)
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # timers stand still in a sleeping page, so no silence is noticed
    page.reload()
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")
    dead += sockets
    table.seat("Newcomer")

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(page.get_by_text("Newcomer joins the table.")).to_be_visible()


def test_an_old_iphone_follows_a_fight_without_a_socket(table, browse):
    fighter(table)
    page = browse(table.owner, "fight")
    page.add_init_script(OLD_IPHONE)
    page.route_web_socket("**/live/**", lambda socket: socket.close())
    page.reload()

    Arena(table, foe())

    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()


def test_an_iphone_is_offered_no_vibration_and_chimes_on_silent_only_if_asked(table, browse):
    page = browse(table.owner, "fight")
    page.get_by_text("Sound and keys on this device").click()
    expect(page.get_by_label("Vibrate on my turn")).to_be_visible()
    page.add_init_script(OLD_IPHONE)
    page.reload()
    page.get_by_text("Sound and keys on this device").click()
    assert page.evaluate("navigator.audioSession.type") == "auto"

    page.get_by_label("Chime on my turn").check()

    assert page.evaluate("navigator.audioSession.type") == "playback"
    expect(page.get_by_label("Vibrate on my turn")).to_be_hidden()
