"""Runs every benchmark against servers of its own on loopback, and prints the table."""

import os
import sys

import django

from tests.config.machines import Machine
from tests.database import leave_real_data_alone

leave_real_data_alone()
with Machine() as machine:
    server = machine.play()
    os.environ.update(HEARTHSIDE_DATA=str(machine.data), DJANGO_SETTINGS_MODULE="config.settings")
    django.setup()

    from tests.benchmarks.report import report

    report(machine, server, sys.argv[1:])
    assert "Traceback" not in server.output, server.output  # a region that fails is quick
