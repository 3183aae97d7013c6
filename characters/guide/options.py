"""Each house rule in words: its name, what it changes, and its values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.journal.text import dice_text
from campaigns.rules import house_rules as rules
from campaigns.rules.dice import Dice
from campaigns.rules.house_rules import HouseRules, Preset
from characters.rules.stats import Stat
from characters.sheets.text.numbers import ac_text, stat_name

YES_OR_NO: Mapping[object, StrOrPromise] = {False: _("No"), True: _("Yes")}

_dice_text = lazy(dice_text, str)


class Typed(StrEnum):
    """What is typed for an option that has no choices."""

    NUMBER = auto()
    AC = auto()
    DICE = auto()
    NAME = auto()
    STAT_NAMES = auto()
    LEVEL_TABLE = auto()


@dataclass(frozen=True, slots=True)
class RuleOption:
    name: str
    label: StrOrPromise
    sentence: StrOrPromise
    choices: Mapping[object, StrOrPromise] = field(default_factory=dict)
    when_empty: StrOrPromise = ""  # what it means to give no value, if that is allowed
    typed: Typed = Typed.NUMBER


@dataclass(frozen=True, slots=True)
class OptionGroup:
    """A group of options. `key` is also the section of the guide that explains them."""

    key: str
    title: StrOrPromise
    options: tuple[RuleOption, ...]


_STATS = (
    RuleOption(
        "stat_names",
        _("Names of the stats"),
        _("Call Wisdom Luck, if that suits your world. The rules stay the same."),
        typed=Typed.STAT_NAMES,
    ),
    RuleOption(
        "points_to_move",
        _("Points to move"),
        _("How many points a player may move between the rolled stats of a new character."),
    ),
)
_HEALTH = (
    RuleOption(
        "start_hp",
        _("Starting HP"),
        _("A new character has this many, plus the modifier of the stat for toughness."),
    ),
    RuleOption(
        "start_mana",
        _("Starting mana"),
        _("A new character has this much, plus the modifier of the stat for magic."),
    ),
    RuleOption(
        "death_below",
        _("Death below this HP"),
        _("From 0 HP down to this number a character only faints."),
    ),
    RuleOption(
        "last_chance",
        _("A last chance"),
        _(
            "A standing character who would be killed faints at 0 HP instead, on passing a luck "
            "check."
        ),
        YES_OR_NO,
    ),
    RuleOption(
        "ac_display",
        _("How AC is shown"),
        _(
            "Classic AC is 17 minus the ascending one, so lower is better. It never changes who "
            "is hit."
        ),
        {
            rules.AcDisplay.ASCENDING: _("Ascending"),
            rules.AcDisplay.CLASSIC: pgettext_lazy("AC", "Classic"),
            rules.AcDisplay.BOTH: pgettext_lazy("AC", "Both"),
        },
    ),
    RuleOption(
        "bare_ac",
        _("AC without armour"),
        _("Where AC starts for someone who wears no body armour."),
        typed=Typed.AC,
    ),
)
_SKILLS = (
    RuleOption(
        "check_die",
        _("Dice for checks"),
        _("A d20 is wild. With 3d6 the skilled seldom fail and the unskilled seldom pass."),
        {dice: _dice_text(dice) for dice in rules.CHECK_DICE},
    ),
    RuleOption(
        "new_skill",
        _("A new skill starts at"),
        _("The value of a skill when it is tried for the first time."),
    ),
    RuleOption(
        "uses_to_grow",
        _("Uses for a skill to grow"),
        _("A skill used this often, failures included, gains a point at the next level."),
    ),
    RuleOption(
        "weapon_bonus",
        _("A weapon skill adds to"),
        _("Where a third of the weapon skill goes in an attack."),
        {
            rules.WeaponBonus.TO_HIT: _("The attack roll"),
            rules.WeaponBonus.TO_DAMAGE: _("The damage"),
            rules.WeaponBonus.CHOICE: _("Attacker’s choice"),
            rules.WeaponBonus.BOTH: _("Both at once"),
        },
    ),
)
_LEVELS = (
    RuleOption(
        "xp_for",
        _("XP is given for"),
        _("With defeated enemies only, damage pays when the foe falls, and there are no merits."),
        {
            rules.XpFor.ANY_SUCCESS: _("Any success"),
            rules.XpFor.DEFEATED: _("Defeated enemies only"),
        },
    ),
    RuleOption(
        "merits",
        _("Merits"),
        _("What becomes of the XP that a passed check or a successful spell deserves."),
        {
            rules.Merits.SUGGEST: _("Suggested to the GM"),
            rules.Merits.AUTOMATIC: _("Granted at once"),
            rules.Merits.OFF: _("No merits"),
        },
    ),
    RuleOption("merit_xp", _("XP for a merit"), _("What one such success is worth.")),
    RuleOption(
        "level_table",
        _("Level table"),
        _(
            "A level needs more XP than its number here. Past the table, each step is 1000 longer "
            "than the last."
        ),
        typed=Typed.LEVEL_TABLE,
    ),
    RuleOption(
        "hp_per_level",
        _("HP for a level"),
        _("Rolled at each level, plus the modifier. A level gives at least 1."),
        typed=Typed.DICE,
    ),
    RuleOption(
        "mana_per_level",
        _("Mana for a level"),
        _("Rolled at each level, plus the modifier. A level gives at least 1."),
        typed=Typed.DICE,
    ),
)
_REST = (
    RuleOption(
        "calm_counts",
        _("A calm moment is enough"),
        _("If not, levels and research wait for a real rest."),
        YES_OR_NO,
    ),
    RuleOption(
        "rest_hp",
        _("HP from a rest"),
        _("Dice, plus the modifier of the stat for toughness, or everything that was lost."),
        when_empty=_("Everything lost"),
        typed=Typed.DICE,
    ),
    RuleOption(
        "rest_mana",
        _("Mana from a rest"),
        _("Dice, or everything that was spent."),
        when_empty=_("Everything spent"),
        typed=Typed.DICE,
    ),
)
_THINGS = (
    RuleOption(
        "coin_name",
        _("Name of the coin"),
        _("What follows the number in every price, such as “gp” or “crowns”."),
        when_empty=_("Plain coins"),
        typed=Typed.NAME,
    ),
    RuleOption("start_coins", _("Starting coins"), _("What a new character has for buying gear.")),
)
_FIGHTS = (
    RuleOption(
        "turn_order",
        _("Order of turns"),
        _("How it is decided who acts first in a fight."),
        {
            rules.TurnOrder.INITIATIVE: _("By initiative roll"),
            rules.TurnOrder.SIDES: _("The party, then its foes"),
            rules.TurnOrder.ARRANGED: _("As the GM arranges"),
        },
    ),
    RuleOption(
        "tie",
        _("A roll equal to AC"),
        _("Letting ties hit makes every attack one chance in twenty likelier."),
        {rules.Tie.MISSES: _("Misses"), rules.Tie.HITS: _("Hits")},
    ),
    RuleOption(
        "naturals",
        _("Natural 20 and 1"),
        _("A 20 on the die always hits and a 1 always misses, whatever the AC."),
        YES_OR_NO,
    ),
    RuleOption(
        "overkill_xp",
        _("XP for overkill"),
        _("Damage beyond a creature’s full HP earns XP too."),
        YES_OR_NO,
    ),
    RuleOption(
        "creatures_gain_xp",
        _("Creatures gain XP"),
        _(
            "A creature that wounds a character earns a share of that character’s XP. The "
            "character loses none."
        ),
        YES_OR_NO,
    ),
    RuleOption(
        "morale",
        _("Morale"),
        _("Creatures whose side takes losses may want to flee. The GM decides whether they do."),
        YES_OR_NO,
    ),
)
_MAGIC = (
    RuleOption(
        "book_spells",
        _("Spells in a book"),
        _("Whether owning a book is enough to cast from it."),
        {
            rules.BookSpells.KNOWN: _("Known at once"),
            rules.BookSpells.RESEARCHED: _("Must be researched"),
        },
    ),
    RuleOption(
        "book_rp",
        _("RP for a book spell"),
        _(
            "The research points that a book gives at the start, where its spells must be "
            "researched."
        ),
    ),
    RuleOption(
        "spells_by_level",
        _("Spells open by level"),
        _("A book spell waits until its caster reaches its level."),
        YES_OR_NO,
    ),
    RuleOption(
        "spell_access",
        _("Who may learn a spell"),
        _("A profession can limit its casters to its groups of spells, or to its schools."),
        {
            rules.SpellAccess.OPEN: _("Any caster"),
            rules.SpellAccess.PROFESSION: _("By profession"),
            rules.SpellAccess.SCHOOL: _("By school"),
        },
    ),
    RuleOption(
        "schools_are_skills",
        _("Schools are skills"),
        _("Casting is a use of the spell’s school, and a third of that skill helps the roll."),
        YES_OR_NO,
    ),
)
_RESEARCH = (
    RuleOption(
        "research_die",
        _("Research die"),
        _("The smaller the die, the sooner a spell is invented."),
        {dice: _dice_text(dice) for dice in rules.RESEARCH_DICE},
    ),
    RuleOption(
        "topics_per_pause",
        _("Topics in one pause"),
        _("How many of a caster’s topics get a roll."),
        {rules.TopicsPerPause.ONE: _("One topic"), rules.TopicsPerPause.ALL: _("Every topic")},
    ),
    RuleOption(
        "research_heals",
        _("Researchers regain HP"),
        _("Research always costs a rest’s mana. It can cost its HP as well."),
        YES_OR_NO,
    ),
    RuleOption(
        "successes_to_wish",
        _("Successes until the wish"),
        _("At this success on one topic, the GM can only grant what was wished for."),
        when_empty=_("No cap"),
    ),
)
_GM = (
    RuleOption(
        "sheet_trust",
        _("Players’ own changes"),
        _("What happens when players change their own HP, mana, coins and things."),
        {rules.SheetTrust.OPEN: _("Count at once"), rules.SheetTrust.STRICT: _("Need approval")},
    ),
    RuleOption(
        "dice",
        _("Who rolls the dice"),
        _(
            "Real dice are typed in face by face, and marked in the journal. Whoever acts throws "
            "all the dice of that action, but the server throws for a foe whose numbers they may "
            "not know."
        ),
        {
            rules.DiceRule.EITHER: _("Each person chooses"),
            rules.DiceRule.SERVER: _("The server only"),
            rules.DiceRule.REAL: _("Real dice only"),
        },
    ),
)

GROUPS = (
    OptionGroup("stats", _("Stats"), _STATS),
    OptionGroup("health", _("Health, mana and armour"), _HEALTH),
    OptionGroup("skills", _("Skills"), _SKILLS),
    OptionGroup("levels", _("Experience and levels"), _LEVELS),
    OptionGroup("rest", _("Pauses and rest"), _REST),
    OptionGroup("things", _("Things and coins"), _THINGS),
    OptionGroup("fights", _("Fights"), _FIGHTS),
    OptionGroup("magic", _("Magic"), _MAGIC),
    OptionGroup("research", _("Research"), _RESEARCH),
    OptionGroup("gm", _("The GM and the dice"), _GM),
)
OPTIONS = {option.name: option for group in GROUPS for option in group.options}

PRESET_WORDS = {
    Preset.DEFAULT: (
        pgettext_lazy("preset", "Standard"),
        _("The game as it is usually played: XP for any success, and real danger."),
    ),
    Preset.CLASSIC: (
        pgettext_lazy("preset", "Classic"),
        _("Descending AC, and XP for defeated enemies only."),
    ),
    Preset.GENTLE: (
        pgettext_lazy("preset", "Gentle"),
        _("Sturdier heroes, a last chance against death, and rests that heal everything."),
    ),
}


def value_text(option: RuleOption, house_rules: HouseRules) -> str:
    value = getattr(house_rules, option.name)
    if option.choices:
        return str(option.choices[value])
    if value is None or value == "":
        return str(option.when_empty)
    match option.typed:
        case Typed.STAT_NAMES:
            return ", ".join(stat_name(stat, house_rules) for stat in Stat)
        case Typed.LEVEL_TABLE:
            return ", ".join(map(str, value))
        case Typed.AC:
            return ac_text(value, house_rules)
        case Typed.NAME:
            return str(value)
    return (dice_text(value) if isinstance(value, Dice) else str(value)).replace("-", "−")


def choice_token(value: object) -> str:
    """Returns a choice as a form sends it."""
    return str(value).lower()


def changed_options(house_rules: HouseRules) -> frozenset[str]:
    """Returns the names of the options on which a campaign departs from the standard game."""
    return frozenset(house_rules.differences(HouseRules()))
