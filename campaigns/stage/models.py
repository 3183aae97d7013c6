"""What the GM has shown, and each occasion of showing it."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.core.models import Record
from campaigns.rules.names import MAX_NAME
from campaigns.stage.backdrops.choices import Backdrop


class Handout(Record):
    """Holds a copy of what was shown, so that a later change to its source reveals nothing."""

    name = models.CharField(max_length=MAX_NAME, blank=True)
    text = models.TextField(blank=True)
    picture = models.FileField(blank=True)
    face = models.SlugField(blank=True, db_index=False, help_text="Stands in for a picture.")
    source = models.CharField(max_length=120, blank=True, help_text="As `kind/key`, for the GM.")
    digest = models.SlugField(db_index=False, help_text="The same for the same content.")

    in_game = False

    def __str__(self) -> str:
        return self.name


class Showing(Record):
    """The latest one to everyone is the scene. With no handout and no backdrop, it clears that."""

    handout = models.ForeignKey(Handout, models.CASCADE, null=True, related_name="+")
    backdrop = models.CharField(max_length=16, choices=Backdrop, blank=True)
    readers = ArrayField(models.SlugField(), default=list, help_text="Members, unless to all.")

    in_game = False

    @property
    def is_public(self) -> bool:
        return not self.readers

    @property
    def is_empty(self) -> bool:
        return not (self.handout_id or self.backdrop)

    @property
    def title(self) -> str:
        return self.handout.name if self.handout else self.get_backdrop_display()
