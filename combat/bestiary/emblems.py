"""The emblems as the bestiary offers and shows them."""

from django.utils.translation import pgettext_lazy

from campaigns.faces.queries import ShownFace, emblem_face
from campaigns.library.kinds import Listed
from combat.rules.creatures import CreatureSpec

# In the order of the editor.
EMBLEM_NAMES = {
    "wolf": pgettext_lazy("emblem", "Wolf"),
    "bear": pgettext_lazy("emblem", "Bear"),
    "boar": pgettext_lazy("emblem", "Boar"),
    "rat": pgettext_lazy("emblem", "Rat"),
    "cat": pgettext_lazy("emblem", "Cat"),
    "horse": pgettext_lazy("emblem", "Horse"),
    "bat": pgettext_lazy("emblem", "Bat"),
    "bird": pgettext_lazy("emblem", "Bird"),
    "snake": pgettext_lazy("emblem", "Snake"),
    "toad": pgettext_lazy("emblem", "Toad"),
    "lizard": pgettext_lazy("emblem", "Lizard"),
    "spider": pgettext_lazy("emblem", "Spider"),
    "beetle": pgettext_lazy("emblem", "Beetle"),
    "kraken": pgettext_lazy("emblem", "Kraken"),
    "person": pgettext_lazy("emblem", "Commoner"),
    "guard": pgettext_lazy("emblem", "Guard"),
    "knight": pgettext_lazy("emblem", "Knight"),
    "bandit": pgettext_lazy("emblem", "Bandit"),
    "warlock": pgettext_lazy("emblem", "Warlock"),
    "shaman": pgettext_lazy("emblem", "Shaman"),
    "goblin": pgettext_lazy("emblem", "Goblin"),
    "orc": pgettext_lazy("emblem", "Orc"),
    "ogre": pgettext_lazy("emblem", "Ogre"),
    "troll": pgettext_lazy("emblem", "Troll"),
    "giant": pgettext_lazy("emblem", "Giant"),
    "skull": pgettext_lazy("emblem", "Skeleton"),
    "corpse": pgettext_lazy("emblem", "Corpse"),
    "ghoul": pgettext_lazy("emblem", "Ghoul"),
    "wight": pgettext_lazy("emblem", "Wight"),
    "ghost": pgettext_lazy("emblem", "Ghost"),
    "vampire": pgettext_lazy("emblem", "Vampire"),
    "lich": pgettext_lazy("emblem", "Lich"),
    "werewolf": pgettext_lazy("emblem", "Werewolf"),
    "imp": pgettext_lazy("emblem", "Imp"),
    "domovoi": pgettext_lazy("emblem", "Domovoi"),
    "hag": pgettext_lazy("emblem", "Hag"),
    "hut": pgettext_lazy("emblem", "Hut on hen’s legs"),
    "rusalka": pgettext_lazy("emblem", "Rusalka"),
    "leshy": pgettext_lazy("emblem", "Leshy"),
    "sun": pgettext_lazy("emblem", "Sun"),
    "eye": pgettext_lazy("emblem", "Eye"),
    "idol": pgettext_lazy("emblem", "Idol"),
    "flame": pgettext_lazy("emblem", "Flame"),
    "slime": pgettext_lazy("emblem", "Slime"),
    "wyvern": pgettext_lazy("emblem", "Wyvern"),
    "dragon": pgettext_lazy("emblem", "Dragon"),
    "hydra": pgettext_lazy("emblem", "Hydra"),
    "claws": pgettext_lazy("emblem", "Claws"),
}


def creature_face(entry: Listed[CreatureSpec]) -> ShownFace:
    return emblem_face(entry.spec.shown_emblem(entry.key))
