"""The GM's word on a success in research, which puts a new spell in the caster's book."""

from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.actions.entries import add_entry, reveal_entry, revise_entry
from campaigns.library.models import LibraryEntry
from campaigns.rules.arguments import Ordinal
from campaigns.rules.names import Key, Text, fold
from campaigns.rules.refusals import Refusal, Stale, Unconfirmed
from magic.kinds import SPELL
from magic.research.actions.topics import take_topic
from magic.research.journal import SpellInvented
from magic.research.models import Research, Stage
from magic.rules.access import Grasp
from magic.rules.research import ResearchOutcome, Verdict, open_outcomes, verdicts
from magic.rules.specs import SpellSpec
from magic.spells.actions import hold_spell


@action("magic.give_verdict")
def give_verdict(
    act: Act,
    key: Key,
    outcome: ResearchOutcome,
    spell: SpellSpec,
    *,
    note: Text = "",
    seen: Ordinal = 0,
    confirmed: bool = False,
) -> Key:
    """Declares a result, and returns its spell's key. The GM was shown `seen` earlier results."""
    act.require_gm()
    topic, row = take_topic(act, key)
    earlier = verdicts(topic.story)
    if topic.stage != Stage.SUCCEEDED or seen != len(earlier):
        raise Stale(gettext_noop("This success no longer waits for a verdict."))
    if outcome not in open_outcomes(topic.story, act.house_rules):
        raise Refusal(
            gettext_noop("This is success number %(number)s, so only the wish can be granted."),
            field="outcome",
            number=len(earlier) + 1,
        )
    if earlier and outcome is not ResearchOutcome.WISHED and not note.strip():
        raise Refusal(
            gettext_noop("Say how this result is closer to the wish than the last."), field="note"
        )
    spell = replace(spell, inventor=row.name)
    if outcome is ResearchOutcome.WISHED and not confirmed:
        _warn_if_unchanged(spell, earlier)
    entry = _enter_library(act, topic, spell)
    hold_spell(act, row, entry, Grasp.OWN)
    act.change(
        topic,
        stage=Stage.FULFILLED if outcome is ResearchOutcome.WISHED else Stage.ANSWERED,
        story=(*topic.story, Verdict(outcome, entry.key, spell, note)),
    )
    act.journal(SpellInvented(row.who, spell.name, outcome, note))
    reveal_entry(act, SPELL.read(entry))
    return entry.key


def _warn_if_unchanged(spell: SpellSpec, earlier: list[Verdict]) -> None:
    """Asks before granting an earlier result as the wish, since the form starts from the last."""
    for verdict in earlier:
        if replace(verdict.spell, name=spell.name, inventor=spell.inventor) == spell:
            raise Unconfirmed(
                gettext_noop(
                    "The spell is still the same as “%(spell)s”, which fell short of the wish. "
                    "Granting it as wished closes the topic for good."
                ),
                spell=verdict.spell.name,
            )


def _enter_library(act: Act, topic: Research, spell: SpellSpec) -> LibraryEntry:
    """Adds the spell to the library. Under the name of an earlier result, it replaces that."""
    keys = [verdict.key for verdict in verdicts(topic.story)]
    for entry in act.rows(LibraryEntry, kind=SPELL.name, key__in=keys, folded=fold(spell.name)):
        act.change(entry, archived=False)
        return revise_entry(act, SPELL, entry, spell).row
    return add_entry(act, SPELL, spell).row
