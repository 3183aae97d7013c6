"""The guide's chapters on what characters do: trade, fights, magic, and dealing with the GM."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.rules import house_rules
from campaigns.rules.house_rules import HouseRules
from characters.guide.text.rule import Sentence


def things(r: HouseRules) -> Iterator[Sentence]:
    yield _("A new character’s purse holds %(start_coins)s.")
    if r.coin_name:
        yield _("Money is counted in “%(coin_name)s”.")
    yield _(
        "A thing works only while you wear or wield it: one body armour and one shield at a "
        "time. A potion or scroll works when it is used up."
    )
    yield _(
        "A list price is where haggling starts. When an offer is accepted, coins and things "
        "change hands at once."
    )


def effects(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "An effect, such as being drunk or slowed, changes your numbers for some rounds, for "
        "a stretch of game time, until a rest or until it is removed."
    )
    yield _("Different effects add up. The same one again only restarts its time.")
    yield _(
        "Resistance halves damage of its type, vulnerability doubles it, and immunity stops it."
    )
    yield _("The GM moves the clock, on which a round is one minute.")
    yield _(
        "Hunger and fatigue have no meters. The GM may put a dilemma to you instead, and "
        "nothing happens until you choose."
    )


def fights(r: HouseRules) -> Iterator[Sentence]:
    order = {
        house_rules.TurnOrder.INITIATIVE: _(
            "Turns go by initiative: d20 plus the %(DEX)s modifier, rolled once a fight."
        ),
        house_rules.TurnOrder.SIDES: _("The party acts first, then its foes."),
        house_rules.TurnOrder.ARRANGED: _("The GM arranges the order of turns."),
    }
    yield order[r.turn_order], "turn_order"
    yield _(
        "A turn holds one action: an attack, a spell, a potion, a check, a change of gear, "
        "flight, or any deed in words. You may put it off until later in the round."
    )
    if r.tie is house_rules.Tie.HITS:
        yield _("To hit, d20 plus your bonuses must reach the target’s AC or pass it."), "tie"
    else:
        yield _("To hit, d20 plus your bonuses must be above the target’s AC. A tie misses.")
    if r.ac_display is house_rules.AcDisplay.CLASSIC:
        yield (
            _("With classic AC, the roll is compared with 17 minus the number shown."),
            "ac_display",
        )
    if r.naturals:
        yield _("A 20 on the die always hits, and a 1 always misses."), "naturals"
    yield _("Damage is the weapon’s dice plus your %(STR)s modifier, and at least 1.")
    yield _(
        "Every foe is worth some XP. Take a third of its HP, and you earn a third of that worth."
    )
    if r.overkill_xp:
        yield _("Damage beyond a foe’s full HP earns XP too."), "overkill_xp"
    if r.creatures_gain_xp:
        yield (
            _("Creatures gain XP for wounding you in the same way. You lose none."),
            "creatures_gain_xp",
        )
    if r.morale:
        yield (
            _("A creature may flee when its side first loses someone, and when half are down."),
            "morale",
        )


def magic(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "Every caster starts with the standard book, and may find others. A school is a way "
        "of reaching a goal, and you may propose your own."
    )
    if r.book_spells is house_rules.BookSpells.KNOWN:
        yield _("You know the spells of your books.")
    else:
        yield (
            _(
                "A spell in a book must be researched before you can cast it, starting from "
                "%(book_rp)s research points."
            ),
            "book_spells",
        )
    if r.spells_by_level:
        yield _("A book spell opens when you reach its level.")
    else:
        yield _("A book spell is open to you whatever its level."), "spells_by_level"
    if r.spell_access is house_rules.SpellAccess.PROFESSION:
        yield _("You learn only the groups of spells that your profession lists."), "spell_access"
    if r.spell_access is house_rules.SpellAccess.SCHOOL:
        yield _("You learn only from the schools that your profession lists."), "spell_access"
    yield _(
        "A spell works by itself, or needs an attack roll with your %(INT)s modifier, or a "
        "check of %(INT)s. The mana is spent either way."
    )
    if r.schools_are_skills:
        yield (
            _("Each school is a skill. Casting uses it, and a third of it helps the spell’s roll."),
            "schools_are_skills",
        )


def research(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "To invent a spell, declare a topic and the result that you wish for. It starts at 1 "
        "research point (RP)."
    )
    yield _(
        "In a pause, roll %(research_die)s instead of resting: your RP or less succeeds, and "
        "a failure adds 1 RP. The GM may add more for a teacher, a library or a dream."
    )
    if r.topics_per_pause is house_rules.TopicsPerPause.ONE:
        yield _("You roll for one topic in each pause.")
    else:
        yield _("You may roll once for every topic in each pause."), "topics_per_pause"
    if r.research_heals:
        yield _("You regain no mana in that rest, though your wounds heal.")
    else:
        yield _("You regain neither mana nor HP in that rest."), "research_heals"
    yield _(
        "On a success the GM declares the result: as wished, restricted, or something else in "
        "the field. If you want more, go on from 1 RP, and each result comes closer."
    )
    if r.successes_to_wish:
        yield _("At success number %(successes_to_wish)s, the GM can only grant the wish.")


def gm(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "The GM runs the world and has the last word, but does not choose what your character "
        "does, unless you lend the character or a spell controls their mind."
    )
    yield _(
        "When you propose something, the GM approves it, rejects it, asks for changes or "
        "makes a counter-offer, which binds only if you accept it."
    )
    if r.sheet_trust is house_rules.SheetTrust.OPEN:
        yield _("You change your own HP, mana, coins and things. The journal notes each change.")
    else:
        yield (
            _("Changes to your own HP, mana, coins and things wait for the GM’s approval."),
            "sheet_trust",
        )
    yield _(
        "The GM can undo any step, latest first. You can undo your own last step if it rolled "
        "no dice."
    )


def dice(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "Write dice as d20, 2d6+1 or 4d6kh3 (keep the highest three). A range is dice too: "
        "2-8 means 2d4."
    )
    who = {
        house_rules.DiceRule.EITHER: _(
            "Let the app roll, or throw real dice and type in their faces. The journal marks "
            "typed dice."
        ),
        house_rules.DiceRule.SERVER: _("The app rolls all the dice."),
        house_rules.DiceRule.REAL: _("Everyone throws real dice and types in their faces."),
    }
    yield who[r.dice], "dice"
