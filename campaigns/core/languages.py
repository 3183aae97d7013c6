"""Which language someone reads."""

from django.conf import settings
from django.utils.translation import get_language


def language_in(text: str | None) -> str:
    return text if text and text in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def active_language() -> str:
    return language_in(get_language())
