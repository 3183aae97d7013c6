"""The guide's chapters on what a character is, and how one grows."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.rules.house_rules import AcDisplay, HouseRules, Merits, WeaponBonus, XpFor
from characters.guide.text.rule import Sentence


def stats(r: HouseRules) -> Iterator[Sentence]:
    yield (
        _(
            "There are five stats. %(strength)s adds to weapon damage, %(dexterity)s to armour "
            "class, %(constitution)s to hit points and %(intelligence)s to magic. %(wisdom)s "
            "decides luck."
        ),
        "stat_names",
    )
    yield _("Each is rolled once, as the best three of 4d6.")
    if r.points_to_move:
        yield _(
            "You may then move points between stats, up to %(points_to_move)s in all, keeping "
            "each within 3–18."
        )
    else:
        yield _("The stats stay as they were rolled."), "points_to_move"
    yield _(
        "A score of 11–13 is ordinary. Every three points above or below are a modifier of 1: "
        "14–16 gives +1, and 8–10 gives −1."
    )
    yield _("For a stat check, roll %(check_die)s: the score or less passes.")
    yield _(
        "A gate, such as a heavy stone, needs no roll: a score must be above its number. The "
        "GM may let several of you add yours together."
    )


def health(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "You start with %(start_hp)s hit points (HP) plus your %(CON)s modifier, and "
        "%(start_mana)s mana plus your %(INT)s modifier."
    )
    if r.death_below:
        yield _(
            "From 0 HP down to %(death_below)s you lie in a deep faint. Below that you are dead."
        )
    else:
        yield _("At exactly 0 HP you lie in a deep faint. Below 0 you are dead.")
    if r.last_chance:
        yield (
            _(
                "If a blow would kill you where you stand, a passed %(WIS)s check leaves you at 0 "
                "HP instead."
            ),
            "last_chance",
        )
    yield _("Healing wakes the fainted once they are above 0 HP. Only the GM brings back the dead.")
    yield _(
        "Armour class (AC) starts from your body armour, or from %(bare_ac)s without any. A "
        "shield, amulets, your %(DEX)s modifier and a third of your best defence skill "
        "improve it."
    )
    shown = {
        AcDisplay.ASCENDING: _("A higher AC is better."),
        AcDisplay.CLASSIC: _(
            "AC is shown the classic way, so lower is better and a shield reads −1."
        ),
        AcDisplay.BOTH: _(
            "A higher AC is better. The classic number, 17 minus it, follows in brackets."
        ),
    }
    yield shown[r.ac_display], "ac_display"


def races(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "A trait is something to play out, good or bad, and may change your numbers. A race "
        "is a set of traits."
    )
    yield _(
        "A personal trait has a price in stat points, which you gain or pay as agreed with the GM."
    )
    yield _(
        "A profession gives starting skills. One of them is your specialty, and gains a point "
        "at every level."
    )
    yield _("Invent your own race, trait or profession. It counts once the GM approves it.")


def skills(r: HouseRules) -> Iterator[Sentence]:
    yield _("Try anything. A skill joins your sheet at %(new_skill)s when you first use it.")
    yield _(
        "For a skill check, roll %(check_die)s: the skill’s value or less passes. A stat tied "
        "to the skill adds its modifier."
    )
    bonus = {
        WeaponBonus.TO_HIT: _("A third of a weapon skill adds to the attack roll."),
        WeaponBonus.TO_DAMAGE: _("A third of a weapon skill adds to the damage."),
        WeaponBonus.CHOICE: _(
            "A third of a weapon skill adds to the attack roll or to the damage, as you choose."
        ),
        WeaponBonus.BOTH: _(
            "A third of a weapon skill adds to both the attack roll and the damage."
        ),
    }
    yield bonus[r.weapon_bonus], "weapon_bonus"
    yield _(
        "Every use counts, even a failure. When its uses reach %(uses_to_grow)s, a skill "
        "gains a point at your next level."
    )


def levels(r: HouseRules) -> Iterator[Sentence]:
    if r.xp_for is XpFor.DEFEATED:
        yield (
            _(
                "Experience (XP) comes from defeated enemies. Your share is paid when the foe "
                "falls."
            ),
            "xp_for",
        )
    else:
        yield _("Experience (XP) rewards any success: fights, quests, spells and good ideas.")
        merits = {
            Merits.SUGGEST: _(
                "A passed check or a successful spell suggests %(merit_xp)s XP to the GM, once "
                "for each skill or spell between rests."
            ),
            Merits.AUTOMATIC: _(
                "A passed check or a successful spell earns %(merit_xp)s XP at once, once for "
                "each skill or spell between rests."
            ),
            Merits.OFF: _("Checks and spells earn no XP by themselves. The GM awards it."),
        }
        yield merits[r.merits], "merits"
    yield _(
        "You start at level 0. Each next level needs XP above these numbers in turn: "
        "%(level_table)s. After that, each step is 1000 longer than the last."
    )
    yield _(
        "A level gives %(hp_per_level)s HP plus your %(CON)s modifier, and %(mana_per_level)s "
        "mana plus your %(INT)s modifier: at least 1 of each."
    )


def rest(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "Between fights the GM may open a pause: a rest of 8 hours, or a calm moment that "
        "restores nothing."
    )
    if r.calm_counts:
        yield _("Levels are taken, and research is done, in either kind of pause.")
    else:
        yield _("Levels are taken, and research is done, only in a rest."), "calm_counts"
    if r.rest_hp:
        yield _(
            "As a rest ends, you regain %(rest_hp)s HP plus your %(CON)s modifier, and at least 1."
        )
    else:
        yield _("As a rest ends, you regain all your HP."), "rest_hp"
    if r.rest_mana:
        yield _("It also brings back %(rest_mana)s mana.")
    else:
        yield _("It also brings back all your mana.")
    yield _("If a fight breaks out in a rest, nobody recovers. Levels already taken stand.")
