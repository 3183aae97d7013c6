"""The words of each *then*: what follows "I" or "the target", or else a clause of its own."""

from typing import get_args

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from characters.powers.text.voice import Voice, quoted, tags_text, words_of
from characters.rules import mechanics as m
from characters.rules.powers import results as r
from characters.rules.powers.tags import LIGHT, tag_key
from characters.sheets.text.mechanics import DAMAGE_TYPES, NUMBERS, plain_text, strikes_text
from characters.sheets.text.numbers import ac_bonus_text, signed


def _getting(what: str, voice: Voice) -> str:
    return voice.either(_("get %(what)s"), _("gets %(what)s"), what=what)


def _plainly(mechanic: m.Plain, voice: Voice) -> str:
    text = plain_text(mechanic, voice.rules)
    bare = isinstance(mechanic, m.ChangeStat | m.ChangeSkill | m.ExtraAttacks)
    return _getting(text if bare else _("“%(name)s”") % {"name": text}, voice)


for _kind in get_args(m.Plain):  # Those that read better another way are given it below.
    words_of(_kind)(_plainly)


@words_of(m.ChangeNumber)
def _number(change: m.ChangeNumber, voice: Voice) -> str:
    if change.scale:
        by = f"+({voice.amount(change.by, change.scale)})"
    else:
        by = (
            ac_bonus_text(change.by, voice.rules)
            if change.number is m.Number.AC
            else signed(change.by)
        )
    phrase = {
        m.Number.TO_HIT: _("%(by)s to hit"),
        m.Number.DAMAGE: _("%(by)s to damage"),
        m.Number.CHECKS: _("%(by)s to checks"),
        m.Number.TURN_ORDER: _("%(by)s to initiative"),
        m.Number.MAX_HP: _("%(by)s to maximum HP"),
        m.Number.MAX_MANA: _("%(by)s to maximum mana"),
    }.get(change.number, f"{NUMBERS[m.Number.AC]} %(by)s")
    if change.number is m.Number.ATTACKS_ON_ME:
        return voice.either(_("am attacked at %(by)s"), _("is attacked at %(by)s"), by=by)
    return _getting(phrase % {"by": by}, voice)


@words_of(m.Harm)
def _harm(harm: m.Harm, voice: Voice) -> str:
    unit = pgettext("unit", "%(type)s damage") % {"type": DAMAGE_TYPES[harm.damage_type]}
    if harm.damage_type is m.DamageType.PHYSICAL:
        unit = pgettext("unit", "damage")
    what = _each_round(voice.so_many(unit, harm.dice, harm.scale), harm)
    return voice.either(_("take %(what)s"), _("takes %(what)s"), what=what)


@words_of(m.Heal)
def _heal(heal: m.Heal, voice: Voice) -> str:
    what = _each_round(voice.so_many(_("HP"), heal.dice, heal.scale), heal)
    return voice.either(_("regain %(what)s"), _("regains %(what)s"), what=what)


def _each_round(what: str, mechanic: m.Harm | m.Heal) -> str:
    return _("%(what)s each round") % {"what": what} if mechanic.each_round else what


@words_of(m.Resistance)
def _resistance(one: m.Resistance, voice: Voice) -> str:
    return f"{_withstands(r.Withstands(one.degree), voice)} ({DAMAGE_TYPES[one.damage_type]})"


@words_of(
    r.Cannot,
    gettext_lazy("Cannot act, attack or cast"),
    gettext_lazy("or cannot be healed"),
    "lock",
)
def _cannot(one: r.Cannot, voice: Voice) -> str:
    what = {
        r.Ban.ACT: pgettext("cannot", "act"),
        r.Ban.ATTACK: pgettext("cannot", "attack"),
        r.Ban.CAST: pgettext("cannot", "cast"),
        r.Ban.BE_HEALED: pgettext("cannot", "be healed"),
    }[one.ban]
    return voice.either(pgettext("I", "cannot %(what)s"), _("cannot %(what)s"), what=what)


@words_of(
    r.ExtraDamage,
    gettext_lazy("Extra damage"),
    gettext_lazy("the blow deals 1d6 more"),
    "sword",
    whole=True,
)
def _extra_damage(one: r.ExtraDamage, voice: Voice) -> str:
    what = voice.so_many(_("extra damage"), one.dice, one.scale)
    return _("the blow deals %(what)s") % {"what": what}


@words_of(
    r.LessDamage,
    gettext_lazy("Less damage"),
    gettext_lazy("each blow deals 1 less"),
    "shield",
    whole=True,
)
def _less_damage(one: r.LessDamage, voice: Voice) -> str:
    return _("the damage taken is less by %(amount)s") % {
        "amount": voice.amount(one.dice, one.scale)
    }


