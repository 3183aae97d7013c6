"""Opens the host's own browser when the server starts."""

import sys
import webbrowser
from threading import Thread

from config.systems import has_desktop


def open_browser(url: str) -> None:
    """Does nothing for a script, a service or a remote terminal."""
    if sys.stdout.isatty() and has_desktop():
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[url], daemon=True).start()
