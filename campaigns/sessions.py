"""Django's sessions and sign-in, with the two queries of every request prepared."""

from datetime import datetime
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models.people import Person
from campaigns.models.prepared import Prepared

BACKEND = "campaigns.sessions.Backend"


@Prepared
def _session(key: str) -> QuerySet[Session, tuple[str, datetime]]:
    return Session.objects.filter(pk=key).values_list("session_data", "expire_date")


@Prepared
def _person(pk: int) -> QuerySet[Person]:
    return Person.objects.filter(pk=pk)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        for stored, expires in _session((self.session_key or "").replace("\0", "")):
            if expires > timezone.now():
                return self.decode(stored)
        self._session_key = None
        return {}


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> Person | None:
        return next(iter(_person(user_id)), None)
