"""What the journal says of merchants and their stock."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader
from characters.sheets.text.numbers import coins_text, stack_text


@dataclass(frozen=True, slots=True)
class MerchantAdded(Fact):
    merchant: str


@wording(MerchantAdded, Topic.TRADE)
def _added(fact: MerchantAdded, reader: Reader) -> str:
    return _("A new merchant: %(merchant)s.") % {"merchant": fact.merchant}


@dataclass(frozen=True, slots=True)
class MerchantChanged(Fact):
    merchant: str
    sells_at_list: bool


@wording(MerchantChanged, Topic.TRADE)
def _changed(fact: MerchantChanged, reader: Reader) -> str:
    if fact.sells_at_list:
        sentence = _("%(merchant)s sells at list prices.")
    else:
        sentence = _("%(merchant)s sells only by agreement.")
    return sentence % {"merchant": fact.merchant}


@dataclass(frozen=True, slots=True)
class TradeOpened(Fact):
    merchant: str
    is_open: bool


@wording(TradeOpened, Topic.TRADE)
def _opened(fact: TradeOpened, reader: Reader) -> str:
    if fact.is_open:
        sentence = _("%(merchant)s opens for trade.")
    else:
        sentence = _("%(merchant)s stops trading.")
    return sentence % {"merchant": fact.merchant}


@dataclass(frozen=True, slots=True)
class MerchantRemoved(Fact):
    merchant: str


@wording(MerchantRemoved, Topic.TRADE)
def _removed(fact: MerchantRemoved, reader: Reader) -> str:
    return _("%(merchant)s leaves the trade for good.") % {"merchant": fact.merchant}


@dataclass(frozen=True, slots=True)
class Stocked(Fact):
    merchant: str
    things: tuple[str, ...]


@wording(Stocked, Topic.TRADE)
def _stocked(fact: Stocked, reader: Reader) -> str:
    details = {"merchant": fact.merchant, "things": ", ".join(fact.things)}
    return _("%(merchant)s lays out: %(things)s.") % details


@dataclass(frozen=True, slots=True)
class WareChanged(Fact):
    merchant: str
    thing: str
    price: int
    quantity: int | None


@wording(WareChanged, Topic.TRADE)
def _ware_changed(fact: WareChanged, reader: Reader) -> str:
    return _("%(merchant)s lists %(goods)s at %(price)s each.") % {
        "merchant": fact.merchant,
        "goods": stack_text(fact.thing, 1 if fact.quantity is None else fact.quantity),
        "price": coins_text(fact.price, reader.house_rules),
    }


@dataclass(frozen=True, slots=True)
class WareRemoved(Fact):
    merchant: str
    thing: str


@wording(WareRemoved, Topic.TRADE)
def _ware_removed(fact: WareRemoved, reader: Reader) -> str:
    details = {"merchant": fact.merchant, "thing": fact.thing}
    return _("%(merchant)s no longer sells %(thing)s.") % details
