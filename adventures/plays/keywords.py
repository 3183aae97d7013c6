"""The buttons of checks, gates, dilemmas and reminders."""

from typing import assert_never

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from adventures.plays.buttons import opening, sending
from adventures.plays.names import Names
from adventures.reminders.text import schedule_text
from adventures.rules.keywords import read_check, read_dilemma, read_gate, read_reminder, read_time
from campaigns.rules.links import Keyword, Link
from campaigns.rules.names import MAX_NAME
from campaigns.rules.refusals import Refusal
from campaigns.world.models import PageKind
from characters.kinds import CONDITION
from characters.pauses.text import time_text
from characters.prompts.forms import CallForm
from characters.prompts.text import trial_text
from characters.sheets.text.numbers import stat_short


def keyword_button(names: Names, link: Link) -> SafeString:
    """Raises a `Refusal` that says what is wrong with the terms."""
    assert link.keyword
    match link.keyword:
        case Keyword.CHECK:
            return _check(names, link)
        case Keyword.GATE:
            return _gate(names, link)
        case Keyword.DILEMMA:
            return _dilemma(names, link)
        case Keyword.REMINDER:
            return _reminder(names, link)
        case _:
            assert_never(link.keyword)


def _check(names: Names, link: Link) -> SafeString:
    rules = names.viewer.house_rules
    check = read_check(link.terms, rules.stat_names)
    words = _words(link, trial_text(check.trial, rules))
    typed = CallForm.typed_for(check.trial) | {"title": _title(link), "secret": check.secret}
    sign = "eye-off" if check.secret else "dice"
    return opening(sign, words, names.viewer.url("call_dialog"), **typed)


def _gate(names: Names, link: Link) -> SafeString:
    rules = names.viewer.house_rules
    gate = read_gate(link.terms, rules.stat_names)
    terms = f"{stat_short(gate.stat, rules)} > {gate.above}"
    return opening(
        "door",
        _words(link, _("%(terms)s together") % {"terms": terms} if gate.joint else terms),
        names.viewer.url("gate_dialog"),
        title=_title(link),
        stat=gate.stat,
        above=gate.above,
        joint=str(gate.joint).lower(),
        secret=gate.secret,
    )


def _dilemma(names: Names, link: Link) -> SafeString:
    options = read_dilemma(link.terms)
    for option in options:
        if not option.quoted and not names.entry(option.name, [CONDITION.name]):
            sentence = gettext_noop(
                "No condition is called “%(name)s”. Put an option in quotes if it has no effect."
            )
            raise Refusal(sentence, name=option.name)
    chosen = [option.name for option in options]
    words, url = _words(link, " / ".join(chosen)), names.viewer.url("dilemma_dialog")
    return opening("fork", words, url, title=_title(link), option=chosen)


def _reminder(names: Names, link: Link) -> SafeString:
    if (time := read_time(link.terms)) is not None:
        words, url = _words(link, time_text(time)), names.viewer.url("set_reminder")
        return sending(
            "bell", words, url, stays=True, label=_title(link) or _("Reminder"), at=str(time)
        )
    schedule, name = read_reminder(link.terms)
    table = names.page_named(name) if name else None
    if name and not (table and table.kind == PageKind.TABLE):
        raise Refusal(gettext_noop("No table is called “%(name)s”."), name=name)
    chance = schedule.chance
    return sending(
        "bell",
        _words(link, ", ".join(filter(None, [schedule_text(schedule), name]))),
        names.viewer.url("set_reminder"),
        stays=True,
        label=_title(link) or ("" if table else _("Reminder")),
        count=schedule.minutes,
        span="minutes",
        repeats="on" if schedule.repeats else "",
        times=chance.times if chance else "",
        out_of=chance.out_of if chance else "",
        table=table.key if table else "",
    )


def _words(link: Link, terms: str) -> str:
    return format_html("{} <small>{}</small>", link.label, terms) if link.label else terms


def _title(link: Link) -> str:
    """A label stands within a sentence, and a title begins one."""
    return (link.label[:1].upper() + link.label[1:])[:MAX_NAME]
