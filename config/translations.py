"""Finds the strings that the source marks for translation, and those that lack one."""

import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import polib
from django.utils.translation.template import templatize

RUSSIAN = Path(__file__).parent.parent / "locale" / "ru" / "LC_MESSAGES"
SOURCES = (
    "adventures",
    "campaigns",
    "characters",
    "combat",
    "config",
    "exchange",
    "magic",
    "notices",
    "templates",
)

_KEYWORDS = (
    "gettext_noop",
    "gettext_lazy",
    "ngettext_lazy:1,2",
    "pgettext:1c,2",
    "pgettext_lazy:1c,2",
    "npgettext:1c,2,3",
    "npgettext_lazy:1c,2,3",
)


def marked(paths: Iterable[Path]) -> list[polib.POEntry]:
    """Every marked string in these files and folders. It needs gettext's programs."""
    files = sorted(file for path in paths for file in (path, *path.rglob("*")))
    with tempfile.TemporaryDirectory() as scratch:
        sources = [file.resolve() for file in files if file.suffix == ".py"]
        for number, page in enumerate(file for file in files if file.suffix == ".html"):
            sources.append(Path(scratch) / f"{number}.py")
            sources[-1].write_text(templatize(page.read_text(encoding="utf-8")), encoding="utf-8")
        command = ["xgettext", "--language=Python", "--from-code=UTF-8", "--no-location", "-o-"]
        command += [f"--keyword={keyword}" for keyword in _KEYWORDS]
        found = subprocess.run([*command, *sources], capture_output=True, check=True).stdout
    return list(polib.pofile(found.decode())) if found else []


def translated() -> list[polib.POEntry]:
    catalogs = (polib.pofile(str(source)) for source in sorted(RUSSIAN.glob("*.po")))
    return [entry for catalog in catalogs for entry in catalog.translated_entries()]


def untranslated(paths: Iterable[Path]) -> list[polib.POEntry]:
    """A fuzzy translation counts as none."""
    known = {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in translated()}
    return [e for e in marked(paths) if (e.msgctxt, e.msgid, e.msgid_plural) not in known]
