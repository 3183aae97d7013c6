"""What an appraisal comes to, in words."""

from math import floor

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.rules.house_rules import HouseRules
from characters.powers.text.sentences import mechanic_text
from characters.sheets.text.numbers import percent
from combat.prices.queries.advice import Appraised
from combat.rules.prices.advice import Advice, Fairness, Version, fairness
from combat.rules.prices.blind_spots import Blindness, BlindSpots
from combat.rules.prices.figures import Estimate
from combat.rules.prices.taming import Curb
from magic.rules.specs import SpellSpec

CURBS = {
    Curb.LIMIT: gettext_lazy("With a limit"),
    Curb.CHECK: gettext_lazy("With a check or a chance"),
    Curb.SMALLER: gettext_lazy("With smaller numbers"),
    Curb.DEARER: gettext_lazy("For more mana"),
    Curb.NARROWER: gettext_lazy("For fewer targets or rounds"),
}
BLINDNESS = {
    Blindness.WORDS: gettext_lazy("What is only played out: %(parts)s."),
    Blindness.OUTSIDE: gettext_lazy("What acts outside fights: %(parts)s."),
    Blindness.CHECKS: gettext_lazy("Checks that are made outside fights."),
    Blindness.FOES: gettext_lazy("Foes that suit it better: it met only a usual spread of them."),
    Blindness.TACTICS: gettext_lazy("Clever use: the app picks its moments simply."),
    Blindness.CHARGES: gettext_lazy("Running out of charges: it began each day with all of them."),
}


def signed(points: float) -> str:
    return str(_whole(points)).replace("-", "−")


def points_text(figure: Estimate) -> str:
    if figure.is_nothing:
        return _("exactly 0")
    numbers = {"n": signed(figure.points), "low": signed(figure.low), "high": signed(figure.high)}
    count = abs(_whole(figure.points))
    if numbers["low"] == numbers["high"]:
        return ngettext("about %(n)s stat point", "about %(n)s stat points", count) % numbers
    sentence = ngettext(
        "about %(n)s stat point (%(low)s to %(high)s)",
        "about %(n)s stat points (%(low)s to %(high)s)",
        count,
    )
    return sentence % numbers


def headline(appraised: Appraised) -> list[str]:
    advice = appraised.advice
    if not advice.blind.weighable:
        return [_("It cannot be weighed: nothing in it acts in a fight.")]
    if isinstance(appraised.invention, SpellSpec):
        return _of_a_spell(appraised)
    if not advice.figure:
        too_few = _("It cannot be weighed: stat points change nothing in this party's fights.")
        return [too_few] if advice.finished else []
    if advice.always:
        named = {"names": ", ".join(advice.blind.circumstances)}
        lines = [
            _("If “%(names)s” never holds: %(worth)s.")
            % (named | {"worth": points_text(advice.figure)}),
            _("If it always does: %(worth)s.") % {"worth": points_text(advice.always)},
        ]
    elif advice.figure.is_nothing:
        lines = [_("In a fight, worth exactly 0: it changed none of those played.")]
    else:
        lines = [_("In a fight, worth %(worth)s.") % {"worth": points_text(advice.figure)}]
    if advice.mark is not None and not advice.too_strong:
        lines.append(_("Like a thing with a list price of %(price)s.") % {"price": advice.mark})
    return lines


def _of_a_spell(appraised: Appraised) -> list[str]:
    advice = appraised.advice
    if advice.mark is None and advice.finished:
        if advice.idle:
            return [_("It cannot be weighed: casting it never gained more than a plain attack.")]
        return [_("It cannot be placed: the library has too few spells for battle.")]
    if advice.mark is None:
        return []
    if advice.too_strong:
        return [
            _("For its mana it does more than a level %(level)s spell.") % {"level": advice.mark}
        ]
    lines = [_("For its mana it is like a level %(level)s spell.") % {"level": advice.mark}]
    if appraised.bearer:
        caster = {"name": appraised.bearer, "level": appraised.level}
        lines.append(_("%(name)s is level %(level)s.") % caster)
    return lines


def asked(paid: int, advice: Advice) -> str:
    """Sets the asking price beside the figure. A flaw's price is below 0, as its worth is."""
    if paid >= 0:
        price = ngettext("It would cost %(n)s point", "It would cost %(n)s points", paid)
    else:
        price = ngettext("It would earn %(n)s point", "It would earn %(n)s points", -paid)
    details = {"price": price % {"n": abs(paid)}}
    match fairness(paid, advice):
        case Fairness.FAIR:
            return _("%(price)s, which is fair.") % details
        case Fairness.CHEAP:
            return _("%(price)s, which favours the player.") % details
        case Fairness.DEAR:
            return (
                _("%(price)s, which favours the GM unless it does more outside fights.") % details
            )
        case Fairness.UNCLEAR:
            return _("%(price)s. It is too close to call as yet.") % details
        case share:
            details["share"] = percent(round(share, 1))
            return _("%(price)s, which is fair if that holds %(share)s of the time.") % details


def method(appraised: Appraised) -> str:
    advice = appraised.advice
    if isinstance(appraised.invention, SpellSpec):
        return _("A typical mage cast it, and others of its sort, in the same fights.")
    if not advice.figure:
        return ""
    if appraised.bearer:
        who = _("%(name)s fought beside the party.") % {"name": appraised.bearer}
    elif appraised.by_a_caster:
        who = _("A typical mage of level %(level)s had it.") % {"level": appraised.level}
    else:
        who = _("A typical warrior of level %(level)s had it.") % {"level": appraised.level}
    fights = _("Fights played with it and without: %(n)s.") % {"n": advice.figure.fights}
    return f"{fights} {who}"


def unweighed(blind: BlindSpots, rules: HouseRules) -> list[str]:
    parts: dict[Blindness, list[str]] = {}
    for blindness, mechanic in blind.parts:
        parts.setdefault(blindness, []).append(mechanic_text(mechanic, rules).rstrip("."))
    lines = [BLINDNESS[one] % {"parts": "; ".join(named)} for one, named in parts.items()]
    return lines + [str(BLINDNESS[one]) for one in blind.doubts]


def title(version: Version, *, halfway: bool) -> str:
    if version.curb:
        named = {"curb": CURBS[version.curb]}
        return _("%(curb)s, and smaller numbers") % named if version.smaller else str(named["curb"])
    if isinstance(version.spec, SpellSpec):
        return _("At that level")
    return _("At the price halfway between") if halfway else _("At that price")


def worth_of(version: Version) -> str:
    """Words a tamer version's worth. That of the invention itself stands above already."""
    if version.curb and isinstance(version.spec, SpellSpec):
        return _("like a level %(level)s spell") % {"level": version.spec.level}
    return points_text(version.figure) if version.curb and version.figure else ""


def _whole(points: float) -> int:
    return floor(points + 0.5)
