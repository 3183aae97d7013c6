"""The words of each *if*."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.powers.text.voice import Voice, quoted, tags_text, words_of
from characters.rules.powers import clauses as c
from characters.rules.powers.moments import Whose
from characters.sheets.text.mechanics import DAMAGE_TYPES, chance_text


def _about(clause: c.OfSomeone, voice: Voice, *four: str, **details: object) -> str:
    """Picks among: mine, mine negated, the other's, the other's negated."""
    phrase = four[2 * (clause.whose is Whose.OTHERS) + clause.negated]
    return phrase % {"other": voice.other, **details}


@words_of(c.BelowHalf, gettext_lazy("Below half HP"), gettext_lazy("me or the other"), "heart")
def _below_half(clause: c.BelowHalf, voice: Voice) -> str:
    return _about(
        clause,
        voice,
        _("I am below half HP"),
        _("I have at least half my HP"),
        _("%(other)s is below half HP"),
        _("%(other)s has at least half HP"),
    )


@words_of(c.Unhurt, gettext_lazy("At full HP"), gettext_lazy("me or the other"), "heart")
def _unhurt(clause: c.Unhurt, voice: Voice) -> str:
    four = _("I am unhurt"), _("I am hurt"), _("%(other)s is unhurt"), _("%(other)s is hurt")
    return _about(clause, voice, *four)


@words_of(c.Tagged, gettext_lazy("Has a tag"), gettext_lazy("undead, beast, living"), "paw")
def _tagged(clause: c.Tagged, voice: Voice) -> str:
    return _about(
        clause,
        voice,
        _("I count as %(tag)s"),
        _("I do not count as %(tag)s"),
        _("%(other)s counts as %(tag)s"),
        _("%(other)s does not count as %(tag)s"),
        tag=quoted(tags_text(clause.tag), negated=clause.negated),
    )


@words_of(
    c.Under, gettext_lazy("Is under an effect"), gettext_lazy("asleep, scorched"), "condition"
)
def _under(clause: c.Under, voice: Voice) -> str:
    return _about(
        clause,
        voice,
        _("I am under %(effect)s"),
        _("I am not under %(effect)s"),
        _("%(other)s is under %(effect)s"),
        _("%(other)s is not under %(effect)s"),
        effect=quoted(clause.effect),
    )


@words_of(
    c.Circumstance, gettext_lazy("A circumstance"), gettext_lazy("unseen, in sunlight"), "eye"
)
def _circumstance(clause: c.Circumstance, voice: Voice) -> str:
    return _about(
        clause,
        voice,
        _("%(what)s holds for me"),
        _("%(what)s does not hold for me"),
        _("%(what)s holds for %(other)s"),
        _("%(what)s does not hold for %(other)s"),
        what=_("“%(name)s”") % {"name": clause.circumstance},
    )


@words_of(c.ByChance, gettext_lazy("A chance"), gettext_lazy("2 in 6"), "dice")
def _by_chance(clause: c.ByChance, voice: Voice) -> str:
    return _("a chance of %(chance)s comes up") % {"chance": chance_text(clause.chance)}


@words_of(c.LevelAtMost, gettext_lazy("Is of a low level"), gettext_lazy("3 or under"), "up")
def _level(clause: c.LevelAtMost, voice: Voice) -> str:
    return _about(
        clause,
        voice,
        _("my level is at most %(level)s"),
        _("my level is above %(level)s"),
        _("%(other)s has a level of at most %(level)s"),
        _("%(other)s has a level above %(level)s"),
        level=voice.amount(clause.level, clause.scale),
    )


@words_of(c.ScoreAtLeast, gettext_lazy("Has a high stat"), gettext_lazy("13 or more"), "person")
def _score(clause: c.ScoreAtLeast, voice: Voice) -> str:
    return _at_least(clause, voice, voice.stat(clause.stat), clause.score)


@words_of(
    c.CounterAtLeast, gettext_lazy("A counter is high"), gettext_lazy("3 souls or more"), "plus"
)
def _counter(clause: c.CounterAtLeast, voice: Voice) -> str:
    return _at_least(clause, voice, _("“%(name)s”") % {"name": clause.counter}, clause.least)


def _at_least(clause: c.OfSomeone, voice: Voice, what: str, least: int) -> str:
    return _about(
        clause,
        voice,
        _("I have %(what)s at %(least)s or more"),
        _("I have %(what)s below %(least)s"),
        _("%(other)s has %(what)s at %(least)s or more"),
        _("%(other)s has %(what)s below %(least)s"),
        what=what,
        least=least,
    )


@words_of(c.BlowOfType, gettext_lazy("The damage is of a type"), gettext_lazy("fire, cold"), "drop")
def _blow_type(clause: c.BlowOfType, voice: Voice) -> str:
    phrase = _("the damage is not %(type)s") if clause.negated else _("the damage is %(type)s")
    return phrase % {"type": DAMAGE_TYPES[clause.damage_type]}


@words_of(
    c.BlowTagged,
    gettext_lazy("The blow or threat has a tag"),
    gettext_lazy("silver, magic, fear"),
    "spell",
)
def _blow_tag(clause: c.BlowTagged, voice: Voice) -> str:
    phrase = (
        _("the blow or threat is not %(tag)s")
        if clause.negated
        else _("the blow or threat is %(tag)s")
    )
    return phrase % {"tag": quoted(tags_text(clause.tag), negated=clause.negated)}


@words_of(
    c.MadeWith,
    gettext_lazy("The blow is made with"),
    gettext_lazy("a weapon skill, a bite"),
    "sword",
)
def _made_with(clause: c.MadeWith, voice: Voice) -> str:
    phrase = (
        _("the blow is not made with %(what)s")
        if clause.negated
        else _("the blow is made with %(what)s")
    )
    return phrase % {"what": quoted(clause.weapon)}


@words_of(
    c.NthBlow,
    gettext_lazy("The first or second blow"),
    gettext_lazy("on one target in a round"),
    "sword",
)
def _nth(clause: c.NthBlow, voice: Voice) -> str:
    if clause.negated:
        return _("it is not blow number %(n)s on this target this round") % {"n": clause.nth}
    return _("it is blow number %(n)s on this target this round") % {"n": clause.nth}


@words_of(
    c.CheckOfStat, gettext_lazy("The check is of a stat"), gettext_lazy("any check of luck"), "dice"
)
def _check_stat(clause: c.CheckOfStat, voice: Voice) -> str:
    return _check_of(voice.stat(clause.stat), negated=clause.negated)


@words_of(
    c.CheckOfSkill, gettext_lazy("The check is of a skill"), gettext_lazy("climbing"), "skill"
)
def _check_skill(clause: c.CheckOfSkill, voice: Voice) -> str:
    return _check_of(quoted(clause.skill), negated=clause.negated)


def _check_of(what: str, *, negated: bool) -> str:
    phrase = _("the check is not of %(what)s") if negated else _("the check is of %(what)s")
    return phrase % {"what": what}
