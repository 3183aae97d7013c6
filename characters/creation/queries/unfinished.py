"""What a character still lacks or waits for. It may enter play before all of that is settled."""

from collections.abc import Sequence

from django.utils.translation import gettext_noop

from campaigns.proposals.models import Proposal
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from characters.kinds import PROFESSION, RACE, SKILL, TRAIT
from characters.sheets.models import Sheet

# The inventions that bear on the first HP and mana, or on what a level brings.
FORMATIVE = (RACE.name, TRAIT.name, PROFESSION.name, SKILL.name)

CHOOSE_FIRST = {
    "stats": gettext_noop("Roll the stats first."),
    "race": gettext_noop("Choose a race first, or invent one."),
    "profession": gettext_noop("Choose a profession first, or invent one."),
    "specialty": gettext_noop("Choose a specialty first."),
}


def gaps_of(row: Sheet, pending: Sequence[Proposal]) -> list[str]:
    """Returns the steps that must still be taken. A pending invention stands in for its step."""
    kinds = {one.kind for one in pending}
    profession = row.profession and row.profession.spec
    lacking = {
        "stats": row.in_making and not row.progress.rolls,
        "race": not row.race and RACE.name not in kinds,
        "profession": not profession and PROFESSION.name not in kinds,
        "specialty": profession and profession.has_skills and not row.specialty,
    }
    return [step for step, lacks in lacking.items() if lacks]


def is_formative(row: Sheet, kind: str, proposal: Key = "") -> bool:
    """Tells whether an invention is part of creating the character, however late it is decided."""
    blank = kind in (RACE.name, PROFESSION.name) and not getattr(row, kind)
    begun = row.in_making or proposal in row.progress.awaited
    return kind in FORMATIVE and (begun or (blank and bool(row.progress.rolls)))


def awaited_by(row: Sheet, pending: Sequence[Proposal]) -> tuple[Key, ...]:
    return tuple(one.key for one in pending if is_formative(row, one.kind, one.key))


def bar_to_levels(row: Sheet, pending: Sequence[Proposal]) -> Refusal | None:
    """Returns why levels must wait, if they must. A level once taken is never worked out again."""
    if awaited_by(row, pending):
        sentence = gettext_noop(
            "Levels wait until what was invented for %(name)s is decided or withdrawn."
        )
        return Refusal(sentence, name=row.name)
    # A character that came from a file may have neither a race nor a profession.
    steps = [step for step in gaps_of(row, pending) if row.progress.rolls or step == "specialty"]
    return Refusal(CHOOSE_FIRST[steps[0]]) if steps else None
