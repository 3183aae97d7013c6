"""Twenty clients go for one thing at once, and one wins."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from campaigns.journal.models import Entry
from campaigns.proposals.models import Proposal, State
from characters.rules.stats import Stat
from characters.sheets.models import Sheet
from tests.campaigns.proposals.bargains import proposed, version
from tests.characters.heroes import fresh, hero, numbers
from tests.characters.trade.shops import ware
from tests.combat.fights.arena import Arena, fighter, foe
from tests.faults.clients import send, session_of
from tests.magic.casters import mage, pause, topic_of

RACERS = 20


def race(server, table, entrants, key=None):
    """Each entrant is a seat, a route with its arguments, and fields. Returns how many won."""
    ready = [
        (server.url + table.url(*route), session_of(seat), fields, key)
        for seat, route, fields in entrants
    ]
    start = Barrier(len(ready))

    def run(request):
        start.wait()
        return send(*request).status_code

    with ThreadPoolExecutor(len(ready)) as pool:
        statuses = list(pool.map(run, ready))
    assert set(statuses) <= {200, 404, 409, 422}
    return statuses.count(200)


def test_one_turn_and_one_double_click(table, host):
    mira, server = fighter(table), host()
    arena = Arena(table, foe(hp=500))
    attack = {"doing": "attack", "using": arena.weapon("Mira"), "targets": arena["Wolf"].key}
    entrants = [(table.owner, ("take_turn", mira.key), attack)] * RACERS

    assert race(server, table, entrants) == 1
    arena.next()
    assert race(server, table, entrants, key="one tap") == RACERS
    assert Entry.objects.filter(action="combat.take_turn").count() == 2


def test_one_last_item(table, host):
    lantern, seats = ware(table, price=50, quantity=1), [table.owner, table.other] * (RACERS // 2)
    buyers = [(seat, hero(table, f"Buyer {n}", seat)) for n, seat in enumerate(seats)]
    buying = ("buy_at_list", lantern.key)

    won = race(host(), table, [(s, buying, {"sheet": b.key, "price": 50}) for s, b in buyers])

    purses = sorted((row.coins, len(row.things)) for row in Sheet.objects.all())
    assert (won, purses) == (1, [(50, 1)] + [(100, 0)] * (RACERS - 1))


def test_one_point_of_mana_and_one_roll_of_research(table, host):
    ilya, server = mage(table, mana=1), host()
    casting = (table.owner, ("cast", ilya.key), {"spell": "pocket-star"})
    assert (race(server, table, [casting] * RACERS), fresh(ilya).mana) == (1, 0)

    topic = topic_of(table, ilya)
    pause(table)
    assert race(server, table, [(table.owner, ("roll_research", topic), {})] * RACERS) == 1


def test_one_approval_against_a_revision_and_a_withdrawal(table, host):
    mira = hero(table)
    key = proposed(table, mira)
    seen = {"seen": version(key)}
    entrants = [
        (table.owner, ("send_revision", key), {"name": "Greedy", "price-strength": 6, **seen}),
        (table.owner, ("withdraw_proposal", key), {}),
        *[(table.gm, ("approve", key), seen)] * (RACERS - 2),
    ]

    race(host(), table, entrants)

    outcome = Proposal.objects.get().state, numbers(mira).score(Stat.STR)
    assert outcome in {(State.APPROVED, 15), (State.WITHDRAWN, 12)}


def test_five_players_type_initiative_at_once(table, host):
    table.house_rules(dice="real")
    seats = [table.owner, table.other, *(table.seat(name) for name in ("Ada", "Bo", "Cy"))]
    heroes = [hero(table, f"Hero {n}", seat) for n, seat in enumerate(seats)]
    arena = Arena(table, foe(), dice=[1])
    typed = [
        (seat, ("roll_initiative", row.key), {"face": 10 + n})
        for n, (seat, row) in enumerate(zip(seats, heroes, strict=True))
    ]

    assert race(host(), table, typed) == 5
    assert arena.order == ["Hero 4", "Hero 3", "Hero 2", "Hero 1", "Hero 0", "Wolf"]
    assert arena.turn == (1, "Hero 4")
