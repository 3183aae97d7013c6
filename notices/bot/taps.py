"""A tap on a button: it opens a further menu, or calls an action."""

from dataclasses import dataclass

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from campaigns.core.act import Intent
from campaigns.core.forms.base import worded
from campaigns.core.languages import language_in
from campaigns.core.viewer import seats
from campaigns.core.views.rate_limit import enforce_rate_limit
from campaigns.journal.text import dice_text
from campaigns.members.models.members import Member
from campaigns.rules.dice import DiceNeeded
from campaigns.rules.refusals import Refusal
from notices.asks.ask import GO, Ask, Button, Choice, Menu, in_rows
from notices.asks.table import asks_for
from notices.links.models import Chat
from notices.post.letters import MOST_BUTTONS, set_menu, viewer_for
from notices.post.models import Ear, Letter
from notices.post.people import AGAIN

FACES = "faces"  # in a choice: the real dice that have been tapped in so far
FACES_ACROSS = 5


@dataclass(frozen=True, slots=True)
class TapAnswer:
    alert: str = ""
    redrawn: Letter | None = None


def tap(address: int, data: str, language: str) -> TapAnswer:
    key, _colon, place = data.replace("\0", "").partition(":")
    chat = Chat.objects.filter(address=address).select_related("person").first()
    letter = chat and Letter.objects.filter(chat=chat, key=key, is_over=False).first()
    theirs = (
        seats().filter(person=chat.person, pk=letter.member_id or 0) if chat and letter else None
    )
    member = theirs.select_related("campaign").first() if theirs is not None else None
    if not (chat and letter and member):
        with translation.override((chat and chat.person.language) or language_in(language[:2])):
            return _too_old()
    viewer = viewer_for(chat, member)
    with translation.override(viewer.language):
        ask = next((one for one in asks_for(viewer) if one.mark == letter.mark), None)
        choices = {str(at): choice for at, choice in enumerate(letter.choices)}
        if ask is None or place not in choices:
            return _too_old()
        try:
            enforce_rate_limit(chat.person)
            menu = _follow(ask, letter, member, choices[place])
        except Refusal as refusal:
            return TapAnswer(worded(refusal))
    if menu:
        set_menu(letter, menu)
        letter.save(update_fields=["text", "keyboard", "choices"])
        return TapAnswer(redrawn=letter)
    Letter.objects.filter(pk=letter.pk).update(is_over=True)
    Ear.objects.filter(member=member).update(has_acted=True, looked=AGAIN)
    Chat.objects.filter(pk=chat.pk).update(seat=member)
    return TapAnswer()


def _follow(ask: Ask, letter: Letter, member: Member, choice: Choice) -> Menu | None:
    """Returns the next menu, or None once it has acted. One letter acts once, by its key."""
    if not (choice.get(GO) and ask.act):
        return ask.menu(choice)
    faces = choice.get(FACES, [])
    try:
        ask.act(Intent(member, letter.key, tuple(faces)), choice)
    except DiceNeeded as needed:
        if (sides := needed.sides[0]) > MOST_BUTTONS:
            raise Refusal(
                gettext_noop("That die has too many faces for buttons. Open the page.")
            ) from None
        lines = [_(sentence) % details for sentence, details in needed.news]
        lines.append(
            _("Roll %(dice)s") % {"dice": dice_text(needed.dice)} + f": {_(needed.purpose.what)}"
        )
        if (count := len(needed.dice.sides)) > 1:
            at = count - len(needed.sides) + 1
            lines.append(_("What does die %(at)s of %(count)s show?") % {"at": at, "count": count})
        shown = [Button(str(one), choice | {FACES: [*faces, one]}) for one in range(1, sides + 1)]
        return Menu("\n".join(lines), in_rows(shown, FACES_ACROSS))
    return None


def _too_old() -> TapAnswer:
    return TapAnswer(_("That is done, or things have moved on. Send /now to see what waits."))


def typed_face(address: int, text: str) -> str:
    """Returns the data of the button for this face, if a real die is being asked for."""
    asking = Letter.objects.filter(chat__address=address, is_over=False).exclude(mark="")
    buttons = (
        f"{letter.key}:{place}"
        for letter in asking.order_by("-pk")
        for row in letter.keyboard
        for label, place in row
        if label == text.strip() and FACES in letter.choices[place]
    )
    return next(buttons, "")
