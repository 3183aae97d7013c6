#!/usr/bin/env python3
"""Runs Hearthside's commands, first installing what they need if it is missing."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Hearthside needs Python 3.11 or newer; this is " + sys.version.split()[0] + ".")

    from config.bootstrap import provide_dependencies
    from config.errors import HostingError

    try:
        provide_dependencies(sys.argv)
    except HostingError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")

    from config.cli import main

    main()
