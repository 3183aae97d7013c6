"""A fight, under way or past. Its fighters are sheets, named by key in its order."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.core.fields import value_field
from campaigns.core.models import Record
from campaigns.rules.facts import Secrecy
from campaigns.rules.names import Key
from combat.rules.order import Order
from combat.rules.plans import TurnPlan
from combat.rules.scores import Score
from combat.rules.treasure import Treasure


class FoesShown(models.TextChoices):
    NUMBERS = Secrecy.OPEN.value, _("Exact numbers")
    WORDS = Secrecy.WORDS.value, _("Health in words")
    NOTHING = Secrecy.NAME.value, _("Names only")


class Fight(Record):
    order = value_field(Order, default=Order)
    foes_shown = models.CharField(max_length=8, choices=FoesShown, default=FoesShown.WORDS)
    scores = value_field(tuple[Score, ...], default=tuple)
    # By fighter: the attack that they last made, and its target.
    habits = value_field(tuple[tuple[Key, Key, Key], ...], default=tuple)
    # Deeds chosen ahead. They are no part of the game, so no undo brings one back.
    plans = value_field(tuple[TurnPlan, ...], default=tuple)
    # What its encounters own. Only the GM sees it, in the dialog of loot.
    treasure = value_field(Treasure, default=Treasure)
    clock = models.PositiveBigIntegerField(help_text="The campaign's, as it began.")
    first_entry = models.PositiveBigIntegerField()
    last_entry = models.PositiveBigIntegerField(null=True, help_text="Null while it is on.")

    outside_game = frozenset({"plans"})
    former_columns = frozenset({"last_played"})

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(last_entry=None), name="one_fight_at_a_time"
            ),
            models.CheckConstraint(
                condition=Q(foes_shown__in=FoesShown.values), name="fight_foes_shown"
            ),
        ]

    @property
    def is_over(self) -> bool:
        return self.last_entry is not None

    @property
    def due_plan(self) -> TurnPlan | None:
        """Returns the plan for the present turn, unless it has been handed back."""
        turn = (self.order.acting, self.order.round)
        due = (one for one in self.plans if (one.deed.actor, one.round) == turn)
        return next((one for one in due if not one.handed_back), None)

    @property
    def keys(self) -> list[Key]:
        return [place.key for place in self.order.places]
