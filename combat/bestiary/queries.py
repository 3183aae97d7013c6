"""The bestiary's list, which stays short however many creatures it holds."""

from dataclasses import dataclass, replace
from typing import Any

from django.db.models import F, Func, JSONField, Value
from django.db.models.fields.json import KT
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.library.models import LibraryEntry
from campaigns.live.cache import resting_on
from campaigns.live.regions import Audience, region
from campaigns.rules.cards import Card
from campaigns.rules.dice import Dice
from campaigns.rules.names import Key, fold
from characters.powers.text.voice import usual_tags
from characters.rules.powers.tags import tag_key, tag_keys
from combat.bestiary.sifting import Sift, Sorting, within
from combat.bestiary.text import creature_card
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec

SHOWN = 60


@dataclass(frozen=True, slots=True)
class Outline:
    """Holds what a creature is found and sorted by, which is read without loading its spec."""

    pk: int
    archived: bool
    folded: str
    notes: str
    worth: int
    level: int
    tags: frozenset[str]


def creatures(viewer: Viewer, sift: Sift) -> dict[str, Any]:
    """Returns the first of those that fit all that was asked, with the archived last."""
    words, tag = fold(sift.q).split(), tag_key(sift.tag)
    found = [
        one
        for one in _seen(viewer)
        if (not tag or tag in one.tags)
        and within(sift.level, one.level)
        and within(sift.worth, one.worth)
        and all(word in one.folded or word in fold(one.notes) for word in words)
    ]
    sorting = Sorting(sift.sort)
    found.sort(key=lambda one: (one.archived, _rank(one, sorting), one.folded))
    rows = viewer.all(LibraryEntry).in_bulk([one.pk for one in found[:SHOWN]])
    listed = [(CREATURE.read(rows[one.pk]), one.level) for one in found[:SHOWN]]
    return {
        "creatures": [(one.row, _card(one.spec, level, viewer)) for one, level in listed],
        "count": len(found),
        "more": len(found) - len(listed),
        "narrowed": replace(sift, sort="") != Sift(),
    }


def tags_in_use(viewer: Viewer, asked: str) -> list[tuple[str, str, bool]]:
    """Returns each tag, its word, and whether it was asked for. That one is always listed."""
    usual, chosen = usual_tags(), tag_key(asked)
    tags = {tag for one in _seen(viewer) for tag in one.tags} | {chosen}
    options = ((tag, usual.get(tag, tag), tag == chosen) for tag in tags if tag)
    return sorted(options, key=lambda option: option[1])


@region("bestiary", "combat/bestiary/page.html#creatures", Audience.GM, rests_on=[LibraryEntry])
def _bestiary(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    sift = Sift.of_key(key)
    return creatures(viewer, sift) if sift else SafeString()


def _rank(one: Outline, sorting: Sorting) -> tuple[int, ...]:
    return {
        Sorting.NAME: (),
        Sorting.LEVEL: (one.level, one.worth),
        Sorting.LEVEL_DOWN: (-one.level, -one.worth),
        Sorting.WORTH: (one.worth,),
        Sorting.WORTH_DOWN: (-one.worth,),
    }[sorting]


def _card(spec: CreatureSpec, level: int, viewer: Viewer) -> Card:
    card = creature_card(spec, viewer)
    shown = [_("Level %(level)s") % {"level": level}] if level else []
    return replace(card, tags=(*shown, *card.tags))


def _seen(viewer: Viewer) -> list[Outline]:
    return viewer.once(_outlines) if viewer.is_gm else []


@resting_on(LibraryEntry)
def _outlines(campaign: Campaign) -> list[Outline]:
    tags = Func(
        F("stored"),
        Value('$.value.mechanics[*] ? (@.kind == "tag").tag'),
        function="jsonb_path_query_array",
        output_field=JSONField(),
    )
    rows = LibraryEntry.objects.filter(campaign=campaign, kind=CREATURE.name).values_list(
        "pk",
        "archived",
        "folded",
        KT("stored__value__description"),
        "stored__value__worth",
        KT("stored__value__hp_dice"),
        tags,
    )
    return [
        Outline(pk, archived, name, notes or "", worth or 0, _level(dice), tag_keys(tagged))
        for pk, archived, name, notes, worth, dice, tagged in rows
    ]


def _level(hp_dice: str | None) -> int:
    """Returns the number of hit dice, as a creature's sheet in a fight has it."""
    return len(Dice.parse(hp_dice).sides) if hp_dice else 0
