"""The sample campaign of `play --demo`, and the links into it."""

from django.db import transaction

from campaigns.accounts.actions.accounts import demo_link
from campaigns.core.viewer import seats
from campaigns.home.sample import make_sample, stand_in
from campaigns.members.models.members import Member, Role
from campaigns.quotas.models import Quotas


def demo_links() -> list[tuple[str, str]]:
    """A label and a path for each seat. No link ever opens an account that has a password."""
    stand_ins = seats().filter(campaign__is_sample=True, person__password__startswith="!")
    gm = stand_ins.filter(role=Role.GM).order_by("pk").first()
    gm = gm or _new_sample()
    return [
        ("GM" if member == gm else f"Player {member.name}", demo_link(member.person))
        for member in stand_ins.filter(campaign=gm.campaign).order_by("pk")
        if member.person
    ]


@transaction.atomic
def _new_sample() -> Member:
    """The host asks for it, so the choice of who may start campaigns does not stand in its way."""
    person = stand_in("Sample GM")
    Quotas.objects.get_or_create(pk=Quotas.ONLY)[0].founders.add(person)
    return make_sample(person, "en")
