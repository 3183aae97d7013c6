"""House rules as a stored value."""

import pytest
from pydantic import TypeAdapter, ValidationError

from campaigns.rules.house_rules import PRESETS, HouseRules, Preset

adapter = TypeAdapter(HouseRules)


@pytest.mark.parametrize("preset", Preset)
def test_a_preset_is_valid_and_survives_storage(preset):
    assert adapter.validate_json(adapter.dump_json(PRESETS[preset])) == PRESETS[preset]


def test_a_preset_resets_options_and_keeps_the_tables_own_words():
    own = HouseRules(coin_name="crowns", stat_names=("", "", "Luck", "", ""), naturals=True)

    assert Preset.CLASSIC.over(own).differences(own) == ("ac_display", "xp_for", "naturals")


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("points_to_move", -1),
        ("death_below", 1),
        ("start_hp", 0),
        ("hp_per_level", "lots"),
        ("rest_hp", "1d4-5"),
        ("check_die", "d6"),
        ("research_die", "3d6"),
        ("level_table", []),
        ("level_table", [500, 500]),
        ("successes_to_wish", 0),
        ("stat_names", ["Удача", "", "УДАЧА", "", ""]),
        ("stat_names", ["Might"]),
        ("tie", "sometimes"),
    ],
)
def test_a_senseless_value_is_refused_at_its_option(option, value):
    with pytest.raises(ValidationError) as refused:
        adapter.validate_python({option: value})

    assert [error["loc"] for error in refused.value.errors()] == [(option,)]
