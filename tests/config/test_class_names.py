"""A search for a class finds one."""

import ast
from collections import Counter

from tests.config.machines import PROJECT
from tests.tables import APPS

NAMED_BY_DJANGO = {"Command", "Migration"}


def test_no_two_classes_share_a_name():
    files = [file for app in (*APPS, "config") for file in (PROJECT / app).rglob("*.py")]
    tops = [node for file in files for node in ast.parse(file.read_bytes()).body]
    names = Counter(node.name for node in tops if isinstance(node, ast.ClassDef))

    shared = {name for name, count in names.items() if count > 1 and not name.startswith("_")}
    assert shared == NAMED_BY_DJANGO
