"""Takes the pictures of the READMEs from the sample campaign, on a server of its own."""

import os
import shutil
from io import BytesIO

import django
from django.urls import reverse
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.config.machines import PROJECT, Machine
from tests.database import leave_real_data_alone

PHONE, LAPTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 620}
TV = {"width": 1920, "height": 1080}
GAP = 24


def take(browser, server, table, link, language):
    def shot(seat, size, route, *args, scheme="light"):
        options = {"viewport": size, "color_scheme": scheme, "device_scale_factor": 1.5}
        page = browser.new_page(base_url=server.url, locale=language, **options)
        session = seat.client.cookies["sessionid"].value
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
        page.goto(table.url(route, *args))
        page.locator("#connection[data-state=live]").wait_for()
        page.wait_for_load_state("networkidle")
        return Image.open(BytesIO(page.screenshot()))

    warrior, thief, mage, _ = table.players
    phones = [
        shot(mage, PHONE, "home"),
        shot(thief, PHONE, "my_sheet"),
        shot(warrior, PHONE, "fight", scheme="dark"),
        shot(table.gm, PHONE, "proposals"),
    ]
    width, height = phones[0].size
    strip = Image.new("RGBA", (len(phones) * (width + GAP) - GAP, height))
    for place, phone in enumerate(phones):
        strip.paste(phone, (place * (width + GAP), 0))
    folder = PROJECT / "docs" / "pictures"
    strip.save(folder / f"phones.{language}.webp", quality=85)
    shot(table.gm, LAPTOP, "fight").save(folder / f"fight.{language}.webp", quality=85)
    tv = browser.new_page(base_url=server.url, locale=language, viewport=TV)
    tv.goto(reverse("tv", args=[link.token]), wait_until="networkidle")
    Image.open(BytesIO(tv.screenshot())).save(folder / f"tv.{language}.webp", quality=80)


leave_real_data_alone()
with Machine() as machine:
    server = machine.play()
    os.environ.update(HEARTHSIDE_DATA=str(machine.data), DJANGO_SETTINGS_MODULE="config.settings")
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright keeps a loop in this thread
    django.setup()

    from tests.sample import sample_table

    tables = {"en": sample_table("en", "Galina"), "ru": sample_table("ru", "Галина")}
    links = {language: table.watching_link() for language, table in tables.items()}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for language, table in tables.items():
            take(browser, server, table, links[language], language)
