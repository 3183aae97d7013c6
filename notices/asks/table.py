"""What waits for a person outside a fight: rolls, dilemmas, proposals, a rest and the rest."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaigns.core.frame import waiting
from campaigns.core.viewer import Viewer
from campaigns.journal.queries.talk import talk_waiting
from campaigns.library.queries.updates import starter_news
from campaigns.proposals.actions.proposals import accept_counter_offer, approve, withdraw_proposal
from campaigns.proposals.models import State
from campaigns.proposals.queries import Proposed, open_proposals, other_matters, proposals_waiting
from characters.creation.actions.steps import choose_specialty
from characters.creation.queries.steps import gaps, specialties
from characters.pauses.actions.pauses import choose_rest, take_levels
from characters.pauses.queries.pauses import (
    current_pause,
    has_chosen_rest,
    levels_to_take,
    pause_counts,
)
from characters.prompts.actions.calls import answer_call
from characters.prompts.actions.dilemmas import choose_option
from characters.prompts.actions.gates import try_gate
from characters.prompts.queries import Asked, prompt_cards, unanswered_prompts
from characters.rules.levels import levels_due
from characters.sheets.queries.sheets import played_by
from characters.sheets.text.numbers import percent, stat_name
from combat.fights.queries.running import turn_waiting
from combat.prices.queries.advice import PRICED, appraise
from combat.prices.queries.panel import PricePanel
from magic.research.actions.topics import research
from magic.research.queries.topics import research_in_pause
from notices.asks.ask import Ask, Choice, Menu, calling, simple
from notices.asks.turns import turn_asks
from notices.links.models import Concern

PRICING_SLICES = 4
LONGEST_CARD = 2500  # letters, so that the price fits beside it in one message

# These have buttons of their own, or are no reason to disturb anyone.
_NOT_AS_WORDS = {
    turn_waiting, unanswered_prompts, proposals_waiting, levels_to_take, talk_waiting, starter_news,
}  # fmt: skip


def asks_for(viewer: Viewer) -> Iterator[Ask]:
    """Yields all that waits for this person, the most pressing first."""
    yield from turn_asks(viewer)
    for card in prompt_cards(viewer):
        yield from (_prompt(viewer, card, one) for one in card["asked"] if one.is_due)
    yield from _in_a_pause(viewer)
    yield from (_proposal(viewer, one) for one in open_proposals(viewer) if one.is_my_move)
    for matter in (one for ask in other_matters if viewer.is_gm for one in ask(viewer)):
        text = _with_link(f"{matter.title}\n{matter.text}", matter.url)
        yield simple(f"matter:{matter.url}", Concern.PROPOSALS, text)
    for item in (one for ask in waiting if ask not in _NOT_AS_WORDS for one in ask(viewer)):
        yield simple(f"{item.icon}:{item.url}", Concern.QUESTIONS, _with_link(item.text, item.url))


def _with_link(text: str, path: str) -> str:
    """A home network's address would lead nowhere from where the message is read."""
    is_public = settings.PUBLIC_URL and not settings.ADDRESS_IS_FOUND
    return f"{text}\n{settings.PUBLIC_URL}{path}" if is_public else text


def _prompt(viewer: Viewer, card: dict[str, Any], one: Asked) -> Ask:
    key, row = card["key"], one.sheet.row
    mark, lines = f"prompt:{key}:{row.key}:{card.get('time')}", [card["title"]]
    if card["kind"] == "call":
        lines.append(f"{row.name}: {card['what']} · {percent(one.odds or 0)}")
        lines.append(_("Only the GM will see how it falls.") if card["secret"] else "")
        deeds = [(pgettext("verb", "Roll"), calling(answer_call, key, row.key))]
    elif card["kind"] == "gate":
        lines.append(f"{row.name}: {stat_name(card['stat'], viewer.house_rules)} {one.target}")
        deeds = [(_("Join in") if card["joint"] else _("Try"), calling(try_gate, key, row.key))]
    else:
        asking = _("What does %(name)s do? HP left: %(hp)s.")
        lines.append(asking % {"name": row.name, "hp": one.sheet.value.hp})
        lines += [f"• {option.name}: {comes}" for option, comes in card["options"] if comes]
        deeds = [
            (option.name, calling(choose_option, key, row.key, at, card["time"]))
            for at, (option, _comes) in enumerate(card["options"])
        ]
    return simple(mark, Concern.QUESTIONS, "\n".join(filter(None, lines)), *deeds)


