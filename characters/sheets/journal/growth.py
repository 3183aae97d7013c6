"""What the journal says of experience, levels, rest and traits."""

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Who
from campaigns.rules.reader import Reader
from characters.rules.experience import Merited, XpAwarded, XpEarned, XpReleased
from characters.rules.levels import LevelTaken
from characters.rules.rest import Rested
from characters.rules.traits import TraitChanged
from characters.sheets.text.numbers import deed_text, signed


def _xp(who: Who, amount: int, reason: str, reader: Reader) -> Line | None:
    if not reader.sees_numbers_of(who):
        return None
    if reason:
        sentence = _("%(name)s: %(amount)s XP (%(reason)s).")
    else:
        sentence = _("%(name)s: %(amount)s XP.")
    text = sentence % {"name": who.name, "amount": signed(amount), "reason": reason}
    return Line(text, tone="good" if amount > 0 else "")


@wording(XpAwarded, Topic.XP)
def _awarded(fact: XpAwarded, reader: Reader) -> Line | None:
    return _xp(fact.who, fact.amount, fact.reason, reader)


@wording(XpEarned, Topic.XP, veils=True)
def _earned(fact: XpEarned, reader: Reader) -> Line | None:
    if not fact.held:
        return _xp(fact.who, fact.amount, "", reader)
    return _xp(fact.who, fact.amount, _("when the fight ends"), reader) if reader.is_gm else None


@wording(XpReleased, Topic.XP)
def _released(fact: XpReleased, reader: Reader) -> Line | None:
    return _xp(fact.who, fact.amount, _("for the fight"), reader)


@wording(Merited, Topic.XP)
def _merited(fact: Merited, reader: Reader) -> Line | None:
    """Tells only of a granted merit, since a suggested one already shows in the GM's tray."""
    deed = deed_text(fact.deed, reader.house_rules)
    return _xp(fact.who, fact.amount, deed, reader) if fact.granted else None


@wording(LevelTaken, Topic.XP)
def _level_taken(fact: LevelTaken, reader: Reader) -> Line:
    text = _("%(name)s reaches level %(level)s: %(hp)s HP, %(mana)s mana.") % {
        "name": fact.who.name,
        "level": fact.level,
        "hp": signed(fact.hp.amount),
        "mana": signed(fact.mana.amount),
    }
    if grown := ", ".join(f"{one.skill} {one.before} → {one.after}" for one in fact.skills):
        text += f" {grown}."
    return Line(text, (fact.hp.roll, fact.mana.roll), tone="good")


@wording(Rested, Topic.SHEET)
def _rested(fact: Rested, reader: Reader) -> Line:
    details = {"name": fact.who.name, "hp": signed(fact.hp), "mana": signed(fact.mana)}
    if not (fact.hp or fact.mana):
        return Line(_("%(name)s rests.") % details, fact.rolls, tone="quiet")
    if not fact.mana:
        return Line(_("%(name)s rests: %(hp)s HP.") % details, fact.rolls)
    return Line(_("%(name)s rests: %(hp)s HP, %(mana)s mana.") % details, fact.rolls)


@wording(TraitChanged, Topic.SHEET)
def _trait_changed(fact: TraitChanged, reader: Reader) -> str:
    if fact.gained:
        sentence = _("%(name)s gains the trait “%(trait)s”.")
    else:
        sentence = _("%(name)s loses the trait “%(trait)s”.")
    return sentence % {"name": fact.who.name, "trait": fact.trait}
