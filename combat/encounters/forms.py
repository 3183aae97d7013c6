"""The editor of encounters, and the address of a line-up."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import DiceField, KeyField, NameField, NumberField, cleaned, worded
from campaigns.core.forms.values import (
    CampaignField,
    CampaignForm,
    OneOfField,
    RowForm,
    RowsField,
    SpecForm,
)
from campaigns.library.forms import EntryField, entry_choices
from campaigns.library.queries.shelves import names_of, rows_of
from campaigns.rules.arguments import MAX_AMOUNT
from campaigns.rules.names import fold
from campaigns.rules.refusals import BadValue, Refusal, gettext_noop
from characters.inventions.forms.fields import SuggestingInput
from characters.kinds import THING
from characters.rules.sheet import MAX_QUANTITY, Side
from combat.encounters.text import SIDES
from combat.kinds import CREATURE
from combat.rules.encounters import (
    MAX_FINDS,
    MAX_GROUPS,
    MAX_IN_GROUP,
    EncounterSpec,
    Find,
    Group,
    HowMany,
    require_within,
)


class HowManyField(DiceField):
    """Takes a number or dice, neither of which may come to more than `most`."""

    def __init__(self, most: int, **options: Any) -> None:
        super().__init__(**options)
        self.most = most

    def clean(self, value: Any) -> HowMany | None:
        if (dice := super().clean(value)) is None:
            return None
        try:
            require_within(dice, self.most)
        except BadValue as refusal:
            raise forms.ValidationError(worded(refusal)) from refusal
        count: HowMany = dice if dice.sides else dice.max
        return count


class ThingNameField(NameField, CampaignField):
    """The name of a thing. Any name will do, and those of the library are suggested."""

    widget = SuggestingInput

    def join(self, form: CampaignForm) -> None:
        self.widget.suggestions = [name for _key, name in entry_choices(form.viewer, THING.name)]


class GroupRow(RowForm[Group]):
    of, slug, icon, title = Group, "group", "paw", _("Creatures")

    creature = EntryField(CREATURE.name, label=_("Creature"))
    count = HowManyField(MAX_IN_GROUP, label=_("A number or dice"), initial=1)
    hidden = forms.BooleanField(label=pgettext_lazy("creatures", "Hidden"), required=False)
    allies = forms.BooleanField(label=_("Allies"), required=False)
    rolled_hp = forms.BooleanField(label=_("Roll their HP"), required=False)

    def initial_from(self, value: Group) -> dict[str, Any]:
        return super().initial_from(value) | {"allies": value.side is Side.PARTY}

    def build(self, typed: dict[str, Any]) -> Group:
        side = Side.PARTY if typed.pop("allies") else Side.FOES
        return super().build(typed | {"side": side})


class FindRow(RowForm[Find]):
    of, slug, icon, title = Find, "find", "thing", _("Thing")

    name = ThingNameField(label=_("From the library, or anything by name"))
    count = HowManyField(MAX_QUANTITY, label=_("A number or dice"), initial=1)

    def initial_from(self, value: Find) -> dict[str, Any]:
        names = names_of(self.viewer, THING.name, [value.thing])
        return {"name": names.get(value.thing) or value.name or value.thing, "count": value.count}

    def build(self, typed: dict[str, Any]) -> Find:
        for row in rows_of(self.viewer, THING.name):
            if row.folded == fold(typed["name"]):
                return Find(row.key, typed["count"])
        return Find(**typed)


class EncounterForm(SpecForm[EncounterSpec]):
    of = EncounterSpec

    groups = RowsField(GroupRow, label=_("Who waits"), add=_("Add creatures"), most=MAX_GROUPS)
    surprised = OneOfField(SIDES, label=_("Taken by surprise"), blank=_("Nobody"))
    coins = HowManyField(
        MAX_AMOUNT,
        label=_("Treasure: coins"),
        required=False,
        help_text=_("A number or dice, such as 3d6×10."),
    )
    things = RowsField(FindRow, label=_("Treasure: things"), add=_("Add a thing"), most=MAX_FINDS)
    level = NumberField(label=_("For a party of level"), min_value=0, max_value=99, required=False)

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("groups") == () and not self.sketch:
            self.add_error("groups", gettext("An encounter needs at least one creature."))
        return self.cleaned_data


class LineUpAddressForm(forms.Form):
    encounter = KeyField(required=False)


class _GroupAddressForm(forms.Form):
    creature = KeyField()
    count = HowManyField(MAX_IN_GROUP, required=False)


def groups_in(address: QueryDict) -> list[Group]:
    """Reads the `creature` and `count` pairs of a line-up's address. A lone creature is one."""
    creatures = address.getlist("creature")
    counts = address.getlist("count") or [""] * len(creatures)
    if len(counts) != len(creatures) or len(creatures) > MAX_GROUPS:
        sentence = gettext_noop("A line-up takes up to %(most)s creatures, each with its number.")
        raise Refusal(sentence, most=MAX_GROUPS)
    pairs = zip(creatures, counts, strict=True)
    typed = [cleaned(_GroupAddressForm({"creature": key, "count": n})) for key, n in pairs]
    return [Group(one["creature"], one["count"] or 1) for one in typed]


class SaveEncounterForm(forms.Form):
    encounter_name = NameField()
