"""What the journal says of casting."""

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.reader import Reader
from magic.rules.casting import GOES_OFF_INSTEAD, MixUpRolled, SpellCast


@wording(SpellCast, Topic.MAGIC)
def _cast(fact: SpellCast, reader: Reader) -> str:
    if fact.targets in ((), (fact.who,)):
        sentence = _("%(name)s casts “%(spell)s”.")
    else:
        sentence = _("%(name)s casts “%(spell)s” on %(targets)s.")
    targets = ", ".join(target.name for target in fact.targets)
    return sentence % {"name": fact.who.name, "spell": fact.spell, "targets": targets}


@wording(MixUpRolled, Topic.MAGIC, veils=True)
def _mix_up(fact: MixUpRolled, reader: Reader) -> Line | None:
    names = {"name": fact.who.name, "meant": fact.meant, "instead": fact.instead}
    rolls = (fact.roll,) if reader.sees_numbers_of(fact.who) else ()
    if not fact.mixed:
        text = _("%(name)s keeps the words of “%(meant)s” straight.") % names
        return Line(text, rolls, tone="quiet") if rolls else None
    if fact.instead:
        sentence = _(GOES_OFF_INSTEAD)
    else:
        sentence = _("%(name)s mixes up the words, and “%(meant)s” fizzles.")
    return Line(sentence % names, rolls, tone="bad")
