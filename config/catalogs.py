"""Compiles each language's .po files into the one catalog that Django reads, without gettext."""

import hashlib
import os
from pathlib import Path

import polib


def compile_catalogs(locale: Path) -> list[Path]:
    """Brings every language's `django.mo` up to date, and returns them."""
    catalogs = []
    for folder in sorted(locale.glob("*/LC_MESSAGES")):
        if sources := sorted(folder.glob("*.po")):
            catalogs.append(_compile(sources, folder / "django.mo"))
    return catalogs


def _compile(sources: list[Path], catalog: Path) -> Path:
    # A digest notices a deleted source and a checkout of an older one; file times do not.
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    if catalog.exists() and digest.encode() in catalog.read_bytes():
        return catalog

    merged = polib.POFile()
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for source in sources:
        part = polib.pofile(str(source), encoding="utf-8")
        merged.metadata |= part.metadata
        entries |= {(entry.msgctxt, entry.msgid): entry for entry in part.translated_entries()}
    merged.extend(entries.values())
    merged.metadata |= {"Content-Type": "text/plain; charset=UTF-8", "X-Sources": digest}

    draft = catalog.with_name(f"draft-{os.getpid()}.mo")
    merged.save_as_mofile(str(draft))
    draft.replace(catalog)
    return catalog
