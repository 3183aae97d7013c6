"""Names that databases, archives and bookmarks hold. A line is added to a list, never changed."""

import re
from pathlib import Path

import pytest
from django.apps import apps
from django.conf import settings
from django.urls import resolve
from django.utils.module_loading import import_string

from campaigns.core.action import ACTIONS
from campaigns.journal.lines import WORDINGS
from tests.tables import APPS


def pinned(name):
    return set(Path(__file__).with_name(f"{name}.txt").read_text().split())


def test_actions_keep_the_names_that_journals_store():
    own = {name for name in ACTIONS if not name.startswith("tests.")}
    assert own == pinned("actions")


def test_facts_keep_the_names_that_journals_store():
    own = {
        name for name, one in WORDINGS.items() if not one.codec.of.__module__.startswith("tests.")
    }
    assert own == pinned("facts")


def test_models_keep_the_labels_that_archives_and_undo_store():
    labels = {model._meta.label_lower for model in apps.get_models()}
    assert {label for label in labels if label.partition(".")[0] in APPS} == pinned("models")


@pytest.mark.parametrize(
    "path", ["campaigns.models.members.new_token", "campaigns.rules.names.new_key"]
)
def test_released_migrations_find_what_they_import(path):
    assert import_string(path)() != import_string(path)()


def test_sessions_find_the_backend_that_they_name():
    assert "campaigns.sessions.Backend" in settings.AUTHENTICATION_BACKENDS


def test_every_address_of_the_first_release_still_leads_to_its_own_route():
    for route in pinned("addresses"):
        address = re.sub(r"<[^>]+>", "7", route)
        found = "/" + resolve(address).route
        assert re.sub(r"<[^>]+>", "7", found) == address
