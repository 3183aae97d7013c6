"""The pages of the world, and their pictures."""

from typing import Annotated

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils.translation import pgettext_lazy
from pydantic import Field

from campaigns.core.models import Record
from campaigns.rules.names import MAX_NAME
from campaigns.stage.backdrops.choices import Backdrop

MAX_REWARD = 1_000_000

Reward = Annotated[int, Field(ge=0, le=MAX_REWARD)]


class PageKind(models.TextChoices):
    QUEST = "quest", pgettext_lazy("page", "Quest")
    PLACE = "place", pgettext_lazy("page", "Place")
    PERSON = "person", pgettext_lazy("page", "Person")
    LEGEND = "legend", pgettext_lazy("page", "Legend")
    ADVENTURE = "adventure", pgettext_lazy("page", "Adventure")
    SCENE = "scene", pgettext_lazy("page", "Scene")
    TABLE = "table", pgettext_lazy("page", "Table")


INNER_KINDS = [(kind.value, kind.label) for kind in PageKind if kind != PageKind.ADVENTURE]


class QuestOutcome(models.TextChoices):
    OPEN = "open", pgettext_lazy("quest", "Under way")
    DONE = "done", pgettext_lazy("quest", "Done")
    FAILED = "failed", pgettext_lazy("quest", "Failed")


ICONS = {
    PageKind.QUEST: "quest",
    PageKind.PLACE: "pin",
    PageKind.PERSON: "person",
    PageKind.LEGEND: "book",
    PageKind.ADVENTURE: "map",
    PageKind.SCENE: "door",
    PageKind.TABLE: "dice",
}


class Page(Record):
    """Of a scene, `text` is read aloud and `secret` is the GM's notes."""

    kind = models.CharField(max_length=16, choices=PageKind)
    name = models.CharField(max_length=MAX_NAME)
    former_names = ArrayField(models.CharField(max_length=MAX_NAME), default=list)
    text = models.TextField(blank=True)
    secret = models.TextField(blank=True, help_text="The GM's part.")
    public = models.BooleanField(default=False)
    readers = ArrayField(models.SlugField(), default=list, help_text="Members, unless public.")
    reward = models.PositiveIntegerField(default=0, help_text="XP, for a quest.")
    outcome = models.CharField(max_length=8, choices=QuestOutcome, default=QuestOutcome.OPEN)
    backdrop = models.CharField(max_length=16, choices=Backdrop, blank=True, default="")
    parent = models.ForeignKey("self", models.CASCADE, null=True, default=None, related_name="+")
    adventure = models.ForeignKey(
        "self", models.CASCADE, null=True, default=None, related_name="+", help_text="At the top."
    )
    position = models.PositiveIntegerField(default=0, help_text="Among those of one parent.")
    visited = models.BooleanField(default=False)
    current = models.BooleanField(default=False, help_text="The party is here.")

    outside_game = frozenset(
        {"kind", "name", "former_names", "text", "secret", "public", "readers", "reward"}
        | {"backdrop", "parent", "adventure", "position"}
    )

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            models.CheckConstraint(condition=Q(kind__in=PageKind.values), name="page_kind"),
            models.CheckConstraint(
                condition=Q(outcome__in=QuestOutcome.values), name="page_outcome"
            ),
            models.CheckConstraint(
                condition=Q(parent=None, adventure=None)
                | Q(parent__isnull=False, adventure__isnull=False) & ~Q(kind=PageKind.ADVENTURE),
                name="page_nesting",
            ),
            models.UniqueConstraint("campaign", condition=Q(current=True), name="page_current"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def icon(self) -> str:
        return ICONS[PageKind(self.kind)]

    @property
    def scope(self) -> int | None:
        """Returns the id of the adventure that this page is, or is part of."""
        return self.pk if self.is_adventure else self.adventure_id

    @property
    def is_adventure(self) -> bool:
        return self.kind == PageKind.ADVENTURE

    @property
    def is_scene(self) -> bool:
        return self.kind == PageKind.SCENE

    @property
    def is_place(self) -> bool:
        return self.kind == PageKind.PLACE

    @property
    def is_quest(self) -> bool:
        return self.kind == PageKind.QUEST


class Illustration(Record):
    page = models.ForeignKey(Page, models.CASCADE, related_name="+")
    file = models.FileField()
    caption = models.CharField(max_length=MAX_NAME, blank=True)
    secret = models.BooleanField(default=False, help_text="It belongs to the GM's part.")

    in_game = False
