"""A fight of twelve that never ends, and a campaign made long."""

import re
from dataclasses import replace
from html import unescape
from itertools import cycle
from urllib.parse import urlencode

from django.db import connection

from campaigns.accounts.actions import accounts
from campaigns.core.act import Intent
from campaigns.core.models import Campaign
from campaigns.journal.models import Entry
from campaigns.library.kinds import starter_set
from campaigns.library.models import LibraryEntry
from campaigns.rules.names import new_key
from characters.rules.specs import TraitSpec
from combat.fights.actions.fights import start_fight
from combat.kinds import CREATURE
from tests.benchmarks.clients import Request, Viewer
from tests.cast import Table
from tests.characters.powers.bouts import written
from tests.combat.fights.arena import Arena, fighter, foe

UNDYING = 100_000
# The first fires at every attack. The second is weighed at each, and never holds.
POWERS = written(
    """
    - {kind: power, name: Zeal, when: attack, whom: me, then: [{kind: heal, dice: "1"}]}
    - kind: power
      name: Bane of the dead
      when: attack
      ifs: [{kind: tagged, tag: undead}]
      then: [{kind: number, number: damage, by: 2}]
    """
)


def regions_of(seat, url):
    """The regions that this page follows for this person."""
    return ",".join(
        re.findall(
            r'data-region="([^"]+)"', unescape(seat.client.get(url, HTTP_HOST="127.0.0.1").text)
        )
    )


class BenchTable(Table):
    def _person(self, name):
        return accounts.register(f"{name} {new_key()}", None, "")


class EndlessFight:
    """A GM, five players with a character each, and seven wolves."""

    def __init__(self):
        table = self.table = BenchTable()
        seats = [table.owner, table.other, *(table.seat("Player") for _ in range(3))]
        gear = {"worn": ["sword", "chain-mail"], "race": "dwarf", "profession": "warrior"}
        gear["traits"] = [TraitSpec("Veteran", mechanics=POWERS)]
        self.heroes = [
            fighter(table, f"Hero {n}", player=seat, hp=UNDYING // 2, max_hp=UNDYING, **gear)
            for n, seat in enumerate(seats)
        ]
        start_fight(
            Intent(table.gm.member),
            bands=[foe(count=7, hp=UNDYING, worth=UNDYING, mechanics=POWERS)],
        )
        self.sessions = {
            seat.member.pk: seat.client.cookies["sessionid"].value for seat in (table.gm, *seats)
        }
        self.seats = [table.gm, *seats]
        self.following = [regions_of(seat, table.url("fight")) for seat in self.seats[:2]]
        self.gm = self.sessions[table.gm.member.pk]
        self.attacks = cycle(list(self._one_round()))

    def _one_round(self):
        now = Arena.running(self.table).now
        for sheet in now.battle.present():
            foes = (other for other in now.battle.present() if other.side is not sheet.side)
            weapon = now.derived(sheet.key).attacks[0].key
            fields = {"doing": "attack", "using": weapon, "targets": next(foes).key}
            session = self.sessions.get(now.rows[sheet.key].player_id, self.gm)
            yield Request(self.table.url("take_turn", sheet.key), session, fields)

    async def viewers(self, port):
        gms, players = self.following
        sessions = self.sessions.values()
        return await self.tabs(
            port, [(one, gms if one == self.gm else players) for one in sessions]
        )

    async def tabs(self, port, pages):
        """Opens a socket for each session with its regions, and waits for its first frame."""
        viewers = []
        for session, regions in pages:
            query = urlencode({"regions": regions, "language": "en"})
            viewers.append(await Viewer.open(port, f"{self.table.url('poll')}?{query}", session))
        for viewer in viewers:
            await viewer.reached(0)
        return viewers

    def lengthen(self, entries, creatures):
        """Repeats the journal's attacks, and fills the bestiary with numbered wolves."""
        campaign = self.table.campaign
        fields = [field.column for field in Entry._meta.concrete_fields]
        copied = ", ".join(name for name in fields if name not in ("id", "number", "repeat_key"))
        with connection.cursor() as cursor:
            cursor.execute(
                f"""INSERT INTO campaigns_entry (number, repeat_key, {copied})
                SELECT %(last)s + row_number() OVER (), 'copy' || row_number() OVER (), {copied}
                FROM campaigns_entry, generate_series(1, %(entries)s)
                WHERE campaign_id = %(id)s AND action = 'combat.take_turn' LIMIT %(entries)s""",
                {"last": campaign.number, "entries": entries, "id": campaign.pk},
            )
        Campaign.objects.filter(pk=campaign.pk).update(number=campaign.number + entries)
        wolf = starter_set(CREATURE, "en")["wolf"]
        specs = (replace(wolf, name=f"Wolf of the {n}th wood") for n in range(creatures))
        LibraryEntry.objects.bulk_create(
            LibraryEntry(campaign=campaign, kind=CREATURE.name, **CREATURE.columns(spec))
            for spec in specs
        )
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
