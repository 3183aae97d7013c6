"""What the host has turned on, and a person's own link."""

from typing import Any

from django import template
from django.conf import settings

from campaigns.accounts.models import Person
from notices.links.models import Chat, Concern

register = template.Library()


@register.simple_tag
def services() -> dict[str, bool]:
    return {"telegram": bool(settings.TELEGRAM_TOKEN), "discord": settings.DISCORD_IS_ON}


@register.simple_tag
def telegram_of(person: Person) -> dict[str, Any]:
    return {"chat": Chat.objects.filter(person=person).first(), "concerns": Concern.choices}
