"""Characters in play, for tests that are not about making them."""

from dataclasses import replace
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.core.act import Intent
from campaigns.core.action import aside
from campaigns.library.models import LibraryEntry
from campaigns.rules.facts import Who
from campaigns.rules.names import new_key
from characters.kinds import PROFESSION, RACE, THING, TRAIT
from characters.rules.derive import derive
from characters.rules.sheet import Build, Profession, Race, SheetValue, Skill, Thing, Trait
from characters.rules.specs import SkillSpec, ThingKind, ThingSpec
from characters.rules.stats import Stats
from characters.sheets.models import Sheet, Status
from characters.sheets.scenes import add_sheet, origin_of

OWNER = object()


def hero(
    table,
    name="Mira",
    player=OWNER,
    *,
    hp=10,
    max_hp=None,
    mana=10,
    max_mana=None,
    ac=None,
    xp=0,
    coins=100,
    stats=None,
    skills=(),
    things=(),
    worn=(),
    traits=(),
    race=None,
    profession=None,
    status=Status.ACTIVE,
    **build,
):
    """A `Sheet` row. Making it leaves no line in the journal and nothing to undo.

    `player` is a seat, or None. `stats` reads {"dexterity": 16}, and `skills` {"Bow": 12} or a
    list of `Skill`. A thing, trait, race or profession is a library key, a spec or a held value.
    `things` go in the pack and `worn` in use. `ac` is the AC of a worn armour, before DEX.
    """
    seat = table.owner if player is OWNER else player
    campaign = table.gm.member.campaign_id
    if ac is not None:
        worn = [*worn, ThingSpec("Armour", kind=ThingKind.ARMOUR, ac=ac)]
    if isinstance(skills, dict):
        skills = [Skill(SkillSpec(skill), value) for skill, value in skills.items()]

    def held(kind, make, given):
        if isinstance(given, str):
            entry = kind.read(
                LibraryEntry.objects.get(campaign=campaign, kind=kind.name, key=given)
            )
            return make(entry.spec, origin=origin_of(entry))
        return given if given is None or hasattr(given, "origin") else make(given)

    def thing(given):
        return held(THING, lambda spec, origin=None: Thing(new_key(), spec, origin=origin), given)

    made = Build(
        stats=Stats(**(stats or {})),
        base_hp=max_hp or max(hp, 1),
        base_mana=max(mana, 10) if max_mana is None else max_mana,
        skills=tuple(skills),
        things=(*map(thing, things), *(replace(thing(given), worn=True) for given in worn)),
        traits=tuple(held(TRAIT, Trait, given) for given in traits),
        race=held(RACE, Race, race),
        profession=held(PROFESSION, Profession, profession),
        **build,
    )
    value = SheetValue(Who(new_key(), name), made, hp, mana, xp, dead=hp < 0, coins=coins)
    return put_in_play(table, value, status=status, player=seat and seat.member)


def put_in_play(table, value, **fields):
    """Any sheet of the rules, such as `figures.beast()`, as a row."""
    _add(Intent(table.gm.member), value, fields)
    return Sheet.objects.get(campaign=table.gm.member.campaign_id, key=value.key)


def fresh(row):
    """The row as it is stored now."""
    return Sheet.objects.get(pk=row.pk)


def numbers(row):
    """Its derived numbers as they stand now: `numbers(mira).ac.total`."""
    row = fresh(row)
    return derive(row.value, row.campaign.house_rules)


def thing_key(row, name):
    return next(thing.key for thing in fresh(row).things if thing.spec.name == name)


def revise(table, kind, key, **changes):
    """A new revision of a library entry."""
    row = LibraryEntry.objects.get(campaign=table.campaign, kind=kind.name, key=key)
    columns = kind.columns(replace(kind.read(row).spec, **changes))
    LibraryEntry.objects.filter(pk=row.pk).update(revision=row.revision + 1, **columns)


def photo(size=(60, 40)):
    written = BytesIO()
    Image.new("RGB", size, "teal").save(written, "JPEG")
    return SimpleUploadedFile("me.jpg", written.getvalue())


@aside("tests._add")
def _add(act, value, fields):
    add_sheet(act, value, **fields)
