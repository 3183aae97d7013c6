"""The entry point of both `manage.py` and the installed `hearthside` command."""

import os
import sys
from io import TextIOWrapper

from django.core.management import execute_from_command_line
from django.db import OperationalError

from campaigns.core.disk import is_disk_full
from campaigns.rules.refusals import Refusal
from config.errors import HostingError, first_line
from config.systems import stop_in_good_order_on_signals


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    stop_in_good_order_on_signals()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal may know no Cyrillic
    try:
        execute_from_command_line(sys.argv)
    except (HostingError, Refusal) as error:
        sys.exit(str(error))
    except PermissionError as error:
        sys.exit(f"This user may not use {error.filename}. Was it made by another user?")
    except (OSError, OperationalError) as error:
        if is_disk_full(error):
            sys.exit(f"The disk is full ({first_line(error)}). Free some space, and try again.")
        if isinstance(error, OSError):
            raise
        sys.exit(f"The database failed: {first_line(error)}")
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
