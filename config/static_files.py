"""Serves scripts and styles gzipped, at an address that changes whenever one of them does."""

import gzip
import hashlib
import shutil
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock
from servestatic import ServeStaticASGI

from campaigns.core.styles import JOINED, joined_stylesheets
from config.folders import make_data_folder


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
    """Collects this edition once, however many workers start, and deletes the earlier ones."""
    root = Path(settings.STATIC_ROOT)
    finished = root.with_suffix(".finished")
    make_data_folder(settings.DATA_FOLDER)
    with FileLock(settings.DATA_FOLDER / "static.lock", mode=0o600):
        if not finished.exists():
            shutil.rmtree(root.parent, ignore_errors=True)
            call_command("collectstatic", interactive=False, verbosity=0)
            styles = joined_stylesheets(root)
            (root / JOINED).write_bytes(styles)
            (root / f"{JOINED}.gz").write_bytes(gzip.compress(styles))
            finished.touch()
    return root
