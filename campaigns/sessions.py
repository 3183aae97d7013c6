"""The backend by which people sign in. Stored sessions name it by this path."""

from django.contrib.auth.backends import ModelBackend

BACKEND = "campaigns.sessions.Backend"


class Backend(ModelBackend):
    pass
