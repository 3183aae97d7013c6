"""The stylesheets, and the classes and ids that their selectors name."""

import re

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
