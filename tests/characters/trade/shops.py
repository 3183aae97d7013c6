"""An open merchant, for tests that are not about setting one up."""

from characters.trade.actions import merchants
from characters.trade.models import Merchant, Ware


def shop(table, name="Tom", *, sells_at_list=True, is_open=True):
    key = table.gm.does(merchants.add_merchant, name, sells_at_list=sells_at_list).result
    if is_open:
        table.gm.does(merchants.open_merchant, key)
    return Merchant.objects.get(key=key)


def ware(table, name="Lantern", price=50, quantity=1, merchant=None):
    merchant = merchant or shop(table)
    table.gm.does(merchants.stock_plain_thing, merchant.key, name, price, quantity)
    return Ware.objects.filter(merchant=merchant).latest("pk")
