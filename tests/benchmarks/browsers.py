"""What a table feels: a click that reaches another browser, and the weight of a page."""

import shutil

from playwright.sync_api import sync_playwright

from tests.benchmarks.fights import EndlessFight

NOW = "performance.timeOrigin + performance.now()"
WATCH = f"""() => {{
  addEventListener("keydown", () => window.clicked = {NOW}, true);
  new MutationObserver(() => window.changed ??= {NOW})
    .observe(document.querySelector(".fight-log"), {{ childList: true, subtree: true }});
}}"""
WEIGHT = """performance.getEntriesByType("resource")
  .filter((one) => /\\.(js|css)$/.test(one.name))
  .reduce((sum, one) => sum + one.encodedBodySize, 0)"""


def clicks_and_weight(server, clicks):
    """Milliseconds from each of the GM's attacks to a player's changed page; and its bytes."""
    fight = EndlessFight()
    with sync_playwright() as playwright:

        def page_of(session):
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(base_url=server.url)
            page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
            page.goto(fight.table.url("fight"))
            page.locator("#connection[data-state=live]").wait_for()
            page.evaluate(WATCH)
            return page

        gm, player = page_of(fight.gm), page_of(list(fight.sessions.values())[1])
        times = []
        while len(times) < clicks:
            gm.wait_for_timeout(500)
            player.evaluate("window.changed = null")
            if not gm.locator("[data-aiming]").count():
                gm.keyboard.press("n")
                continue
            gm.keyboard.press("1")
            gm.wait_for_timeout(100)
            gm.keyboard.press("a")
            gm.wait_for_timeout(200)  # so that asking does not compete with the work
            changed = player.wait_for_function("window.changed").json_value()
            times.append(changed - gm.evaluate("window.clicked"))
        return times, player.evaluate(WEIGHT)
