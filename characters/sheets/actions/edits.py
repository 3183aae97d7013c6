"""Changing a sheet by hand. The GM's changes count at once; a player's may wait for approval."""

from contextlib import AbstractContextManager

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.actions.entries import take_entry
from campaigns.library.models import LibraryEntry
from campaigns.proposals.actions.proposals import submit
from campaigns.rules.arguments import Amount
from campaigns.rules.house_rules import SheetTrust
from campaigns.rules.names import Key, Name, Text, fold
from campaigns.rules.refusals import Refusal
from characters.kinds import THING, TRAIT
from characters.rules import applying, skills, traits
from characters.rules import edits as e
from characters.rules.scene import Scene
from characters.rules.sheet import Quantity, Trait
from characters.rules.specs import ThingSpec
from characters.rules.things import thing_of
from characters.sheets.actions.control import require_control, require_editable
from characters.sheets.actions.proposed_edits import SHEET_CHANGE, Wish
from characters.sheets.models import Sheet
from characters.sheets.scenes import bring_skill, origin_of, playing


@action("characters.edit_number")
def edit_number(act: Act, key: Key, edit: e.SetFigure | e.ShiftFigure | e.SetSkill) -> None:
    _edit(act, _editable(act, key), edit)


@action("characters.add_thing")
def add_thing(act: Act, key: Key, entry: Key, quantity: Quantity = 1) -> None:
    row = _editable(act, key)
    listed = take_entry(act, THING, entry)
    edit = e.TakeThing(listed.spec, quantity, origin_of(listed))
    _edit(act, row, edit, freely=not listed.row.archived)


@action("characters.add_plain_thing")
def add_plain_thing(
    act: Act, key: Key, name: Name, quantity: Quantity = 1, description: Text = ""
) -> None:
    """Adds a thing by its name. A bare name that the library knows means the library's thing."""
    known = _things_on_offer(act, name)
    if known and not description:
        add_thing.within(act, key, known[0].key, quantity)
    else:
        _edit(act, _editable(act, key), e.TakeThing(ThingSpec(name, description), quantity))


@action("characters.change_quantity")
def change_quantity(act: Act, key: Key, thing: Key, by: Amount) -> None:
    """Changes a stack. More of a thing that does something needs approval, unless it is listed."""
    row = _editable(act, key)
    held = thing_of(row.value, thing)
    if not by:
        raise Refusal(gettext_noop("Give a number other than 0."), field="quantity")
    if by < 0:
        _edit(act, row, e.DropThing(thing, held.spec.name, -by))
        return
    offered = _things_on_offer(act, held.spec.name)
    freely = held.spec.is_plain or any(THING.read(one).spec == held.spec for one in offered)
    _edit(act, row, e.TakeThing(held.spec, by, held.origin), freely=freely)


@action("characters.add_skill")
def add_skill(act: Act, key: Key, name: Name) -> None:
    with correcting(act, key) as scene:
        if scene[key].build.skill(name):
            sentence = gettext_noop("“%(skill)s” is on the sheet already.")
            raise Refusal(sentence, field="typed", skill=name)
        bring_skill(act, scene, key, name)
        skills.ensure_skill(scene, key, name)


@action("characters.strike_use")
def strike_use(act: Act, key: Key, skill: Name) -> None:
    with correcting(act, key) as scene:
        skills.strike_use(scene, key, skill)


@action("characters.add_trait")
def add_trait(act: Act, key: Key, entry: Key) -> None:
    with correcting(act, key) as scene:
        listed = take_entry(act, TRAIT, entry)
        traits.gain_trait(scene, key, Trait(listed.spec, origin_of(listed)))


@action("characters.remove_trait")
def remove_trait(act: Act, key: Key, name: Name) -> None:
    with correcting(act, key) as scene:
        traits.lose_trait(scene, key, name)


@action("characters.end_effect")
def end_effect(act: Act, key: Key, name: Name) -> None:
    """Ends an effect. A player may end only one that they have put on themselves."""
    row = _editable(act, key)
    if (effect := row.value.build.effect(name)) is None or not effect.is_bearers_to_end:
        act.require_gm()
    with playing(act, row) as scene:
        applying.end_effect(scene, key, name)


def correcting(act: Act, key: Key) -> AbstractContextManager[Scene]:
    """Opens a scene in which the GM, and nobody else, corrects a sheet that is in play."""
    act.require_gm()
    return playing(act, _editable(act, key))


def _editable(act: Act, key: Key) -> Sheet:
    row = act.get(Sheet, key)
    if not act.is_gm:
        require_control(act, row)
    require_editable(act, row)
    return row


def _edit(act: Act, row: Sheet, edit: e.Edit, *, freely: bool = True) -> None:
    trusted = act.house_rules.sheet_trust is SheetTrust.OPEN
    if act.is_gm or (freely and trusted and e.is_own_affair(edit)):
        with playing(act, row) as scene:
            e.apply_edit(scene, row.key, edit)
    else:
        submit(act, SHEET_CHANGE, Wish(row.name, edit), subject=row.key)


def _things_on_offer(act: Act, name: str) -> list[LibraryEntry]:
    known = act.viewer.all(LibraryEntry)
    return list(known.filter(kind=THING.name, folded=fold(name), archived=False))
