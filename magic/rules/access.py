"""Who may cast which spell, and the reason when they may not."""

from dataclasses import dataclass
from enum import StrEnum

from campaigns.rules.house_rules import BookSpells, HouseRules, SpellAccess
from campaigns.rules.names import fold
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.sheet import SheetValue
from magic.rules.specs import SpellSpec


class Grasp(StrEnum):
    """How a spell came to a caster."""

    BOOK = "book"  # it is in a book that they have
    STUDIED = "studied"  # and they have researched it
    OWN = "own"  # invented, taught, or listed for a creature: nothing bars it
    LOST = "lost"  # taken away, though a book of theirs has it


class Bar(StrEnum):
    """What keeps a spell of a book from its reader."""

    GROUP = "group"
    SCHOOL = "school"
    LEVEL = "level"
    UNSTUDIED = "unstudied"


@dataclass(frozen=True, slots=True)
class Barred:
    bar: Bar
    spell: SpellSpec

    def refusal(self) -> Refusal:
        return Refusal(_SENTENCES[self.bar], spell=self.spell.name, level=self.spell.level)


_SENTENCES = {
    Bar.GROUP: gettext_noop("“%(spell)s” is in a group of spells that this profession lacks."),
    Bar.SCHOOL: gettext_noop("“%(spell)s” is of a school that this profession lacks."),
    Bar.LEVEL: gettext_noop("“%(spell)s” opens at level %(level)s."),
    Bar.UNSTUDIED: gettext_noop("“%(spell)s” must be researched before it can be cast."),
}


def is_caster(sheet: SheetValue) -> bool:
    """Tells whether the profession casts spells. For a creature as well, ask `casts`."""
    return bool(sheet.build.profession and sheet.build.profession.spec.casts)


def casts(sheet: SheetValue) -> bool:
    listing = sheet.build.listing
    return bool(listing.spells) if listing else is_caster(sheet)


def require_caster(sheet: SheetValue) -> None:
    if not is_caster(sheet):
        raise Refusal(
            gettext_noop("%(name)s does not cast spells: that takes a profession that does."),
            name=sheet.name,
        )


def barred(sheet: SheetValue, spell: SpellSpec, grasp: Grasp, rules: HouseRules) -> Barred | None:
    """Returns what bars the spell, if anything. A blank group or school bars nobody."""
    if grasp is Grasp.OWN:
        return None
    profession = sheet.build.profession.spec if sheet.build.profession else None
    if rules.spell_access is SpellAccess.PROFESSION and spell.group:
        groups = profession.spell_groups if profession else ()
        if fold(spell.group) not in map(fold, groups):
            return Barred(Bar.GROUP, spell)
    schools = profession.schools if profession else ()
    if rules.spell_access is SpellAccess.SCHOOL and spell.school and spell.school not in schools:
        return Barred(Bar.SCHOOL, spell)
    if rules.spells_by_level and spell.level > sheet.build.level:
        return Barred(Bar.LEVEL, spell)
    if rules.book_spells is BookSpells.RESEARCHED and grasp is Grasp.BOOK:
        return Barred(Bar.UNSTUDIED, spell)
    return None
