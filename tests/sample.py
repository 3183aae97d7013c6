"""The sample campaign, with the usual names for its seats."""

from campaigns.accounts.actions import accounts
from campaigns.home.sample import make_sample
from tests.cast import PASSWORD, Table


def sample_table(language="en", gm="Host"):
    return Table.around(make_sample(accounts.register(gm, PASSWORD, ""), language))
