"""The stylesheets that every page has. They are served as one, which compresses a third better."""

from pathlib import Path

JOINED = "css/shared.css"


def shared_stylesheets(static: Path) -> list[Path]:
    """The first names the layers, which decide what wins."""
    return sorted(static.glob("css/*.css"), key=lambda sheet: (sheet.stem != "base", sheet))


def joined_stylesheets(static: Path) -> bytes:
    return b"".join(sheet.read_bytes() for sheet in shared_stylesheets(static))
