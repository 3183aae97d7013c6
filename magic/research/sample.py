"""The sample campaign's mage, in the middle of research."""

from django.utils.translation import gettext as _

from campaigns.home.sample import Sample
from characters.pauses.actions.pauses import close_pause, open_pause
from characters.pauses.models import PauseKind
from characters.rules.durations import Duration, Span
from characters.rules.mechanics import Words
from magic.research.actions.topics import add_points, declare_topic, go_on, research
from magic.research.actions.verdicts import give_verdict
from magic.rules.research import PointSource, ResearchOutcome
from magic.rules.specs import Aim, SpellGroup, SpellSpec


def add_research(sample: Sample) -> None:
    """Gives the mage a topic that goes on after a restricted result, and a second, new one."""
    gm, player, mage = sample.gm, sample.players[2], sample.made["mage"]

    def try_at_a_rest(topic: str, face: int) -> None:
        rest = open_pause(sample.by(gm), PauseKind.REST).result
        research(sample.by(player, [face]), topic)
        close_pause(sample.by(gm), rest)

    wish = _("To fly like a raven, as high and as long as I please.")
    flight = declare_topic(sample.by(player), mage, _("Flight"), wish).result
    try_at_a_rest(flight, 14)
    try_at_a_rest(flight, 2)
    glide = SpellSpec(
        _("Raven's glide"),
        _("It is flight in every respect but the upward one."),
        school="elements",
        group=SpellGroup.UTILITY.value,
        level=1,
        cost=2,
        aim=Aim.SELF,
        mechanics=(Words(_("Glides down from any height, unhurt")),),
        duration=Duration(Span.MINUTES, 10),
    )
    note = _("Only downwards, for now.")
    give_verdict(sample.by(gm), flight, ResearchOutcome.RESTRICTED, glide, note=note)
    go_on(sample.by(player), flight)
    try_at_a_rest(flight, 9)
    add_points(sample.by(gm), flight, 3, PointSource.TEACHER, _("an old raven at the ford"))
    wish = _("A ball of fire that burns my foes and flows around my friends.")
    declare_topic(sample.by(player), mage, _("Polite fire"), wish)
