"""Accounts, and the links that let someone into one without a password."""

from typing import ClassVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import models

from campaigns.rules.names import MAX_NAME, fold, spelling


class People(BaseUserManager["Person"]):
    def get_by_natural_key(self, username: str | None) -> "Person":
        """Tries the exact spelling first, since accounts of release 1.0 may fold alike."""
        typed = username or ""
        for match in ({"name": typed}, {"folded": spelling(typed)}):
            if person := self.filter(**match).first():
                return person
        return self.get(folded=fold(typed))

    def with_password(self) -> "models.QuerySet[Person]":
        """Returns everyone but the stand-ins of sample campaigns, who have no password."""
        return self.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)


class Person(AbstractBaseUser):
    name = models.CharField(max_length=MAX_NAME, unique=True)
    folded = models.TextField(unique=True)
    language = models.CharField(max_length=8, choices=settings.LANGUAGES, blank=True)
    is_host = models.BooleanField(default=False)

    objects: ClassVar[People] = People()

    USERNAME_FIELD = "name"


class EntryLink(models.Model):
    """Opens an account. Only a digest is kept, so a copy of the database signs nobody in."""

    class Purpose(models.TextChoices):
        HOST = "host"
        NEW_PASSWORD = "new_password"
        SAMPLE = "sample"

    digest = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=16, choices=Purpose)
    person = models.ForeignKey(Person, models.CASCADE, null=True, related_name="+")
    expires = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.purpose
