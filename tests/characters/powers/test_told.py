"""What the players and the GM are told of powers, and what is the GM's alone."""

from campaigns.library.kinds import starter_set
from characters.kinds import THING
from characters.powers import actions
from characters.rules.specs import Attack, ThingSpec
from combat.rules.deeds import Doing
from tests.characters.heroes import hero, thing_key
from tests.characters.powers import gifts
from tests.characters.powers.bouts import written
from tests.characters.powers.gifts import power_key, traits
from tests.combat.fights.arena import Arena, d, fighter, foe
from tests.leaks import all_that_reaches

NEEDLE = """{when: fall, then: [{kind: rises, dice: 5}],
  ifs: [{kind: circumstance, circumstance: needle, negated: true}]}"""


def test_the_chance_of_a_curse_is_the_gms_alone_and_its_harm_names_no_thing(table):
    mira = fighter(table, worn=[starter_set(THING, "en")["bargain-sabre"]])
    arena = Arena(table, foe())

    arena.attacks("Mira", "Wolf", using=thing_key(mira, "Bargain sabre"), dice=[2, 1, 4])

    assert "Mira, Bargain sabre (2 in 6): a success." in table.gm.reads()
    assert "2 in 6" not in " ".join(table.owner.reads())
    assert "unknown effect: mira takes 4 damage" in " ".join(table.owner.reads()).lower()


def test_the_gm_follows_the_counter_and_the_uses_of_a_secret_power(table):
    souls = written("""{name: Reaping, secret: true, when: fight_starts,
      then: [{kind: counter, counter: Soulcount}], limits: [{kind: charges, charges: 77}]}""")
    mira = fighter(table, worn=[ThingSpec("Ring", mechanics=souls)])

    Arena(table, foe())

    sheet, sent = table.gm.region(f"sheet_attacks:{mira.key}"), all_that_reaches(table, table.owner)
    for secret in ("Ring: Reaping", "76 left", "Soulcount"):
        assert (secret in sheet, secret in " ".join(table.gm.reads())) == (True, True)
        assert secret not in sent


def test_a_hidden_foes_circumstance_is_not_offered_for_everyone(table):
    fighter(table)
    seen = written(NEEDLE.replace("needle", "egg"))

    Arena(table, foe(mechanics=seen), foe("Koschei", hidden=True, mechanics=written(NEEDLE)))

    assert 'value="egg"' in table.gm.region("moment")
    assert "needle" not in table.gm.region("moment")


def test_a_sum_of_levels_shows_its_roll_and_whom_it_did_not_reach(table):
    lull = "{when: use, whom: foes, then: [{kind: cannot}], limits: [{kind: level_sum, dice: 1d4}]}"
    mira = fighter(table, traits=traits(Lull=lull))
    arena = Arena(table, foe(hp=5), foe("Troll", hp=40))

    arena.does("Mira", Doing.POWER, power_key(mira, "Lull"), dice=[3])

    told = table.owner.reads()
    assert "Lull: the levels that it reaches, lowest first, add up to 3." in told
    assert [line for line in told if "not affected" in line] == ["Troll is not affected by “Lull”."]


def test_a_hidden_blow_that_temporary_hp_take_is_told_in_full(table):
    mira = fighter(table, traits=traits(Ward=gifts.WARD))
    table.owner.does(actions.use_power, mira.key, power_key(mira, "Ward"), [])
    arena = Arena(table, foe("Lurker", hidden=True, attack=Attack("claw", d("1d4"))))
    arena.next()

    arena.attacks("Lurker", "Mira", dice=[19, 3])

    assert "Mira takes 3 damage from something unseen." in table.owner.reads()
    assert "Mira takes 3 damage (3 of it to temporary HP), 10 HP left." in table.gm.reads()


def test_a_wand_shows_its_charges_among_the_things_once_it_has_spent_one(table):
    mira = hero(table, things=[gifts.wand()])
    assert " left" not in table.owner.region(f"sheet_things:{mira.key}")

    table.owner.does(actions.use_power, mira.key, power_key(mira, "Wand"), [mira.key])

    assert "6 left" in table.owner.region(f"sheet_things:{mira.key}")
