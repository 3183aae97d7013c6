"""The words of each *when*, *who*, *unless*, *for* and *limit*."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, npgettext, pgettext_lazy

from campaigns.journal.text import dice_text
from characters.powers.text.voice import Voice, words_of
from characters.rules.durations import MINUTES_IN, Duration, Span
from characters.rules.powers import terms as t
from characters.rules.powers.moments import When, Whom
from characters.sheets.text.mechanics import DAMAGE_TYPES, chance_text, duration_text

WHENS = {
    When.ALWAYS: pgettext_lazy("when", "Always"),
    When.USE: gettext_lazy("As my action"),
    When.USE_FREELY: gettext_lazy("Freely, when I choose"),
    When.AT_ONCE: gettext_lazy("As it takes effect"),
    When.ATTACK: gettext_lazy("When I attack"),
    When.HIT: gettext_lazy("When I hit"),
    When.MISS: gettext_lazy("When I miss"),
    When.NATURAL_20: gettext_lazy("When I roll a natural 20"),
    When.NATURAL_1: gettext_lazy("When I roll a natural 1"),
    When.AM_HIT: gettext_lazy("When I am hit"),
    When.AM_MISSED: gettext_lazy("When I am missed"),
    When.DAMAGED: gettext_lazy("When I take damage"),
    When.FELL: gettext_lazy("When I fell someone"),
    When.FALL: gettext_lazy("When I fall"),
    When.ALLY_FALLS: gettext_lazy("When an ally falls"),
    When.CAST: gettext_lazy("When I cast"),
    When.FAIL: gettext_lazy("When I fail a roll"),
    When.TURN_STARTS: gettext_lazy("As my turn starts"),
    When.FIGHT_STARTS: gettext_lazy("As a fight starts"),
    When.REST_ENDS: gettext_lazy("As a rest ends"),
    When.RUNS_OUT: gettext_lazy("When this effect runs out"),
}
# A name for the choice, and the subject of the sentence.
WHOMS = {
    Whom.ME: (pgettext_lazy("who", "Me"), pgettext_lazy("subject", "I")),
    Whom.OTHER: (gettext_lazy("The other: my target or my attacker"), ""),
    Whom.CHOSEN: (gettext_lazy("Those whom I choose"), gettext_lazy("each chosen target")),
    Whom.ALLIES: (gettext_lazy("All allies, and me"), gettext_lazy("everyone on my side")),
    Whom.FOES: (gettext_lazy("All foes"), gettext_lazy("each foe")),
    Whom.EVERYONE: (gettext_lazy("Everyone else"), gettext_lazy("everyone else")),
}
# The moments of its bearer at which an effect may end, as a choice and in the sentence.
ENDINGS = {
    When.DAMAGED: gettext_lazy("the first damage taken"),
    When.ATTACK: gettext_lazy("the first attack made"),
    When.HIT: gettext_lazy("the first hit dealt"),
    When.CAST: gettext_lazy("the first spell cast"),
    When.AM_HIT: gettext_lazy("the first hit taken"),
    When.AM_MISSED: gettext_lazy("the first blow dodged"),
    When.FAIL: gettext_lazy("the first failed roll"),
    When.FALL: gettext_lazy("a fall"),
    When.TURN_STARTS: gettext_lazy("the start of the next turn"),
}
PERIODS = {
    t.Per.ROUND: gettext_lazy("a round"),
    t.Per.FIGHT: gettext_lazy("a fight"),
    t.Per.REST: pgettext_lazy("how often", "a rest"),
    t.Per.DAY: gettext_lazy("a day"),
}


@words_of(
    t.Save,
    gettext_lazy("They pass a check"),
    gettext_lazy("it negates, or halves the damage"),
    "dice",
)
def _save(save: t.Save, voice: Voice) -> str:
    stat = voice.stat(save.stat, save.modifier)
    if save.halves:
        return _("a passed %(stat)s check halves the damage") % {"stat": stat}
    return voice.either(
        _("unless I pass a %(stat)s check"), _("unless they pass a %(stat)s check"), stat=stat
    )


@words_of(
    t.AttackRoll,
    gettext_lazy("My attack roll misses"),
    gettext_lazy("d20 and a stat against AC"),
    "sword",
)
def _attack_roll(aim: t.AttackRoll, voice: Voice) -> str:
    return _("unless my attack roll (%(stat)s) misses") % {
        "stat": voice.stat(aim.stat, aim.modifier)
    }


@words_of(
    t.Lasts, gettext_lazy("For a time"), gettext_lazy("1d4 rounds, until a rest"), "hourglass"
)
def _lasts(lasts: t.Lasts, voice: Voice) -> str:
    if lasts.span not in MINUTES_IN:
        return duration_text(Duration(lasts.span))
    if lasts.scale or lasts.dice.pools:
        units = {
            Span.ROUNDS: pgettext_lazy("after dice", "rounds"),
            Span.MINUTES: pgettext_lazy("after dice", "minutes"),
            Span.HOURS: pgettext_lazy("after dice", "hours"),
            Span.DAYS: pgettext_lazy("after dice", "days"),
        }
        time = voice.so_many(str(units[lasts.span]), lasts.dice, lasts.scale)
    elif lasts.span is Span.MINUTES:  # Russian declines this unit alone after “for”.
        n = max(1, lasts.dice.constant)
        time = npgettext("after “for”", "%(n)s minute", "%(n)s minutes", n) % {"n": n}
    else:
        time = duration_text(Duration(lasts.span, max(1, lasts.dice.constant)))
    return _("for %(time)s") % {"time": time}


@words_of(
    t.UntilBearer,
    gettext_lazy("Until something happens"),
    gettext_lazy("they attack, or take damage"),
    "flag",
)
def _until(end: t.UntilBearer, voice: Voice) -> str:
    moment = str(ENDINGS.get(end.moment) or WHENS[end.moment].lower())
    kind = f" ({DAMAGE_TYPES[end.damage_type]})" if end.damage_type else ""
    return _("until %(moment)s") % {"moment": moment + kind}


@words_of(
    t.ShakeOff,
    gettext_lazy("Until it is shaken off"),
    gettext_lazy("a check as each turn ends"),
    "dice",
)
def _shake_off(end: t.ShakeOff, voice: Voice) -> str:
    stat = voice.stat(end.stat, end.modifier)
    return _("until a %(stat)s check is passed at the end of a turn") % {"stat": stat}


@words_of(
    t.UntilSourceFalls, gettext_lazy("Until I fall"), gettext_lazy("or leave the fight"), "skull"
)
def _source_falls(end: t.UntilSourceFalls, voice: Voice) -> str:
    return _("until I fall")


@words_of(
    t.AddsUp, gettext_lazy("It adds up"), gettext_lazy("a drain that deepens with each hit"), "plus"
)
def _adds_up(part: t.AddsUp, voice: Voice) -> str:
    return _("and this adds up")


@words_of(
    t.Uses, gettext_lazy("So many times"), gettext_lazy("once a fight, twice a day"), "hourglass"
)
def _uses(limit: t.Uses, voice: Voice) -> str:
    many = ngettext("%(n)s time %(per)s", "%(n)s times %(per)s", limit.times)
    phrase = {1: _("once %(per)s"), 2: _("twice %(per)s")}.get(limit.times, many)
    return phrase % {"n": limit.times, "per": PERIODS[limit.per]}


@words_of(t.Charges, gettext_lazy("Charges"), gettext_lazy("a wand with 7"), "flask")
def _charges(limit: t.Charges, voice: Voice) -> str:
    phrases = [ngettext("%(n)s charge", "%(n)s charges", limit.charges) % {"n": limit.charges}]
    if limit.takes > 1:
        phrases.append(_("a use takes %(n)s") % {"n": limit.takes})
    if limit.restored:
        phrases.append(_("a rest restores %(dice)s") % {"dice": dice_text(limit.restored)})
    return ", ".join(phrases)


@words_of(
    t.ComesBack,
    gettext_lazy("Comes back by chance"),
    gettext_lazy("2 in 6 as my turn starts"),
    "dice",
)
def _comes_back(limit: t.ComesBack, voice: Voice) -> str:
    return _("comes back %(chance)s as my turn starts") % {"chance": chance_text(limit.chance)}


@words_of(
    t.ManaCost, gettext_lazy("Costs mana"), gettext_lazy("fixed, or chosen each time"), "drop"
)
def _mana_cost(limit: t.ManaCost, voice: Voice) -> str:
    phrase = _("costs %(n)s mana or more") if limit.or_more else _("costs %(n)s mana")
    return phrase % {"n": limit.mana}


@words_of(t.HpCost, gettext_lazy("Costs HP"), gettext_lazy("never the last one"), "heart")
def _hp_cost(limit: t.HpCost, voice: Voice) -> str:
    return _("costs %(n)s HP") % {"n": limit.hp}


@words_of(t.CounterCost, gettext_lazy("Spends a counter"), gettext_lazy("one stored soul"), "plus")
def _counter_cost(limit: t.CounterCost, voice: Voice) -> str:
    return _("takes %(n)s from the counter “%(counter)s”") % {
        "n": limit.takes,
        "counter": limit.counter,
    }


@words_of(
    t.WhenTicked,
    gettext_lazy("Only when I tick it"),
    gettext_lazy("beside the attack or spell"),
    "check",
)
def _ticked(limit: t.WhenTicked, voice: Voice) -> str:
    return _("only when I tick it")


@words_of(t.FewTargets, gettext_lazy("So many targets"), gettext_lazy("up to 3"), "people")
def _few_targets(limit: t.FewTargets, voice: Voice) -> str:
    return ngettext("at most %(n)s target", "at most %(n)s targets", limit.targets) % {
        "n": limit.targets
    }


@words_of(
    t.LevelSum,
    gettext_lazy("So many levels of targets"),
    gettext_lazy("2d4 in all, the lowest first"),
    "people",
)
def _level_sum(limit: t.LevelSum, voice: Voice) -> str:
    levels = voice.amount(limit.dice, limit.scale)
    return _("the targets' levels add up to at most %(levels)s") % {"levels": levels}
