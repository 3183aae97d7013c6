"""A pytest plugin that lets no test be skipped quietly for want of a program."""

import os
import re
import sys
from collections import Counter
from pathlib import Path

import pytest

_FOR_WANT_OF = re.compile(r"chromium|browser|redis|nginx|gettext", re.IGNORECASE)
_TESTS = Path(__file__).parent
_NEED_UNIX = ("config", "faults")  # They send signals and open terminals.
_wanting = Counter()


def pytest_addoption(parser):
    parser.addoption(
        "--installs", action="store_true", help="also run the tests that install from the network"
    )
    parser.addoption("--windows", action="store_true", help="run only the tests under Wine")


def pytest_ignore_collect(collection_path, config):
    """Returns None for the rest, which leaves them to pytest's own rules."""
    if collection_path.parent == _TESTS:
        if (collection_path.name == "windows") != config.getoption("windows"):
            return True
        if sys.platform == "win32" and collection_path.name in _NEED_UNIX:
            return True
    return None


def pytest_configure(config):
    config.addinivalue_line("markers", "installs: downloads packages; runs only with --installs")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("installs"):
        left_out = [item for item in items if item.get_closest_marker("installs")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


def pytest_runtest_logreport(report):
    if report.skipped and isinstance(report.longrepr, tuple):
        reason = report.longrepr[2].removeprefix("Skipped: ")
        if _FOR_WANT_OF.search(reason):
            _wanting[reason] += 1


pytest_collectreport = pytest_runtest_logreport


def pytest_terminal_summary(terminalreporter):
    if _wanting:
        verdict = "NOT TESTED, WHICH FAILS IN CI" if os.environ.get("CI") else "NOT TESTED"
        terminalreporter.section(verdict, sep="!", red=True, bold=True)
        for reason, count in _wanting.items():
            terminalreporter.line(f"{count} skipped: {reason}", red=True)


def pytest_sessionfinish(session):
    if _wanting and os.environ.get("CI") and not session.exitstatus:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
