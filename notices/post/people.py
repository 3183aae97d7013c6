"""Works out what each linked person is to be told, from the game as it stands."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.core.viewer import Viewer, seats
from campaigns.journal.actions.talk import talk
from campaigns.journal.lines import Topic
from campaigns.journal.queries.entries import visible_entries
from campaigns.members.models.members import ONLINE_FOR, Member
from combat.fights.journal import FightEnded
from notices.asks.ask import Ask, Menu
from notices.asks.table import asks_for
from notices.links.models import Chat, Concern
from notices.post.letters import set_menu, viewer_for, write
from notices.post.models import Ear, Letter
from notices.post.telling import entries_since, read, text_of, told

MOST_ASKED = 10  # at one time, so that a long queue of proposals comes a few at a time
MOST_NEWS = 30  # entries
NEWS_KEEPS = timedelta(hours=1)
AGAIN = -1  # for `Ear.looked`


def ears_to_attend() -> list[Ear]:
    """Returns the seats at which something has happened, or whose person has closed the page."""
    linked = Chat.objects.filter(person=OuterRef("person"))
    new = seats().filter(Exists(linked), ~Exists(Ear.objects.filter(member=OuterRef("pk"))))
    for member in new.select_related("campaign"):
        ear_of(Chat.objects.get(person=member.person_id), member)
    seated = Q(member__in=seats(), member__person=F("chat__person"))
    Ear.objects.exclude(seated).delete()
    looking = Q(member__seen__gt=timezone.now() - ONLINE_FOR)
    moved = ~Q(looked=F("member__campaign__number"))
    following = looking & Q(looked=AGAIN, heard=F("member__campaign__number"))
    ears = Ear.objects.filter(moved).exclude(following)
    return list(ears.select_related("chat__person", "member__campaign").order_by("pk"))


def ear_of(chat: Chat, member: Member) -> Ear:
    start = dict.fromkeys(("heard", "heard_talk"), member.campaign.number)
    return Ear.objects.get_or_create(member=member, defaults={"chat": chat, **start})[0]


def attend(ear: Ear, *, asked: bool = False) -> None:
    """Writes the letters for one seat. If they have `asked`, they get all that waits."""
    chat, member = ear.chat, ear.member
    viewer = viewer_for(chat, member)
    away = asked or ear.has_acted or not member.is_online
    with translation.override(viewer.language):
        waiting = Letter.objects.filter(member=member, is_over=False).exclude(mark="")
        known = set(waiting.values_list("mark", flat=True))
        asks = (
            [
                one
                for one in asks_for(viewer)
                if asked or one.concern in chat.concerns or one.mark in known
            ]
            if away or known
            else []
        )
        kept = set() if asked else known & {ask.mark for ask in asks}
        new = [ask for ask in asks[:MOST_ASKED] if ask.mark not in kept] if away else []
        menus = [(ask, ask.menu({})) for ask in new]  # A price takes seconds, so it comes first.
        with transaction.atomic():
            waiting.exclude(mark__in=kept).update(is_over=True)
            if away:
                _tell_talk(ear, viewer)
                _tell_news(ear, viewer, is_wanted=bool(new))
            else:
                ear.heard = viewer.campaign.number
            for ask, menu in menus:
                _ask(ear, ask, menu)
            ear.looked, ear.has_acted = AGAIN if member.is_online else viewer.campaign.number, False
            ear.save()


def heading(ear: Ear) -> str:
    """Names the campaign, to someone who is in several."""
    several = Ear.objects.filter(chat=ear.chat).count() > 1
    return f"[{ear.member.campaign.name}]\n" if several else ""


def _ask(ear: Ear, ask: Ask, menu: Menu) -> None:
    letter = Letter(chat=ear.chat, member=ear.member, for_a_gm=ear.member.is_gm, mark=ask.mark)
    set_menu(letter, Menu(heading(ear) + menu.text, menu.rows))
    letter.save()


def _tell_talk(ear: Ear, viewer: Viewer) -> None:
    """Tells only what they have not read on a page."""
    member, concerns = ear.member, ear.chat.concerns
    unread = [
        *(member.unread_whispers if Concern.WHISPERS in concerns else ()),
        *(member.unread_talk if Concern.TALK in concerns else ()),
    ]
    if any(number > ear.heard_talk for number in unread):
        said = read(viewer, entries_since(viewer, ear.heard_talk).filter(number__in=unread))
        write(
            ear.chat,
            heading(ear) + told(one for _number, lines in said for one in lines),
            member=member,
        )
    ear.heard_talk = viewer.campaign.number


def _tell_news(ear: Ear, viewer: Viewer, *, is_wanted: bool) -> None:
    """The game is told before something is asked, after their own tap, and as a fight ends."""
    entries = entries_since(viewer, ear.heard).exclude(topics=[Topic.TALK.value])
    entries = entries.exclude(action=talk.name, actor=ear.member)  # They had their rolls at once.
    concerns, own = ear.chat.concerns, Q(readers__contains=[viewer.member_key])
    answered = entries.filter(own, topics__contains=[Topic.APPROVAL.value]).exclude(
        actor=ear.member
    )
    ended = entries.filter(facts__contains=[{"kind": FightEnded.__name__}])
    if not (
        is_wanted
        or ear.has_acted
        or (Concern.PROPOSALS in concerns and answered.exists())
        or (Concern.TURNS in concerns and ended.exists())
    ):
        return
    news = read(viewer, entries)[-MOST_NEWS:]
    readings = [reading for _number, readings in news for reading in readings]
    routine = text_of(line for _fact, line in readings) if ear.has_acted else ""
    undone = dict(read(viewer, visible_entries(viewer).filter(number__in=ear.told, undone=True)))
    struck = (f"{_('Undone:')} {lines[0][1].text}" for lines in undone.values())
    if text := "\n".join([*struck, told(readings) or routine]).strip():
        write(ear.chat, heading(ear) + text, member=ear.member, keeps=NEWS_KEEPS)
    standing = (number for number in ear.told if number not in undone)
    ear.told = [*standing, *(number for number, _readings in news)][-MOST_NEWS:]
    ear.heard = viewer.campaign.number
