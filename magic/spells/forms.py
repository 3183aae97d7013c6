"""The editors of schools, spells and books, and the forms that give a book or take it away."""

from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import (
    DescriptionField,
    KeyField,
    KeysField,
    NameField,
    NumberField,
)
from campaigns.core.forms.values import CampaignField, CampaignForm, OneOfField, RowsField, SpecForm
from campaigns.core.viewer import Viewer
from campaigns.library.forms import EntryField, EntryRow, EntryTicks
from campaigns.rules.names import fold
from characters.inventions.forms.fields import DurationField, StatField, SuggestingInput
from characters.powers.forms.editor import MechanicsField
from magic.kinds import SCHOOL, SPELL
from magic.rules import specs
from magic.rules.specs import Aim, Working
from magic.spells.queries.library import groups_in_use, spells_by_level
from magic.spells.text import AIMS, group_text, working_text


class GroupField(NameField, CampaignField):
    """A group of any name. A usual one is typed in the reader's language, and stored as a key."""

    widget = SuggestingInput

    def join(self, form: CampaignForm) -> None:
        groups = groups_in_use(form.viewer)
        self.widget.suggestions = [label for _group, label in groups]
        self.groups = {fold(name): group for group, label in groups for name in (group, label)}

    def prepare_value(self, value: Any) -> str:
        return group_text(value or "")

    def to_python(self, value: Any) -> str:
        name = super().to_python(value)
        return self.groups.get(fold(name), name)


class WorkingField(OneOfField, CampaignField):
    def __init__(self, **options: Any) -> None:
        super().__init__({working: working.value for working in Working}, **options)

    def join(self, form: CampaignForm) -> None:
        rules = form.viewer.house_rules
        self.choices = [(working.value, working_text(working, rules)) for working in Working]


class SchoolForm(SpecForm[specs.SchoolSpec]):
    of = specs.SchoolSpec

    description = DescriptionField(
        label=_("Its way of reaching a goal"),
        help_text=_("How would this school turn a boy into a goat?"),
        required=True,
        rows=5,
    )


class AnalogueRow(EntryRow):
    slug, icon, title = "analogue", "spell", _("Analogue")

    entry = EntryField(SPELL.name, label=_("Spell"))


class SpellForm(SpecForm[specs.SpellSpec]):
    of = specs.SpellSpec
    template_name = "magic/spells/spell_form.html"

    school = EntryField(SCHOOL.name, label=_("School of magic"), required=False)
    group = GroupField(label=_("Group of spells"), required=False)
    level = NumberField(label=_("Level"), min_value=0, max_value=specs.MAX_SPELL_LEVEL, initial=0)
    cost = NumberField(label=_("Cost in mana"), min_value=0, max_value=specs.MAX_COST, initial=1)
    aim = OneOfField(AIMS, label=_("On whom"), initial=Aim.ONE, widget=forms.RadioSelect)
    most_targets = NumberField(
        label=_("Targets, at most"),
        min_value=2,
        max_value=specs.MAX_TARGETS,
        initial=3,
        required=False,
    )
    working = WorkingField(
        label=_("How it works"), initial=Working.ITSELF, widget=forms.RadioSelect
    )
    mechanics = MechanicsField()
    duration = DurationField()
    save = StatField(label=_("A check for half the damage"), blank=pgettext_lazy("stat", "None"))
    analogues = RowsField(
        AnalogueRow,
        label=_("Analogues in other schools"),
        add=_("Add an analogue"),
        help_text=_("One link is enough: it holds both ways."),
        most=specs.MAX_ANALOGUES,
    )

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if typed.get("aim") is Aim.NOBODY and typed.get("mechanics"):
            self.add_error(
                "aim", gettext("Mechanics need someone to work on. Choose who, or remove them.")
            )
        elif typed.get("aim") is Aim.NOBODY and typed.get("working") is Working.ATTACK:
            self.add_error("working", gettext("An attack roll needs a target."))
        return typed

    def build(self, typed: dict[str, Any]) -> specs.SpellSpec:
        most = typed["most_targets"] or specs.MAX_TARGETS
        analogues = tuple(dict.fromkeys(typed["analogues"]))
        return super().build(typed | {"most_targets": most, "analogues": analogues})


class BookForm(SpecForm[specs.BookSpec]):
    of = specs.BookSpec

    standard = forms.BooleanField(label=_("Every caster has it from the start"), required=False)
    spells = forms.MultipleChoiceField(label=_("Spells"), required=False, widget=EntryTicks)

    def __init__(self, viewer: Viewer, data: Any = None, **options: Any) -> None:
        super().__init__(viewer, data, **options)
        field, held = self.fields["spells"], self.initial.get("spells", ())
        assert isinstance(field, forms.ChoiceField)
        field.widget.search_url = viewer.url("find_entries", SPELL.name)
        field.choices = [
            (spell.key, f"{spell.spec.level} · {spell.spec.name}")
            for spell in spells_by_level(viewer)
            if not spell.row.archived or spell.key in held
        ]

    def clean_spells(self) -> tuple[str, ...]:
        spells = tuple(dict.fromkeys(self.cleaned_data["spells"]))
        if len(spells) > specs.MAX_BOOK:
            sentence = gettext("A book holds at most %(most)s spells.")
            raise forms.ValidationError(sentence % {"most": specs.MAX_BOOK})
        return spells


class BookGiftForm(forms.Form):
    book = KeyField(error_messages={"required": _("Choose a book.")})
    sheets = KeysField(required=False)


class BookLossForm(forms.Form):
    book = KeyField()


class OneSpellForm(forms.Form):
    spell = KeyField(error_messages={"required": _("Choose a spell.")})
