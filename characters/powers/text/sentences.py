"""A power as its sentence, and any mechanic or thing in a line, the same on every screen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from campaigns.rules.house_rules import HouseRules
from characters.powers.text import clauses, results  # noqa: F401 (they register their words)
from characters.powers.text.terms import WHENS, WHOMS
from characters.powers.text.voice import PART_WORDS, Voice, all_of, any_of, said, words_of
from characters.rules import mechanics as m
from characters.rules.durations import UNTIL_REMOVED
from characters.rules.effects import Effect
from characters.rules.powers import terms as t
from characters.rules.powers.clauses import is_of_the_other
from characters.rules.powers.moments import GROUPS, WITH_AN_OTHER, When, Whom
from characters.rules.powers.power import (
    Mechanic,
    OfferDilemma,
    Power,
    Summon,
    TakeForm,
    is_secret,
    needs_duration,
)
from characters.rules.powers.results import Tag
from characters.rules.specs import ThingKind, ThingSpec
from characters.rules.stats import Stat
from characters.sheets.text.mechanics import (
    NUMBERS,
    duration_text,
    plain_text,
    strikes_text,
    time_left_text,
)
from characters.sheets.text.numbers import ac_bonus_text, ac_text

# These moments are worded with no verb, so Russian puts no comma after them.
_ADVERBS = (
    When.ALWAYS,
    When.AT_ONCE,
    When.TURN_STARTS,
    When.FIGHT_STARTS,
    When.REST_ENDS,
)
_ONE_TARGET = t.FewTargets(1)
# One of a group, as the *if* first names them and as the *then* takes them up.
_ONE_OF = {
    Whom.CHOSEN: (gettext_lazy("a chosen target"), gettext_lazy("that target")),
    Whom.ALLIES: (gettext_lazy("an ally"), gettext_lazy("that ally")),
    Whom.FOES: (gettext_lazy("a foe"), gettext_lazy("that foe")),
    Whom.EVERYONE: (gettext_lazy("anyone else"), gettext_lazy("that one")),
}


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of a sentence, with the field of the power that it tells of."""

    field: str
    text: str
    before: str = " "


def mechanic_text(mechanic: Mechanic, rules: HouseRules, *, secrets: bool = False) -> str:
    """Returns a mechanic's words. A secret power has none, unless the reader may know `secrets`."""
    return _standing_alone(mechanic, Voice(rules, secrets))


def mechanics_text(
    mechanics: Iterable[Mechanic], rules: HouseRules, *, secrets: bool = False
) -> str:
    return _in_a_line(_standing_alone(one, Voice(rules, secrets)) for one in mechanics)


def mechanics_lines(
    mechanics: Sequence[Mechanic], rules: HouseRules, *, secrets: bool = False
) -> list[str]:
    """Returns the plain mechanics in one line, and then each power in a line of its own."""
    plain = [one for one in mechanics if not isinstance(one, Power)]
    groups: list[Sequence[Mechanic]] = [plain]
    groups += [[one] for one in mechanics if isinstance(one, Power)]
    return [line for group in groups if (line := mechanics_text(group, rules, secrets=secrets))]


def thing_text(spec: ThingSpec, rules: HouseRules, *, secrets: bool = False) -> str:
    """Returns in one line what a thing does, which is empty for a plain thing."""
    voice, parts = Voice(rules, secrets), []
    match spec.kind:
        case ThingKind.WEAPON if spec.damage:
            parts.append(
                strikes_text(voice.amount(spec.damage, None), spec.damage_type, spec.rounds)
            )
            if spec.ignores_strength:
                parts.append(_("no bonus from %(stat)s") % {"stat": voice.stat(Stat.STR)})
        case ThingKind.ARMOUR:
            parts.append(f"{NUMBERS[m.Number.AC]} {ac_text(spec.ac, rules)}")
        case ThingKind.SHIELD:
            parts.append(f"{NUMBERS[m.Number.AC]} {ac_bonus_text(spec.ac, rules)}")
    parts += [_standing_alone(mechanic, voice) for mechanic in spec.mechanics]
    if spec.consumable and needs_duration(m for m in spec.mechanics if secrets or not is_secret(m)):
        parts.append(duration_text(spec.duration))
    return _in_a_line(parts)


