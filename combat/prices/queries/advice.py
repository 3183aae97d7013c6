"""What an invention is worth, as far as this viewer may know."""

from dataclasses import dataclass
from functools import partial
from statistics import median_low
from typing import Any

from campaigns.core.viewer import Viewer, release_connection
from campaigns.library.kinds import Kind, S
from campaigns.library.queries.entries import listed
from campaigns.rules.names import Key, fold
from characters.kinds import RACE, SKILL, THING, TRAIT
from characters.rules.powers.power import without_secrets
from characters.rules.sheet import SheetValue
from characters.rules.specs import ThingKind, ThingSpec
from characters.sheets.models import Sheet
from combat.forecasts.processes import Lane, within
from combat.prices.queries.parties import living, own_party, setting_for, typical_four
from combat.rules.prices import placing, pricing
from combat.rules.prices.advice import Advice
from combat.rules.prices.bearing import Held, Invention, leaning_on_mainstays, suits_a_caster
from combat.rules.prices.trials import Fighter, Party
from magic.kinds import SPELL
from magic.rules.access import is_caster
from magic.rules.specs import SpellSpec

PRICED: dict[str, Kind[Any]] = {kind.name: kind for kind in (TRAIT, RACE, SKILL, THING, SPELL)}
SLICE = 1.2  # seconds of play for each request, so that other work gets its turn
MOST_IN_PARTY = 6


@dataclass(frozen=True, slots=True)
class Appraised:
    invention: Invention
    advice: Advice
    level: int  # of the bearer, or the one that a spell should fit
    bearer: str = ""  # the name of the character that it was played on, if not a typical one
    by_a_caster: bool = False


def appraise(
    viewer: Viewer, invention: Invention, sheet: Key = "", *, play: bool = True
) -> Appraised:
    """Plays for one slice of time. Without `play` it tells only what can be weighed."""
    invention = invention if viewer.is_gm else without_secrets(invention)
    row = viewer.all(Sheet).filter(key=sheet).first() if sheet else None
    subject = row.value if row and not row.value.is_creature else None
    if row and not (viewer.is_gm or (viewer.member and row.player_id == viewer.member.pk)):
        subject = None
    if isinstance(invention, SpellSpec):
        level = subject.build.level if subject else invention.level
        asking = partial(placing.place, _spell_question(viewer, invention, level))
        bearer, caster = subject.name if subject else "", True
    else:
        levels = [one.build.level for one in ([subject] if subject else living(viewer))]
        level = median_low(levels or [0])
        caster = is_caster(subject) if subject else suits_a_caster(invention)
        own = subject if viewer.is_gm and row and subject and _can_fight(row) else None
        asking = partial(pricing.advise, _question(viewer, invention, own, level, caster=caster))
        bearer = own.name if own else ""
    advice = asking(go_on=lambda: False)
    if play and not advice.finished:
        release_connection()
        advice = within(SLICE, asking, Lane.LONG)
    return Appraised(invention, advice, level, bearer, caster)


def _can_fight(row: Sheet) -> bool:
    """Tells whether the sheet is fit to measure on. One that is being made may have no gear yet."""
    armed = any(one.worn and one.spec.kind is ThingKind.WEAPON for one in row.things)
    return armed or not row.in_making


def _question(
    viewer: Viewer, invention: Held, own: SheetValue | None, level: int, *, caster: bool
) -> pricing.Question:
    sheets = [own, *(one for one in living(viewer) if one.key != own.key)] if own else []

    def party_at(other: int) -> Party:
        if own:
            return leaning_on_mainstays(own_party(viewer, sheets[:MOST_IN_PARTY], other - level))
        return leaning_on_mainstays(typical_four(viewer, other, caster_first=caster))

    traits = (one for one in _library(viewer, TRAIT) if fold(one.name) != fold(invention.name))
    return pricing.Question(
        invention,
        setting_for(viewer),
        party_at(level),
        max((pricing.points_paid(one.price) for one in traits), default=0),
        _library(viewer, THING) if isinstance(invention, ThingSpec) else (),
        tuple((other, party_at(other)) for other in pricing.CHART_LEVELS if viewer.is_gm),
        leaning_on_mainstays(typical_four(viewer, level, caster_first=caster)) if own else (),
    )


def _spell_question(viewer: Viewer, spell: SpellSpec, level: int) -> placing.SpellQuestion:
    four = typical_four(viewer, placing.TRIAL_LEVEL, caster_first=True)
    party = tuple(Fighter(one.sheet) for one in four)
    # An invented spell's level may be only that of its inventor.
    standard = tuple(one for one in _library(viewer, SPELL) if not one.inventor)
    return placing.SpellQuestion(spell, setting_for(viewer), party, standard, level)


def _library(viewer: Viewer, kind: Kind[S]) -> tuple[S, ...]:
    specs = tuple(one.spec for one in listed(viewer, kind))
    return specs if viewer.is_gm else without_secrets(specs)
