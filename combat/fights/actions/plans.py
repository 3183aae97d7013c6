"""Choosing a deed before the turn comes. It is then played as an action of its own."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext, gettext_noop

from campaigns.core.act import Act, Intent
from campaigns.core.action import aside
from campaigns.core.forms.base import worded
from campaigns.core.languages import active_language
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer, seats
from campaigns.members.models.members import Member
from campaigns.rules.dice import DiceNeeded
from campaigns.rules.names import Key, Text, new_key
from campaigns.rules.refusals import Refusal, Stale
from characters.rules.checks import require_standing
from combat.fights.actions.turns import take_turn
from combat.fights.models import Fight
from combat.fights.queries.running import Running, fights_on, running_fight
from combat.fights.queries.turns import played
from combat.rules.attacks import attacks_left
from combat.rules.battle import NOT_IN_THE_FIGHT
from combat.rules.deeds import Deed, Doing
from combat.rules.plans import PLANNABLE, TurnPlan, next_round_of, require_unchanged


@aside("combat.plan_turn", lists_writes=True)
def plan_turn(act: Act, deed: Deed) -> None:
    """Replaces the fighter's plan. If their turn has come meanwhile, it is played at once."""
    now, actor = played(act.viewer, deed.actor)
    require_standing(actor)
    if deed.doing not in PLANNABLE:
        raise Refusal(gettext_noop("That cannot be chosen ahead."))
    if deed.doing is Doing.ATTACK and not deed.targets:
        raise Refusal(gettext_noop("Choose a target first."), field="targets")
    if not all(map(now.battle.is_present, deed.targets)):
        raise Stale(NOT_IN_THE_FIGHT)
    standing = tuple(key for key in deed.targets if now.battle.scene[key].standing)
    plan = TurnPlan(new_key(), act.member.key, deed, next_round_of(now.battle, actor.key), standing)
    fight = fights_on(act.campaign).get()
    _keep(fight, [*(one for one in fight.plans if one.deed.actor != actor.key), plan])
    play_when_stored(act, fight)


@aside("combat.drop_plan", lists_writes=True)
def drop_plan(act: Act, key: Key) -> None:
    played(act.viewer, key)
    fight = fights_on(act.campaign).get()
    _keep(fight, (one for one in fight.plans if one.deed.actor != key))


@aside("combat.settle_plan", lists_writes=True)
def _settle(act: Act, key: Key, reason: Text = "", *, may_stand: bool = False) -> None:
    """Removes a plan that has been played or, given a reason, hands it back."""
    for fight in fights_on(act.campaign):
        own = (one for one in fight.plans if one.key == key and reason)
        back = (replace(one, handed_back=reason, may_stand=may_stand) for one in own)
        _keep(fight, [*(one for one in fight.plans if one.key != key), *back])


def play_when_stored(act: Act, fight: Fight) -> None:
    """If the fighter whose turn it is has a plan, plays it once this action is committed."""
    if plan := fight.due_plan:
        transaction.on_commit(lambda: _play(act.campaign.pk, plan), robust=True)


def _keep(fight: Fight, plans: Iterable[TurnPlan]) -> None:
    """Writes past the `Act`, or a plan would count as later writing and bar the fight's undo."""
    fight.plans = tuple(plans)
    fight.save(update_fields=["plans"])


def _play(campaign: int, plan: TurnPlan) -> None:
    for member in (
        seats().filter(campaign=campaign, key=plan.member).select_related("person", "campaign")
    ):
        assert member.person
        with translation.override(member.person.language or member.campaign.language):
            try:
                _take_turn(member, plan)
            except Refusal as refusal:
                _settle(Intent(member), plan.key, worded(refusal))
            except DiceNeeded:
                _settle(
                    Intent(member), plan.key, gettext("It waits for your dice."), may_stand=True
                )
            else:
                _settle(Intent(member), plan.key)


def _take_turn(member: Member, plan: TurnPlan) -> None:
    """An attack is made as many times as the turn allows, while its target stands."""
    actor = plan.deed.actor
    for blow in count():
        now = _as_seen_by(member)
        if not now or (now.battle.acting, now.battle.scene.round) != (actor, plan.round):
            return
        if blow and not (plan.deed.doing is Doing.ATTACK and attacks_left(now.battle, actor)):
            return
        require_unchanged(now.battle, plan)
        take_turn(Intent(member, f"{plan.key}-{blow}"), plan.deed, plan.round)


def _as_seen_by(member: Member) -> Running | None:
    campaign = Campaign.objects.get(pk=member.campaign_id)
    return running_fight(Viewer(campaign, member, member.is_gm, active_language()))
