"""Russian is complete, and fits the sentences that it stands for."""

import re
from collections import Counter

import pytest

from config.translations import SOURCES, marked, translated
from tests.config.machines import PROJECT, program


def name(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


@pytest.fixture(scope="module")
def wanted():
    program("xgettext")
    return {name(entry) for entry in marked(PROJECT / folder for folder in SOURCES)}


def test_no_string_is_missing_or_fuzzy(wanted):
    assert wanted - set(map(name, translated())) == set()


def test_no_translation_is_unused_or_given_twice(wanted):
    given = Counter(map(name, translated()))

    assert [one for one, times in given.items() if times > 1 or one not in wanted] == []


def test_each_translation_has_the_blanks_and_tags_of_its_original():
    def blanks(text):
        return set(re.findall(r"%\(\w+\)s|</?\w+>", text))

    wrong = [
        entry.msgid
        for entry in translated()
        for text in entry.msgstr_plural.values() or [entry.msgstr]
        if blanks(text) != blanks(entry.msgid_plural or entry.msgid)
    ]

    assert wrong == []


def test_each_translation_is_in_russian_with_every_plural_form():
    def is_english(text):
        words = re.sub(r"%\(\w+\)s|</?\w+>", "", text)
        return re.search("[a-z]{2}", words) and not re.search("[а-я]", words, re.IGNORECASE)

    wrong = [
        entry.msgid
        for entry in translated()
        if any(map(is_english, entry.msgstr_plural.values() or [entry.msgstr]))
        or (entry.msgid_plural and len(entry.msgstr_plural) < 3)
    ]

    assert wrong == []
