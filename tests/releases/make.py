"""Keeps the sample campaign as this release stores it, in a new folder named for its version."""

import os
import tomllib
from pathlib import Path

import django

from tests.config.machines import PROJECT, Machine
from tests.database import leave_real_data_alone

version = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
folder = Path(__file__).parent / version.rpartition(".")[0]
folder.mkdir()  # fails for a release that is already kept

leave_real_data_alone()
with Machine() as machine:
    machine.play("--demo").stop()
    os.environ.update(HEARTHSIDE_DATA=str(machine.data), DJANGO_SETTINGS_MODULE="config.settings")
    django.setup()

    from django.conf import settings
    from django.contrib.sessions.models import Session

    from campaigns.core.act import Intent
    from campaigns.journal.actions.overruling import overrule_roll
    from campaigns.members.models.members import Member, Role
    from campaigns.pictures.storage import read_picture
    from campaigns.rules.dice import Dice
    from campaigns.world.models import Page, PageKind
    from characters.party.actions.giving import give_healing
    from characters.sheets.actions.ownership import set_portrait
    from characters.sheets.models import Sheet
    from combat.companions.actions import give_companion
    from tests.cast import Table
    from tests.characters.heroes import photo

    settings.ALLOWED_HOSTS.append("testserver")
    table = Table.around(Member.objects.get(role=Role.GM))
    gm, mage = table.gm.member, Sheet.objects.get(name="Eldarin")
    # What the sample lacks: a companion, a picture, and a roll that was overruled.
    give_companion(Intent(gm), mage.key, "ghoul", "Morsel")
    set_portrait(Intent(mage.player), mage.key, read_picture(photo().read()))
    healed = give_healing(Intent(gm), [mage.key], Dice.parse("1d4"))
    overrule_roll(Intent(gm), healed.number, [1])

    (folder / "campaign.zip").write_bytes(table.gm.get("export_campaign").content)
    (folder / "character.json").write_bytes(table.gm.get("export_character", mage.key).content)
    adventure = Page.objects.get(kind=PageKind.ADVENTURE)
    (folder / "adventure.zip").write_bytes(table.gm.get("export_adventure", adventure.key).content)
    Session.objects.all().delete()
    machine.succeed("backup", folder / "backup.zip")
