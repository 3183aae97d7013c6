"""What the journal says of attacks, wounds, healing and effects."""

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.journal.text import dice_text
from campaigns.rules.dice import Roll
from campaigns.rules.facts import Who
from campaigns.rules.house_rules import AcDisplay, HouseRules
from campaigns.rules.reader import Reader
from characters.rules.applying import EffectBegan, EffectEnded
from characters.rules.health import Damaged, Healed, LifeChanged, ManaChanged, Spared
from characters.rules.hitting import Attacked, hits, least_to_hit
from characters.rules.mechanics import DamageType, Degree
from characters.rules.sheet import Life
from characters.rules.sums import Sum
from characters.rules.timing import Lingered
from characters.rules.unseen import StruckUnseen, TouchedUnseen
from characters.sheets.text.mechanics import DAMAGE_TYPES, attack_name, cause_text, duration_text
from characters.sheets.text.numbers import ac_text, plain, signed, terms_text


def _sum_text(roll: Roll, bonus: Sum, reader: Reader) -> str:
    if not bonus.terms:
        return ""
    bonuses = terms_text(bonus, reader.house_rules, bonus=True)
    return f"{plain(roll.total + bonus.total)} = {roll.total} ({dice_text(roll.dice)}), {bonuses}"


def _open_roll(roll: Roll | None, source: Who | None, reader: Reader) -> tuple[Roll, ...]:
    """Returns the roll to show, or none if the reader may not know the roller's numbers."""
    return (roll,) if roll and (source is None or reader.sees_numbers_of(source)) else ()


def _because(cause: str, text: str) -> str:
    return f"{cause_text(cause)}: {text}" if cause else text


def _verdict(fact: Attacked, rules: HouseRules) -> str:
    """Explains what the eye cannot tell from the total and the AC: a parry or a tie."""
    if not fact.hit and hits(fact.roll.total, fact.bonus.total, fact.ac, rules):
        return _("the blow is turned aside")
    is_tie = not fact.hit and fact.roll.total + fact.bonus.total == fact.ac
    return _needed(fact, rules) if is_tie and rules.ac_display is not AcDisplay.CLASSIC else ""


def _needed(fact: Attacked, rules: HouseRules) -> str:
    return _("a hit needs %(least)s") % {"least": plain(least_to_hit(fact.ac, rules))}


def _ac_of(fact: Attacked, rules: HouseRules) -> str:
    """A classic AC cannot be set against the total by eye."""
    ac = ac_text(fact.ac, rules)
    return f"{ac} ({_needed(fact, rules)})" if rules.ac_display is AcDisplay.CLASSIC else ac


@wording(Attacked, Topic.FIGHT, veils=True)
def _attacked(fact: Attacked, reader: Reader) -> Line:
    rolls = _open_roll(fact.roll, fact.attacker, reader)
    if not rolls:
        sentence = _("%(attacker)s attacks %(target)s (%(attack)s): %(result)s.")
    elif reader.sees_numbers_of(fact.target):
        sentence = _(
            "%(attacker)s attacks %(target)s (%(attack)s): %(total)s against AC %(ac)s, %(result)s."
        )
    else:
        sentence = _("%(attacker)s attacks %(target)s (%(attack)s): %(total)s, %(result)s.")
    text = sentence % {
        "attacker": fact.attacker.name,
        "target": fact.target.name,
        "attack": attack_name(fact.attack),
        "total": plain(fact.roll.total + fact.bonus.total),
        "ac": _ac_of(fact, reader.house_rules),
        "result": _("a hit") if fact.hit else _("a miss"),
    }
    terms = _sum_text(fact.roll, fact.bonus, reader) if rolls else ""
    if fact.guard.terms and reader.sees_numbers_of(fact.target):
        guard = terms_text(fact.guard, reader.house_rules, ac=True, bonus=True)
        terms = "; ".join(filter(None, [terms, f"{_('AC')}: {guard}"]))
    if rolls and reader.sees_numbers_of(fact.target):
        terms = "; ".join(filter(None, [terms, _verdict(fact, reader.house_rules)]))
    return Line(text, rolls, terms, "" if fact.hit else "quiet")


