"""Which emblem suits a creature, going by the words of its name and by its tags."""

import re
from functools import lru_cache

from campaigns.rules.names import fold
from characters.rules.powers.results import Tag
from characters.rules.powers.tags import tag_keys
from characters.rules.sheet import Listing

UNKNOWN_KIND = "claws"

# Each emblem with the words that call for it. `*` stands for any ending. The first emblem that
# fits wins, so kinds come before callings: a goblin chief is a goblin, and a giant rat a rat.
_WORDS = {
    "hut": "yaga hut яга яги избушк*",
    "lich": "lich koschei deathless кощей кащей лич",
    "bat": "bat stirge нетопыр* летуч*",
    "vampire": "vampire upyr вампир* упыр* вурдалак*",
    "ghost": (
        "ghost* spectre specter wraith phantom banshee shade shadow wisp "
        "призра* привидени* тень морок"
    ),
    "skull": "skelet* skull скелет* череп костяк",
    "corpse": "zombie corpse mummy dead зомби мертве* мумия труп",
    "ghoul": "ghoul ghast трупоед* гуль",
    "wight": "wight draugr revenant умертви* драугр*",
    "werewolf": "werewol* volkolak lycanthrope gnoll волколак* оборот* гнолл*",
    "hydra": "hydra gorynych chimera гидра горыныч химера",
    "wyvern": "wyvern cockatrice gargoyle виверн* горгуль*",
    "dragon": "dragon drake wyrm zmey дракон* змей",
    "spider": "spider ettercap паук* паучи*",
    "beetle": "beetle ant centipede scorpion wasp insect crab жук* мурав* скорпион* оса краб*",
    "rat": "rat wererat mouse weasel крыс* мышь",
    "snake": "snake adder viper serpent cobra python naga worm змея гадюк* кобра удав полоз черв*",
    "toad": "toad frog vodyanoy millpond жаба лягуш* водяной омут*",
    "lizard": (
        "lizard* crocodile basilisk kobold salamander troglodyte ящер* крокодил* василиск* кобольд*"
    ),
    "kraken": "kraken octopus squid aboleth кракен* спрут* осьминог*",
    "bird": (
        "bird raven crow eagle hawk owl vulture harpy roc griffon nightingale "
        "птиц* ворон ворона орел сова гарпия грифон* соловей"
    ),
    "boar": "boar wereboar pig hog кабан* вепр* свинья",
    "bear": "bear owlbear werebear медвед* шатун",
    "cat": "cat lion tiger panther lynx leopard кот кошка лев тигр* рысь пантера",
    "horse": "horse warhorse pony mule unicorn pegasus centaur конь лошадь пони единорог* кентавр*",
    "wolf": (
        "wolf wolves worg warg dog hound mastiff jackal hyena fox pack "
        "волк* волчи* варг* пес собак* лиса стаи"
    ),
    "slime": "slime ooze jelly pudding gelatinous слиз* студень",
    "shaman": "shaman druid шаман* друид* волхв*",
    "goblin": "goblin hobgoblin bugbear гоблин* хобгоблин*",
    "orc": "orc ork орк орки",
    "troll": "troll тролл*",
    "ogre": "ogre ettin oni людоед* огр огры",
    "idol": "idol golem statue истукан* идол* голем* статуя",
    "eye": "likho cyclops eye лихо циклоп* око глаз",
    "imp": "imp devil demon fiend anchutka quasit бес бесенок черт чертенок демон* анчутк*",
    "domovoi": "domovoi brownie gnome dwarf домовой банник* гном* дварф*",
    "hag": "hag witch crone kikimora ведьма карга кикимор*",
    "rusalka": "rusalka mermaid merfolk siren nymph nixie dryad русалк* мавк* сирена нимфа дриада",
    "leshy": "leshy treant tree леший лесовик* древень дерево",
    "sun": "midday poludnitsa angel полудниц* ангел*",
    "giant": "giant titan великан* гигант исполин",
    "flame": "fire flame elemental efreeti огонь огнен* пламя элементал*",
    "warlock": (
        "warlock wizard mage archmage sorcer* necromancer cultist priest "
        "чернокнижни* колдун* маг чароде* некромант* жрец"
    ),
    "knight": "knight paladin champion armor armour рыцар* паладин* витяз*",
    "bandit": (
        "bandit brigand robber thief thug assassin pirate spy "
        "разбойни* бандит* вор атаман* убийца пират*"
    ),
    "guard": "guard* soldier watchman veteran archer captain страж* солдат* воин дружинни* лучни*",
    "person": "commoner peasant villager merchant noble man woman крестьян* купец мужик человек",
    "claws": "",
}
EMBLEMS = tuple(_WORDS)
_BY_TAG = {
    "undead": "skull",
    "dragon": "dragon",
    "giant": "giant",
    "construct": "idol",
    "plant": "leshy",
    "spirit": "imp",
    "person": "person",
}
_PATTERNS = {
    emblem: re.compile(rf"\b(?:{'|'.join(words.split())})s?\b".replace("*", r"\w*"))
    for emblem, words in _WORDS.items()
    if words
}


def emblem_of(name: str, listing: Listing) -> str:
    """Returns the chosen emblem, or else goes by the name, the entry's key and the tags in turn."""
    if listing.emblem in _WORDS:
        return listing.emblem
    if named := _named(name) or (listing.origin and _named(listing.origin.key)):
        return named
    tags = tag_keys(one.tag for one in listing.mechanics if isinstance(one, Tag))
    return next((emblem for tag, emblem in _BY_TAG.items() if tag in tags), UNKNOWN_KIND)


@lru_cache(maxsize=2048)
def _named(name: str) -> str | None:
    folded = fold(name)
    return next((emblem for emblem, words in _PATTERNS.items() if words.search(folded)), None)
