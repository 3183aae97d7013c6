"""Things made of typed words, on a paper sheet or in the GM's loot."""

from contextlib import suppress
from dataclasses import replace

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaigns.core.viewer import Viewer
from campaigns.library.kinds import Listed
from campaigns.rules.dice import Dice
from campaigns.rules.names import MAX_NAME, fold, new_key, tidy
from campaigns.rules.refusals import Refusal
from characters.kinds import THING
from characters.party.actions.giving import TypedGift
from characters.rules.powers.uses import with_charges
from characters.rules.sheet import (
    MAX_QUANTITY,
    Thing,
)
from characters.rules.specs import (
    ThingKind,
    ThingSpec,
)
from characters.rules.things import MAX_THINGS, keeps_count
from characters.rules.typed_lists import (
    DICE_COUNT,
    TITLE,
    Item,
    coins_in,
    item_of,
    spell_on,
)
from exchange.paper import inventing
from exchange.paper.matching import Matching, Unusable, named_item
from magic.kinds import SPELL
from magic.rules.specs import SpellSpec


def given_as(viewer: Viewer, line: str) -> TypedGift:
    """Reads what a GM hands out. A line that is only words is kept just as it was typed."""
    if counted := DICE_COUNT.fullmatch(line):
        one = given_as(viewer, f"1 {counted[2]}")
        named = [Thing(new_key(), _in_words(counted[2]))]
        is_known = one.coins or any(each.origin or not each.spec.is_plain for each in one.things)
        return replace(one, things=one.things if is_known else named, times=Dice.parse(counted[1]))
    if coins := coins_in(line, viewer.house_rules.coin_name):
        return TypedGift(coins=coins)
    library, things = Matching(viewer), []
    with suppress(Unusable, Refusal, ValidationError):
        item, found = named_item(line), things_in(library, line)
        if found[0].origin and item.about and inventing.charges_in(item) is None:
            # The library's thing would lose what is said of this one.
            told = len(library.remarks)
            own = library.invent(THING, item.name, lambda: _invented(library, item))
            if own.is_plain and not found[0].spec.is_plain:
                del library.remarks[told:]
            else:
                del library.remarks[:told]
                found = [replace(one, spec=own, origin=None) for one in found]
        things = [one for one in found if one.origin or not one.spec.is_plain]
    return TypedGift(things or [Thing(new_key(), _in_words(line))], remarks=library.remarks)


def _in_words(line: str) -> ThingSpec:
    return (
        ThingSpec(line)
        if len(line) <= MAX_NAME
        else ThingSpec(Truncator(line).chars(MAX_NAME), line)
    )


def things_in(library: Matching, line: str) -> list[Thing]:
    if coins_in(line, library.viewer.house_rules.coin_name):
        raise Unusable(_("Coins have a field of their own."))
    item = named_item(line)
    if fold(item.whole) != fold(item.name) and library.find(THING, item.whole):
        item = replace(item, name=item.whole, number=None)
    count = 1 if item.number is None else item.number
    spec, origin = library.take(THING, item.name, lambda: _invented(library, item))
    most = MAX_THINGS if keeps_count(spec) else MAX_QUANTITY
    if not 1 <= count <= most:
        raise Unusable(_("A stack holds from 1 to %(most)s things.") % {"most": most})
    if not origin and spec.kind is ThingKind.WEAPON and not spec.skill:
        alone = _(
            "No weapon skill helps with “%(name)s”. Name its sort, as in “axe”, if one should."
        )
        library.remarks.append(alone % {"name": spec.name})
    thing = Thing(new_key(), spec, count, origin=origin)
    if origin and (left := inventing.charges_in(item)) is not None:
        if not (charged := with_charges(thing, left)):
            raise Unusable(_("The library’s thing of this name cannot hold so many charges."))
        thing = charged
    elif origin and item.about:
        library.note_unread(item)
    if keeps_count(spec):
        return [replace(thing, key=new_key(), quantity=1) for _each in range(count)]
    return [thing]


def _invented(library: Matching, item: Item) -> ThingSpec:
    return library.noting(*_new_thing(library, item))


def _new_thing(library: Matching, item: Item) -> tuple[ThingSpec, str]:
    """Returns it with the words that do nothing. Gear builds on the library's of its sort."""
    said = library.description(item)
    if spell := spell_on(item.name):
        own = inventing.used_up(item, said)
        return _scroll(library, own, library.find(SPELL, spell)), said.left
    if title := TITLE.search(item.name):
        sort = tidy(item.name.replace(title[0], ""))
        gear, left = _new_thing(library, replace(item, name=sort) if sort else _untitled(item))
        if gear.skill or gear.ac:
            return replace(gear, name=f"{gear.name} {title[0]}"), left
    name, plus = inventing.plus_in(item.name)
    bare, same = replace(item, name=name), library.find(THING, name)
    ordinary = same or library.sort_of(THING, name)
    if ordinary and ordinary.spec.kind is not ThingKind.OTHER and not ordinary.row.hidden:
        spec = inventing.built_on(ordinary.spec, bare, said)
        if same:
            spec = replace(spec, name=same.spec.name)
        else:
            library.note_sort(item, ordinary.spec.name)
    elif (spec := inventing.thing(bare, said)).kind is not ThingKind.WEAPON:
        return inventing.protecting(replace(spec, name=item.name), plus), said.left
    typed = spec.damage if said.has_dice else None
    return inventing.enchanted(spec, plus, typed) if plus else spec, said.left


def _scroll(library: Matching, own: ThingSpec, spell: Listed[SpellSpec] | None) -> ThingSpec:
    if own.mechanics or not spell or spell.row.hidden or not spell.spec.mechanics:
        return own
    like = _("“%(name)s” does what the spell “%(spell)s” does, once and to one target.")
    library.remarks.append(like % {"name": own.name, "spell": spell.spec.name})
    return replace(own, mechanics=inventing.as_cast(spell.spec), duration=spell.spec.duration)


def _untitled(item: Item) -> Item:
    """Returns what follows a bare title, as in “«Orcbane»: axe +1”."""
    return item_of(TITLE.sub("", item.about) or "?")
