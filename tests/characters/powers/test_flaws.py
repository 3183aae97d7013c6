"""Each power that could never work says why, and the smallest change that mends it is accepted."""

import pytest
import yaml
from pydantic import TypeAdapter

from characters.rules.powers.flaws import NEVER_RUNS_OUT, NEVER_STARTS, flaw_as_held, flaw_of
from characters.rules.powers.power import Mechanic, Power

POWER, MECHANIC = TypeAdapter(Power), TypeAdapter(Mechanic)
HARM = "then: [{kind: harm, dice: 1}]"
AC = "then: [{kind: number, number: ac, by: 1}]"
BAN = "then: [{kind: cannot}]"
HIT = "when: hit, whom: other"


def scaled(scale):
    return f"then: [{{kind: temp_hp, scale: {{measure: {scale}}}}}]"


def ifs(*clauses):
    return "ifs: [{}]".format(", ".join(f"{{kind: {clause}}}" for clause in clauses))


# The flawed power, the fields that mend it, and some words of the reason.
CASES = [
    ("when: use", HARM, "Say what the power does"),
    (f"when: turn_starts, whom: other, {HARM}", "when: hit", "nobody to aim"),
    (f"when: hit, whom: chosen, {HARM}", "when: use", "nobody to aim"),
    (HARM, "when: use", "What happens at once needs a moment"),
    ("whom: foes, then: [{kind: turned}]", "when: use", "A change of sides"),
    (f"{BAN}, {ifs('chance')}", ifs("below_half"), "only my own rolls"),
    (f"{AC}, whom: allies, limits: [{{kind: uses}}]", "whom: me", "only my own rolls"),
    (f"{AC}, {ifs('check_stat')}", "then: [{kind: roll_again}]", "nothing in it changes a check"),
    (f"{AC}, limits: [{{kind: ticked}}]", "then: [{kind: roll_twice}]", "A tick stands"),
    (f"when: use, {HARM}, {ifs('blow_type')}", "when: hit", "means nothing"),
    (f"when: hit, {HARM}, {ifs('check_stat')}", "when: fail", "means nothing"),
    (f"when: am_hit, {HARM}, limits: [{{kind: ticked}}]", "when: hit", "means nothing"),
    (f"when: at_once, {HARM}, limits: [{{kind: uses}}]", "when: use", "means nothing"),
    (f"{AC}, timing: [{{kind: lasts}}]", "when: use", "means nothing"),
    (
        f"{HIT}, {BAN}, limits: [{{kind: charges}}, {{kind: charges}}]",
        "limits: [{kind: uses}, {kind: uses, per: round}]",
        "same kind of part twice",
    ),
    (f"{HIT}, {BAN}, {ifs('chance', 'chance')}", ifs("chance"), "same kind of part twice"),
    (f"when: use, {HARM}, {ifs('unhurt')}", "whom: other", "there is none"),
    (f"when: use, {scaled('other_level')}", "when: fell", "asks about the other"),
    (f"{AC}, {ifs('unhurt', 'unhurt, negated: true')}", ifs("unhurt"), "can never hold"),
    (
        f"{AC}, {ifs('below_half', 'unhurt, whose: mine')}",
        ifs("below_half", "unhurt"),
        "can never hold",
    ),
    (
        f"{AC}, {ifs('blow_type', 'blow_type, damage_type: cold')}",
        ifs("blow_type", "blow_type, damage_type: cold, negated: true"),
        "can never hold",
    ),
    (f"when: miss, {scaled('half_damage')}", "when: hit", "goes by a blow's damage"),
    (f"when: use, {scaled('mana')}", "limits: [{kind: mana_cost}]", "goes by the mana"),
    (f"when: use, {scaled('counter')}", scaled("counter, counter: souls"), "counter's name"),
    (
        f"{HIT}, unless: [{{kind: save}}], then: [{{kind: extra_damage}}]",
        HARM,
        "cannot change the blow",
    ),
    (f"{HIT}, {BAN}, unless: [{{kind: save, halves: true}}]", HARM, "deals none"),
    (f"{HIT}, {HARM}, timing: [{{kind: lasts}}]", BAN, "Nothing in it lasts"),
    ("when: use, then: [{kind: taunted}]", "whom: foes", "for someone else"),
]


@pytest.mark.parametrize(("flawed", "mend", "reason"), CASES, ids=[case[2] for case in CASES])
def test_a_flaw_is_named_and_can_be_mended(flawed, mend, reason):
    fields, mended = (yaml.safe_load(f"{{{text}}}") for text in (flawed, mend))

    assert reason in flaw_of(POWER.validate_python(fields, extra="forbid"))
    assert flaw_of(POWER.validate_python(fields | mended, extra="forbid")) is None


@pytest.mark.parametrize(
    ("mechanic", "flaw"),
    [
        ("kind: heal, dice: 1", NEVER_STARTS),
        ("kind: heal, dice: 1, each_round: true", None),
        (f"kind: power, when: at_once, {HARM}", NEVER_STARTS),
        (f"kind: power, when: runs_out, {HARM}", NEVER_RUNS_OUT),
        (f"kind: power, when: use, {HARM}", None),
    ],
)
def test_a_trait_cannot_hold_what_only_a_spell_or_an_effect_would_start(mechanic, flaw):
    assert flaw_as_held(MECHANIC.validate_python(yaml.safe_load(f"{{{mechanic}}}"))) == flaw
