"""The card of each kind of entry that sheets draw on."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from campaigns.core.viewer import Viewer
from campaigns.library.queries.shelves import names_of
from campaigns.rules.cards import Card, Detail
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from characters.inventions.text.professions import group_labels
from characters.kinds import THING
from characters.powers.text.sentences import mechanic_text, mechanics_text, thing_text
from characters.rules import mechanics as m
from characters.rules import specs
from characters.rules.powers.power import Mechanic, Power, needs_duration, without_secrets
from characters.sheets.text.mechanics import SKILL_KINDS, THING_KINDS, duration_text
from characters.sheets.text.numbers import coins_text, stat_name


def trait_card(spec: specs.TraitSpec, viewer: Viewer) -> Card:
    rules = viewer.house_rules
    return Card(
        spec.name,
        spec.description,
        details_of(spec.mechanics, rules),
        price=_price(spec.price, rules),
        features=features_of(spec.mechanics),
        idle_words="" if spec.mechanics else spec.description,
    )


def race_card(spec: specs.RaceSpec, viewer: Viewer) -> Card:
    rules = viewer.house_rules
    traits = tuple(
        Detail(mechanics_text(trait.mechanics, rules), trait.name, trait.description)
        for trait in spec.traits
    )
    features = features_of(mechanic for trait in spec.traits for mechanic in trait.mechanics)
    price = _price(spec.price, rules)
    idle = [trait.description for trait in spec.traits if not trait.mechanics]
    idle += [] if features else [spec.description]
    return Card(
        spec.name,
        spec.description,
        traits,
        price=price,
        features=features,
        idle_words=" ".join(idle),
    )


def profession_card(spec: specs.ProfessionSpec, viewer: Viewer) -> Card:
    labels = group_labels(viewer)
    lines = {
        _("Skills"): ", ".join(f"{skill.name} {skill.value}" for skill in spec.skills),
        _("Specialty"): spec.specialty,
        _("Every weapon skill"): str(spec.all_weapons or ""),
        _("Groups of spells"): ", ".join(labels.get(name, name) for name in spec.spell_groups),
        _("Schools of magic"): _names(viewer, "school", spec.schools),
        _("Suggested gear"): _names(viewer, THING.name, spec.kit),
    }
    features = {f"skill:{fold(skill.name)}" for skill in spec.skills}
    features |= {f"casts:{spec.casts}", f"fights:{bool(spec.all_weapons)}"}
    return Card(
        spec.name,
        spec.description,
        tuple(Detail(text, label) for label, text in lines.items() if text),
        tags=(_("Casts spells"),) if spec.casts else (),
        features=frozenset(features),
    )


def skill_card(spec: specs.SkillSpec, viewer: Viewer) -> Card:
    rules = viewer.house_rules
    perks = tuple(
        Detail(mechanics_text(perk.mechanics, rules), _("From %(n)s up") % {"n": perk.from_value})
        for perk in spec.perks
    )
    tags = (str(SKILL_KINDS[spec.kind]), *([stat_name(spec.stat, rules)] if spec.stat else []))
    features = features_of(mechanic for perk in spec.perks for mechanic in perk.mechanics)
    features |= {f"kind:{spec.kind}", f"tied:{spec.stat}"}
    return Card(spec.name, spec.description, perks, tags, features=features)


def thing_card(spec: specs.ThingSpec, viewer: Viewer) -> Card:
    rules = viewer.house_rules
    details = [Detail(does)] if (does := thing_text(spec, rules, secrets=viewer.is_gm)) else []
    if spec.skill:
        details.append(Detail(spec.skill, _("Skill")))
    tags = [] if spec.kind is specs.ThingKind.OTHER else [str(THING_KINDS[spec.kind])]
    features = {
        f"kind:{spec.kind}:{spec.consumable}",
        *features_of(without_secrets(spec.mechanics)),
    }
    if spec.damage:
        features |= {f"damage:{round(spec.damage.mean)}", f"weapon:{fold(spec.skill)}"}
    if spec.ac:
        features |= {f"ac:{spec.ac}", f"ac:{spec.ac + 1}"}  # neighbours share one
    return Card(
        spec.name,
        spec.description,
        tuple(details),
        (*tags, _("Used up")) if spec.consumable else tuple(tags),
        coins_text(spec.price, rules),
        frozenset(features),
        idle_words="" if details else spec.description,
    )


def condition_card(spec: specs.ConditionSpec, viewer: Viewer) -> Card:
    details = details_of(spec.mechanics, viewer.house_rules)
    is_instant = spec.mechanics and not needs_duration(spec.mechanics)
    tags = () if is_instant else (duration_text(spec.duration),)
    return Card(spec.name, spec.description, details, tags, features=features_of(spec.mechanics))


def details_of(mechanics: Iterable[Mechanic], rules: HouseRules) -> tuple[Detail, ...]:
    return tuple(Detail(text) for one in mechanics if (text := mechanic_text(one, rules)))


def features_of(mechanics: Iterable[Mechanic]) -> frozenset[str]:
    """Returns tags for finding similar entries: each mechanic's sort, and what it touches."""
    return frozenset(feature for mechanic in mechanics for feature in _features(mechanic))


def _features(mechanic: Mechanic) -> Iterator[str]:
    match mechanic:
        case m.ChangeStat(what, by) | m.ChangeNumber(what, by):
            yield from (f"{mechanic.kind}:{by > 0}", f"{what}:{by > 0}")
        case m.ChangeSkill(skill, by) | m.GrantSkill(skill, by):
            yield from (mechanic.kind, f"skills:{by > 0}", f"skill:{fold(skill)}")
        case m.Resistance(damage_type, degree):
            yield from (f"weak:{degree is m.Degree.VULNERABLE}", f"type:{damage_type}")
        case Power(when, then):
            yield from (f"when:{when}", *features_of(then))
        case _:
            yield mechanic.kind


def _price(price: specs.Price, rules: HouseRules) -> str:
    return ", ".join(mechanic_text(change, rules) for change in price) or _("no points")


def _names(viewer: Viewer, kind: str, keys: tuple[Key, ...]) -> str:
    return ", ".join(names_of(viewer, kind, keys).values())
