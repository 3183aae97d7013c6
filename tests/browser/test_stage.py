"""Showing, on real phones and a TV."""

from base64 import b64encode

from characters.kinds import THING
from characters.rules.specs import ThingSpec
from tests.browser.screens import LAPTOP, PHONE, TV, expect, faults_of
from tests.campaigns.stage.shown import handout
from tests.campaigns.world.lore import page
from tests.characters.heroes import photo
from tests.magic.casters import in_library

PASTE = """bytes => {
  const clipboardData = new DataTransfer();
  const content = Uint8Array.from(atob(bytes), (one) => one.charCodeAt(0));
  clipboardData.items.add(new File([content], "map.jpg", { type: "image/jpeg" }));
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def live_page(browse, *args, **options):
    screen = browse(*args, **options)
    expect(screen.locator("#connection")).to_have_attribute("data-state", "live")
    return screen


def is_drawn(picture):
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def test_a_scene_reaches_two_phones_and_the_tv_and_a_secret_handout_one_phone(table, browse):
    key = page(table, "The crypt", text="Candles burn.", secret="A ghoul waits.", readers=[])
    table.gm.post("describe_page", key, backdrop="crypt")
    gm = live_page(browse, table.gm, "page", key, size=LAPTOP)
    at_table = live_page(browse, table.other, dark=True)
    elsewhere = live_page(browse, table.owner, "world")
    tv = live_page(browse, None, "tv", table.watching_link().token, size=TV)

    gm.get_by_role("button", name="Show now").click()

    expect(at_table.get_by_role("region", name="The scene")).to_contain_text("Candles burn.")
    expect(elsewhere.get_by_role("dialog")).to_contain_text("Candles burn.")
    expect(tv.locator(".showpiece")).to_contain_text("Candles burn.")
    for screen in (at_table, elsewhere, tv):
        is_drawn(screen.locator("img[src*='/backdrops/crypt/']"))
        assert "ghoul" not in screen.content()
        assert faults_of(screen) == []
    elsewhere.keyboard.press("Escape")

    gm.evaluate(PASTE, b64encode(photo((900, 600)).read()).decode())
    gm.get_by_label("Title").fill("The way out")
    gm.get_by_label("Oleg").check()
    assert faults_of(gm) == []
    gm.get_by_role("dialog").get_by_role("button", name="Show to chosen players").click()

    is_drawn(elsewhere.get_by_role("dialog").get_by_alt_text("The way out"))
    assert faults_of(elsewhere) == []
    # Once a later push has arrived, the secret would have too.
    table.gm.post("show_new", name="A door", picture=photo())
    for screen, scene in ((at_table, ".scene"), (tv, ".showpiece")):
        is_drawn(screen.locator(f"{scene} img[srcset]"))
        assert "The way out" not in screen.content()
    at_table.goto(table.url("handouts"))
    expect(at_table.get_by_role("heading", level=2)).to_have_text(["A door", "The crypt"])


def test_a_player_who_is_typing_is_not_interrupted_and_a_mistake_is_taken_back(table, browse):
    gm = live_page(browse, table.gm, size=LAPTOP)
    phone = live_page(browse, table.owner, "search")
    phone.get_by_role("searchbox").fill("swo")

    gm.get_by_role("button", name="Show…").click()
    gm.get_by_label("Title").fill("A letter")
    gm.keyboard.press("Enter")

    news = phone.get_by_role("button", name="The GM shows “A letter”.")
    expect(news).to_be_visible()
    expect(phone.get_by_role("searchbox")).to_be_focused()
    phone.reload()
    news.click()
    expect(phone.get_by_role("dialog")).to_contain_text("A letter")
    expect(phone.locator("[data-news]")).to_be_hidden()

    gm.get_by_role("region", name="The scene").get_by_role("button", name="Take back").click()

    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_a_page_tapped_in_the_dialog_goes_only_to_the_players_who_are_ticked(table, browse):
    page(table, "The vault", readers=[])
    gm = browse(table.gm)

    gm.get_by_role("button", name="Show…").click()
    gm.get_by_role("dialog").get_by_label("Oleg").check()
    gm.get_by_role("button", name="The vault").click()

    expect(gm.locator(".toast")).to_contain_text("The GM shows “The vault”. Only for: Oleg.")


def test_a_map_is_zoomed_by_pinch_wheel_and_button_and_moved_by_dragging(table, browse):
    phone = browse(table.owner, "handout", handout(table, picture=photo((1800, 1200))))
    phone.get_by_role("link", name="The map").click()
    view = phone.locator(".zoom-view")
    picture = view.get_by_alt_text("The map")
    expect(picture).to_have_js_property("width", 360)
    assert faults_of(phone) == []

    touch = phone.context.new_cdp_session(phone)
    for kind, apart in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)):
        fingers = [{"x": 180 + way * apart, "y": 340, "id": way + 1} for way in (-1, 1) if apart]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(picture).to_have_js_property("width", 1080)
    left = view.evaluate("view => view.scrollLeft")
    assert abs(left - 360) < 8  # the middle stays between the fingers

    phone.mouse.move(200, 300)
    phone.mouse.down()
    phone.mouse.move(100, 300)
    phone.mouse.up()
    expect(view).to_have_js_property("scrollLeft", left + 100)
    phone.get_by_role("button", name="Zoom out").click()
    expect(picture).to_have_js_property("width", 675)
    phone.mouse.move(200, 300)
    phone.mouse.wheel(0, -200)
    expect(picture).to_have_js_property("width", 955)


def test_a_tapped_backdrop_is_shown_with_what_was_typed(table, browse):
    gm = browse(table.gm)

    gm.get_by_role("button", name="Show…").click()
    gm.get_by_label("Title").fill("The Blue Boar")
    gm.get_by_role("button", name="Inn", exact=True).click()

    scene = gm.get_by_role("region", name="The scene")
    expect(scene).to_contain_text("The Blue Boar")
    is_drawn(scene.locator("img[src*='/backdrops/inn/']"))


def test_a_thing_without_a_picture_leaves_the_rest_of_the_tv_in_sight(table, browse):
    table.gm.post("show_source", THING.name, in_library(table, THING, ThingSpec("Horn")))
    gm = browse(table.gm, size=TV)

    gm.get_by_role("button", name="The game on a TV").click()
    gm.goto(gm.get_by_role("link", name="Open it here").get_attribute("href"))

    expect(gm.locator(".showpiece .face")).to_be_in_viewport(ratio=1)
    expect(gm.get_by_role("heading", name="Horn")).to_be_in_viewport(ratio=1)


def test_a_wordy_scene_leaves_most_of_the_gms_phone_to_the_rest(table, browse):
    key = page(table, "The crypt", text="Candles burn. " * 20, secret="A ghoul waits. " * 20)
    table.gm.post("show_source", "page", key, backdrop="crypt")

    gm = browse(table.gm)

    scene = gm.get_by_role("region", name="The scene").bounding_box()
    assert scene["height"] < PHONE["height"] * 0.4
    assert faults_of(gm) == []
