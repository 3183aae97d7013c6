"""What the host allows on this server."""

from django.db import models

from campaigns.accounts.models import Person


class Quotas(models.Model):
    """Holds the limits in at most one row. No row, or an empty number, means no limit."""

    ONLY = 1

    anyone_may_start = models.BooleanField(default=True)
    founders = models.ManyToManyField(Person, related_name="+", help_text="Unless anyone may.")
    campaigns_each = models.PositiveIntegerField(null=True, help_text="That a person may start.")
    megabytes_each = models.PositiveIntegerField(null=True, help_text="That a campaign may store.")

    def __str__(self) -> str:
        return "quotas"

    @classmethod
    def current(cls) -> "Quotas":
        return cls.objects.filter(pk=cls.ONLY).first() or cls(pk=cls.ONLY)
