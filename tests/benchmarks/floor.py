"""The least that Django can do: lock a row, write one, and push 3 kB through Channels."""

import os
from base64 import b64encode
from functools import cache
from urllib.parse import parse_qsl, urlsplit

from asgiref.sync import async_to_sync
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.db import models, transaction
from django.http import HttpResponse
from django.urls import path

TABLES = """
    CREATE TABLE floor_row (id serial PRIMARY KEY, note text);
    INSERT INTO floor_row VALUES (0, 'the one that is locked');
"""


@cache
def _model():
    class Row(models.Model):
        note = models.TextField()

        class Meta:
            app_label = "floor"

        def __str__(self):
            return self.note

    return Row


def act(request):
    rows = _model().objects
    with transaction.atomic():
        rows.select_for_update().get(pk=0)
        number = rows.create(note="an attack").pk
    text = f'{{"number":{number},"text":"{b64encode(os.urandom(2250)).decode()}"}}'
    async_to_sync(get_channel_layer().group_send)("all", {"type": "push", "text": text})
    return HttpResponse(headers={"Hearthside-Number": number, "Content-Length": 0})


class Viewer(AsyncWebsocketConsumer):
    groups = ["all"]

    async def push(self, message):
        await self.send(message["text"])


urlpatterns = [path("", act)]


def application():
    address = dict(parse_qsl(urlsplit(os.environ["FLOOR_DATABASE"]).query))
    database = {"ENGINE": "django.db.backends.postgresql", "NAME": "hearthside"}
    database |= {name.upper(): value for name, value in address.items()}
    settings.configure(
        ROOT_URLCONF=__name__,
        ALLOWED_HOSTS=["127.0.0.1"],
        DATABASES={"default": database | {"OPTIONS": {"pool": True}}},
        CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}},
    )
    return ProtocolTypeRouter({"http": get_asgi_application(), "websocket": Viewer.as_asgi()})