@words_of(r.TempHp, gettext_lazy("Temporary HP"), gettext_lazy("they are lost first"), "shield")
def _temp_hp(one: r.TempHp, voice: Voice) -> str:
    return _getting(voice.so_many(_("temporary HP"), one.dice, one.scale), voice)


@words_of(
    r.RollTwice,
    gettext_lazy("Roll twice"),
    gettext_lazy("and keep the better, or the worse"),
    "dice",
)
def _roll_twice(one: r.RollTwice, voice: Voice) -> str:
    kept = _("the worse counts") if one.worse else _("the better counts")
    phrases = {
        r.Rolls.ATTACKS: (_("roll attacks twice"), _("rolls attacks twice")),
        r.Rolls.CHECKS: (_("roll checks twice"), _("rolls checks twice")),
        r.Rolls.ATTACKS_ON_ME: (_("make attackers roll twice"), _("makes attackers roll twice")),
    }
    return f"{voice.either(*phrases[one.rolls])} ({kept})"


@words_of(
    r.RollAgain, gettext_lazy("Roll again"), gettext_lazy("a button after a failed roll"), "dice"
)
def _roll_again(one: r.RollAgain, voice: Voice) -> str:
    return voice.either(
        pgettext("I", "may take a failed roll again"), _("may take a failed roll again")
    )


@words_of(
    r.FreeAttack, gettext_lazy("A free attack"), gettext_lazy("a riposte, or one more foe"), "sword"
)
def _free_attack(one: r.FreeAttack, voice: Voice) -> str:
    return voice.either(_("make a free attack"), _("makes a free attack"))


@words_of(
    r.Withstands,
    gettext_lazy("Half, no or double damage"),
    gettext_lazy("from whatever the “if” names"),
    "shield",
)
def _withstands(one: r.Withstands, voice: Voice) -> str:
    phrases = {
        m.Degree.RESISTS: (_("take half damage"), _("takes half damage")),
        m.Degree.IMMUNE: (_("take no damage"), _("takes no damage")),
        m.Degree.VULNERABLE: (_("take double damage"), _("takes double damage")),
    }
    return voice.either(*phrases[one.degree])


@words_of(
    r.ImmuneTo, gettext_lazy("Immune to effects"), gettext_lazy("sleep, fear, poison"), "shield"
)
def _immune_to(one: r.ImmuneTo, voice: Voice) -> str:
    return voice.either(
        _("am immune to %(tag)s"), _("is immune to %(tag)s"), tag=quoted(tags_text(one.tag))
    )


@words_of(r.Tag, gettext_lazy("A tag"), gettext_lazy("undead, silver, sleep"), "paw", whole=True)
def _tag(one: r.Tag, voice: Voice) -> str:
    if tag_key(one.tag) == LIGHT:
        return _("gives light")
    return _("tagged “%(tag)s”") % {"tag": tags_text(one.tag)}


@words_of(
    r.Deflects,
    gettext_lazy("The blow misses"),
    gettext_lazy("a parry, a mirror image"),
    "shield",
    whole=True,
)
def _deflects(one: r.Deflects, voice: Voice) -> str:
    return _("a blow that would hit misses")


@words_of(
    r.Retype,
    gettext_lazy("Another type of damage"),
    gettext_lazy("the blow burns"),
    "drop",
    whole=True,
)
def _retype(one: r.Retype, voice: Voice) -> str:
    return _("the blow's damage becomes %(type)s") % {"type": DAMAGE_TYPES[one.damage_type]}


@words_of(
    r.TagBlow,
    gettext_lazy("The blow gains a tag"),
    gettext_lazy("it counts as magic"),
    "spell",
    whole=True,
)
def _tag_blow(one: r.TagBlow, voice: Voice) -> str:
    return _("the blow counts as “%(tag)s”") % {"tag": tags_text(one.tag)}


@words_of(
    r.Pierces,
    gettext_lazy("Ignores resistance"),
    gettext_lazy("though not immunity"),
    "sword",
    whole=True,
)
def _pierces(one: r.Pierces, voice: Voice) -> str:
    return _("the blow ignores resistance")


@words_of(r.Taunted, gettext_lazy("Must attack me"), gettext_lazy("a taunt"), "flag")
def _taunted(one: r.Taunted, voice: Voice) -> str:
    theirs = _("must attack me") if voice.other else _("must attack its source")
    return voice.either(pgettext("I", "must attack its source"), theirs)


