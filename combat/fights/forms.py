"""What people send to start a fight, take a turn in it and tend its fighters."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import DiceField, KeyField, KeysField, NameField, NumberField
from campaigns.journal.forms import SearchForm
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import MAX_NAME, Key
from characters.inventions.forms.fields import DamageTypeField
from characters.powers.forms.play import ChosenManaField, TicksField
from characters.rules.armour_class import as_typed
from characters.rules.sheet import MAX_POINTS, Side
from characters.rules.specs import Attack
from characters.rules.stats import Stat
from characters.rules.typed_lists import MAX_LISTING
from combat.fights.models import FoesShown
from combat.fights.queries.turns import FOR_DAMAGE
from combat.rules.creatures import Band, CreatureSpec
from combat.rules.deeds import ATTACKS, MAX_WORDS, Deed, Doing
from combat.rules.encounters import MAX_GROUPS, MAX_IN_GROUP, Group
from combat.rules.ending import EffectFate, Fates

WORTH_PER_HP = 5  # for a creature made on the spot, unless the GM names its worth
# These start the names of fields that end with a key: a creature's, or a character's.
COUNT, THING = "count-", "thing-"
EFFECT = "effect-"
# These start the names of fields that end with a place in a list: of groups, or of prizes.
NUMBER, PRIZE = "number-", "prize-"


def _keyed(names: Iterable[str], start: str) -> dict[str, Key]:
    found = (name for name in names if name.startswith(start) and name.isprintable())
    return {name: name.removeprefix(start) for name in found}


def _bonus(label: Any = None) -> NumberField:
    return NumberField(label=label, required=False, min_value=-99, max_value=99)


def _count(**options: Any) -> NumberField:
    return NumberField(required=False, min_value=0, max_value=MAX_IN_GROUP, **options)


class FindCreaturesForm(SearchForm):
    """Reads a search, and the numbers that have been set so far, which must outlast it."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields |= {name: _count() for name in _keyed(self.data, COUNT)}

    def counts(self) -> dict[str, int]:
        typed = self.cleaned_data
        return {key: typed[name] or 0 for name, key in _keyed(typed, COUNT).items()}


