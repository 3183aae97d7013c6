"""The stylesheets, and the classes and ids that their selectors name."""

import re
from collections import defaultdict
from functools import cache

from django.conf import settings

FOLDER = settings.STATICFILES_DIRS[0] / "css"
SHARED = sorted(FOLDER.glob("*.css"))
OF_PAGES = sorted(FOLDER.glob("pages/*.css"))


def selectors_in(sheet):
    text = re.sub(r"/\*.*?\*/", "", sheet.read_text(encoding="utf-8"), flags=re.DOTALL)
    heads = (head.strip() for head in re.findall(r"([^{};]+)\{", text))
    return [head for head in heads if not head.startswith("@")]


def named_in(sheets, sign):
    """`sign` is "." for classes and "#" for ids."""
    name = re.compile(re.escape(sign) + r"([a-z][\w-]*)")
    return {found for sheet in sheets for one in selectors_in(sheet) for found in name.findall(one)}


@cache
def pages_by_class():
    """For each class that begins a rule and is in no shared stylesheet, the pages that style it."""
    shared, pages = named_in(SHARED, "."), defaultdict(list)
    for sheet in OF_PAGES:
        firsts = (re.search(r"\.([a-z][\w-]*)", one) for one in selectors_in(sheet))
        for name in {first[1] for first in firsts if first} - shared:
            pages[name].append(sheet.stem)
    return dict(pages)
