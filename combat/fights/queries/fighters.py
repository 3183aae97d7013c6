"""A fighter as one viewer may see them. Every view of a fight draws its fighters from here."""

from typing import Literal, NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaigns.core.viewer import Viewer
from campaigns.faces.queries import ShownFace, face_of
from campaigns.live.fragments import fragment
from campaigns.rules.facts import Secrecy
from campaigns.rules.house_rules import TurnOrder
from campaigns.rules.names import Key
from characters.powers.queries import steady_on
from characters.powers.text.sentences import mechanics_text, remaining_text
from characters.rules.effects import Effect, Steady
from characters.rules.mechanics import Emotion, MindControl
from characters.rules.powers.results import Cannot, Taunted, Turned
from characters.rules.sheet import SheetValue, Side
from characters.sheets.text.mechanics import LIVES, time_left_text
from characters.sheets.text.numbers import ac_text, plain
from combat.fights.queries.running import Running

ROW = "combat/fights/fighter.html#row"


class Vitals(NamedTuple):
    hp: int
    max_hp: int
    mana: int
    max_mana: int
    ac: str
    temp_hp: int


class Mark(NamedTuple):
    text: str
    tone: Literal["", "good", "bad", "accent", "secret"] = ""


class ShownEffect(NamedTuple):
    name: str
    does: str
    left: str
    source: str
    sways: bool  # an emotion or control of the mind, which the player must not miss
    steady: bool = False  # an aura or a conditional power, which ends only by itself
    until: str = ""  # `left` at length, if more than time can end it


class FighterCard(NamedTuple):
    """Holds nothing that its viewer may not know, so its markup can be cached by value."""

    key: Key
    name: str
    side: Side
    turn: Literal["", "acting", "next"]
    fallen: bool
    initiative: str
    vitals: Vitals | None
    marks: tuple[Mark, ...]
    effects: tuple[ShownEffect, ...]
    tools: str  # for the GM: the addresses of the fighter's dialog, and of revealing them
    reveal: str
    face: ShownFace


def card(
    viewer: Viewer, now: Running, sheet: SheetValue, turn: Literal["", "acting", "next"] = ""
) -> FighterCard:
    key, vitals, initiative = sheet.key, None, ""
    if viewer.sees_numbers_of(sheet.who):
        derived, rank = now.derived(key), now.battle.places[key].rank
        ac = ac_text(derived.ac.total, viewer.house_rules)
        vitals = Vitals(
            sheet.hp, derived.max_hp.total, sheet.mana, derived.max_mana.total, ac, sheet.temp_hp
        )
        if rank and any(rank) and viewer.house_rules.turn_order is TurnOrder.INITIATIVE:
            initiative = plain(rank[0])
    hidden = sheet.who.secrecy is Secrecy.HIDDEN
    return FighterCard(
        key,
        sheet.name,
        sheet.side,
        turn,
        not sheet.standing,
        initiative,
        vitals,
        _marks(viewer, now, sheet),
        (
            *(_steady(viewer, one, key) for one in steady_on(viewer, sheet)),
            *(_effect(viewer, effect) for effect in sheet.build.effects),
        ),
        viewer.url("fighter", key) if viewer.is_gm else "",
        viewer.url("reveal_fighter", key) if hidden else "",
        fighter_face(viewer, now, sheet),
    )


def fighter_face(viewer: Viewer, now: Running, sheet: SheetValue) -> ShownFace:
    return face_of(now.rows.get(sheet.key, sheet), viewer)


def fighter_cards(viewer: Viewer, now: Running) -> list[FighterCard]:
    acting, coming = now.acting, now.next_up
    return [
        card(viewer, now, sheet, "acting" if sheet is acting else "next" if sheet is coming else "")
        for sheet in now.fighters
    ]


def fighter_rows(viewer: Viewer, now: Running) -> SafeString:
    """Renders the fighters. An action changes two or three, and the rest come from the cache."""
    cards = fighter_cards(viewer, now)
    return mark_safe("".join(fragment(viewer, ROW, card=each) for each in cards))


def health(viewer: Viewer, now: Running, sheet: SheetValue) -> Mark | None:
    numbers = viewer.sees_numbers_of(sheet.who)
    if not sheet.standing:
        return Mark(str(LIVES[sheet.life]) if numbers else pgettext("health", "fallen"), "bad")
    if numbers or not viewer.reader.sees_health_of(sheet.who):
        return None
    most = now.derived(sheet.key).max_hp.total
    if sheet.hp >= most:
        return Mark(pgettext("health", "unhurt"))
    if 3 * sheet.hp > most:
        return Mark(pgettext("health", "wounded"), "accent")
    return Mark(pgettext("health", "badly wounded"), "bad")


def _marks(viewer: Viewer, now: Running, sheet: SheetValue) -> tuple[Mark, ...]:
    battle, marks = now.battle, [health(viewer, now, sheet)]
    if sheet.is_creature and sheet.side is Side.PARTY:
        marks.append(Mark(_("ally"), "good"))
    if battle.places[sheet.key].rank is None:
        marks.append(Mark(_("rolls initiative")))
    elif sheet.standing and battle.is_surprised(sheet.key):
        marks.append(Mark(_("taken by surprise")))
    elif sheet.standing and sheet.key in battle.waiting:
        marks.append(Mark(pgettext("turn", "waits")))
    return tuple(filter(None, marks))


def _effect(viewer: Viewer, effect: Effect) -> ShownEffect:
    """Words an effect. A player's `Running` has already lost all that is secret about it."""
    return ShownEffect(
        effect.name,
        mechanics_text(effect.mechanics, viewer.house_rules, secrets=viewer.is_gm),
        time_left_text(effect) if effect.left is not None else "",
        effect.source.name if effect.source else "",
        any(
            isinstance(mechanic, Emotion | MindControl | Taunted | Turned | Cannot)
            for mechanic in effect.mechanics
        ),
        until=remaining_text(effect, viewer.house_rules) if effect.ends else "",
    )


def _steady(viewer: Viewer, one: Steady, bearer: Key) -> ShownEffect:
    does = mechanics_text(one.mechanics, viewer.house_rules, secrets=viewer.is_gm)
    return ShownEffect(
        one.name, does, "", one.source.name if one.source.key != bearer else "", False, True
    )
