"""A blow plays out on a phone: once, out of the way, and only as its device allows."""

from tests.browser.screens import LAPTOP, expect
from tests.combat.fights.arena import Arena, fighter, foe

# Notes what is played and sounded, since it is gone within a second.
WATCH = """
window.played = [];
window.tones = 0;
new MutationObserver((changes) => {
  for (const one of changes.flatMap((change) => [...change.addedNodes])) {
    if (one.parentElement?.id === "moments") played.push(one.textContent);
  }
}).observe(document, { childList: true, subtree: true });
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
"""

LONGEST = """() => Math.max(...document.getAnimations().map((one) => {
  one.pause();
  return one.effect.getComputedTiming().endTime;
}))"""


def watching(browse, seat, motion):
    page = browse(seat, "fight", size=LAPTOP)
    page.emulate_media(reduced_motion=motion)
    page.add_init_script(WATCH)
    page.reload()
    page.locator("#connection[data-state=live]").wait_for()
    return page


def test_a_blow_plays_once_and_reduced_motion_and_silence_are_kept(table, browse):
    fighter(table)
    arena = Arena(table, foe())
    moving, still = (
        watching(browse, table.other, "no-preference"),
        watching(browse, table.gm, "reduce"),
    )
    still.locator("[data-open=menu]").click()
    still.get_by_label("Sounds of dice and blows").check()
    trial = still.evaluate("tones")

    arena.attacks("Mira", "Wolf", dice=[20, 4])

    for page in (moving, still):
        expect(page.locator("main")).to_contain_text("Wolf takes 4 damage")
    assert moving.evaluate("played") == ["−4", "20A natural 20!Mira"]
    assert moving.evaluate("tones") == 0
    assert still.evaluate("played") == []
    assert still.evaluate("tones") > trial
    expect(moving.locator("#moments")).to_be_empty()

    moving.evaluate("dispatchEvent(new Event('online'))")  # it connects anew
    table.gm.undoes()
    expect(moving.locator("main del")).to_be_visible()
    assert len(moving.evaluate("played")) == 2


def test_a_moment_lasts_under_a_second_and_lets_a_tap_through(table, browse):
    mira = fighter(table)
    Arena(table, foe())
    page = watching(browse, table.owner, "no-preference")
    cues = [
        {"kind": "roll", "dice": [[20, 7]], "text": "<i>"},
        {"kind": "blow", "who": mira.key, "amount": 2},
    ]

    longest = page.evaluate(
        f"""async (cues) => {{
          const script = document.querySelector("script[src$='commands.js']");
          (await import(new URL("moments.js", script.src))).play(cues);
          return ({LONGEST})();
        }}""",
        cues,
    )

    assert 0 < longest < 1000
    expect(page.locator("#moments")).to_contain_text("7<i>")
    page.get_by_role("button", name="Attack").click(trial=True)