@words_of(r.Turned, gettext_lazy("Fights for my side"), gettext_lazy("a charm"), "eye")
def _turned(one: r.Turned, voice: Voice) -> str:
    theirs = _("fights for my side") if voice.other else _("fights for its source")
    return voice.either(_("fight for its source"), theirs)


@words_of(r.Flees, gettext_lazy("Leaves the fight"), gettext_lazy("scared off, banished"), "run")
def _flees(one: r.Flees, voice: Voice) -> str:
    return voice.either(_("leave the fight"), _("leaves the fight"))


@words_of(r.ChangeMana, gettext_lazy("Gain or lose mana"), gettext_lazy("a potion of 2d4"), "drop")
def _mana(one: r.ChangeMana, voice: Voice) -> str:
    return _shifted(one, pgettext("unit", "mana"), voice)


@words_of(
    r.ChangeCoins, gettext_lazy("Gain or lose coins"), gettext_lazy("a purse that refills"), "coins"
)
def _coins(one: r.ChangeCoins, voice: Voice) -> str:
    return _shifted(one, voice.rules.coin_name or pgettext("unit", "coins"), voice)


@words_of(
    r.ChangeCounter, gettext_lazy("Change a counter"), gettext_lazy("souls, fury, luck"), "plus"
)
def _counter(one: r.ChangeCounter, voice: Voice) -> str:
    shifted = _shifted(one, _("on the counter “%(name)s”") % {"name": one.counter}, voice)
    most = _("%(what)s (at most %(most)s)") % {"what": shifted, "most": one.most}
    return most if one.how is r.Shifting.GAIN else shifted


def _shifted(one: r.ChangeMana | r.ChangeCoins | r.ChangeCounter, unit: str, voice: Voice) -> str:
    what = voice.so_many(unit, one.dice, one.scale)
    if one.how is r.Shifting.GAIN:
        return _getting(what, voice)
    return voice.either(_("lose %(what)s"), _("loses %(what)s"), what=what)


@words_of(r.SetHp, gettext_lazy("Set HP"), gettext_lazy("down to 1"), "heart")
def _set_hp(one: r.SetHp, voice: Voice) -> str:
    what = voice.so_many(_("HP"), one.dice, one.scale)
    return voice.either(_("am left with %(what)s"), _("is left with %(what)s"), what=what)


@words_of(r.StruckDown, gettext_lazy("Fall or die"), gettext_lazy("a deadly bite"), "skull")
def _struck_down(one: r.StruckDown, voice: Voice) -> str:
    if one.fate is r.Fate.DIES:
        return voice.either(pgettext("I", "die"), _("dies"))
    return voice.either(pgettext("I", "fall"), _("falls"))


@words_of(r.Rises, gettext_lazy("Rise again"), gettext_lazy("from a faint, or from death"), "sun")
def _rises(one: r.Rises, voice: Voice) -> str:
    what = voice.so_many(_("HP"), one.dice, one.scale)
    return voice.either(_("rise again with %(what)s"), _("rises again with %(what)s"), what=what)


@words_of(r.Cure, gettext_lazy("End effects"), gettext_lazy("by name or by tag"), "flask")
def _cure(one: r.Cure, voice: Voice) -> str:
    return voice.either(_("am rid of %(what)s"), _("is rid of %(what)s"), what=quoted(one.effect))


@words_of(r.NaturalAttack, gettext_lazy("A natural attack"), gettext_lazy("claws, a bite"), "paw")
def _natural_attack(one: r.NaturalAttack, voice: Voice) -> str:
    damage = strikes_text(voice.amount(one.dice, None), one.damage_type, 1)
    numbers = _("%(bonus)s to hit · %(damage)s") % {"bonus": signed(one.bonus), "damage": damage}
    details = {"name": one.name, "numbers": numbers if one.bonus else damage}
    mine, theirs = (
        _("have the attack “%(name)s” (%(numbers)s)"),
        _("has the attack “%(name)s” (%(numbers)s)"),
    )
    return voice.either(mine, theirs, **details)


@words_of(
    r.Remind,
    pgettext_lazy("mechanic", "Remind"),
    gettext_lazy("whatever the rest cannot say"),
    "scroll",
    whole=True,
)
def _remind(one: r.Remind, voice: Voice) -> str:
    return _("remember: “%(text)s”") % {"text": one.text}


@words_of(
    r.RollOnTable,
    gettext_lazy("Roll on a table"),
    gettext_lazy("a wild surge, a fumble"),
    "dice",
    whole=True,
)
def _roll_on_table(one: r.RollOnTable, voice: Voice) -> str:
    if one.in_secret:
        return _("the table “%(table)s” is rolled in secret") % {"table": one.table}
    return _("the table “%(table)s” is rolled") % {"table": one.table}
