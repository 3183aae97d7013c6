"""Gates: a score, or the sum of those who join in, against a number, with no roll."""

from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.names import Key
from campaigns.rules.refusals import Stale
from characters.prompts.actions.prompts import able, addressees, answering, put_prompt, take_prompt
from characters.prompts.journal import GateLeft, GateNumber, GateSet, GateTried
from characters.prompts.models import Prompt
from characters.rules.checks import gate_opens, joint_score
from characters.rules.prompts import Gate


@action("characters.set_gate")
def set_gate(act: Act, sheets: tuple[Key, ...], gate: Gate) -> Key:
    rows = addressees(act, sheets)
    act.journal(GateSet(gate.title, gate.stat, gate.joint, _told_number(gate)))
    if gate.secret:
        act.journal(GateNumber(gate.above), only=[])
    return put_prompt(act, gate, rows)


@action("characters.try_gate")
def try_gate(act: Act, key: Key, sheet: Key) -> None:
    """Tries the gate alone, or with all who have joined and still stand. Scores count as of now."""
    prompt, gate = _shut_gate(act, key)
    row = answering(act, prompt, sheet)
    scores = dict(gate.scores)
    rows = able(act, list(dict.fromkeys([*scores, row.key]))) if gate.joint else [row]
    sheets = [each.value for each in rows]
    total = joint_score(sheets, gate.stat, act.house_rules)
    now = {each.key: term.amount for each, term in zip(rows, total.terms, strict=True)}
    opened = gate_opens(sheets, gate.stat, gate.above, act.house_rules)
    scores = now if gate.joint else scores | now
    act.change(prompt, question=replace(gate, scores=tuple(scores.items()), opened=opened))
    whos = tuple(each.who for each in rows)
    act.journal(GateTried(whos, gate.title, gate.stat, total, _told_number(gate), opened))


@action("characters.leave_gate")
def leave_gate(act: Act, key: Key, sheet: Key) -> None:
    prompt, gate = _shut_gate(act, key)
    row = answering(act, prompt, sheet)
    if not gate.joint or gate.awaits(row.key):
        raise Stale(gettext_noop("%(name)s has not joined in."), name=row.name)
    others = tuple(score for score in gate.scores if score[0] != row.key)
    act.change(prompt, question=replace(gate, scores=others))
    act.journal(GateLeft(row.who, gate.title))


def _shut_gate(act: Act, key: Key) -> tuple[Prompt, Gate]:
    prompt, gate = take_prompt(act, key, Gate)
    if gate.opened:
        raise Stale(gettext_noop("That is already done."))
    return prompt, gate


def _told_number(gate: Gate) -> int | None:
    return None if gate.secret else gate.above
