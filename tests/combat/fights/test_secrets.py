"""What players may not know of foes reaches them by no road."""

import re
from dataclasses import replace
from html import unescape

import pytest

from campaigns.library.queries.entries import listed
from campaigns.rules.facts import Secrecy, Who
from characters.party.actions.giving import give_effect
from characters.rules.durations import Duration, Span
from characters.rules.health import Damaged
from characters.rules.mechanics import ChangeNumber, ChangeStat, DamageType, Number
from characters.rules.specs import Attack, ConditionSpec
from characters.rules.stats import Stat
from combat.fights.actions.fighters import remove_fighter, reveal_fighter
from combat.fights.actions.fights import end_fight
from combat.fights.models import FoesShown
from combat.fights.queries.running import running_fight
from combat.kinds import ENCOUNTER
from combat.rules.scores import Score, scored
from tests.combat.fights.arena import Arena, d, fighter, foe
from tests.leaks import all_that_reaches


def test_a_hidden_dragon_is_in_no_page_frame_or_export_of_a_player(table, live, listen):
    mira = fighter(table)
    socket = listen(table.owner, "fight_head", "fight_order", "fight_log", "fight_turn", "journal")
    weakness = (ChangeStat(Stat.DEX, -6), ChangeNumber(Number.TO_HIT, -2))
    venom = ConditionSpec("Zmeyka's venom", "It stinks of Zmeyka.", weakness)
    dragon = foe("Zmeyka", hidden=True, attack=Attack("zmeyka's fangs", d("1-3"), inflicts=venom))
    arena = Arena(table, foe(), dragon)

    arena.next(2)
    assert "Now:" not in table.owner.region("fight_head")
    arena.attacks("Zmeyka", "Mira", dice=[20, 2])
    table.gm.does(give_effect, [arena["Zmeyka"].key], ConditionSpec("Zmeyka's rage"))
    table.gm.undoes()
    arena.attacks("Mira", "Wolf", dice=[2])

    seen = all_that_reaches(table, table.owner) + "".join(
        socket.until(table.campaign.number).frames
    )
    assert "Mira takes 2 damage from something unseen." in seen
    assert "Mira comes under an unknown effect." in seen
    assert "−2 unknown effect" in seen
    assert "Unknown effect" in table.owner.region("fight_order")
    assert "zmeyka" not in seen.lower()
    assert arena["Zmeyka"].key not in seen
    aimed = {"doing": "attack", "using": arena.weapon("Mira")}
    answers = {
        table.owner.post("take_turn", mira.key, targets=key, **aimed).text
        for key in (arena["Zmeyka"].key, "nobody")
    }
    assert len(answers) == 1

    table.gm.does(reveal_fighter, arena["Zmeyka"].key)
    assert "Zmeyka&#x27;s venom" in socket.until(table.campaign.number).regions["fight_order"]


def test_the_end_of_an_effect_does_not_name_its_hidden_source(table):
    mira = fighter(table)
    venom = ConditionSpec("Spider venom", duration=Duration(Span.ROUNDS, 1))
    arena = Arena(table, foe("Spider", hidden=True, attack=Attack("bite", d("1"), inflicts=venom)))
    arena.next()
    arena.attacks("Spider", "Mira", dice=[20])
    assert "Spider" not in table.owner.get("export_character", mira.key).text

    arena.next()

    assert table.owner.reads()[-1] == "Mira: an unknown effect ends."
    assert "Spider" not in "".join(table.owner.reads())


def test_a_hidden_turn_passes_for_the_next_foes_or_else_the_gm_is_told(table):
    fighter(table)
    arena = Arena(table, foe("Spider", hidden=True))
    arena.bring(foe(), foe("Bat", hidden=True))

    def as_the_player_sees_it():
        return [table.owner.region(part) for part in ("fight_head", "fight_order", "fight_turn")]

    arena.next()
    while_hidden = as_the_player_sees_it()
    assert "Players take this for the turn of: Wolf." in table.gm.region("fight_turn")
    arena.next()
    assert as_the_player_sees_it() == while_hidden

    arena.next()
    assert "can tell that someone unseen is acting" in table.gm.region("fight_turn")


