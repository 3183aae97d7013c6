"""Linking and unlinking chats, groups and webhooks."""

import hashlib
import re
import secrets
from collections.abc import Collection
from datetime import timedelta
from typing import Annotated

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop
from pydantic import Field

from campaigns.accounts.models import Person
from campaigns.core.act import Act, Intent
from campaigns.core.action import aside
from campaigns.core.models import Campaign
from campaigns.core.viewer import seats
from campaigns.members.models.members import Role
from campaigns.rules.names import MAX_NAME, Text, tidy
from campaigns.rules.refusals import NotFound, Refusal
from notices.links.journal import ChannelChanged
from notices.links.models import Channel, Chat, Handle, LinkCode

CODE_HOLDS = timedelta(minutes=30)
SPENT = gettext_noop("This link has been used or has expired. Ask Hearthside for a new one.")

ChatId = Annotated[int, Field(ge=-(2**63), lt=2**63)]

_WEBHOOK = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?"
    r"/webhooks/(\d{1,20}/[\w-]{1,200})/?",
    re.ASCII,
)


def new_link(person: Person, campaign: Campaign | None = None) -> str:
    """Returns a one-time address in Telegram. With a campaign, it asks for a group."""
    handle = Handle.objects.first() if settings.TELEGRAM_TOKEN else None
    if handle is None:
        raise Refusal(gettext_noop("The bot has not reached Telegram yet. Tell the server’s host."))
    code = secrets.token_urlsafe(24)
    LinkCode.objects.filter(person=person, campaign=campaign).delete()
    expires = timezone.now() + CODE_HOLDS
    LinkCode.objects.create(digest=_digest(code), person=person, campaign=campaign, expires=expires)
    return f"https://t.me/{handle.username}?{'startgroup' if campaign else 'start'}={code}"


@transaction.atomic
def link_chat(code: str, address: int, title: str) -> Chat:
    """A chat belongs to one account and an account to one chat, so any earlier link ends."""
    person = _spend(code, for_a_group=False).person
    Chat.objects.filter(address=address).delete()
    unlink(person)
    return Chat.objects.create(person=person, address=address, title=tidy(title)[:MAX_NAME])


def unlink(person: Person) -> None:
    Chat.objects.filter(person=person).delete()


def choose_concerns(person: Person, concerns: Collection[str]) -> None:
    Chat.objects.filter(person=person).update(concerns=list(concerns))


@transaction.atomic
def link_group(code: str, address: int, title: str) -> Channel:
    link = _spend(code, for_a_group=True)
    gm = seats().filter(person=link.person, campaign=link.campaign, role=Role.GM).first()
    if gm is None:
        raise NotFound(SPENT)
    _tie_group(Intent(gm), address, tidy(title)[:MAX_NAME])
    return Channel.objects.get(campaign=gm.campaign_id, address=address)


@aside("notices.tie_group")
def _tie_group(act: Act, address: ChatId, title: Text) -> None:
    _tie(act, address=address, title=title)


@aside("notices.tie_webhook")
def tie_webhook(act: Act, url: Text) -> None:
    """Keeps only the webhook's id and token, so no other host can ever be called."""
    act.require_gm()
    if not settings.DISCORD_IS_ON:
        raise Refusal(gettext_noop("This server’s host has not turned Discord on."))
    if not (found := _WEBHOOK.fullmatch(url.strip())):
        sentence = gettext_noop(
            "A webhook’s address begins with https://discord.com/api/webhooks/."
        )
        raise Refusal(sentence, field="url")
    _tie(act, webhook=found[1])


@aside("notices.untie_channel")
def untie_channel(act: Act, *, discord: bool) -> None:
    act.require_gm()
    if Channel.objects.filter(campaign=act.campaign, address__isnull=discord).delete()[0]:
        act.journal(ChannelChanged(discord, tied=False))


def _tie(act: Act, *, address: int | None = None, title: str = "", webhook: str = "") -> None:
    """A campaign has at most one of each sort. Nothing from before is sent to it."""
    Channel.objects.filter(campaign=act.campaign, address__isnull=address is None).delete()
    number = act.campaign.number
    Channel.objects.create(
        campaign=act.campaign,
        address=address,
        webhook=webhook,
        title=title,
        told=number,
        recapped=number,
    )
    act.journal(ChannelChanged(address is None, tied=True))


def _spend(code: str, *, for_a_group: bool) -> LinkCode:
    holding = LinkCode.objects.filter(expires__gt=timezone.now(), campaign__isnull=not for_a_group)
    link = holding.filter(digest=_digest(code)).select_related("person").first()
    if link is None:
        raise NotFound(SPENT)
    LinkCode.objects.filter(pk=link.pk).delete()
    return link


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()
