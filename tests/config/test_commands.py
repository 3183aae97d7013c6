"""The small commands, and the one line that each mistake of a host's gets."""

import json
import os
import re
import socket

import pytest

from config.bootstrap import is_installed
from tests.config.machines import complaint, free_port


def test_roll_gives_the_reading_and_the_odds_and_needs_no_data(machine):
    roll = json.loads(machine.succeed("roll", "2к6 + 1", "--json"))

    assert 3 <= roll.pop("total") <= 13
    assert roll == {"reading": "2d6+1", "min": 3, "max": 13, "mean": 8}


def test_roll_reads_notes_and_repeats_as_the_table_does(machine):
    roll = json.loads(machine.succeed("roll", "3x1d8 sword + 2d6", "--json"))

    assert (roll["reading"], roll["note"], len(roll["totals"])) == ("1d8+2d6", "sword", 3)
    assert not machine.data.exists()


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (["roll", "0d6"], {}, "at least one die"),
        (["play", "--port", "70000"], {}, "--port must be"),
        (["play", "--workers", "2"], {}, "set REDIS_URL"),
        (["play"], {"HEARTHSIDE_URL": "table.example.org"}, "HEARTHSIDE_URL must look like"),
        (["play"], {"HEARTHSIDE_URL": "https://стол..рф"}, "HEARTHSIDE_URL must look like"),
        (["play"], {"REDIS_URL": "localhost"}, "REDIS_URL must look like"),
        (["play"], {"DATABASE_URL": "mysql://me:hunter2@localhost/x"}, "DATABASE_URL must look"),
        (["restore", "nowhere.zip"], {}, "Cannot read nowhere.zip"),
    ],
)
def test_a_mistake_gets_one_line(machine, arguments, environment, cause):
    line = complaint(machine.run(*arguments, **environment))

    assert cause in line
    assert "hunter2" not in line


def test_a_taken_port_is_named_before_any_database_is_made(machine):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        line = complaint(machine.run("play", "--port", port))

    assert line.startswith(f"Port {port} is taken. Close the program that uses it, or choose")
    assert not (machine.data / "postgres").exists()


def test_a_data_folder_that_cannot_be_written_to_is_named(machine):
    machine.data.write_text("in the way")

    line = complaint(machine.run("play", "--port", 0))

    assert line.startswith(f"Cannot write to the data folder {machine.data} (it is a file)")


def test_a_database_that_refuses_says_why(machine):
    url = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/table"

    line = complaint(machine.run("play", "--port", 0, DATABASE_URL=url))

    assert line.startswith("Cannot reach the database")
    assert "refused" in line
    assert "hunter2" not in line


def test_check_deploy_is_clean_only_with_a_public_https_address(machine):
    check = ("check", "--deploy", "--fail-level", "WARNING")

    assert machine.run(*check).returncode != 0
    assert "no issues (0 silenced)" in machine.succeed(*check, HEARTHSIDE_URL="https://t.example")


def test_a_test_skipped_for_want_of_a_browser_is_loud_and_fails_in_ci(machine):
    case = machine.folder / "test_case.py"
    case.write_text("import pytest\ndef test_it(): pytest.skip('Chromium is not installed')\n")
    command = ("test", "-c", "pyproject.toml", "--rootdir", ".", case)

    at_home, in_ci = machine.run(*command, CI=""), machine.run(*command, CI="true")

    assert "1 skipped: Chromium is not installed" in at_home.stdout
    assert (at_home.returncode, in_ci.returncode) == (os.EX_OK, 1)
    assert not machine.data.exists()


def test_the_tests_under_wine_are_collected_only_when_asked_for_and_then_alone(machine):
    def folders(*flags):
        listed = machine.succeed("test", "--collect-only", "-qq", *flags)
        return set(re.findall(r"^tests/(\w+)/", listed, re.MULTILINE))

    assert {"config", "windows"} & folders() == {"config"}
    assert folders("--windows") == {"windows"}


@pytest.mark.parametrize(
    ("requirement", "met"),
    [
        ("django>=5.2,<5.3", True),
        ("psycopg[binary,pool]>=3.2", True),
        ("django>=5.10", False),
        ("django<5", False),
        ("not-installed-here", False),
    ],
)
def test_requirements_are_checked_by_version(requirement, met):
    assert is_installed(requirement) is met
