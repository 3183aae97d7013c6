"""A level 5 mage as he stands on paper."""

from campaigns.proposals.actions.proposals import approve
from campaigns.proposals.models import Proposal

ILYA = {
    "name": "Ilya", "race": "elf", "profession": "Mage", "specialty": "magic lore",
    "strength": 9, "dexterity": 15, "wisdom": 12, "constitution": 11, "intelligence": 17,
    "level": 5, "xp": 6000, "coins": 137, "max_hp": 26, "hp": 19, "max_mana": 41, "mana": 30,
    "skills": "staff 4\nmagic lore 9\nлазание 4",
    "things": "3 torches\nWand of wasps (2 charges)\nstaff +1\nAmulet of dexterity\n50 ft rope",
    "traits": "Deep well\nScaly skin: +1 AC, immune to poison",
    "spells": "Fireball\nIce needle: 2d6 cold, level 3, 4 mana",
    "research": "Walk on water 3",
    "companions": "Grey: wolf",
}  # fmt: skip


def approved(table, key):
    table.gm.does(approve, key, Proposal.objects.get(key=key).version)
