"""What the GM asks of the bestiary's list: words, a tag, a level, a worth and an order."""

from dataclasses import asdict, dataclass

from django import forms
from django.db.models import TextChoices
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.core.forms.base import NameField
from campaigns.journal.forms import SearchForm

LEVELS = ("0-1", "2-3", "4-6", "7-9", "10-")
WORTHS = ("0-99", "100-249", "250-499", "500-999", "1000-")

# Only what would break a query string or a list of regions, so that Cyrillic stays short.
_ESCAPES = str.maketrans({sign: f"%{ord(sign):02X}" for sign in "%&+,"})


class Sorting(TextChoices):
    NAME = "", _("By name")
    LEVEL = "level", _("By level ↑")
    LEVEL_DOWN = "-level", _("By level ↓")
    WORTH = "worth", _("By worth ↑")
    WORTH_DOWN = "-worth", _("By worth ↓")


@dataclass(frozen=True, slots=True)
class Sift:
    """Holds the parameters of the page's address. `level` and `worth` are spans, as "2-3"."""

    q: str = ""
    tag: str = ""
    level: str = ""
    worth: str = ""
    sort: str = ""

    @property
    def key(self) -> str:
        """Returns the key of the live region that lists what was asked."""
        asked = asdict(self).items()
        return "&".join(f"{name}={value.translate(_ESCAPES)}" for name, value in asked if value)

    @staticmethod
    def of_key(key: str) -> "Sift | None":
        form = SiftForm(QueryDict(key))
        return Sift(**form.cleaned_data) if form.is_valid() else None


def within(span: str, number: int) -> bool:
    """Says whether the number lies in the span. An end that is left out is open."""
    least, _dash, most = span.partition("-")
    return int(least or 0) <= number <= int(most or number)


def _spans(
    anything: StrOrPromise, spans: tuple[str, ...], label: StrOrPromise
) -> list[tuple[str, StrOrPromise]]:
    shown = (one.replace("-", "+" if one.endswith("-") else "–") for one in spans)
    labels = (format_lazy(label, span=one) for one in shown)
    return [("", anything), *zip(spans, labels, strict=True)]


class SiftForm(SearchForm):
    tag = NameField(required=False)
    level = forms.ChoiceField(
        label=_("Level"), choices=_spans(_("Any level"), LEVELS, _("Level {span}")), required=False
    )
    worth = forms.ChoiceField(
        label=_("Worth"), choices=_spans(_("Any worth"), WORTHS, _("{span} XP")), required=False
    )
    sort = forms.ChoiceField(label=_("Sorting"), choices=Sorting.choices, required=False)
