"""Translations, static files and the log."""

import gettext
import logging

import pytest

from config.catalogs import compile_catalogs
from config.serving.logs import WithoutTokens
from config.static_files import edition


def russian(locale):
    (catalog,) = compile_catalogs(locale)
    with catalog.open("rb") as stream:
        return gettext.GNUTranslations(stream)


def test_every_source_joins_one_catalog_that_follows_its_changes(tmp_path):
    folder = tmp_path / "ru" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    (folder / "a.po").write_text('msgid "sword"\nmsgstr "меч"\n', encoding="utf-8")
    (folder / "b.po").write_text('msgid "wolf"\nmsgstr "волк"\n', encoding="utf-8")
    assert [russian(tmp_path).gettext(word) for word in ("sword", "wolf")] == ["меч", "волк"]

    (folder / "b.po").unlink()

    assert [russian(tmp_path).gettext(word) for word in ("sword", "wolf")] == ["меч", "wolf"]


def test_static_files_move_to_a_new_address_when_one_changes(tmp_path):
    (tmp_path / "live.js").write_text("one")
    before = edition(tmp_path)
    assert edition(tmp_path) == before

    (tmp_path / "live.js").write_text("two")

    assert edition(tmp_path) != before


@pytest.mark.parametrize(
    ("text", "logged"),
    [
        ("Error: /join/se-cr_et/", "Error: /join/[hidden]/"),
        ("Error: /tv/secret/live/", "Error: /tv/[hidden]/live/"),
        ("/sign-in/?next=%2Fenter%2Fsecret%2F", "/sign-in/?next=%2Fenter%2F[hidden]%2F"),
        ("Key (token)=(secret) already exists.", "Key (token)=([hidden]"),
    ],
)
def test_the_log_holds_no_tokens_even_in_a_traceback(text, logged):
    failure = (ValueError, ValueError(text), None)
    record = logging.makeLogRecord({"msg": "%s", "args": (text,), "exc_info": failure})

    assert WithoutTokens().format(record) == f"{logged}\nValueError: {logged}"
