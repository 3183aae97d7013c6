"""The steps of creating a character. They can be left, and taken again in any order."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.actions.entries import take_entry
from campaigns.library.kinds import Kind, Listed, S
from campaigns.proposals.actions.proposals import withdraw_all
from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key, Name, fold, new_key
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.creation.actions.shaping import catch_up, shaping
from characters.creation.journal import ChoiceMade, MakingMoved, PointsMoved, StartSet, StatsRolled
from characters.kinds import PROFESSION, RACE, THING, TRAIT
from characters.rules import creation, traits
from characters.rules.levels import begin
from characters.rules.progress import Progress
from characters.rules.scene import Scene
from characters.rules.sheet import Build, Profession, Race, SheetValue, Trait, Xp
from characters.rules.specs import MAX_COINS, Coins
from characters.rules.stats import Stats
from characters.rules.things import thing_of
from characters.sheets.actions.control import require_owner_or_gm
from characters.sheets.actions.names import require_unused_name
from characters.sheets.models import Sheet, Status
from characters.sheets.scenes import add_sheet, bring_skill, origin_of


@action("characters.start_character")
def start_character(act: Act, name: Name) -> Key:
    """Starts a draft. A player has one at a time, or they could roll until they liked the dice.

    What a GM makes has no player until it is handed over.
    """
    player = None if act.is_gm else act.member
    if player:
        for draft in act.rows(Sheet, player=player, status__in=[Status.DRAFT, Status.SUBMITTED]):
            raise Refusal(gettext_noop("First finish making %(name)s."), name=draft.name)
    require_unused_name(act, name)
    coins = act.house_rules.start_coins
    value = SheetValue(Who(new_key(), name), Build(), hp=1, coins=coins)
    row = add_sheet(
        act, begin(value, act.house_rules), player=player, progress=Progress(purse=coins)
    )
    _tell(act, row, MakingMoved(row.who, "begun"))
    return row.key


@action("characters.roll_stats")
def roll_stats(act: Act, sheet: Key) -> None:
    row = open_draft(act, sheet)
    if row.progress.rolls:
        raise Stale(gettext_noop("Stats are rolled once. Only the GM can allow another roll."))
    with _shaping(act, row) as scene:
        rolls = creation.roll_stats(scene, sheet)
    act.change(row, progress=replace(row.progress, rolls=rolls))
    _tell(act, row, StatsRolled(row.who, rolls))


@action("characters.allow_reroll")
def allow_reroll(act: Act, sheet: Key) -> None:
    row = open_draft(act, sheet)
    act.require_gm()
    with _shaping(act, row) as scene:
        scene.put(row.value.rebuilt(stats=Stats()))
    act.change(row, progress=replace(row.progress, rolls=()))
    _tell(act, row, MakingMoved(row.who, "reroll"))


@action("characters.move_points")
def move_points(act: Act, sheet: Key, stats: Stats) -> None:
    row = open_draft(act, sheet)
    if not row.progress.rolls:
        raise Refusal(gettext_noop("Roll the stats first."))
    with _shaping(act, row) as scene:
        creation.move_points(scene, sheet, creation.as_rolled(row.progress.rolls), stats)
    _tell(act, row, PointsMoved(row.who, stats))


@action("characters.choose_race")
def choose_race(act: Act, sheet: Key, race: Key) -> None:
    row = open_draft(act, sheet, or_lacking="race")
    entry = _on_offer(act, RACE, race)
    with _shaping(act, row) as scene:
        traits.set_race(scene, sheet, Race(entry.spec, origin_of(entry)))
    _tell(act, row, ChoiceMade(row.who, "race", (entry.spec.name,)))
    catch_up(act, row)


@action("characters.choose_traits")
def choose_traits(act: Act, sheet: Key, take: tuple[Key, ...], drop: tuple[Name, ...] = ()) -> None:
    """Takes traits of the library at their listed prices, and drops those that are named."""
    row = open_draft(act, sheet)
    with _shaping(act, row) as scene:
        kept = tuple(trait for trait in row.traits if fold(trait.spec.name) not in map(fold, drop))
        scene.put(row.value.rebuilt(traits=kept))
        for entry in (_on_offer(act, TRAIT, key) for key in take):
            traits.gain_trait(scene, sheet, Trait(entry.spec, origin_of(entry)))
        creation.require_affordable(scene[sheet], act.house_rules)
    _tell(act, row, ChoiceMade(row.who, "traits", tuple(one.spec.name for one in row.traits)))


@action("characters.choose_profession")
def choose_profession(act: Act, sheet: Key, profession: Key) -> None:
    row = open_draft(act, sheet, or_lacking="profession")
    entry = _on_offer(act, PROFESSION, profession)
    with _shaping(act, row) as scene:
        traits.set_profession(scene, sheet, Profession(entry.spec, origin_of(entry)))
    _tell(act, row, ChoiceMade(row.who, "profession", (entry.spec.name,)))
    catch_up(act, row)


@action("characters.choose_specialty")
def choose_specialty(act: Act, sheet: Key, specialty: Name) -> None:
    row = open_draft(act, sheet, or_lacking="specialty")
    with _shaping(act, row) as scene:
        bring_skill(act, scene, sheet, specialty)
        traits.set_specialty(scene, sheet, specialty)
    _tell(act, row, ChoiceMade(row.who, "specialty", (row.specialty,)))
    catch_up(act, row)


@action("characters.pack_things")
def pack_things(act: Act, sheet: Key, things: tuple[Key, ...]) -> None:
    row = open_draft(act, sheet)
    entries = [_on_offer(act, THING, key) for key in things]
    with _shaping(act, row) as scene:
        for entry in entries:
            creation.buy(scene, sheet, entry.spec, origin_of(entry), row.progress)
    _tell(act, row, ChoiceMade(row.who, "bought", tuple(entry.spec.name for entry in entries)))


@action("characters.unpack_thing")
def unpack_thing(act: Act, sheet: Key, thing: Key) -> None:
    row = open_draft(act, sheet)
    spec = thing_of(row.value, thing).spec
    with _shaping(act, row) as scene:
        progress = creation.put_back(scene, sheet, thing, row.progress)
    act.change(row, progress=progress)
    _tell(act, row, ChoiceMade(row.who, "returned", (spec.name,)))


@action("characters.set_start")
def set_start(act: Act, sheet: Key, xp: Xp, coins: Coins) -> None:
    """Sets a newcomer's starting XP and coins. The levels due are taken on entering play."""
    row = act.get(Sheet, sheet)
    act.require_gm()
    _require_in_creation(row)
    left = row.coins + coins - row.progress.purse
    if not 0 <= left <= MAX_COINS:
        raise Refusal(gettext_noop("More than that is already spent on gear."), field="coins")
    act.change(row, xp=xp, coins=left, progress=replace(row.progress, purse=coins))
    _tell(act, row, StartSet(row.who, xp, coins))


