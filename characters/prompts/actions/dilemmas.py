"""Dilemmas: the GM offers options, each with its mechanics, and the player chooses."""

from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.arguments import Ordinal
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale
from characters.prompts.actions.prompts import able, addressees, answering, put_prompt, take_prompt
from characters.prompts.journal import DilemmaPut, OptionChosen
from characters.rules.applying import apply_mechanics
from characters.rules.prompts import Dilemma
from characters.sheets.scenes import playing


@action("characters.put_dilemma")
def put_dilemma(act: Act, sheets: tuple[Key, ...], dilemma: Dilemma) -> Key:
    rows = addressees(act, sheets)
    act.journal(DilemmaPut(tuple(row.who for row in rows), dilemma.title))
    return put_prompt(act, dilemma, rows)


@action("characters.choose_option")
def choose_option(act: Act, key: Key, sheet: Key, option: Ordinal, time: Ordinal) -> None:
    prompt, dilemma = take_prompt(act, key, Dilemma)
    row = answering(act, prompt, sheet)
    _require_time(dilemma, time)
    if not dilemma.awaits(row.key):
        raise Stale(gettext_noop("%(name)s has already chosen."), name=row.name)
    if option >= len(dilemma.options):
        raise Refusal(gettext_noop("Choose one of the options on offer."))
    chosen = dilemma.options[option]
    act.change(prompt, question=replace(dilemma, choices=(*dilemma.choices, (row.key, option))))
    act.journal(OptionChosen(row.who, chosen.name))
    if chosen.mechanics:
        with playing(act, row) as scene:
            apply_mechanics(scene, chosen, [row.key])


@action("characters.put_dilemma_again")
def put_dilemma_again(act: Act, key: Key, time: Ordinal) -> None:
    act.require_gm()
    prompt, dilemma = take_prompt(act, key, Dilemma)
    _require_time(dilemma, time)
    rows = able(act, prompt.asked)
    if not rows:
        raise Refusal(gettext_noop("None of those asked can act any more."))
    again = replace(dilemma, time=dilemma.time + 1, choices=())
    act.change(prompt, question=again, asked=tuple(row.key for row in rows))
    act.journal(DilemmaPut(tuple(row.who for row in rows), dilemma.title, again=True))


def _require_time(dilemma: Dilemma, time: int) -> None:
    if time != dilemma.time:
        raise Stale(gettext_noop("This dilemma has been put again since. Look at it once more."))