@pytest.mark.parametrize("shown", [FoesShown.WORDS, FoesShown.NOTHING])
def test_sums_give_no_hidden_number_away_and_xp_waits_for_the_end(table, shown):
    fighter(table)
    arena = Arena(table, foe(hp=7919, ac=17, worth=7919 * 1111), shown=shown)
    assert "%" not in table.owner.region("fight_turn")

    arena.attacks("Mira", "Wolf", dice=[19, 4])

    seen = unescape(all_that_reaches(table, table.owner))
    assert "Mira attacks Wolf (Sword): 19, a hit." in seen
    assert not re.search(r"\b(7919|7915|4444)\b", seen)
    assert ("wounded" in table.owner.region("fight_order")) == (shown is FoesShown.WORDS)
    table.gm.does(end_fight)
    assert "4444" in table.owner.get("sheet", arena["Mira"].key).text


def test_neither_the_fight_nor_the_answer_to_a_blow_tells_a_hidden_ac(table):
    mira = fighter(table)
    arena = Arena(table, foe(ac=37), shown=FoesShown.WORDS)
    seen = [table.owner.region(name) for name in ("fight_turn", "fight_order")]
    table.dice(5)

    aimed = {"using": arena.weapon("Mira"), "targets": arena["Wolf"].key}
    answer = table.owner.post("take_turn", mira.key, doing="attack", **aimed).text

    assert "a miss" in answer
    assert "AC 37" in " ".join(table.gm.reads())
    seen += [answer, *map(table.owner.region, ("fight_log", "fight_order", "fight_tv"))]
    assert not re.search(r"\b37\b", re.sub(r'(datetime|value)="[^"]*"', "", "".join(seen)))


def test_open_numbers_come_with_odds(table):
    fighter(table)
    Arena(table, foe(hp=12, ac=15))

    assert "25%" in table.owner.region("fight_turn")
    assert "12 of 12 HP" in table.owner.region("fight_turn")


def test_no_gap_in_the_numbers_betrays_a_hidden_wolf(table):
    Arena(table, foe(hidden=True), foe(count=2))

    assert [sheet.name for sheet in running_fight(table.owner.viewer).fighters] == [
        "Wolf 1",
        "Wolf 2",
    ]


def test_the_hidden_tick_covers_an_encounter_and_a_creature_that_got_away(table):
    fighter(table)
    arena = Arena(table, foe(), foe("Zmeyka"))
    table.gm.does(remove_fighter, arena["Zmeyka"].key)
    encounter = listed(table.gm.viewer, ENCOUNTER)[0].key
    read = table.owner.reads()

    sent = {"picks_sheets": 1, "sheets": arena["Zmeyka"].key, "encounter": encounter}
    assert table.gm.post("start_fight", hidden="on", **sent).status_code == 200

    assert len(arena.order) > 3
    assert table.owner.reads() == read
    assert "Zmeyka" not in table.owner.region("fight_order")


def test_harm_done_to_a_hidden_foe_is_in_no_tally():
    mira, lurker = Who("mira", "Mira"), Who("lurker", "Lurker", Secrecy.HIDDEN)
    blow = Damaged(lurker, 4, DamageType.PHYSICAL, 3, source=mira)

    assert scored((), [blow]) == (Score("lurker", taken=4),)
    assert Score("mira", dealt=4) in scored((), [replace(blow, who=Who("rat", "Rat"))])


def test_a_potions_dialog_names_the_unhurt_whose_numbers_are_known(table):
    mira = fighter(table, things=["healing-potion"])
    fighter(table, "Bran", hp=3, max_hp=10)
    Arena(table, foe(), shown=FoesShown.NOTHING)

    dialog = table.owner.get("choose_deed", mira.key, "thing").text

    assert re.findall(r"(\w+) <small[^>]*>unhurt", dialog) == ["Mira"]
