"""The GM's decisions on suggested merits, and the record of all XP gained."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.arguments import Amount
from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key
from campaigns.rules.refusals import Stale
from characters.party.journal import MeritDismissed, SecretMeritGranted
from characters.party.models.merit import Merit
from characters.party.models.xp_gain import XpGain, XpSource
from characters.rules.experience import Merited, XpAwarded, XpEarned, XpReleased, award
from characters.rules.sheet import MAX_XP
from characters.sheets.models import Sheet, Status
from characters.sheets.scenes import playing


@action("characters.grant_merits")
def grant_merits(act: Act, merits: Mapping[Key, Amount | None]) -> None:
    """Grants each merit for the XP given with its key, or else for what was suggested.

    That of a secret roll is stored as an award with no reason, so that no line, chart or copy can
    tell the two apart.
    """
    taken = _take_from_tray(act, list(merits))
    with playing(act, *(row for row, _ in taken)) as scene:
        for row, merit in taken:
            sheet = scene[row.key]
            gained = min(merits[merit.key] or merit.amount, MAX_XP - sheet.xp)
            if merit.secret:
                award(scene, row.key, gained)
            else:
                scene.put(sheet.but(xp=sheet.xp + gained))
                scene.tell(Merited(sheet.who, merit.deed, gained, granted=True))
    causes = (SecretMeritGranted(row.who, merit.deed) for row, merit in taken if merit.secret)
    act.journal(*causes, only=())


@action("characters.dismiss_merits")
def dismiss_merits(act: Act, merits: Sequence[Key]) -> None:
    for row, merit in _take_from_tray(act, merits):
        act.journal(MeritDismissed(row.who, merit.deed), only=())


def _take_from_tray(act: Act, keys: Sequence[Key]) -> list[tuple[Sheet, Merit]]:
    """Removes and returns the merits that the GM saw. One that has arrived since stays."""
    act.require_gm()
    merits = act.rows(Merit, key__in=keys)
    if not merits:
        raise Stale(gettext_noop("That merit has already been decided."))
    rows = {row.pk: row for row in act.rows(Sheet, pk__in={merit.sheet_id for merit in merits})}
    for merit in merits:
        act.delete(merit)
    return [(rows[merit.sheet_id], merit) for merit in merits]


def suggest_merits(act: Act, facts: Sequence[Fact], rows: Mapping[Key, Sheet]) -> None:
    act.create_many(
        [
            Merit(sheet=rows[fact.who.key], deed=fact.deed, amount=fact.amount, secret=fact.secret)
            for fact in facts
            if isinstance(fact, Merited) and not fact.granted
        ]
    )


def record_xp_gains(act: Act, facts: Sequence[Fact], rows: Mapping[Key, Sheet]) -> None:
    number = act.campaign.number + 1
    act.create_many(
        [
            XpGain(sheet=rows[who.key], amount=amount, source=source, number=number)
            for who, amount, source in filter(None, map(_gain_in, facts))
            if amount and who.key in rows and rows[who.key].status == Status.ACTIVE
        ]
    )


def _gain_in(fact: Fact) -> tuple[Who, int, XpSource] | None:
    """Returns the XP that a fact gives. Held XP counts on release, so the record has no secrets."""
    match fact:
        case XpAwarded():
            return fact.who, fact.amount, XpSource.AWARD
        case XpEarned(held=False) | XpReleased():
            return fact.who, fact.amount, XpSource.FIGHT
        case Merited(granted=True):
            return fact.who, fact.amount, XpSource.MERIT
    return None
