"""The one editor of mechanics: a row for each, and a power as its sentence."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, get_args

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import DiceField, NameField
from campaigns.core.forms.values import CampaignForm, OneOfField, RowForm, RowsField
from campaigns.core.viewer import Viewer
from characters.inventions.forms.fields import DurationField
from characters.inventions.forms.mechanics import PLAIN_ROWS
from characters.powers.forms.parts import row_for
from characters.powers.recipes import recipes
from characters.powers.text.sentences import Piece, pieces_of
from characters.powers.text.terms import WHENS, WHOMS
from characters.powers.text.voice import PART_WORDS, Voice
from characters.rules.armour_class import as_typed
from characters.rules.powers import flaws
from characters.rules.powers import power as p
from characters.rules.powers.clauses import Clause
from characters.rules.powers.moments import When, Whom
from characters.rules.powers.terms import Escape, Limit, Timing

EDITOR = "characters/powers/editor.html"


class Home(StrEnum):
    """Says what holds a list of mechanics, and so which powers make sense in it."""

    ANY = ""
    HELD = "held"  # a trait, a skill or a creature
    APPLIED = "applied"  # a spell, a condition or an option

    def allows(self, when: When) -> bool:
        return self is not Home.HELD or when not in (When.AT_ONCE, When.RUNS_OUT)


def _kinds_of(union: Any) -> list[type]:
    """Returns the members of a union in the order in which their words were registered."""
    members = get_args(get_args(union)[0])
    return [kind for kind in PART_WORDS if kind in members]


def _rows_of(union: Any, family: str) -> list[type[RowForm[Any]]]:
    return [row_for(kind, family) for kind in _kinds_of(union)]


def _shown_at(form: CampaignForm, whens: Iterable[When]) -> str:
    """Returns the `data-show-when` of something that makes sense only at these moments."""
    chosen = sorted(whens)
    return "" if len(chosen) == len(When) else f"{form.add_prefix('when')}={','.join(chosen)}"


class PartsField(RowsField):
    """Edits some parts of a power, and offers only those that make sense with its *when*."""

    def join(self, form: CampaignForm) -> None:
        super().join(form)
        self.within = form if isinstance(form, PowerRow) else None

    def offer_of(self, row: type[RowForm[Any]]) -> dict[str, Any]:
        shown = _shown_at(self.within, flaws.whens_for(row.of)) if self.within else ""
        return super().offer_of(row) | {"shown": shown}


class MechanicsField(PartsField):
    """A list of rows whose value is a tuple of mechanics."""

    home = Home.APPLIED

    def __init__(self, *, home: Home | None = None, **options: Any) -> None:
        defaults = {"label": _("What it does"), "add": _("Add a mechanic")}
        super().__init__(most=p.MAX_MECHANICS, **(defaults | options))
        self.home = self.home if home is None else home

    def join(self, form: CampaignForm) -> None:
        super().join(form)
        self.row_forms = tuple(MECHANIC_ROWS)
        self.preview_route = "" if form.previewed else "preview_mechanics"
        self.gallery_route = "" if self.within else "recipes"

    def offers(self) -> list[dict[str, Any]]:
        """Puts first what is most wanted here, and folds the rest away."""
        usual = _USUAL_IN_A_POWER if self.within else _USUAL
        rows = sorted(self.row_forms, key=lambda row: (*usual, row.slug).index(row.slug))
        if self.home is Home.HELD:
            rows = [row for row in rows if When.ALWAYS in flaws.whens_for(row.of)]
        return [self.offer_of(row) | {"rare": row.slug not in usual} for row in rows]

    def filled(self, name: str, values: tuple[Any, ...]) -> list[RowForm[Any]]:
        return super().filled(name, values if self.viewer.is_gm else p.without_secrets(values))


class HeldMechanicsField(MechanicsField):
    """The mechanics of a trait, skill or creature, among which nothing may happen at once."""

    home = Home.HELD

    def validate(self, value: tuple[p.Mechanic, ...]) -> None:
        if not self.sketch and (flaw := next(filter(None, map(flaws.flaw_as_held, value)), None)):
            raise forms.ValidationError(gettext(flaw))


class PowerRow(RowForm[p.Power]):
    of, slug, icon = p.Power, "power", "star"
    title, example = PART_WORDS[p.Power].title, PART_WORDS[p.Power].example
    template_name = f"{EDITOR}#power"
    previewed = True

    when = OneOfField(WHENS, label=pgettext_lazy("power", "When"), initial=When.HIT)
    ifs = PartsField(*_rows_of(Clause, "if"), label=_("If"), add=_("Add an “if”"), most=8)
    whom = OneOfField(
        {whom: labels[0] for whom, labels in WHOMS.items()},
        label=pgettext_lazy("power", "Who"),
        initial=Whom.ME,
        widget=forms.RadioSelect,
    )
    then = MechanicsField(label=_("Then"), add=_("Add what happens"), home=Home.ANY)
    timing = PartsField(
        *_rows_of(Timing, "for"), label=pgettext_lazy("power", "For"), add=_("Say how long"), most=8
    )
    unless = PartsField(
        *_rows_of(Escape, "unless"), label=_("Unless"), add=_("Add a way to escape it"), most=2
    )
    limits = PartsField(
        *_rows_of(Limit, "limit"), label=_("Limit"), add=_("Add a limit or a cost"), most=8
    )
    name = NameField(
        label=_("Name of the power"),
        required=False,
        help_text=_("For its button, its effect and the log. Without one it takes the entry's."),
    )
    secret = forms.BooleanField(label=_("Secret from players, on a thing"), required=False)

    def __init__(self, viewer: Viewer, data: Any = None, **options: Any) -> None:
        options.setdefault(
            "start", recipes(viewer.campaign.language).get(options.pop("recipe", ""))
        )
        super().__init__(viewer, data, **options)
        home = Home(self.home) if self.home in list(Home) else Home.ANY
        if not (viewer.is_gm and home is Home.ANY):
            del self.fields["secret"]
        if self.is_bound:
            self.fields["whom"].required = False  # A choice that "When" has hidden is not sent.
            return
        when = self.fields["when"]
        assert isinstance(when, forms.ChoiceField)
        when.choices = [(one.value, label) for one, label in WHENS.items() if home.allows(one)]
        if home is Home.APPLIED and self.start is None:
            self.initial = {"when": When.AT_ONCE, "whom": Whom.OTHER}

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        typed["whom"] = typed.get("whom") or Whom.ME
        super().clean()
        if not (self.errors or self.sketch) and (flaw := flaws.flaw_of(self.build(dict(typed)))):
            self.add_error("when" if typed["then"] else "then", gettext(flaw))
        return typed

    def aims(self) -> list[tuple[forms.BoundField, str]]:
        choices: list[Any] = list(self["whom"])
        return [
            (one, _shown_at(self, flaws.whens_aiming_at(Whom(one.data["value"]))))
            for one in choices
        ]

    def triggered(self) -> str:
        return _shown_at(self, set(When) - {When.ALWAYS})

    def sentence(self) -> list[Piece]:
        power = self.result() if self.is_bound else self.start
        power = power or p.Power(self["when"].initial, whom=self["whom"].initial)
        return pieces_of(power, Voice(self.viewer.house_rules, self.viewer.is_gm))


class WayRow(RowForm[p.Way]):
    of, slug, icon, title = p.Way, "way", "quest", _("Option")
    previewed = True

    name = NameField(label=_("Name"))
    mechanics = MechanicsField()
    duration = DurationField()


class WaysField(RowsField):
    def validate(self, value: tuple[p.Way, ...]) -> None:
        if len(value) < 2:
            raise forms.ValidationError(gettext("A dilemma needs at least two options."))


def _body_row(kind: type, **own: forms.Field) -> type[RowForm[Any]]:
    """Returns the row of a summoned creature or a form, whose AC is typed as the table shows it."""
    advice = _("Give it a natural attack, and any tags or powers.")
    made: Any = row_for(kind, "then", mechanics=HeldMechanicsField(help_text=advice), **own)

    class BodyRow(made):  # type: ignore[misc]
        previewed = True

        def __init__(self, viewer: Viewer, data: Any = None, **options: Any) -> None:
            super().__init__(viewer, data, **options)
            ac = self.initial.get("ac", self.fields["ac"].initial)
            self.initial["ac"] = as_typed(ac, viewer.house_rules)

        def build(self, typed: dict[str, Any]) -> Any:
            return super().build(typed | {"ac": as_typed(typed["ac"], self.viewer.house_rules)})

    return BodyRow


_OWN_ROWS: dict[type, type[RowForm[Any]]] = {
    **{row.of: row for row in PLAIN_ROWS},
    p.Power: PowerRow,
    p.Summon: _body_row(p.Summon, dice=DiceField(label=_("How many"), initial="1")),
    p.TakeForm: _body_row(p.TakeForm),
    p.OfferDilemma: row_for(
        p.OfferDilemma,
        "then",
        ways=WaysField(WayRow, label=_("Options"), add=_("Add an option"), most=4),
    ),
}
MECHANIC_ROWS = [_OWN_ROWS.get(kind) or row_for(kind, "then") for kind in _kinds_of(p.Mechanic)]
_USUAL = (*(row.slug for row in PLAIN_ROWS[:2]), "power", *(row.slug for row in PLAIN_ROWS[2:]))
_USUAL_IN_A_POWER = (
    "harm", "heal", "number", "stat", "then_extra_damage", "then_cannot", "then_temp_hp",
    "then_withstands", "then_roll_twice", "then_free_attack", "then_summon", "then_remind",
)  # fmt: skip
