"""A prepared query gives what its queryset gives."""

import gc
from typing import get_type_hints

import pytest
from django.db.models import QuerySet

from campaigns.models.journal import Entry
from campaigns.models.members import Member
from campaigns.models.prepared import Prepared
from characters.models.sheet import Sheet
from tests.sample import sample_table


def plain(row):
    if isinstance(row, tuple):
        return row
    related = {name: one and plain(one) for name, one in row._state.fields_cache.items()}
    return {name: value for name, value in vars(row).items() if name != "_state"} | related


def test_every_prepared_query_matches_the_orm(db):
    table = sample_table()
    entry, keys = Entry.objects.filter(actor=table.gm.member).last(), Sheet.objects.values("key")
    known = {
        **dict.fromkeys(("member", "actor"), table.gm.member.pk),
        **dict.fromkeys(("person", "pk"), table.gm.person.pk),
        "ever": [row["key"] for row in keys],
        "present": [row["key"] for row in keys[:6]],
        "key": table.gm.client.session.session_key,
        "repeat_key": entry.repeat_key,
        "action": entry.action,
    }
    found = 0

    for query in [one for one in gc.get_objects() if type(one) is Prepared]:
        hints = get_type_hints(query.build)
        known["campaign"] = table.campaign.pk if hints.get("campaign") is int else table.key
        arguments = [known[name] for name in hints if name != "return"]
        if query.build.__module__ != __name__:
            rows = query(*arguments)
            assert [*map(plain, rows)] == [*map(plain, query.build(*arguments))], query.build
            found += bool(rows)

    assert found > 10


def test_an_argument_that_is_worked_on_is_refused(db):
    @Prepared
    def next_member(member: int) -> QuerySet[Member]:
        return Member.objects.filter(pk=member + 1)

    with pytest.raises(TypeError, match="does not reach the SQL unchanged"):
        next_member(1)
