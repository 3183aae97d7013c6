"""The worked examples of a fair price, and what makes its figures trustworthy."""

from dataclasses import replace
from itertools import count

import pytest

from campaigns.library.kinds import starter_set
from campaigns.rules.dice import Purpose
from campaigns.rules.facts import Who
from characters.kinds import THING, TRAIT
from characters.rules.mechanics import (
    ChangeNumber,
    ChangeSkill,
    ChangeStat,
    ExtraAttacks,
    Number,
    Words,
)
from characters.rules.powers.clauses import BelowHalf, Circumstance, Tagged, Unhurt
from characters.rules.powers.flaws import flaw_of
from characters.rules.powers.moments import When, Whose
from characters.rules.powers.power import Power, first, parts_in
from characters.rules.powers.results import Deflects, ExtraDamage, RollAgain
from characters.rules.powers.terms import Per, Save, Uses
from characters.rules.scene import Scene
from characters.rules.specs import ThingKind, ThingSpec
from characters.rules.stats import Stat
from combat.prices.queries.advice import PRICED
from combat.rules.prices import pricing
from combat.rules.prices.advice import Advice, Fairness, fairness
from combat.rules.prices.blind_spots import Blindness, BlindSpots, blind_spots
from combat.rules.prices.figures import Estimate
from combat.rules.prices.paired_dice import PairedRoller
from combat.rules.prices.pricing import Question, advise, points_paid, price_of
from combat.rules.prices.taming import Curb, half_of, ladders
from combat.rules.prices.trials import trial_of
from tests.characters.rules.figures import d
from tests.combat.prices.inventions import (
    PLUS_TWO,
    RULES,
    STUNNING,
    each_stat,
    four,
    gift,
    setting,
    worth,
)

DEAREST = max(points_paid(one.price) for one in starter_set(TRAIT, "en").values())


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(pricing, "STAGES", (1, 4, 4))
    monkeypatch.setattr(pricing, "SETTLED", 4)


def advice_on(invention, go_on=lambda: True, **question):
    return advise(Question(invention, setting(), four(), DEAREST, **question), go_on)


def test_p27_words_alone_cannot_be_weighed():
    words = Words("Never tells a lie")

    advice = advice_on(gift(words))

    assert advice.finished
    assert not advice.blind.weighable
    assert (advice.figure, advice.fair) == (None, None)
    assert advice.blind.parts == ((Blindness.WORDS, words),)


@pytest.mark.parametrize("ifs", [(BelowHalf(), Unhurt(Whose.MINE)), (Tagged("unicorn"),)])
def test_p27_an_if_that_can_never_hold_is_worth_exactly_0(ifs):
    advice = advice_on(gift(Power(then=(PLUS_TWO,), ifs=ifs)))

    assert (advice.figure.points, advice.figure.margin) == (0, 0)
    assert advice.fair is None


def test_p28_three_points_of_each_stat_are_worth_about_nine():
    assert 7 <= worth(each_stat(3), 12).points <= 11
    assert -11 <= worth(each_stat(-3), 12).points <= -7


def test_p29_a_bonus_is_worth_more_always_than_under_an_if_or_a_limit():
    always = worth(gift(PLUS_TWO), 12)
    when_hurt = worth(gift(Power(then=(PLUS_TWO,), ifs=(BelowHalf(),))), 12)
    once = worth(gift(Power(then=(PLUS_TWO,), limits=(Uses(1, Per.FIGHT),))), 12)

    assert 0 < when_hurt.low < when_hurt.high < always.low
    assert 0 < once.low < once.high < always.low


def test_p30_a_stun_at_every_hit_is_far_too_strong_and_is_tamed():
    advice = advice_on(STUNNING)

    tamer = {one.curb: one for one in advice.tamer}
    assert advice.too_strong
    assert advice.fair is None
    assert first(parts_in(tamer[Curb.LIMIT].spec), Uses)
    assert first(parts_in(tamer[Curb.CHECK].spec), Save)
    for one in advice.tamer:
        assert 0 < points_paid(one.spec.price) == round(one.figure.points) <= DEAREST


def test_a_modest_gift_is_not_flagged_and_gets_its_price():
    advice = advice_on(gift(ChangeNumber(Number.DAMAGE, 1)))

    assert (advice.too_strong, advice.tamer) == (False, [])
    assert points_paid(advice.fair.spec.price) == round(advice.figure.points) > 0


def test_once_a_rest_is_worth_less_than_once_a_fight():
    def once(per):
        return worth(gift(Power(then=(ExtraDamage(d("4d6")),), limits=(Uses(1, per),))), 12)

    assert 0 < once(Per.REST).points < 0.7 * once(Per.FIGHT).points


def test_a_second_try_is_taken_though_nobody_is_there_to_tap():
    assert worth(gift(Power(When.FAIL, (RollAgain(),)))).low > 0


def test_a_circumstance_gives_both_ends_and_what_is_left_out_is_named():
    backstab = Power(then=(ExtraDamage(),), ifs=(Circumstance("unseen"),))
    stealth = ChangeSkill("Stealth", 3)

    advice = advice_on(gift(backstab, stealth))

    assert advice.blind.circumstances == ("unseen",)
    assert advice.figure.is_nothing
    assert advice.always == worth(gift(Power(then=(ExtraDamage(),))))
    assert advice.blind.parts == ((Blindness.OUTSIDE, stealth),)


def test_the_skill_of_the_bearers_weapon_is_weighed():
    warrior = four()[0].sheet
    skill = warrior.build.skills[0].spec.name

    assert blind_spots(gift(ChangeSkill(skill, 6)), warrior, RULES).weighable


