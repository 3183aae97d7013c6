"""`play`: starts the database and the server, and stops both on Ctrl-C."""

import os
import signal
import socket
from argparse import ArgumentParser
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand
from django.db import Error, connection

from campaigns.accounts.actions.accounts import host_link, revoke_demo_links
from campaigns.members.addresses import lan_address
from config.database import reach_database, upgrade
from config.demo import demo_links
from config.errors import HostingError
from config.folders import note_address, sole_use_of
from config.serving.browser import open_browser
from config.serving.network import listen
from config.serving.upkeep import upkeep
from config.serving.workers import MOST_WORKERS, serve
from config.systems import STOP_SIGNALS, way_through_firewall
from notices.post.courier import courier


class Command(BaseCommand):
    help = "Starts the database and the server, and prints the address."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--port", type=int, default=8000, help="8000 unless given; 0 takes any free port")
        add("--lan", action="store_true", help="let other devices on this network connect")
        add("--demo", action="store_true", help="make the sample campaign and print links into it")
        add("--workers", type=int, default=1, help="server processes; several need REDIS_URL")
        add("--no-browser", action="store_true", help="do not open this machine's browser")

    def handle(
        self, *, port: int, lan: bool, demo: bool, workers: int, no_browser: bool, **_: Any
    ) -> None:
        if not 0 <= port <= 65535:
            raise HostingError(f"--port must be from 0 to 65535; it is {port}.")
        if not 1 <= workers <= MOST_WORKERS:
            raise HostingError(f"--workers must be from 1 to {MOST_WORKERS}; it is {workers}.")
        if settings.TELEGRAM_TOKEN and not find_spec("telegram"):
            raise HostingError(
                "The Telegram bot needs its extra: pip install 'hearthside[telegram]'."
            )
        if workers > 1 and not settings.REDIS_URL:
            raise HostingError("Several workers need Redis to reach each other: set REDIS_URL.")

        with sole_use_of(settings.DATA_FOLDER), listen(port, lan=lan) as listener:
            port = listener.getsockname()[1]
            if lan:
                self._open_to_network(port)
            reach_database()
            upgrade(self._say)
            revoke_demo_links()
            try:
                links = demo_links() if demo else []
                gm_path = dict(links).get("GM")
                if path := host_link():
                    links.insert(0, ("Make the host's account (this link works once)", path))
                connection.close()
                first_page = None if no_browser else gm_path or path or "/"
                with upkeep(), courier(), suppress(KeyboardInterrupt):
                    serve(listener, workers, partial(self._greet, port, lan, links, first_page))
            finally:
                # An impatient second Ctrl-C must not leave the database running.
                for stop in STOP_SIGNALS:
                    signal.signal(stop, signal.SIG_IGN)
                with suppress(Error):  # If the database is away, the next start revokes them.
                    revoke_demo_links()

    def _greet(
        self, port: int, lan: bool, links: list[tuple[str, str]], first_page: str | None
    ) -> None:
        self._announce(port, lan, links)
        if first_page:
            # A sign-in holds for one address, and loopback is the same on every network.
            loopback = f"http://127.0.0.1:{port}"
            address = settings.PUBLIC_URL if settings.SECURE_SSL_REDIRECT else loopback
            open_browser(address + first_page)

    def _open_to_network(self, port: int) -> None:
        if not settings.PUBLIC_URL:
            address = lan_address()
            if not address:
                address = socket.gethostname().lower()
                self.stderr.write("This machine is on no network yet, so links use its name.")
            settings.PUBLIC_URL = f"http://{address}:{port}"
            settings.ADDRESS_IS_FOUND = True
            os.environ["HEARTHSIDE_URL_FOUND"] = "1"
        settings.ALLOWED_HOSTS = ["*"]
        # Workers read their settings afresh.
        os.environ.update(HEARTHSIDE_URL=settings.PUBLIC_URL, HEARTHSIDE_LAN="1")

    def _announce(self, port: int, lan: bool, links: list[tuple[str, str]]) -> None:
        address = settings.PUBLIC_URL or f"http://127.0.0.1:{port}"
        note_address(settings.DATA_FOLDER, address)
        lines = [f"Hearthside is at {address}/"]
        if lan:
            lines.append(self._qr_code(f"{address}/"))
        lines += [f"{label}: {address}{path}" for label, path in links]
        if lan:
            way = way_through_firewall(port)
            lines.append(f"If phones cannot connect, a firewall may be in the way: {way}.")
        lines.append(f"Data is kept in {settings.DATA_FOLDER}. Press Ctrl-C to stop.")
        self._say("\n".join(lines))

    def _qr_code(self, url: str) -> str:
        drawing = StringIO()
        has_blocks = self.stdout.encoding.lower().startswith("utf")
        segno.make_qr(url).terminal(drawing, compact=has_blocks, border=2)
        return drawing.getvalue()

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
