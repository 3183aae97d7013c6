"""What the TV tells, in a fight and between fights."""

import re
from html import unescape

from django.utils.html import strip_tags

from campaigns.core.viewer import guest_viewer
from campaigns.journal.actions.talk import talk
from campaigns.live.regions import render_region
from campaigns.stage.actions import show_new
from characters.party.actions.giving import give_damage, give_xp
from characters.pauses.actions.clock import move_clock
from characters.prompts.actions.calls import answer_call, call_for_roll
from characters.rules.prompts import Trial
from characters.rules.stats import Stat
from combat.fights.actions.fights import end_fight
from combat.fights.models import FoesShown
from combat.rules.deeds import Doing
from tests.combat.fights.arena import Arena, d, fighter, foe


def on_tv(table, language="en"):
    return render_region(guest_viewer(table.watching_link().token, language), "fight_tv")


def read(html):
    return " ".join(unescape(strip_tags(html)).split())


def lines_on_tv(table, language="en"):
    return re.findall(r'<p class="line[^>]*>([^<]*)', unescape(on_tv(table, language)))


def pack_attack(table, **options):
    fighter(table, hp=30)
    arena = Arena(table, foe(count=12), **options)
    arena.next()
    arena.attacks("Wolf 1", "Mira", doing=Doing.GROUP_ATTACK, dice=[19, 2] * 7 + [3] * 5)


def test_a_long_pack_attack_is_summed_up_with_all_its_dice(table):
    pack_attack(table)

    assert lines_on_tv(table) == ["Wolf ×12 against Mira: 7 of 12 hit.", "Damage: Mira −14."]
    assert lines_on_tv(table, "ru")[0] == "Атака: Wolf ×12, цель — Mira. Попаданий: 7 из 12."
    assert re.findall(r'class="lands[^>]*>(\d+)', on_tv(table)) == ["19"] * 7 + ["3"] * 5


def test_a_veiled_pack_shows_no_dice(table):
    pack_attack(table, shown=FoesShown.WORDS)

    assert "7 of 12 hit" in lines_on_tv(table)[0]
    assert "lands" not in on_tv(table)


def test_a_blast_counts_its_wounded_and_its_fallen_but_not_the_hidden(table):
    fighter(table)
    arena = Arena(table, foe("Rat", count=3, hp=2), foe(), foe("Wyvern", hidden=True))

    struck = [arena[name].key for name in arena.order if name != "Mira"]
    table.gm.does(give_damage, struck, d("5"))

    assert lines_on_tv(table) == ["Damage: Rat ×3, Wolf −5.", "Fallen: Rat ×3."]
    assert "Wyvern" not in on_tv(table)


def test_the_last_blow_outlasts_a_pass_talk_and_secrets_but_not_its_undoing(table):
    fighter(table)
    arena = Arena(table, foe())
    arena.attacks("Mira", "Wolf", dice=[15, 3])
    blow = lines_on_tv(table)
    assert blow[0] == "Mira attacks Wolf (Sword): 15 against AC 10, a hit."

    arena.next()
    table.owner.does(talk, "Run!")
    for _ in range(30):
        table.owner.does(talk, "/w I hide the key")
    assert lines_on_tv(table) == [*blow, "Oleg: Run!"]

    table.gm.undoes()
    table.gm.undoes()
    assert blow[0] not in lines_on_tv(table)


def test_it_shows_who_is_asked_to_roll_and_how_it_fell_unless_in_secret(table):
    mira, bran = fighter(table), fighter(table, "Bran", player=table.other)
    both = (mira.key, bran.key)
    call = table.gm.does(call_for_roll, both, Trial(Stat.DEX), title="The ledge").result

    table.owner.does(answer_call, call, mira.key, dice=[4])
    table.gm.does(call_for_roll, both, Trial(Stat.DEX), title="The thief", secret=True)

    assert "The ledge Bran 12 or less ? Mira Success 4" in read(on_tv(table))
    assert "thief" not in on_tv(table)


def test_a_tally_and_news_give_way_to_time_and_to_a_new_scene(table):
    mira = fighter(table)
    Arena(table, foe())
    table.gm.does(end_fight)
    assert "Dealt" in on_tv(table)

    table.gm.does(move_clock, 15 * 60)
    table.gm.does(give_xp, [mira.key], 1000)
    assert "Dealt" not in on_tv(table)
    assert lines_on_tv(table) == ["Mira: +1000 XP."]
    assert all(words in read(on_tv(table)) for words in ("Day 1, 23:0", "level due"))

    table.gm.does(show_new, "The crypt")
    assert lines_on_tv(table) == []


def test_a_step_of_many_lines_says_how_many_are_left_out(table):
    heroes = [fighter(table, f"Hero {number}").key for number in range(10)]

    table.gm.does(give_xp, heroes, 5)

    assert lines_on_tv(table)[7:] == ["3 more lines in the journal."]