@action("characters.discard_character")
def discard_character(act: Act, sheet: Key) -> None:
    row = open_draft(act, sheet)
    if row.progress.rolls and not act.is_gm:
        raise NotAllowed(gettext_noop("Stats were rolled, so only the GM can throw this away."))
    withdraw_all(act, sheet)
    act.journal(MakingMoved(row.who, "discarded"), only=[row.player])
    act.delete(row)


def open_draft(act: Act, key: Key, *, or_lacking: str = "") -> Sheet:
    """Returns a draft to change, or a character in play who still lacks the part `or_lacking`."""
    row = act.get(Sheet, key)
    require_owner_or_gm(act, row)
    if row.status == Status.ACTIVE and or_lacking and not getattr(row, or_lacking):
        return row
    _require_in_creation(row)
    if row.status == Status.SUBMITTED:
        raise Stale(gettext_noop("The GM is looking at this character. Take it back to change it."))
    return row


def _require_in_creation(row: Sheet) -> None:
    if not row.in_making:
        raise Stale(gettext_noop("%(name)s is already made."), name=row.name)


def _on_offer(act: Act, kind: Kind[S], key: Key) -> Listed[S]:
    entry = take_entry(act, kind, key)
    if entry.row.archived:
        raise Refusal(gettext_noop("“%(name)s” is no longer on offer."), name=entry.row.name)
    return entry


@contextmanager
def _shaping(act: Act, row: Sheet) -> Iterator[Scene]:
    """Yields a scene whose facts are dropped, since each step journals one line of its own."""
    with shaping(act, row) as scene:
        yield scene
        scene.facts.clear()


def _tell(act: Act, row: Sheet, fact: Fact) -> None:
    if act.changes:
        act.journal(fact, only=[row.player] if row.in_making else None)
