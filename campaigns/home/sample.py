"""The sample campaign, built by playing real actions. Each app adds its steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.accounts.actions import accounts
from campaigns.accounts.models import Person
from campaigns.core.act import Intent
from campaigns.core.hooks import Hook
from campaigns.home.actions import found_campaign
from campaigns.members.actions import members
from campaigns.members.models.members import Invite, Member
from campaigns.rules.dice import RandomRoller, Roller, ScriptedRoller
from campaigns.rules.names import Key, new_key, numbered


@dataclass(frozen=True)
class Sample:
    gm: Member
    players: tuple[Member, ...]
    made: dict[str, Key] = field(default_factory=dict)  # what one step leaves for the next
    roller: Roller = field(default_factory=lambda: RandomRoller(Random(1)))

    def by(self, member: Member, dice: Sequence[int] | None = None) -> Intent:
        return Intent(member, roller=self.roller if dice is None else ScriptedRoller(dice))


sample_steps: Hook[Callable[[Sample], None]] = Hook()


@transaction.atomic
def make_sample(person: Person, language: str, repeat_key: str = "") -> Member:
    """Builds a sample. Steps run in the campaign's language, so they can use gettext."""
    with translation.override(language):
        name = _("The Road to Ravenford")
        gm = found_campaign(
            person, name, language, repeat_key=repeat_key or new_key(), is_sample=True
        )
        if Member.objects.filter(campaign=gm.campaign).count() > 1:
            return gm
        link = members.invite(Intent(gm)).result
        token = Invite.objects.get(campaign=gm.campaign, key=link).token
        names = (_("Anna"), _("Boris"), _("Vera"), _("Gleb"))
        # Their accounts must not take the names of the real Anna and Boris.
        players = tuple(members.join(stand_in(f"Sample {name}"), token, name) for name in names)
        members.revoke_invite(Intent(gm), link)
        sample = Sample(gm, players)
        for step in sample_steps:
            step(sample)
    return gm


def stand_in(name: str) -> Person:
    """Registers an account with no password, under a name that nobody has."""
    number = 1
    while True:
        try:
            return accounts.register(name if number == 1 else numbered(name, number), None, "")
        except accounts.NameTaken:
            number += 1
