"""A fight of twelve that never ends, and a campaign made long."""

from dataclasses import replace
from itertools import cycle

from django.db import connection

from campaigns.accounts.actions import accounts
from campaigns.core.act import Intent
from campaigns.core.models import Campaign
from campaigns.journal.models import Entry
from campaigns.library.kinds import starter_set
from campaigns.library.models import LibraryEntry
from campaigns.rules.names import new_key
from combat.fights.actions.fights import start_fight
from combat.kinds import CREATURE
from tests.benchmarks.clients import Request, Viewer
from tests.cast import Table
from tests.combat.fights.arena import Arena, fighter, foe

REGIONS = "role,bell,fight_head,fight_morale,fight_turn,fight_log,fight_order"  # the fight's page
UNDYING = 100_000


class BenchTable(Table):
    def _person(self, name):
        return accounts.register(f"{name} {new_key()}", None, "")


class EndlessFight:
    """A GM, five players with a character each, and seven wolves."""

    def __init__(self):
        table = self.table = BenchTable()
        seats = [table.owner, table.other, *(table.seat("Player") for _ in range(3))]
        gear = {"worn": ["sword", "chain-mail"], "race": "dwarf", "profession": "warrior"}
        self.heroes = [
            fighter(table, f"Hero {n}", player=seat, hp=UNDYING, **gear)
            for n, seat in enumerate(seats)
        ]
        start_fight(Intent(table.gm.member), bands=[foe(count=7, hp=UNDYING, worth=UNDYING)])
        self.sessions = {
            seat.member.pk: seat.client.cookies["sessionid"].value for seat in (table.gm, *seats)
        }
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
        path = f"{self.table.url('poll')}?regions={REGIONS}&language=en"
        viewers = [await Viewer.open(port, path, session) for session in self.sessions.values()]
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