def remaining_text(effect: Effect, rules: HouseRules) -> str:
    """Returns the time that an effect has left, and whatever else would end it."""
    timed = effect.duration != UNTIL_REMOVED or not effect.ends
    ends = (
        _("until its source falls")
        if isinstance(one, t.UntilSourceFalls)
        else said(one, Voice(rules))
        for one in effect.ends
    )
    return any_of([time_left_text(effect), *ends] if timed else ends)


def sentence_of(power: Power, voice: Voice) -> str:
    return "".join(piece.before + piece.text for piece in pieces_of(power, voice)).strip() + "."


def pieces_of(power: Power, voice: Voice) -> list[Piece]:
    voice = replace(voice, me=power.whom is Whom.ME, other=_the_other(power))
    pieces = [Piece("when", str(WHENS[power.when]), "")]
    if power.ifs:
        ifs = all_of(said(clause, voice) for clause in power.ifs)
        pieces.append(Piece("ifs", _("if %(clauses)s") % {"clauses": ifs}, ", "))
    pieces += _then(power, voice)
    if power.when in _ADVERBS and not power.ifs:
        pieces[1] = replace(pieces[1], before=pgettext("after an opening adverb", ", "))
    if timing := _timing(power, voice):
        pieces.append(Piece("timing", timing, " " if power.lasts else ", "))
    for escape in power.unless:
        halves = isinstance(escape, t.Save) and escape.halves
        pieces.append(Piece("unless", said(escape, voice), "; " if halves else ", "))
    if tags := [said(one, voice) for one in power.then if isinstance(one, Tag)]:
        pieces.append(Piece("then", capfirst(", ".join(tags)), ". "))
    is_said = _aims_at_one(power) and any(piece.field == "whom" for piece in pieces)
    unsaid = _ONE_TARGET if is_said else None
    if limits := "; ".join(said(limit, voice) for limit in power.limits if limit != unsaid):
        pieces.append(Piece("limits", capfirst(limits), ". "))
    return pieces


def _then(power: Power, voice: Voice) -> Iterator[Piece]:
    told = [one for one in power.then if not isinstance(one, Tag) and _may_read(one, voice)]
    follows = [one for one in told if isinstance(one, Power) and one.when is When.AT_ONCE]
    told = [one for one in told if one not in follows]
    verbs = [one for one in told if not PART_WORDS[type(one)].whole]
    wholes = all_of(said(one, voice) for one in told if one not in verbs)
    if wholes:
        yield Piece("then", wholes, ", ")
    if verbs or not (wholes or follows):
        each = _ONE_OF[power.whom][1] if _sifts(power) else WHOMS[power.whom][1]
        subject = _("one chosen target") if _aims_at_one(power) else str(each or voice.other)
        yield Piece("whom", subject, "; " if wholes else ", ")
        yield Piece("then", all_of(said(one, voice) for one in verbs) or "…")
    for one in follows:
        yield Piece("then", said(one, voice), "; ")


def _timing(power: Power, voice: Voice) -> str:
    ends = [one for one in power.timing if not isinstance(one, t.AddsUp)]
    phrases = [said(one, voice) for one in sorted(ends, key=lambda one: one is not power.lasts)]
    if not phrases and power.lasting and power.when not in (When.ALWAYS, When.AT_ONCE):
        phrases.append(duration_text(UNTIL_REMOVED))
    adds_up = [said(one, voice) for one in power.timing if isinstance(one, t.AddsUp)]
    return ", ".join(filter(None, [any_of(phrases), *adds_up]))


def _aims_at_one(power: Power) -> bool:
    return power.whom is Whom.CHOSEN and _ONE_TARGET in power.limits and not _sifts(power)


def _sifts(power: Power) -> bool:
    """Tells whether the *if* is asked of each one in a group."""
    of_each = power.whom in GROUPS and power.when not in WITH_AN_OTHER
    return of_each and any(map(is_of_the_other, power.ifs))


