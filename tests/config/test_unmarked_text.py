"""No English is written where the translations cannot reach it."""

import ast
import re
from html.parser import HTMLParser

from config.translations import translated
from tests.config.machines import PROJECT
from tests.leaks import crawl
from tests.sample import sample_table
from tests.tables import APPS

SAME_IN_RUSSIAN = re.compile(r"Hearthside|English|CSV|Telegram|Discord")
WORD = re.compile(r"[A-Za-z]{2,}")
PHRASE = re.compile(r"(?<![\w<-])[A-Z][a-z]+,? [a-z]+\b|\b[a-z]{2,} [a-z]+ [a-z]{2,}[.!?]( |$)")

_TAGS = re.compile(
    r"{% (blocktranslate|comment|block(?= width| body_class))\b.*?{% end\1\b.*?%}"
    r"|{%.*?%}|{{.*?}}|{#.*?#}",
    flags=re.DOTALL,
)
_READ_OUT = {"alt", "aria-label", "placeholder", "title", "data-title", "data-copy", "hx-confirm"}
# Calls whose text is translated, or is read only by a developer.
_NOT_FOR_PLAYERS = re.compile(r"_$|\w*gettext\w*$|\w*Error$|logger\.")


class Texts(HTMLParser):
    """Collects what a template shows or reads out, other than through its tags."""

    def __init__(self, source):
        super().__init__()
        self.found = []
        self.feed(_TAGS.sub(" ", source))

    def handle_starttag(self, tag, attrs):
        self.found += [value or "" for name, value in attrs if name in _READ_OUT]

    def handle_data(self, data):
        self.found.append(data.strip())


def unmarked_strings(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_marked = isinstance(node, ast.Call) and _NOT_FOR_PLAYERS.match(ast.unparse(node.func))
    is_comment = isinstance(node, ast.keyword) and node.arg in ("help_text", "db_comment")
    if not (is_docstring or is_marked or is_comment):
        for child in ast.iter_child_nodes(node):
            yield from unmarked_strings(child)


def test_no_template_holds_an_unmarked_word():
    found = [
        (file.name, text)
        for file in PROJECT.glob("templates/**/*.html")
        for text in Texts(file.read_text(encoding="utf-8")).found
        if WORD.search(SAME_IN_RUSSIAN.sub("", text))
    ]

    assert found == []


def test_no_module_holds_an_unmarked_phrase():
    found = [
        (file.name, text)
        for app in APPS
        for file in PROJECT.glob(f"{app}/**/*.py")
        if not {"migrations", "management"} & set(file.relative_to(PROJECT).parts)
        for text in unmarked_strings(ast.parse(file.read_text(encoding="utf-8")))
        if PHRASE.search(text)
    ]

    assert found == []


def test_no_script_holds_a_phrase():
    """A script takes its words from the page."""
    found = [
        (file.name, text)
        for file in PROJECT.glob("static/js/*.js")
        for text in re.findall(r'"(.*?)"', re.sub(r"// .*", "", file.read_text(encoding="utf-8")))
        if PHRASE.search(text)
    ]

    assert found == []


def test_no_russian_page_shows_a_string_that_has_a_translation(db):
    """As when a string is translated on import, or is marked and never looked up."""
    table = sample_table("ru", gm="Ведущая")
    table.gm.post("choose_language", language="ru")
    english = {one.msgid for one in translated() if one.msgid != one.msgstr}

    pages = crawl(table.gm.client, table.url("home"))

    found = {
        text: url
        for url, page in pages.items()
        if page["Content-Type"].startswith("text/html")
        for text in Texts(page.text).found
        if text in english or PHRASE.search(text)
    }
    assert found == {}
