"""Serves scripts and styles gzipped, at an address that changes whenever one of them does."""

import gzip
import hashlib
import shutil
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from filelock import FileLock
from servestatic import ServeStaticASGI

from config.folders import make_data_folder

_COMPRESSIBLE = {".css", ".js", ".json", ".mjs", ".svg", ".txt", ".webmanifest"}


def edition(folder: Path) -> str:
    """A name for this set of files. As part of their URL it also covers imports between them."""
    digest = hashlib.sha256(version("django-htmx").encode())
    for file in sorted(folder.rglob("*")):
        if file.is_file():
            digest.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:10]


def with_static_files(application: Any) -> ServeStaticASGI:
    """Wraps the ASGI application, so that a static file costs no thread and no middleware."""
    server = ServeStaticASGI(
        application,
        autorefresh=settings.DEBUG,
        max_age=0,
        allow_all_origins=False,
        immutable_file_test=lambda path, url: not settings.DEBUG,
    )
    server.add_files(str(_collected()), prefix=settings.STATIC_URL)
    if settings.DEBUG:
        for folder in settings.STATICFILES_DIRS:
            server.add_files(str(folder), prefix=settings.STATIC_URL)
    return server


def _collected() -> Path:
    root = Path(settings.STATIC_ROOT)
    make_data_folder(settings.DATA_FOLDER)
    with FileLock(settings.DATA_FOLDER / "static.lock", mode=0o600):
        if not root.exists():
            shutil.rmtree(root.parent, ignore_errors=True)
            draft = root.with_name("draft")
            draft.mkdir(parents=True)
            for finder in finders.get_finders():
                for name, storage in finder.list([]):
                    _collect(Path(storage.path(name)), draft / name)
            draft.rename(root)
    return root


def _collect(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    if target.suffix in _COMPRESSIBLE:
        Path(f"{target}.gz").write_bytes(gzip.compress(source.read_bytes(), mtime=0))
