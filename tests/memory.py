"""Measures the memory of other processes, under caps that keep a failure from hurting."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.config.machines import PROJECT

MB = 2**20
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")

_SCRIPT = """
import sys
from campaigns.rules.refusals import Refusal
from {module} import {function} as work
content = sys.stdin.buffer.read()
before = open("/proc/self/status").read()
try:
    said = work(content) and "accepted"
except Refusal as refusal:
    said = refusal
print(before, open("/proc/self/status").read(), said, sep="\\0", end="")
"""


def cap(process):
    """Processor time, unlike the clock, does not depend on what else the machine is doing."""
    import resource  # Windows has no such module.

    resource.prlimit(process, resource.RLIMIT_DATA, (2500 * MB,) * 2)
    resource.prlimit(process, resource.RLIMIT_CPU, (90,) * 2)


def growth_of(process):
    """Returns a function that gives the MB by which the process has since outgrown its size."""
    status = Path(f"/proc/{process}/status")
    before = status.read_text()
    return lambda: _growth(before, status.read_text())


def run_capped(function, content):
    """Returns the refusal or "accepted", and the MB that the function took at its peak."""
    script = _SCRIPT.format(module=function.__module__, function=function.__name__)
    command = [sys.executable, "-c", f"import django; django.setup(){script}"]
    done = subprocess.run(
        command, input=content, capture_output=True, cwd=PROJECT, preexec_fn=lambda: cap(0)
    )
    assert done.returncode == 0, done.stderr.decode()
    before, after, said = done.stdout.decode().split("\0")
    return said, _growth(before, after)


def _growth(before, after):
    peak = int(re.search(r"VmHWM:\s+(\d+)", after)[1])
    return (peak - int(re.search(r"VmRSS:\s+(\d+)", before)[1])) // 1024
