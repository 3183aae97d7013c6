"""The zip file around an archive, and the limits within which one is opened."""

import json
from collections.abc import Iterable, Iterator
from io import BytesIO, TextIOWrapper
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from campaigns.core.disk import MB
from campaigns.rules.direction import without_marks
from exchange.envelope import BadFile, Format, damaged, foreign, reading, unsealed
from exchange.limits import Limits

MANIFEST = "manifest.json"
MAX_MANIFEST = 4 * MB


def zipped(files: Iterable[tuple[str, Iterable[bytes]]]) -> bytes:
    """Zips the files with no timestamps, so that the same content gives the same bytes."""
    written = BytesIO()
    with ZipFile(written, "w") as archive:
        for name, parts in files:
            info = ZipInfo(name)
            info.compress_type = ZIP_STORED if name.endswith(".webp") else ZIP_DEFLATED
            info.external_attr = 0o644 << 16
            with archive.open(info, "w") as file:
                file.writelines(parts)
    return written.getvalue()


def json_lines(rows: Iterable[Any]) -> Iterator[bytes]:
    return (json.dumps(row, ensure_ascii=False).encode() + b"\n" for row in rows)


class Container:
    """Opens a zip, and checks its file list before unpacking. No name in it reaches the disk."""

    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        self._limits = limits
        if file.seek(0, 2) > limits.size:
            raise too_large(limits)
        try:
            self._zip = ZipFile(file)
        except Exception as error:  # zipfile raises many kinds on damaged input
            file.seek(0)
            unsealed(Format.CAMPAIGN, file.read(MAX_MANIFEST))  # it may say what it is instead
            raise foreign() from error
        files = [info for info in self._zip.infolist() if not info.filename.endswith("/")]
        _check_limits(files, limits)
        # Unpacked and packed again, an archive often gains a folder around it.
        manifests = [i.filename for i in files if i.filename.rpartition("/")[2] == MANIFEST]
        if not manifests:
            raise foreign()
        folder = min(manifests, key=len).removesuffix(MANIFEST)
        self._files = {
            info.filename.removeprefix(folder): info
            for info in files
            if info.filename.startswith(folder)
        }

    def read(self, name: str, most: int = MAX_MANIFEST) -> bytes:
        with reading(name):
            if self._files[name].file_size > most:
                raise damaged(name)
            with self._zip.open(self._files[name]) as file:
                return file.read(most)  # a plain read() would unpack all that a false size hides

    def lines(self, name: str, count: int) -> Iterator[tuple[str, Any]]:
        """Yields each line's place and JSON. There must be as many as the manifest counts."""
        found, longest = 0, self._limits.record
        with reading(name), self._zip.open(self._files[name]) as file:
            text = TextIOWrapper(file, json.detect_encoding(file.read(4)))
            file.seek(0)
            for number, line in enumerate(iter(lambda: text.readline(longest), ""), 1):
                if len(line) == longest or not self._limits.admits(line):
                    raise too_large(self._limits)
                if number > 2 * count + 10:
                    raise damaged(name)
                if line.strip():
                    found += 1
                    with reading(f"{name}:{number}"):
                        value = without_marks(json.loads(line))
                    yield f"{name}:{number}", value
        if found != count:
            raise damaged(name)


def _check_limits(files: list[ZipInfo], limits: Limits) -> None:
    """Checks the stated sizes. zipfile stops at those, so a file that lies is bounded too."""
    text = sum(info.file_size for info in files if not info.filename.endswith(".webp"))
    whole = sum(info.file_size for info in files)
    if len(files) > limits.files or text > limits.text or whole > limits.size:
        raise too_large(limits)
    if any(info.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for info in files):
        raise foreign()


def too_large(limits: Limits) -> BadFile:
    return BadFile(
        limits.refusal,
        whole=limits.size // MB,
        text=limits.text // MB,
        files=limits.files,
        rows=limits.rows,
        record=limits.record // MB,
        entries=limits.entries,
    )
