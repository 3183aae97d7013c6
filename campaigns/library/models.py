"""A campaign's library: races, things, spells, creatures and every other kind."""

from django.db import models

from campaigns.core.models import Record
from campaigns.members.models.members import Member
from campaigns.rules.names import MAX_NAME


class LibraryEntry(Record):
    """Holds the latest revision. A sheet keeps its own copy of the one that it took."""

    kind = models.SlugField(db_index=False)
    name = models.CharField(max_length=MAX_NAME)
    folded = models.TextField()
    revision = models.PositiveIntegerField(default=1)
    stored = models.JSONField(help_text="The spec, as its kind's codec writes it.")
    author = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    hidden = models.BooleanField(default=False, help_text="Only the GM finds it.")
    archived = models.BooleanField(default=False)
    starter_taken = models.SlugField(
        default="", blank=True, db_index=False, help_text="The starter version's fingerprint."
    )
    picture = models.FileField(blank=True, default="")

    outside_game = frozenset({"picture"})

    class Meta:
        constraints = [
            # A key is unique within its kind: "sword" may name both a skill and a thing.
            models.UniqueConstraint("campaign", "kind", "key", name="one_key_a_kind"),
            models.UniqueConstraint("campaign", "kind", "folded", name="one_name_a_kind"),
        ]

    def __str__(self) -> str:
        return self.name