@wording(Damaged, Topic.FIGHT, veils=True)
def _damaged(fact: Damaged, reader: Reader) -> Line:
    known = reader.sees_numbers_of(fact.who)
    notes = [] if fact.damage_type is DamageType.PHYSICAL else [str(DAMAGE_TYPES[fact.damage_type])]
    if fact.degree and known:
        degrees = {
            Degree.RESISTS: _("halved"),
            Degree.IMMUNE: _("immune"),
            Degree.VULNERABLE: _("doubled"),
        }
        notes.append(degrees[fact.degree])
    if fact.lessened and known:
        notes.append(_("less by %(n)s") % {"n": fact.lessened})
    if fact.absorbed and known:
        notes.append(_("%(n)s of it to temporary HP") % {"n": fact.absorbed})
    if known:
        sentence = _("%(name)s takes %(amount)s damage%(notes)s, %(hp)s HP left.")
    else:
        sentence = _("%(name)s takes %(amount)s damage%(notes)s.")
    text = sentence % {
        "name": fact.who.name,
        "amount": fact.amount + fact.absorbed,
        "notes": f" ({', '.join(notes)})" if notes else "",
        "hp": plain(fact.hp_left),
    }
    rolls = _open_roll(fact.roll, fact.source, reader)
    terms = _sum_text(rolls[0], fact.bonus, reader) if rolls else ""
    if terms and fact.amount and rolls[0].total + fact.bonus.total < 1:
        terms += "; " + _("a hit deals at least 1")
    return Line(_because(fact.cause, text), rolls, terms, "bad")


@wording(Healed, Topic.SHEET, veils=True)
def _healed(fact: Healed, reader: Reader) -> Line | None:
    details = {"name": fact.who.name, "amount": fact.amount, "hp": plain(fact.hp_left)}
    if reader.sees_numbers_of(fact.who):
        text = _("%(name)s regains %(amount)s HP, and has %(hp)s.") % details
        rolls = _open_roll(fact.roll, fact.source, reader)
        return Line(_because(fact.cause, text), rolls, tone="good")
    if fact.amount and reader.sees_health_of(fact.who):
        return Line(_("%(name)s looks better.") % details)
    return None


@wording(Lingered, Topic.SHEET)
def _lingered(fact: Lingered, reader: Reader) -> str:
    return _("%(name)s, as time passes: %(change)s HP, now %(hp)s.") % {
        "name": fact.who.name,
        "change": signed(fact.change),
        "hp": plain(fact.hp_left),
    }


@wording(LifeChanged, Topic.FIGHT)
def _life_changed(fact: LifeChanged, reader: Reader) -> Line:
    name = {"name": fact.who.name}
    if fact.life is Life.STANDING:
        return Line(_("%(name)s comes round.") % name, tone="good")
    if not reader.sees_numbers_of(fact.who):
        # A faint would tell that the blow was exactly enough.
        return Line(_("%(name)s falls.") % name, tone="bad")
    sentence = _("%(name)s dies.") if fact.life is Life.DEAD else _("%(name)s faints.")
    return Line(sentence % name, tone="bad")


@wording(Spared, Topic.FIGHT)
def _spared(fact: Spared, reader: Reader) -> Line:
    return Line(_("%(name)s cheats death by luck.") % {"name": fact.who.name}, tone="good")


@wording(ManaChanged, Topic.MAGIC)
def _mana_changed(fact: ManaChanged, reader: Reader) -> Line:
    text = _("%(name)s: mana %(change)s, now %(mana)s.") % {
        "name": fact.who.name,
        "change": signed(fact.by),
        "mana": fact.mana_left,
    }
    return Line(text, tone="quiet")


@wording(EffectBegan, Topic.SHEET, veils=True)
def _effect_began(fact: EffectBegan, reader: Reader) -> str:
    if fact.light:
        sentence = _("%(name)s: “%(effect)s” is alight (%(duration)s).")
    elif fact.restarted:
        sentence = _("%(name)s: “%(effect)s” starts anew (%(duration)s).")
    else:
        sentence = _("%(name)s comes under “%(effect)s” (%(duration)s).")
    duration = duration_text(fact.duration)
    return sentence % {"name": fact.who.name, "effect": fact.effect, "duration": duration}


@wording(EffectEnded, Topic.SHEET)
def _effect_ended(fact: EffectEnded, reader: Reader) -> Line:
    details = {"name": fact.who.name, "effect": fact.effect}
    if fact.light:
        return Line(_("%(name)s: “%(effect)s” goes out.") % details, tone="bad")
    return Line(_("%(name)s: “%(effect)s” ends.") % details, tone="quiet")


@wording(StruckUnseen, Topic.FIGHT)
def _struck_unseen(fact: StruckUnseen, reader: Reader) -> Line | None:
    if reader.is_gm:
        return None
    details = {"name": fact.who.name, "amount": fact.amount}
    return Line(_("%(name)s takes %(amount)s damage from something unseen.") % details, tone="bad")


@wording(TouchedUnseen, Topic.SHEET)
def _touched_unseen(fact: TouchedUnseen, reader: Reader) -> Line | None:
    if reader.is_gm:
        return None
    if fact.ended:
        return Line(_("%(name)s: an unknown effect ends.") % {"name": fact.who.name}, tone="quiet")
    return Line(_("%(name)s comes under an unknown effect.") % {"name": fact.who.name})
