"""What calls for a roll, gates and dilemmas share: putting one, finding it, taking it away."""

from collections.abc import Sequence
from typing import TypeVar

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotAllowed, NotFound, Refusal
from characters.party.actions.choosing import chosen_by_gm
from characters.prompts.journal import PromptCleared
from characters.prompts.models import Prompt
from characters.rules.checks import require_standing
from characters.rules.prompts import Call, Dilemma, Gate, Question
from characters.sheets.actions.control import require_control
from characters.sheets.models import Sheet, Status

MAX_PROMPTS = 12
WITHDRAWN = gettext_noop("The GM has withdrawn this, so it needs no answer.")

Q = TypeVar("Q", Call, Gate, Dilemma)


def addressees(act: Act, sheets: Sequence[Key]) -> list[Sheet]:
    """Returns those whom the GM has chosen to ask, in the order chosen. Each must be standing."""
    rows = chosen_by_gm(act, sheets, among=[Status.ACTIVE])
    for row in rows:
        require_standing(row.value)
    return rows


def clear_finished(act: Act, *, dilemmas_too: bool = False) -> list[Prompt]:
    """Clears what is over, and returns the rest. Within its scene a dilemma may be put again."""
    kept = []
    for prompt in act.rows(Prompt):
        if prompt.is_over and (dilemmas_too or not isinstance(prompt.question, Dilemma)):
            act.delete(prompt)
        else:
            kept.append(prompt)
    return kept


def put_prompt(act: Act, question: Question, rows: Sequence[Sheet]) -> Key:
    if len(clear_finished(act)) >= MAX_PROMPTS:
        raise Refusal(
            gettext_noop("%(most)s questions already lie on the table. Withdraw one first."),
            most=MAX_PROMPTS,
        )
    return act.create(Prompt, question=question, asked=tuple(row.key for row in rows)).key


def take_prompt(act: Act, key: Key, kind: type[Q]) -> tuple[Prompt, Q]:
    for prompt in act.rows(Prompt, key=key):
        if isinstance(prompt.question, kind):
            return prompt, prompt.question
    raise NotFound(WITHDRAWN)


def answering(act: Act, prompt: Prompt, sheet: Key) -> Sheet:
    """Returns the character, who must have been asked, be the person's to play, and be standing."""
    row = act.get(Sheet, sheet)
    require_control(act, row)
    if row.key not in prompt.asked:
        raise NotAllowed(gettext_noop("The GM has not asked this of %(name)s."), name=row.name)
    require_standing(row.value)
    return row


def able(act: Act, keys: Sequence[Key]) -> list[Sheet]:
    """Returns those of these characters who are still in play and on their feet."""
    rows = {row.key: row for row in act.rows(Sheet, key__in=keys, status=Status.ACTIVE)}
    return [rows[key] for key in keys if key in rows and rows[key].value.standing]


@action("characters.clear_prompt")
def clear_prompt(act: Act, key: Key) -> None:
    act.require_gm()
    prompt = act.get(Prompt, key)
    question = prompt.question
    trial = question.trial if isinstance(question, Call) else None
    quiet = prompt.is_over or (isinstance(question, Call) and question.secret)
    act.journal(PromptCleared(question.title, trial, prompt.is_over), only=[] if quiet else None)
    act.delete(prompt)
