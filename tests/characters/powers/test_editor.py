"""The editor of powers, and the sentences that it shows."""

import re

import pytest
from django.utils import translation
from django.utils.html import strip_tags

from campaigns.library.models import LibraryEntry
from campaigns.rules.dice import Dice
from campaigns.rules.house_rules import HouseRules
from characters.powers.forms.editor import MECHANIC_ROWS, PowerRow
from characters.powers.recipes import recipes
from characters.powers.text.sentences import mechanics_text
from characters.rules.mechanics import Harm
from characters.rules.powers.moments import When, Whom
from characters.rules.powers.power import Power
from tests.campaigns.core.forms import as_sent
from tests.characters.powers.bouts import written
from tests.characters.powers.gifts import CURSE
from tests.tables import every_row

ROW = {"within": "mechanics", "token": "a"}
GHOUL = """{when: hit, whom: other, ifs: [{kind: tagged, tag: %s}], then: [{kind: cannot}],
  unless: [{kind: save, stat: constitution}], timing: [{kind: lasts, dice: 1d4}],
  limits: [{kind: uses, times: 2, per: rest}]}"""


def fields_of(seat, power):
    return as_sent(PowerRow(seat.viewer, start=power, **ROW).render())


def sent(seat, route, fields):
    answer = seat.client.post(
        seat.table.url(route),
        dict(fields.lists()),
        query_params=ROW,
        headers={"HX-Request": "true"},
    )
    return " ".join(strip_tags(answer.text).split())


@pytest.mark.parametrize(
    ("language", "tag", "sentence"),
    [
        (
            "en",
            "living",
            "When I hit, if the target counts as “living”, the target cannot act for 1d4 rounds, "
            "unless they pass a CON check. Twice a rest.",
        ),
        (
            "ru",
            "живой",
            "Когда я попадаю, если цель — «живой», цель не может действовать — на 1к4 раундов, "
            "если не пройдёт проверку СЛЖ. Дважды между отдыхами.",
        ),
    ],
)
def test_a_power_reads_as_one_sentence(language, tag, sentence):
    with translation.override(language):
        assert mechanics_text(written(GHOUL % tag), HouseRules()) == sentence


def test_every_recipe_goes_through_the_editor_unchanged_and_can_be_tried(table):
    before = every_row(table.campaign.pk)
    assert len(recipes("en")) >= 28

    for key, power in recipes("en").items():
        fields = fields_of(table.owner, power)

        assert PowerRow(table.owner.viewer, fields, **ROW).result() == power, key
        assert "Nothing was stored" in sent(table.owner, "try_power", fields), key

    assert every_row(table.campaign.pk) == before


def test_every_kind_of_mechanic_has_a_row_that_opens(table):
    for row in MECHANIC_ROWS:
        answer = table.owner.get("editor_row", row.slug, within="mechanics")

        assert f'value="{row.slug}.' in answer.text


def test_a_power_that_could_never_fire_says_why_and_is_not_stored(table):
    fields = fields_of(table.gm, recipes("en")["vampiric"]).copy()
    fields["mechanics-a-when"] = "turn_starts"
    why = "at that moment there is none"

    assert why in sent(table.gm, "preview_power", fields)
    assert why in sent(table.gm, "try_power", fields)
    assert why in table.gm.post("create_entry", "trait", name="Tick", **dict(fields.lists())).text
    assert not LibraryEntry.objects.filter(campaign=table.campaign, name="Tick").exists()


def test_a_trait_is_offered_no_recipe_that_works_only_at_once(table):
    def offered(home):
        page = table.owner.get("recipes", within="mechanics", home=home).text
        return {recipes("en")[key].when for key in re.findall(r"recipe=([\w-]+)", page)}

    assert offered("applied") - offered("held") == {"at_once"}


def test_a_player_reads_no_secret_power_in_the_library_or_in_a_copy(table):
    (curse,) = written(CURSE)
    fields = dict(fields_of(table.gm, curse).lists())
    table.gm.post("create_entry", "thing", name="Ring", kind="other", price=1, **fields)
    key = LibraryEntry.objects.get(campaign=table.campaign, name="Ring").key

    def pages(seat):
        found = [seat.get("library_entry", "thing", key), seat.get("library", "thing")]
        found += [seat.get("invent", "thing", copy=key), seat.get("search", q="Ring")]
        return "".join(page.text for page in found)

    assert "Bloodthirst" in pages(table.gm)
    assert "Bloodthirst" not in pages(table.owner)


@pytest.mark.parametrize(("whom", "is_warned"), [(Whom.ME, True), (Whom.OTHER, False)])
def test_a_power_that_damages_its_bearer_is_queried(table, whom, is_warned):
    fields = fields_of(table.gm, Power(When.HIT, (Harm(Dice.parse("1d4")),), whom=whom))

    assert ("damages its own bearer" in sent(table.gm, "preview_power", fields)) is is_warned
