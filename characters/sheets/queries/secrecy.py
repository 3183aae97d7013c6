"""A sheet with all that its viewer may not know taken out."""

from dataclasses import replace
from itertools import chain, count

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.names import numbered
from campaigns.rules.reader import Reader
from characters.rules.derive import derive
from characters.rules.effects import UNKNOWN, Effect, Steady
from characters.rules.emblems import emblem_of
from characters.rules.powers.power import is_secret, without_secrets
from characters.rules.sheet import Build, Listing, Origin, SheetValue

THIRDS = 3


def as_known(reader: Reader, sheet: SheetValue) -> SheetValue:
    """Returns the sheet of someone whom the reader sees, in the reader's active language."""
    if reader.is_gm:
        return sheet
    if any(effect.is_veiled for effect in sheet.build.effects):
        sheet = sheet.rebuilt(effects=_with_unknown_sources(sheet.build.effects))
    if not reader.sees_numbers_of(sheet.who):
        return _stand_in(reader, sheet)
    if any(one.source.secrecy is Secrecy.HIDDEN for one in sheet.build.steady):
        sheet = sheet.rebuilt(steady=tuple(map(_with_unknown_source, sheet.build.steady)))
    held = [thing.spec.mechanics for thing in sheet.build.things]
    held += [effect.mechanics for effect in sheet.build.effects]
    held += [sheet.build.listing.mechanics] if sheet.build.listing else []
    if any(is_secret(one) for mechanics in held for one in mechanics):
        sheet = sheet.but(build=without_secrets(sheet.build))
    return sheet.but(held_xp=0) if sheet.held_xp else sheet


def _with_unknown_source(steady: Steady) -> Steady:
    if steady.source.secrecy is not Secrecy.HIDDEN:
        return steady
    return replace(steady, name=capfirst(_(UNKNOWN)), source=Who("", "", Secrecy.HIDDEN))


def _with_unknown_sources(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Gives each effect whose source is hidden a neutral name and no description."""
    name, nobody = capfirst(_(UNKNOWN)), Who("", "", Secrecy.HIDDEN)
    names = chain([name], (numbered(name, number) for number in count(2)))
    return tuple(
        replace(each, name=next(names), description="", source=nobody, tags=())
        if each.is_veiled
        else each
        for each in effects
    )


def _stand_in(reader: Reader, sheet: SheetValue) -> SheetValue:
    """Keeps the name, the side, the face and the names of effects. Its HP are thirds of health.

    The fainted pass for dead, or they would tell that the blow was exactly enough.
    """
    most = derive(sheet, reader.house_rules).max_hp.total
    if not sheet.standing:
        thirds = 0
    elif sheet.hp >= most or not reader.sees_health_of(sheet.who):
        thirds = THIRDS
    else:
        thirds = 2 if THIRDS * sheet.hp > most else 1
    effects = tuple(Effect(effect.name) for effect in sheet.build.effects)
    listing = sheet.build.listing or Listing(ac=0)
    origin = listing.origin and Origin(listing.origin.key)  # by which its picture is found
    looks = Listing(ac=0, origin=origin, emblem=emblem_of(sheet.name, listing))
    build = Build(base_hp=THIRDS, effects=effects, listing=looks)
    return SheetValue(sheet.who, build, hp=thirds, side=sheet.side, dead=not sheet.standing)
