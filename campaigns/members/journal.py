"""What the journal says of a campaign's members."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class MemberJoined(Fact):
    name: str


@wording(MemberJoined, Topic.TABLE)
def _joined(fact: MemberJoined, reader: Reader) -> str:
    return _("%(name)s joins the table.") % {"name": fact.name}


@dataclass(frozen=True, slots=True)
class MemberLeft(Fact):
    name: str


@wording(MemberLeft, Topic.TABLE)
def _left(fact: MemberLeft, reader: Reader) -> str:
    return _("%(name)s leaves the table.") % {"name": fact.name}


@dataclass(frozen=True, slots=True)
class RoleChanged(Fact):
    name: str
    is_gm: bool


@wording(RoleChanged, Topic.TABLE)
def _role_changed(fact: RoleChanged, reader: Reader) -> str:
    sentence = _("%(name)s is now a GM.") if fact.is_gm else _("%(name)s is now a player.")
    return sentence % {"name": fact.name}


@dataclass(frozen=True, slots=True)
class MemberRenamed(Fact):
    before: str
    name: str


@wording(MemberRenamed, Topic.TABLE)
def _member_renamed(fact: MemberRenamed, reader: Reader) -> str:
    return _("%(before)s is now called %(name)s.") % {"before": fact.before, "name": fact.name}
