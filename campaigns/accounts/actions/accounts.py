"""Accounts, and the links that open one. These belong to no campaign, so take no lock on one."""

from datetime import timedelta
from hashlib import sha256

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_noop

from campaigns.accounts.models import EntryLink, Person
from campaigns.models.members import new_token
from campaigns.rules.names import fold, tidy
from campaigns.rules.refusals import NotFound, Refusal

LINK_HOLDS = timedelta(days=1)


def register(name: str, password: str | None, language: str, *, is_host: bool = False) -> Person:
    person = Person(password=make_password(password), language=language, is_host=is_host)
    save_name(person, name)
    return person


class NameTaken(Refusal):
    def __init__(self, name: str) -> None:
        sentence = gettext_noop("Someone here is already called “%(name)s”. Choose another name.")
        super().__init__(sentence, field="name", name=name)


def save_name(person: Person, name: str) -> None:
    """Saves a person's name. The database judges if it is free, as two may ask at once."""
    person.name, person.folded = tidy(name), fold(name)
    try:
        with transaction.atomic():
            person.save(update_fields=["name", "folded"] if person.pk else None)
    except IntegrityError as error:
        raise NameTaken(name) from error


def choose_language(person: Person, language: str) -> None:
    person.language = language
    person.save(update_fields=["language"])


def set_password(person: Person, password: str) -> None:
    person.set_password(password)
    person.save(update_fields=["password"])


def host_link() -> str | None:
    """Returns the path at which to make the host's account, or None if there is a host."""
    if Person.objects.filter(is_host=True).exists():
        return None
    return _issue(EntryLink.Purpose.HOST, None, None)


def person_called(name: str) -> Person:
    try:
        return Person.objects.get_by_natural_key(name)
    except Person.DoesNotExist as error:
        raise NotFound(gettext_noop("Nobody here is called “%(name)s”."), name=name) from error


def sign_in_link(name: str) -> str:
    """Returns a path that lets this person choose a new password, once."""
    return _issue(EntryLink.Purpose.NEW_PASSWORD, person_called(name), LINK_HOLDS)


def demo_link(person: Person) -> str:
    return _issue(EntryLink.Purpose.SAMPLE, person, None)


def revoke_demo_links() -> None:
    EntryLink.objects.filter(purpose=EntryLink.Purpose.SAMPLE).delete()


def open_link(token: str) -> EntryLink:
    in_time = Q(expires=None) | Q(expires__gt=timezone.now())
    link = EntryLink.objects.filter(in_time, digest=_digest(token)).first()
    if link is None:
        raise _link_is_gone()
    return link


@transaction.atomic
def become_host(link: EntryLink, name: str, password: str, language: str) -> Person:
    _spend(link)
    return register(name, password, language, is_host=True)


@transaction.atomic
def recover(link: EntryLink, person: Person, password: str) -> None:
    _spend(link)
    set_password(person, password)


def _issue(purpose: EntryLink.Purpose, person: Person | None, holds: timedelta | None) -> str:
    token = new_token()
    with transaction.atomic():
        EntryLink.objects.filter(purpose=purpose, person=person).delete()
        EntryLink.objects.create(
            digest=_digest(token),
            purpose=purpose,
            person=person,
            expires=timezone.now() + holds if holds else None,
        )
    return reverse("enter", args=[token])


def _spend(link: EntryLink) -> None:
    deleted, _ = EntryLink.objects.filter(pk=link.pk).delete()
    if not deleted:
        raise _link_is_gone()


def _link_is_gone() -> NotFound:
    return NotFound(gettext_noop("This link was used or has expired. Ask the host for a new one."))


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