class MusterForm(forms.Form):
    """Chooses who comes: an encounter, creatures of the bestiary, one made up, or sheets."""

    encounter = KeyField(required=False)
    creature = KeyField(required=False)
    count = _count(label=_("How many"), initial=1)
    name = NameField(label=_("Name"), required=False)
    hp = NumberField(label=_("HP"), required=False, min_value=1, max_value=MAX_POINTS)
    ac = NumberField(label=_("AC"), required=False, min_value=-99, max_value=99)
    damage = DiceField(label=_("Damage"), required=False)
    to_hit = _bonus(_("To hit"))
    worth = NumberField(label=_("Worth, XP"), required=False, min_value=0)
    hidden = forms.BooleanField(required=False)
    rolled_hp = forms.BooleanField(required=False)
    allies = forms.BooleanField(required=False)
    picks_sheets = forms.BooleanField(required=False)
    sheets = KeysField(required=False)
    surprised = forms.ChoiceField(choices=[(side.value, side) for side in Side], required=False)
    foes_shown = forms.ChoiceField(choices=FoesShown.choices, required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["damage"].widget.attrs["placeholder"] = "1-6"
        self.fields["worth"].widget.attrs["placeholder"] = f"{WORTH_PER_HP} × {gettext('HP')}"
        self.fields |= {name: _count() for name in _keyed(self.data, COUNT)}
        places = (f"{NUMBER}{place}" for place in range(MAX_GROUPS))
        self.numbered = [name for name in places if name in self.data]
        self.fields |= {name: _count() for name in self.numbered}

    def clean(self) -> None:
        four = ("name", "hp", "ac", "damage")
        missing = [name for name in four if self.cleaned_data.get(name, "bad") in (None, "")]
        if len(missing) < len(four):
            for name in missing:
                self.add_error(name, _("A creature needs a name, HP, AC and damage."))

    def arguments(self, rules: HouseRules) -> dict[str, Any]:
        typed = self.cleaned_data
        side, count = Side.PARTY if typed["allies"] else Side.FOES, typed["count"] or 1
        counts = {key: typed[name] for name, key in _keyed(typed, COUNT).items()}
        how = (typed["rolled_hp"], typed["hidden"], side)
        chosen = [*counts.items(), (typed["creature"], count)]
        return {
            "encounter": typed["encounter"],
            "numbers": tuple(typed[name] or 0 for name in self.numbered),
            "groups": [Group(key, number, *how) for key, number in chosen if key and number],
            "bands": [Band(self._made_up(rules), count, *how)] if typed["name"] else [],
            "sheets": typed["sheets"] if typed["picks_sheets"] else None,
            "surprised": Side(typed["surprised"]) if typed["surprised"] else None,
            "hidden": typed["hidden"],
            "foes_shown": FoesShown(typed["foes_shown"] or FoesShown.WORDS),
        }

    def _made_up(self, rules: HouseRules) -> CreatureSpec:
        typed = self.cleaned_data
        return CreatureSpec(
            typed["name"],
            typed["hp"],
            as_typed(typed["ac"], rules),
            worth=WORTH_PER_HP * typed["hp"] if typed["worth"] is None else typed["worth"],
            attacks=(Attack(gettext("Blow"), typed["damage"], typed["to_hit"] or 0),),
        )


class RoundForm(forms.Form):
    round = NumberField(required=False, min_value=1)
    ahead = forms.BooleanField(required=False)


class DeedForm(RoundForm):
    doing = forms.TypedChoiceField(choices=[(each.value, "") for each in Doing], coerce=Doing)
    using = NameField(required=False, max_length=MAX_WORDS)
    targets = KeysField(required=False)
    bonus = _bonus()
    damage_bonus = _bonus()
    ticked = TicksField(required=False)
    mana = ChosenManaField()

    def clean(self) -> None:
        doing, using = self.cleaned_data.get("doing"), self.cleaned_data.get("using")
        if using is None or doing in (None, Doing.FLIGHT, Doing.PASS, Doing.WAIT, Doing.STEP_IN):
            return
        if not using or (doing is Doing.STAT and using not in list(Stat)):
            self.add_error("using", _("Say what is to be done."))
        elif doing is Doing.SKILL and len(using) > MAX_NAME:
            self.add_error("using", _("That is too long for the name of a skill."))

    def deed(self, actor: str) -> Deed:
        typed = self.cleaned_data
        for_damage = typed["doing"] in ATTACKS and typed["using"].endswith(FOR_DAMAGE)
        return Deed(
            actor,
            typed["doing"],
            typed["using"].removesuffix(FOR_DAMAGE) if for_damage else typed["using"],
            typed["targets"],
            typed["bonus"] or 0,
            typed["damage_bonus"] or 0,
            for_damage,
            typed["ticked"],
            typed["mana"],
        )


class NextTurnForm(forms.Form):
    acting = KeyField(required=False)
    round = NumberField(min_value=1)


class WoundForm(forms.Form):
    dice = DiceField(label=_("A number or dice"), widget=forms.TextInput({"autofocus": True}))
    damage_type = DamageTypeField()
    heal = forms.BooleanField(required=False)


class MoraleForm(forms.Form):
    keys = KeysField()
    flee = forms.BooleanField(required=False)


class MoveForm(forms.Form):
    before = KeyField(required=False)


class RenameForm(forms.Form):
    name = NameField(label=_("Name"))


class RevealFighterForm(forms.Form):
    hide = forms.BooleanField(required=False)


class FoesShownForm(forms.Form):
    shown = forms.TypedChoiceField(choices=FoesShown.choices, coerce=FoesShown)


class EndForm(forms.Form):
    """Each lasting effect has a field, whose value is its fate, its bearer's key and its name."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        pattern = rf"^({'|'.join(EffectFate)}) \S+ ."
        self.fields |= {name: forms.RegexField(pattern) for name in _keyed(self.data, EFFECT)}

    def fates(self) -> Fates:
        fates: dict[Key, dict[str, EffectFate]] = {}
        for value in self.cleaned_data.values():
            fate, bearer, name = value.split(" ", 2)
            fates.setdefault(bearer, {})[name] = EffectFate(fate)
        return fates


class LootForm(forms.Form):
    coins = NumberField(required=False, min_value=1)
    sheets = KeysField(required=False)
    fight = KeyField(required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields |= {
            name: NameField(required=False, max_length=MAX_LISTING)
            for name in _keyed(self.data, THING)
        }
        self.places = {
            name: int(place)
            for name, place in _keyed(self.data, PRIZE).items()
            if place.isdecimal() and len(place) < 6
        }
        self.fields |= {name: KeyField(required=False) for name in self.places}

    def prizes(self) -> dict[int, Key]:
        typed = self.cleaned_data
        return {place: typed[name] for name, place in self.places.items() if typed[name]}

    def things(self) -> dict[str, str]:
        typed = self.cleaned_data
        return {key: typed[name] for name, key in _keyed(typed, THING).items() if typed[name]}