def _the_other(power: Power) -> str:
    if _sifts(power):
        return str(_ONE_OF[power.whom][0])
    if power.when in (When.AM_HIT, When.AM_MISSED, When.DAMAGED, When.FALL):
        return _("the attacker")
    if power.when is When.ALLY_FALLS:
        return _("that ally")
    return _("my opponent") if power.when in (When.ALWAYS, When.FAIL) else _("the target")


def _may_read(mechanic: Mechanic, voice: Voice) -> bool:
    return voice.secrets or not is_secret(mechanic)


def _standing_alone(mechanic: Mechanic, voice: Voice) -> str:
    if not _may_read(mechanic, voice):
        return ""
    if isinstance(mechanic, Power):
        labels = [mechanic.name, _("secret") if mechanic.secret else ""]
        label = ", ".join(filter(None, labels))
        return capfirst(f"{label}: " if label else "") + sentence_of(mechanic, voice)
    if isinstance(mechanic, m.Plain) and not getattr(mechanic, "scale", None):
        return plain_text(mechanic, voice.rules)
    return capfirst(said(mechanic, replace(voice, me=False)))


def _in_a_line(phrases: Iterable[str]) -> str:
    line = ""
    for phrase in filter(None, phrases):
        line += ("" if not line else " " if line.endswith(".") else "; ") + phrase
    return line


def _inner(mechanics: Iterable[Mechanic], voice: Voice) -> str:
    return _in_a_line(_standing_alone(one, voice) for one in mechanics).removesuffix(".")


@words_of(Power, gettext_lazy("A power"), gettext_lazy("with a when, an if or a limit"))
def _power(power: Power, voice: Voice) -> str:
    if power.when is When.AT_ONCE:
        first, *rest = pieces_of(power, voice)[1:]
        sentence = first.text + "".join(piece.before + piece.text for piece in rest)
        return _("besides, %(sentence)s") % {"sentence": sentence}
    mine, theirs = _("have the power (%(sentence)s)"), _("has the power (%(sentence)s)")
    return voice.either(mine, theirs, sentence=_inner([power], voice))


def _body(creature: Summon | TakeForm, voice: Voice) -> str:
    blows = creature.attacks_per_round
    parts = [
        f"{_('HP')} {creature.hp}" if isinstance(creature, Summon) else "",
        f"{_('AC')} {ac_text(creature.ac, voice.rules)}",
        ngettext("%(n)s attack a round", "%(n)s attacks a round", blows) % {"n": blows}
        if blows > 1
        else "",
        _inner(creature.mechanics, voice),
    ]
    return _in_a_line(parts)


@words_of(
    Summon,
    gettext_lazy("Summon creatures"),
    gettext_lazy("a wolf that fights for me"),
    "paw",
    whole=True,
)
def _summon(one: Summon, voice: Voice) -> str:
    count = voice.amount(one.dice, one.scale)
    details = {
        "name": one.name,
        "count": "" if count == "1" else f" × {count}",
        "body": _body(one, voice),
    }
    return _("I summon “%(name)s”%(count)s (%(body)s)") % details


@words_of(
    TakeForm, gettext_lazy("Take a creature's form"), gettext_lazy("a bear's claws and hide"), "paw"
)
def _form(one: TakeForm, voice: Voice) -> str:
    mine, theirs = (
        _("take the form “%(name)s” (%(body)s)"),
        _("takes the form “%(name)s” (%(body)s)"),
    )
    return voice.either(mine, theirs, name=one.name, body=_body(one, voice))


@words_of(
    OfferDilemma,
    gettext_lazy("Offer a dilemma"),
    gettext_lazy("the player picks an option"),
    "quest",
)
def _dilemma(one: OfferDilemma, voice: Voice) -> str:
    ways = any_of(
        _("“%(name)s”") % {"name": way.name}
        + (f" ({_inner(way.mechanics, voice)})" if way.mechanics else "")
        for way in one.ways
    )
    return voice.either(_("choose %(ways)s"), _("chooses %(ways)s"), ways=ways)
