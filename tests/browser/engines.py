"""Real WebKit and real Firefox through Selenium, each with one proxy as its only way out."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.browser.screens import PHONE

_HUNG = 120  # seconds
_FIREFOX_PREFERENCES = {
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.security.https_first": False,
}


@contextmanager
def firefox(proxy_port, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.proxy = _socks(proxy_port)
    options.enable_bidi = True  # a window cannot be as narrow as a phone, but its viewport can
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(_program("geckodriver"), env=_environment(folder))
    with webdriver.Firefox(options, service) as driver:
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)
        yield driver


@contextmanager
def webkit(proxy_port, folder):
    program, options = _program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://127.0.0.1:{proxy_port}")
    # Without this its toolbar keeps the window wider than a phone.
    theme = folder / ".config" / "gtk-3.0" / "gtk.css"
    theme.parent.mkdir(parents=True)
    theme.write_text("* { min-width: 0; padding: 0; }")
    with _virtual_screen() as display:
        environment = _environment(folder) | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
        }
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.command_executor.client_config.timeout = _HUNG  # only Firefox's has one
            driver.set_window_size(**PHONE)
            yield driver


def _program(*names):
    """Selenium is always given a path, so its manager never runs to download one."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed, so one browser is not tried")


def _socks(port):
    return Proxy({"proxyType": "manual", "socksProxy": f"127.0.0.1:{port}", "socksVersion": 5})


def _environment(folder):
    """A home of its own keeps the browser away from the developer's profile."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return inherited | {"HOME": str(folder), "LANGUAGE": "en", "MOZ_CRASHREPORTER_DISABLE": "1"}


@contextmanager
def _virtual_screen():
    options = "-displayfd 1 -nolisten tcp -screen 0 1280x1024x24"
    command = [_program("Xvfb"), *options.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
