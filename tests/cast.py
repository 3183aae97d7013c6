"""The one cast of every test: the GM, an owner, another player, a removed member, an outsider."""

from collections import deque
from functools import cached_property, partial

from django.conf import settings
from django.db import connection
from django.test import Client
from django.urls import NoReverseMatch, reverse
from django.utils import translation

from campaigns.accounts.actions import accounts
from campaigns.core.act import Intent
from campaigns.core.action import action
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.home import actions as campaigns
from campaigns.home.journal import CampaignRenamed
from campaigns.journal.actions import undo
from campaigns.journal.queries.entries import lines_for, standing_entries, undo_stack
from campaigns.live.regions import render_region
from campaigns.members.actions import members
from campaigns.members.models.members import Invite, Member
from campaigns.rules.dice import RandomRoller, ScriptedRoller
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import new_key
from campaigns.rules.stored import Codec
from campaigns.sessions import BACKEND
from tests.tables import assert_undo_restores, entries_since, every_row

PASSWORD = "a long password"


@action("tests.set_house_rules_for_a_test")
def set_house_rules_for_a_test(act, rules):
    act.change(act.campaign, house_rules=rules)
    act.journal(CampaignRenamed(act.campaign.name), only=[])


class Seat:
    def __init__(self, table, person, member=None):
        self.table = table
        self.person = person
        self.member = member

    @property
    def viewer(self):
        return self.viewer_in(self.person.language or "en")

    def viewer_in(self, language):
        member = Member.objects.select_related("campaign").get(pk=self.member.pk)
        return Viewer(member.campaign, member, member.is_gm, language)

    @cached_property
    def client(self):
        client = Client()
        client.force_login(self.person, BACKEND)
        return client

    def does(self, action, /, *args, dice=None, **kwargs):
        """Also proves that the entry can be worded for everyone, and undone without a trace."""
        return self.table.run(self._does, action, args, kwargs, dice)

    def _does(self, action, args, kwargs, dice):
        roller = None if dice is None else ScriptedRoller(dice)
        before = every_row(self.member.campaign_id) if action.in_game else None
        entry = action(Intent(self.member, roller=roller), *args, **kwargs)
        assert not (roller and roller.unused), f"dice left over: {list(roller.unused)}"
        self.table.assert_worded(entry)
        assert_undo_restores(before, [entry], self.table.gm.member)
        return entry

    def undoes(self):
        return self.does(undo.undo, undo_stack(self.table.campaign)[0].number)

    def reads(self, language="en"):
        """The journal's lines that still stand, oldest first."""
        viewer = self.viewer_in(language)
        entries = standing_entries(viewer).exclude(action__startswith="tests.set")
        with translation.override(language):
            return [line.text for entry in entries.reverse() for line in lines_for(viewer, entry)]

    def region(self, address):
        return render_region(self.viewer, address)

    def get(self, route, /, *args, **query):
        return self.client.get(self.table.url(route, *args), query)

    def post(self, route, /, *args, repeat_key=None, **fields):
        """Proves what `does` proves, unless the test is counting the command's queries."""
        headers = {"HX-Request": "true", "Idempotency-Key": repeat_key or new_key()}
        send = partial(self.client.post, self.table.url(route, *args), fields, headers=headers)
        if connection.queries_logged:
            return send()
        campaign = self.table.campaign
        before = every_row(campaign.pk)
        answer = send()
        made = entries_since(campaign)
        for entry in made:
            self.table.assert_worded(entry)
        assert_undo_restores(before, made, self.table.gm.member)
        return answer


class Table:
    surname = ""  # for those who come later, since no two accounts share a name

    def __init__(self, language="en", name="The Marches", names=("Galina", "Oleg", "Polina")):
        self.faces = deque()
        person = self._person(names[0])
        self.gm = Seat(
            self, person, campaigns.found_campaign(person, name, language, repeat_key="1")
        )
        self.key = self.gm.member.campaign.key
        self.owner, self.other = (self.seat(name) for name in names[1:])

    @classmethod
    def around(cls, gm):
        """A campaign that is already there. Its first two players are the owner and the other."""
        table = cls.__new__(cls)
        table.faces, table.key = deque(), gm.campaign.key
        members = Member.objects.filter(campaign=gm.campaign).exclude(pk=gm.pk).order_by("pk")
        table.gm, *table.players = (Seat(table, one.person, one) for one in (gm, *members))
        table.owner, table.other = table.players[:2]
        return table

    @property
    def campaign(self):
        return Campaign.objects.get(key=self.key)

    @property
    def invite(self):
        """One that is open. A removal revokes it, and then another is made."""
        open_ones = Invite.objects.filter(
            Invite.holding(), campaign__key=self.key, purpose=Invite.Purpose.JOIN
        )
        if not open_ones.exists():
            self.run(members.invite, Intent(self.gm.member))
        return open_ones.earliest("pk")

    @cached_property
    def removed(self):
        seat = self.seat("Rodion")
        self.gm.does(members.remove_member, seat.member.key)
        return seat

    @cached_property
    def outsider(self):
        return Seat(self, self._person("Ulyana"))

    @property
    def last_line(self):
        return self.gm.reads()[-1]

    def seat(self, name):
        person = self._person(name)
        return Seat(self, person, self.run(members.join, person, self.invite.token))

    def watching_link(self):
        key = self.gm.does(members.invite, Invite.Purpose.WATCH).result
        return Invite.objects.get(key=key)

    def house_rules(self, **options):
        adapter = Codec(HouseRules).adapter
        now = self.campaign.house_rules
        chosen = {name: getattr(now, name) for name in now.__dataclass_fields__} | options
        self.gm.does(set_house_rules_for_a_test, adapter.validate_python(chosen))

    def dice(self, *faces):
        """The server's next rolls, for actions that come by POST."""
        self.faces.extend(faces)

    def roller(self):
        return _ScriptedThenRandom(self.faces)

    def url(self, route, *args):
        try:
            return reverse(route, args=[self.key, *args])
        except NoReverseMatch:
            return reverse(route, args=args)

    def run(self, work, *args):
        """With a live server, this is replaced by running the work there."""
        return work(*args)

    def assert_worded(self, entry):
        campaign = self.campaign
        for language, _ in settings.LANGUAGES:
            with translation.override(language):
                for seat in (self.gm, self.owner):
                    viewer = Viewer(campaign, seat.member, seat is self.gm, language)
                    assert all(line.text for line in lines_for(viewer, entry))

    def _person(self, name):
        return accounts.register(name + self.surname, PASSWORD, "")


class _ScriptedThenRandom:
    def __init__(self, faces):
        self.script = ScriptedRoller()
        self.script.unused = faces

    def roll(self, dice, purpose):
        return (self.script if self.script.unused else RandomRoller()).roll(dice, purpose)

    def pick(self, n):
        return (self.script if self.script.unused else RandomRoller()).pick(n)