def _in_a_pause(viewer: Viewer) -> Iterator[Ask]:
    pause = current_pause(viewer)
    if not (pause and pause_counts(viewer)):
        return
    for one in (one for one in played_by(viewer) if one.value.standing):
        key, name = one.row.key, {"name": one.row.name}
        is_due = levels_due(one.value, viewer.house_rules)
        if is_due and "specialty" in gaps(viewer, one.row):
            deeds = [
                (f"{skill} {value}", calling(choose_specialty, key, skill))
                for skill, value in specialties(viewer, one.row)
            ]
            text = _("%(name)s can take a new level") % name + ". " + _("Choose a specialty first.")
            yield simple(
                f"specialty:{key}:{[deed[0] for deed in deeds]}", Concern.QUESTIONS, text, *deeds
            )
        elif is_due:
            text, take = _("%(name)s can take a new level") % name, calling(take_levels, key)
            yield simple(f"level:{pause.key}:{key}", Concern.QUESTIONS, text, (_("Take it"), take))
        topics, price = research_in_pause(viewer, one)
        if topics and not has_chosen_rest(viewer, one):
            deeds = [(f"{t.row.name} · {t.odds}", calling(research, t.row.key)) for t in topics]
            deeds.append((_("Just rest"), calling(choose_rest, key)))
            text = "\n".join([_("%(name)s may research in this pause.") % name, *price])
            mark = f"research:{pause.key}:{[topic.row.key for topic in topics]}"
            yield simple(mark, Concern.QUESTIONS, text, *deeds)


def _proposal(viewer: Viewer, one: Proposed) -> Ask:
    key, seen, state = one.row.key, one.row.version, one.row.state
    withdraw = pgettext("proposal", "Withdraw"), calling(withdraw_proposal, key)
    if state == State.PENDING:
        deeds = [(_("Approve"), calling(approve, key, seen))]
    elif state == State.COUNTERED:
        deeds = [(_("Accept the offer"), calling(accept_counter_offer, key, seen)), withdraw]
    else:
        deeds = [withdraw]
    ask = simple(f"proposal:{key}:{seen}:{state}", Concern.PROPOSALS, "", *deeds)

    def menu(choice: Choice) -> Menu:
        card = one.card
        price = card.price and f"{_('Price')}: {card.price}"
        said = [f"{t.remark.author.name}: {t.remark.text}" for t in one.news if t.remark.text]
        words = _("The description is only words. For its numbers to work, add them as mechanics.")
        vain = words if card.promises_in_vain else ""
        whole = "\n".join(
            filter(None, [card.name, price, *card.lines, card.description, vain, *said])
        )
        cut = whole[:LONGEST_CARD] + "… " + _("The rest is on its page.")
        lines = [_heading(viewer, one), cut if len(whole) > LONGEST_CARD else whole]
        lines += ["\n".join(_fair_price(viewer, one))] if state == State.PENDING else []
        return Menu(_with_link("\n\n".join(filter(None, lines)), one.url), ask.menu(choice).rows)

    return Ask(ask.mark, ask.concern, menu, ask.act)


def _heading(viewer: Viewer, one: Proposed) -> str:
    name = {"name": one.kind.caption(one.wish, viewer.house_rules)}
    if one.row.state == State.COUNTERED:
        return _("A counter-offer on “%(name)s”") % name
    if one.row.state == State.RETURNED:
        return _("The GM asks for changes to “%(name)s”") % name
    return f"{one.kind.label} · {one.row.author.name}"


def _fair_price(viewer: Viewer, one: Proposed) -> list[str]:
    if one.row.kind not in PRICED:
        return []
    for _slice in range(PRICING_SLICES):
        appraised = appraise(viewer, one.wish, one.row.subject)
        if appraised.advice.finished:
            break
    panel = PricePanel(viewer, one.row.kind, one.wish, appraised, offering=False)
    return list(filter(None, [*panel.headline, panel.beside_the_price]))