def test_the_figure_is_the_same_however_the_time_is_sliced():
    trial_of.cache_clear()
    invention, slices, advice = gift(PLUS_TWO), 0, None
    while not (advice and advice.finished):
        asked = count()
        advice, slices = advice_on(invention, lambda asked=asked: next(asked) < 3), slices + 1
    trial_of.cache_clear()
    worth(each_stat(6), 1)

    assert slices > 5
    assert advice_on(invention).figure == advice.figure


def test_an_extra_roll_shifts_nobody_elses_dice():
    def rolls(extra):
        roller = PairedRoller("seed")
        roller.scene = Scene(RULES, roller)
        for _ in range(extra):
            roller.roll(d("1d6"), Purpose("damage", Who("mira", "Mira")))
        return [roller.roll(d("1d20"), Purpose("attack", Who("wolf", "Wolf"))) for _ in range(9)]

    assert rolls(0) == rolls(3)
    assert len(set(rolls(0))) > 1


def test_foes_are_matched_to_a_party_that_the_first_guess_misjudges():
    warrior, *others = four(0)
    hidden_might = gift(ExtraDamage(d("6d6")), ChangeNumber(Number.AC, 6))
    party = pricing.bearing((warrior, *others), hidden_might, RULES)

    leads = trial_of(setting(), party).leads(party, 4, lambda: True)

    assert 0.15 < sum(leads[20:]) / 20 < 0.6


def test_a_thing_is_placed_among_the_librarys_and_their_prices():
    things = starter_set(THING, "en")
    weapons = tuple(things[key] for key in ("dagger", "short-sword", "sword", "frost-blade"))

    def placed(damage):
        blade = ThingSpec("Blade", kind=ThingKind.WEAPON, damage=d(damage))
        return advice_on(blade, things=(*weapons, things["plate-armour"]))

    assert placed("1d6").mark == placed("1d6").fair.spec.price == things["short-sword"].price
    assert things["short-sword"] in placed("1d6").neighbours
    assert things["sword"].price < placed("1d10").mark < things["frost-blade"].price


@pytest.mark.parametrize(
    ("points", "asked", "price"),
    [
        (4, {Stat.WIS: -2}, {Stat.WIS: -4}),
        (6, {Stat.WIS: -2, Stat.DEX: -1}, {Stat.WIS: -4, Stat.DEX: -2}),
        (5, {Stat.INT: -1}, {Stat.INT: -3, Stat.STR: -2}),
        (4, {}, {Stat.STR: -3, Stat.CON: -1}),
        (-2, {Stat.WIS: -2}, {Stat.INT: 2}),
        (0, {Stat.WIS: -2}, {}),
    ],
)
def test_a_price_falls_on_the_stats_that_were_offered_while_they_can_bear_it(points, asked, price):
    offered = tuple(ChangeStat(*change) for change in asked.items())

    found = price_of(points, offered, four()[0].sheet, RULES)

    assert {change.stat: change.by for change in found} == price


@pytest.mark.parametrize(
    ("dice", "half"),
    [
        ("4d6+2", "2d6+1"),
        ("1d12", "1d8"),
        ("1d2", "1d2"),
        ("7", "3"),
        ("1", "1"),
        ("9d6+9d8", "10d6"),
    ],
)
def test_dice_are_halved_into_dice_that_a_table_owns(dice, half):
    assert half_of(d(dice)) == d(half)


def test_taming_leaves_a_drawback_alone():
    clumsy = ChangeNumber(Number.AC, -4)
    invention = gift(ExtraAttacks(2), replace(PLUS_TWO, by=8), clumsy)

    versions = [one for _, plain, smaller in ladders(invention) for one in plain + smaller]

    assert len(versions) > 5
    assert all(clumsy in one.mechanics for one in versions)


def test_every_tamer_version_of_the_starter_set_is_sound_and_can_be_stored():
    versions = [
        (kind, version)
        for kind in PRICED.values()
        for spec in starter_set(kind, "en").values()
        for _, plain, smaller in ladders(spec)
        for version in plain + smaller
    ]

    assert len(versions) > 200
    for kind, version in versions:
        assert kind.codec.load(kind.codec.dump(version)) == version
        assert not any(flaw_of(one) for one in parts_in(version) if isinstance(one, Power))


@pytest.mark.parametrize(
    ("paid", "never", "always", "judged"),
    [
        (6, (7, 5), None, Fairness.FAIR),
        (3, (7, 5), None, Fairness.UNCLEAR),
        (3, (7, 1), None, Fairness.CHEAP),
        (-1, (-5, 1), None, Fairness.DEAR),
        (3, (0, 0), (12, 2), 0.25),
        (-2, (0, 0), (-8, 2), 0.25),
        (-3, (0, 0), (12, 2), Fairness.CHEAP),
    ],
)
def test_a_wide_margin_does_not_make_a_price_fair(paid, never, always, judged):
    advice = Advice(
        BlindSpots(), figure=Estimate(*never, 80), always=always and Estimate(*always, 80)
    )

    assert fairness(paid, advice) == judged


def test_a_new_name_is_not_played_anew():
    advice = advice_on(gift(PLUS_TWO))
    asked = count()

    renamed = advice_on(replace(gift(PLUS_TWO), name="Fury"), lambda: next(asked) < 1)

    assert (renamed.finished, renamed.figure) == (True, advice.figure)


def test_a_parry_is_worth_having_though_foes_know_of_it():
    once = Power(When.AM_HIT, (Deflects(),), limits=(Uses(1, Per.FIGHT),))

    assert worth(gift(once), 8).low > 0
