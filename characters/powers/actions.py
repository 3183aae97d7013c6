"""Using and switching powers, rolling again, circumstances, chosen effects and secrets."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.journal.actions.overruling import take_again
from campaigns.journal.lines import may_read, read_fact
from campaigns.journal.queries.entries import undo_stack
from campaigns.library.actions.entries import take_entry
from campaigns.rules.arguments import Ordinal
from campaigns.rules.facts import Fact
from campaigns.rules.house_rules import SheetTrust
from campaigns.rules.names import Key, Name, fold
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.kinds import CONDITION
from characters.powers.journal import CircumstanceSet, ConditionTaken, PowersRevealed
from characters.prompts.actions.prompts import put_prompt
from characters.rules.applying import apply_mechanics, end_effect
from characters.rules.powers import using
from characters.rules.powers.happenings import DilemmaOffered
from characters.rules.powers.moments import When
from characters.rules.powers.power import Power, is_secret
from characters.rules.powers.settling import settle
from characters.rules.powers.weighing import MayRollAgain
from characters.rules.prompts import Dilemma
from characters.rules.specs import ConditionSpec
from characters.rules.things import thing_of
from characters.sheets.actions.control import require_control, require_editable, targets_in_sight
from characters.sheets.actions.edits import correcting
from characters.sheets.models import Sheet, Status
from characters.sheets.scenes import playing

MAX_CIRCUMSTANCES = 20
DONE = gettext_noop("That has already been done.")


@action("characters.use_power")
def use_power(
    act: Act, key: Key, power: Name, targets: Sequence[Key] = (), mana: using.ChosenMana = 0
) -> None:
    row = act.get(Sheet, key)
    require_control(act, row)
    with playing(act, row, *targets_in_sight(act, targets)) as scene:
        if using.power_of(scene, key, power).power.when is When.USE:
            scene.spend_action(key)
        with using.ticking(scene, key, (), mana):
            using.use_power(scene, key, power, targets)


@action("characters.switch_power")
def switch_power(act: Act, key: Key, power: Name, *, on: bool) -> None:
    row = act.get(Sheet, key)
    require_control(act, row)
    with playing(act, row) as scene:
        using.switch_power(scene, key, power, on=on)


@action("characters.roll_again")
def roll_again(act: Act, number: Ordinal, nth: Ordinal) -> None:
    """Plays the latest step again with its dice standing, but for one failed roll."""
    top = undo_stack(act.campaign).first()
    stored = top.facts if top and top.replay and top.number == number else []
    facts = (read_fact(one) for one in stored if may_read(one, act.viewer.reader, act.member.key))
    offer = next((one for one in facts if isinstance(one, MayRollAgain) and one.nth == nth), None)
    if not (top and offer):
        raise Stale(gettext_noop("The game has moved on, so that roll stands."))
    require_control(act, act.get(Sheet, offer.who.key))
    take_again(act, top, nth)


@action("characters.set_circumstance")
def set_circumstance(act: Act, name: Name, *, holds: bool, sheet: Key = "") -> None:
    """Sets a circumstance on the scene or, as an effect that does nothing itself, on a sheet."""
    act.require_gm()
    if sheet:
        with correcting(act, sheet) as scene:
            if holds:
                apply_mechanics(scene, ConditionSpec(name), [sheet])
            else:
                end_effect(scene, sheet, name)
        return
    others = tuple(one for one in act.campaign.circumstances if fold(one) != fold(name))
    if holds != (others == act.campaign.circumstances):
        raise Stale(DONE)
    if holds and len(others) >= MAX_CIRCUMSTANCES:
        sentence = gettext_noop("At most %(most)s circumstances hold at once. End one first.")
        raise Refusal(sentence, most=MAX_CIRCUMSTANCES)
    act.change(act.campaign, circumstances=(*others, name) if holds else others)
    with playing(act, *act.rows(Sheet, status=Status.ACTIVE)) as scene:
        scene.tell(CircumstanceSet(name, holds))


@action("characters.take_condition")
def take_condition(act: Act, key: Key, entry: Key) -> None:
    """Puts a condition of the library on one's own character, who may then take it off too."""
    row = act.get(Sheet, key)
    require_control(act, row)
    require_editable(act, row)
    if act.house_rules.sheet_trust is SheetTrust.STRICT:
        raise NotAllowed(gettext_noop("In this campaign only the GM puts effects on. Ask for it."))
    spec = take_entry(act, CONDITION, entry).spec
    if (old := row.value.build.effect(spec.name)) and not old.by_choice:
        raise Refusal(gettext_noop("“%(effect)s” is on the sheet already."), effect=old.name)
    with playing(act, row) as scene:
        before = scene[key].build.effects
        scene.tell(ConditionTaken(row.who, spec.name))
        apply_mechanics(scene, spec, [key])
        settle(scene)
        effects = scene[key].build.effects
        own = (e if e in before else replace(e, by_choice=True) for e in effects)
        scene.put(scene[key].rebuilt(effects=tuple(own)))


@action("characters.reveal_powers")
def reveal_powers(act: Act, key: Key, thing: Key) -> None:
    """Reveals the secret powers of one thing. The library's entry and other copies keep theirs."""
    with correcting(act, key) as scene:
        sheet, held = scene[key], thing_of(scene[key], thing)
        known = tuple(
            replace(one, secret=False) if isinstance(one, Power) else one
            for one in sorted(held.spec.mechanics, key=is_secret)
        )
        if not any(map(is_secret, held.spec.mechanics)):
            raise Stale(DONE)
        shown = replace(held, spec=replace(held.spec, mechanics=known))
        scene.put(
            sheet.rebuilt(things=tuple(shown if t is held else t for t in sheet.build.things))
        )
        scene.tell(PowersRevealed(sheet.who, held.spec.name))


def offer_dilemmas(act: Act, facts: Sequence[Fact], rows: Mapping[Key, Sheet]) -> None:
    """Puts a power's dilemma to its character. For a creature, the journal's line is all."""
    for fact in facts:
        if isinstance(fact, DilemmaOffered) and rows[fact.who.key].status == Status.ACTIVE:
            options = (
                ConditionSpec(way.name, "", way.mechanics, way.duration) for way in fact.ways
            )
            with suppress(Refusal):  # A full table must not stop the fight.
                put_prompt(act, Dilemma(fact.title, tuple(options)), [rows[fact.who.key]])
