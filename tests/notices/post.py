"""The real courier and library, against the stand-ins."""

from contextlib import ExitStack

from django.db.models import Q

from notices.links.actions import new_link
from notices.links.models import Handle
from notices.post.courier import courier
from notices.post.models import Ear, Letter
from notices.post.outbox import compose
from tests.notices.services import TOKEN, Phone, Services, eventually


class Post:
    def __init__(self, table, settings, monkeypatch):
        self.table, self.services, self._running = table, Services(), ExitStack()
        settings.TELEGRAM_TOKEN, settings.DISCORD_IS_ON = TOKEN, True
        settings.TELEGRAM_API = settings.DISCORD_API = self.services.url
        monkeypatch.setattr("notices.post.desk.TICK", 0.05)
        monkeypatch.setattr("notices.post.outbox.FIRST_WAIT", 0.05)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        self.start()
        eventually(Handle.objects.exists)

    def start(self):
        self._running.enter_context(courier())

    def stop(self):
        self._running.close()

    def close(self):
        self.stop()
        self.services.close()

    def phone(self, seat):
        phone = Phone(self.services, 1000 + seat.person.pk)
        phone.opens(new_link(seat.person))
        phone.reads("/sheet")
        eventually(Ear.objects.filter(member=seat.member).exists)
        return phone

    def group(self):
        group = Phone(self.services, -500)
        group.opens(new_link(self.table.gm.person, self.table.campaign))
        group.reads("Telegram")
        return group

    def settle(self):
        """Waits until all that the game now calls for has been sent."""
        eventually(lambda: not self.services.updates)
        self.stop()
        compose()
        self.start()
        eventually(lambda: not Letter.objects.filter(Q(message=None) | Q(is_over=True)).exists())
