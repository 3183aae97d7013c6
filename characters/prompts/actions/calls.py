"""The GM calls for a roll, and those asked make it."""

from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.models import LibraryEntry
from campaigns.members.models.members import Member
from campaigns.rules.dice import Roller
from campaigns.rules.names import MAX_NAME, Key, OptionalName, fold
from campaigns.rules.refusals import Refusal, Stale
from characters.kinds import SKILL
from characters.prompts.actions.prompts import able, addressees, answering, put_prompt, take_prompt
from characters.prompts.journal import RollCalled, RolledInSecret
from characters.prompts.models import Prompt
from characters.prompts.text import trial_text
from characters.rules.checks import Checked, check_skill, check_stat
from characters.rules.derive import derive
from characters.rules.prompts import Call, Trial
from characters.rules.specs import SkillKind, SkillSpec
from characters.rules.stakes import NO_STAKES, Stakes, befall
from characters.sheets.models import Sheet
from characters.sheets.scenes import bring_skill, playing


@action("characters.call_for_roll")
def call_for_roll(
    act: Act,
    sheets: tuple[Key, ...],
    trial: Trial,
    *,
    title: OptionalName = "",
    secret: bool = False,
    stakes: Stakes = NO_STAKES,
) -> Key:
    rows = addressees(act, sheets)
    if trial.skill:
        trial = replace(trial, skill=_checkable(act, rows, trial.skill))
    elif not trial.stat:
        raise Refusal(gettext_noop("Name the skill to be checked."), field="skill")
    called = RollCalled(tuple(row.who for row in rows), trial, title, secret)
    act.journal(called, only=_players(rows) if secret else None)
    return put_prompt(act, Call(trial, title, secret, stakes=stakes), rows)


@action("characters.answer_call")
def answer_call(act: Act, key: Key, sheet: Key) -> None:
    prompt, call = take_prompt(act, key, Call)
    row = answering(act, prompt, sheet)
    if not call.awaits(row.key):
        raise Stale(gettext_noop("%(name)s has already made this roll."), name=row.name)
    if call.secret:
        act.journal(RolledInSecret(row.who, call.trial), only=_players([row]))
    _roll(act, prompt, call, [row], act.server_dice if call.secret else act.dice)


@action("characters.roll_for_the_rest")
def roll_for_the_rest(act: Act, key: Key) -> None:
    """Rolls for all who have not. A called roll is no choice, so the GM need not wait for them."""
    act.require_gm()
    prompt, call = take_prompt(act, key, Call)
    rows = able(act, [sheet for sheet in prompt.asked if call.awaits(sheet)])
    if not rows:
        raise Stale(gettext_noop("Everyone who can roll has rolled."))
    _roll(act, prompt, call, rows, act.dice)


def _roll(act: Act, prompt: Prompt, call: Call, rows: list[Sheet], dice: Roller) -> None:
    trial, results = call.trial, list[Checked]()
    cause = call.title or trial_text(trial, act.house_rules)[:MAX_NAME]
    threat = call.stakes.threat(cause) if call.stakes else None
    with playing(act, *rows, dice=dice, only=[] if call.secret else None) as scene:
        for row in rows:
            if trial.skill:
                bring_skill(act, scene, row.key, trial.skill)
            if trial.stat:
                result = check_stat(
                    scene,
                    row.key,
                    trial.stat,
                    bonus=trial.bonus,
                    skill=trial.skill,
                    secret=call.secret,
                    luck=trial.is_luck,
                    against=threat,
                )
            else:
                result = check_skill(
                    scene,
                    row.key,
                    trial.skill,
                    bonus=trial.bonus,
                    secret=call.secret,
                    against=threat,
                )
            results.append(result)
        failed = [one.who.key for one in results if not one.passed]
        passed = [one.who.key for one in results if one.passed]
        befall(scene, cause, call.stakes, failed=failed, passed=passed)
    act.change(prompt, question=replace(call, results=(*call.results, *results)))


def _checkable(act: Act, rows: list[Sheet], name: str) -> str:
    """Returns the skill's name as the campaign spells it. It refuses one that is not checked."""
    listed = act.rows(LibraryEntry, kind=SKILL.name, folded=fold(name), hidden=False)
    specs: list[SkillSpec] = [SKILL.read(entry).spec for entry in listed]
    for row in rows:
        if known := derive(row.value, act.house_rules).skills.get(fold(name)):
            specs.append(replace(known.spec, kind=known.kind))
    for spec in specs:
        if spec.kind is not SkillKind.GENERAL:
            raise Refusal(
                gettext_noop("“%(skill)s” is not checked: it works by itself in a fight."),
                field="skill",
                skill=spec.name,
            )
    return specs[0].name if specs else name


def _players(rows: list[Sheet]) -> list[Member | None]:
    return [member for row in rows for member in (row.player, row.borrower)]
