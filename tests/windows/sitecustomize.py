"""Runs as the Windows Python starts, and steers it round two calls that Wine 8 lacks."""

import _winapi
import ntpath
from contextlib import suppress

# Without it, `shutil` copies files by itself.
del _winapi.CopyFile2

# Wine will not tell psutil the program of any process, not even of its own.
with suppress(ImportError):
    import psutil

    psutil.Process.name = lambda self: ntpath.basename((self.cmdline() or [""])[0])
