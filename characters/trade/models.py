"""Merchants and their stock, offers that wait for an answer, and the party's stash."""

from django.db import models
from django.db.models import F, Q

from campaigns.core.fields import value_field
from campaigns.core.models import Record
from campaigns.rules.names import MAX_NAME
from characters.rules.sheet import Origin, Thing
from characters.rules.specs import ThingSpec
from characters.sheets.models import Sheet


class Merchant(Record):
    """The GM speaks for a merchant, whose purse has no bottom."""

    name = models.CharField(max_length=MAX_NAME)
    description = models.TextField(blank=True)
    is_open = models.BooleanField(default=False, help_text="Players know only an open one.")
    sells_at_list = models.BooleanField(default=True, help_text="With no word from the GM.")
    picture = models.FileField(blank=True, default="")

    outside_game = frozenset({"description", "picture"})

    def __str__(self) -> str:
        return self.name


class Ware(Record):
    merchant = models.ForeignKey(Merchant, models.CASCADE, related_name="+")
    spec = value_field(ThingSpec)
    origin = value_field(Origin | None, null=True, default=None)
    price = models.PositiveIntegerField(help_text="The list price of one.")
    quantity = models.PositiveIntegerField(null=True, help_text="Null when there is no end to it.")

    def __str__(self) -> str:
        return self.spec.name


class Lapse(models.TextChoices):
    """Why an offer can no longer be taken up."""

    SOLD_OUT = "sold_out"
    TOO_FEW = "too_few"
    OFF_SALE = "off_sale"
    NOT_TRADING = "not_trading"
    PARTED_WITH = "parted_with"
    CHANGED = "changed"
    SELLER_GONE = "seller_gone"
    BUYER_GONE = "buyer_gone"


class Offer(Record):
    """An offer between `sheet` and either a merchant or a friend.

    Its terms never change: a counter-offer is a new row, so a key names the terms that were seen.
    One that has `lapsed` stays only to tell its players why.
    """

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    merchant = models.ForeignKey(Merchant, models.CASCADE, null=True, related_name="+")
    friend = models.ForeignKey(Sheet, models.CASCADE, null=True, related_name="+")
    selling = models.BooleanField(help_text="Whether `sheet` parts with the goods, or pays.")
    # Its key is that of the seller's ware or stack. A gift of coins has no goods.
    goods = value_field(Thing | None, null=True, default=None)
    price = models.PositiveIntegerField(help_text="For all the goods.")
    earlier = value_field(tuple[int, ...], default=tuple)
    waits_for_sheet = models.BooleanField(default=False)
    lapsed = models.CharField(max_length=12, choices=Lapse, blank=True, default="")

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            models.CheckConstraint(
                condition=Q(merchant__isnull=True) ^ Q(friend__isnull=True),
                name="offer_has_one_other_side",
            ),
            models.CheckConstraint(condition=~Q(friend=F("sheet")), name="offer_is_to_another"),
        ]

    @property
    def other(self) -> Sheet | Merchant:
        side = self.merchant or self.friend
        assert side
        return side

    @property
    def seller(self) -> Sheet | Merchant:
        return self.sheet if self.selling else self.other

    @property
    def buyer(self) -> Sheet | Merchant:
        return self.other if self.selling else self.sheet

    @property
    def proposer(self) -> Sheet | Merchant:
        return self.other if self.waits_for_sheet else self.sheet

    @property
    def answerer(self) -> Sheet | Merchant:
        return self.sheet if self.waits_for_sheet else self.other


class Stash(Record):
    """What the party owns in common. The row appears with the first thing put in."""

    coins = models.PositiveIntegerField(default=0)
    things = value_field(tuple[Thing, ...], default=tuple)

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint("campaign", name="one_stash_a_campaign"),
        ]
