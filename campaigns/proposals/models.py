"""What a player asks of the GM, and the thread in which the two bargain over it."""

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from campaigns.core.models import Record
from campaigns.members.models.members import Member


class State(models.TextChoices):
    DRAFT = "draft", pgettext_lazy("proposal", "Draft")
    PENDING = "pending", pgettext_lazy("proposal", "Waits for the GM")
    RETURNED = "returned", pgettext_lazy("proposal", "Changes asked")
    COUNTERED = "countered", pgettext_lazy("proposal", "Counter-offer")
    APPROVED = "approved", pgettext_lazy("proposal", "Approved")
    REJECTED = "rejected", pgettext_lazy("proposal", "Rejected")
    WITHDRAWN = "withdrawn", pgettext_lazy("proposal", "Withdrawn")


OPEN = (State.PENDING, State.RETURNED, State.COUNTERED)


class Move(models.TextChoices):
    SUBMIT = "submit", pgettext_lazy("thread", "proposes")
    REVISE = "revise", pgettext_lazy("thread", "sends a new version")
    COUNTER = "counter", pgettext_lazy("thread", "makes a counter-offer")
    RETURN = "return", pgettext_lazy("thread", "asks for changes")
    APPROVE = "approve", pgettext_lazy("thread", "approves")
    ACCEPT = "accept", pgettext_lazy("thread", "accepts the counter-offer")
    REJECT = "reject", pgettext_lazy("thread", "rejects")
    WITHDRAW = "withdraw", pgettext_lazy("thread", "withdraws the proposal")
    COMMENT = "comment", pgettext_lazy("thread", "writes")


class Proposal(Record):
    kind = models.SlugField(db_index=False)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    subject = models.SlugField(blank=True, db_index=False, help_text="The key of its sheet.")
    entry = models.SlugField(
        blank=True, db_index=False, help_text="The library entry that it asks for, or became."
    )
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    stored = models.JSONField(null=True, help_text="The version on the table.")
    # Random, since a number would come round again after an undo, on another text.
    version = models.SlugField(blank=True, db_index=False, help_text="What a decision names.")
    # Beside the keys of the stored wish it has "note", the word to the GM that will go with it.
    draft = models.JSONField(null=True, help_text="As its author saved it before sending it.")

    outside_game = frozenset({"draft"})

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            models.CheckConstraint(condition=Q(state__in=State.values), name="proposal_state"),
            models.CheckConstraint(
                condition=Q(stored__isnull=False) | Q(state=State.DRAFT, draft__isnull=False),
                name="proposal_has_text",
            ),
        ]
        indexes = [models.Index(fields=["campaign", "state"], name="proposals_by_state")]

    @property
    def is_open(self) -> bool:
        return self.state in OPEN


class Remark(Record):
    """Records one turn of a proposal's thread. It never changes."""

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="+")
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    move = models.CharField(max_length=10, choices=Move)
    text = models.TextField(blank=True)
    stored = models.JSONField(null=True, help_text="The version that it put on the table.")
    at = models.DateTimeField(default=timezone.now)
