"""What a play's address says, and the menu that writes a play so that nobody need learn how."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from adventures.rules.keywords import MAX_BONUS, MAX_GATE
from campaigns.core.forms.base import DiceField, KeyField, NameField, NumberField
from campaigns.core.forms.values import CampaignForm
from campaigns.core.viewer import Viewer
from campaigns.journal.text import dice_text
from campaigns.library.forms import entry_choices
from campaigns.library.models import LibraryEntry
from campaigns.rules.dice import Dice
from campaigns.rules.names import Key, fold
from campaigns.world.models import PageKind
from campaigns.world.queries import page_titles
from characters.inventions.forms.fields import SuggestingInput
from characters.prompts.queries import skills_to_call
from characters.rules.stats import Stat
from characters.sheets.text.numbers import stat_name
from characters.trade.models import Merchant

MOST_ROWS = 20

# Each play has its title and the fields that it needs. Those after the bar are optional.
PLAYS = {
    "dice": (_("Dice"), "count |"),
    "check": (pgettext_lazy("play", "Check"), "trial | bonus secret label"),
    "gate": (_("Gate"), "stat above label | together"),
    "dilemma": (_("Dilemma"), "label first second | third"),
    "trap": (_("Trap"), "trap |"),
    "creature": (_("Creatures"), "creature | count"),
    "encounter": (_("Encounter"), "encounter |"),
    "coins": (_("Coins"), "count |"),
    "xp": (_("XP"), "count |"),
    "thing": (_("Thing"), "thing | count"),
    "condition": (_("Condition"), "condition |"),
    "book": (_("Spellbook"), "book |"),
    "merchant": (_("Merchant"), "merchant |"),
    "page": (_("An exit or a page"), "page | label"),
    "table": (_("A table to roll"), "count |"),
    "reminder": (_("Reminder"), "minutes label | repeats out_of rolls"),
}
_WORDS = {
    "check": pgettext_lazy("keyword", "check"),
    "dilemma": pgettext_lazy("keyword", "dilemma"),
    "gate": pgettext_lazy("keyword", "gate"),
    "secret": pgettext_lazy("keyword", "secret"),
    "together": pgettext_lazy("keyword", "together"),
}
_ENTRIES = ("trap", "creature", "encounter", "thing", "condition", "book")


class HandOutForm(forms.Form):
    entry = KeyField(required=False)
    count = DiceField(required=False)


class InsertForm(CampaignForm):
    play = forms.ChoiceField(
        label=_("What to insert"),
        choices=[(name, title) for name, (title, _needs) in PLAYS.items()],
        initial="dice",
    )
    trap = forms.ChoiceField(label=_("Trap"))
    creature = forms.ChoiceField(label=_("Creature"))
    encounter = forms.ChoiceField(label=_("Encounter"))
    thing = forms.ChoiceField(label=_("Thing"))
    condition = forms.ChoiceField(label=_("Condition"))
    book = forms.ChoiceField(label=_("Spellbook"))
    merchant = forms.ChoiceField(label=_("Merchant"))
    page = forms.ChoiceField(label=_("An exit or a page"))
    count = DiceField(label=_("A number or dice"), initial="1d6")
    trial = NameField(label=_("A stat or a skill"), widget=SuggestingInput)
    bonus = NumberField(
        label=_("Easier (+) or harder (−) by"), min_value=-MAX_BONUS, max_value=MAX_BONUS
    )
    secret = forms.BooleanField(label=_("Secret: only the GM sees the results"))
    stat = forms.ChoiceField(label=_("Stat"))
    above = NumberField(label=_("The score must be above"), min_value=0, max_value=MAX_GATE)
    together = forms.BooleanField(label=_("The sum of those who join"))
    first = NameField(label=_("An option: a condition, or any words"), widget=SuggestingInput)
    second = NameField(label=_("The second option"), widget=SuggestingInput)
    third = NameField(label=_("A third option"), widget=SuggestingInput)
    minutes = NumberField(label=_("After how many minutes"), min_value=1, max_value=9999)
    repeats = forms.BooleanField(label=_("Again and again"))
    out_of = NumberField(label=_("On a chance of 1 in"), min_value=2, max_value=100)
    rolls = forms.ChoiceField(label=_("Then roll the table"))
    label = NameField(label=_("Words that stand for it"))

    def __init__(self, viewer: Viewer, data: Any = None, *, page: Key, **options: Any) -> None:
        super().__init__(viewer, data, **options)
        self.within = page
        for name, offered in self._offers().items():
            field = self.fields[name]
            if isinstance(field, forms.ChoiceField):
                field.choices = [("", "—"), *((one, one) for one in offered)]
            else:
                field.widget.suggestions = offered
        needed, _bar, optional = PLAYS.get(self.data.get("play", ""), ("", ""))[1].partition("|")
        for name in self.fields.keys() - {"play"}:
            self.fields[name].required = name in needed.split()
            if self.is_bound and name not in f"{needed} {optional}".split():
                del self.fields[name]

    def parts(self) -> list[tuple[forms.BoundField, str]]:
        """Returns each field but the first, with the plays for which it is shown."""
        return [
            (field, ",".join(play for play in PLAYS if field.name in PLAYS[play][1].split()))
            for field in list(self)[1:]
        ]

    def clean(self) -> dict[str, Any]:
        for name, value in list(self.cleaned_data.items()):
            if isinstance(value, str) and re.search(r"[\[\]|]", value):
                self.add_error(name, gettext("A link cannot hold square brackets or a bar."))
        dice = self.cleaned_data.get("count")
        if self.cleaned_data.get("play") in ("dice", "table") and dice and not dice.pools:
            self.add_error("count", gettext("Name the dice, such as 1d6."))
        return self.cleaned_data

    def written(self) -> str:
        """Returns the play as it is typed, in the GM's language."""
        typed = self.cleaned_data
        play, count = typed["play"], dice_text(typed["count"]) if typed.get("count") else ""
        match play:
            case "dice":
                return count
            case "coins":
                unit = self.viewer.house_rules.coin_name or pgettext("after a number", "coins")
                return f"{count} {unit}"
            case "xp":
                return f"{count} {PLAYS['xp'][0]}"
            case "table":
                return _empty_table(typed["count"])
        link = "|".join(filter(None, [typed.get(play) or self._terms(typed), typed.get("label")]))
        return f"{count} [[{link}]]".strip()

    def _terms(self, typed: dict[str, Any]) -> str:
        match typed["play"]:
            case "check":
                bonus = f" {typed['bonus']:+}" if typed["bonus"] else ""
                secret = f" {_WORDS['secret']}" if typed["secret"] else ""
                return f"{_WORDS['check']}: {typed['trial']}{bonus}{secret}"
            case "gate":
                joint = f" {_WORDS['together']}" if typed["together"] else ""
                return f"{_WORDS['gate']}: {typed['stat']} {typed['above']}{joint}"
            case "dilemma":
                known = {fold(name) for _key, name in entry_choices(self.viewer, "condition")}
                options = filter(None, (typed["first"], typed["second"], typed["third"]))
                terms = " / ".join(one if fold(one) in known else f'"{one}"' for one in options)
                return f"{_WORDS['dilemma']}: {terms}"
        when = pgettext("keyword", "reminder: in %(n)s min")
        if typed["repeats"]:
            when = pgettext("keyword", "reminder: every %(n)s min")
        chance = typed["out_of"] and pgettext("keyword", "1 in %(n)s") % {"n": typed["out_of"]}
        return ", ".join(filter(None, [when % {"n": typed["minutes"]}, chance, typed["rolls"]]))

    def _offers(self) -> dict[str, list[str]]:
        viewer = self.viewer
        rows = viewer.all(LibraryEntry).filter(archived=False).values_list("folded", "kind", "name")
        offers = {
            one: [name for _key, kind, name in sorted(rows) if kind == one] for one in _ENTRIES
        }
        titles = page_titles(viewer)
        scope = next((page.scope for page in titles if page.key == self.within), None)
        near = [
            page for tier in {scope: 0, None: 0} for page in titles if page.adventure_id == tier
        ]
        stats = [stat_name(stat, viewer.house_rules) for stat in Stat]
        return offers | {
            "merchant": sorted(viewer.all(Merchant).values_list("name", flat=True), key=fold),
            "page": [page.name for page in near],
            "rolls": [page.name for page in near if page.kind == PageKind.TABLE],
            "stat": stats,
            "trial": [*stats, gettext("Luck"), *skills_to_call(viewer)],
            **dict.fromkeys(("first", "second", "third"), offers["condition"]),
        }


def _empty_table(dice: Dice) -> str:
    """Returns a table with a row for each total, or for even stretches if there are many."""
    step = -(-(dice.max - dice.min + 1) // MOST_ROWS)
    ends = [(low, min(low + step - 1, dice.max)) for low in range(dice.min, dice.max + 1, step)]
    rows = [f"| {low if low == high else f'{low}-{high}'} |  |" for low, high in ends]
    head = "| {} | {} |".format(dice, gettext("What comes up"))
    return "\n".join(["\n", head, "|---|---|", *rows, "\n"])
