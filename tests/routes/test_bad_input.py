"""Whatever is put in any field of any route, or left out, the answer is never a crash."""

import pytest
from django.db import transaction

from tests.routes.cases import Visit, every_case

NONSENSE = ("", "\0", "-1", "0", "9" * 30, "½ й", "²", "x" * 3000, ["a", "b"])


def without(name, fields):
    return {other: value for other, value in fields.items() if other != name}


@pytest.mark.parametrize("case", every_case(), ids=lambda case: case.route)
def test_nonsense_gets_an_answer(table, case):
    role = case.first_allowed
    assert getattr(table, role).client
    good = case.arrange(table)
    visits = [
        good,
        *(
            Visit(*good.args, data=good.data | {name: bad}, query=good.query)
            for name in good.data or ()
            for bad in NONSENSE
        ),
        *(
            Visit(*good.args, data=good.data, query=good.query | {name: bad})
            for name in good.query
            for bad in NONSENSE
        ),
        *(
            Visit(*good.args, data=without(name, good.data), query=good.query)
            for name in good.data or ()
        ),
        *(
            Visit(*good.args, data=good.data, query=without(name, good.query))
            for name in good.query
        ),
        *(
            Visit(*good.args[:at], bad, *good.args[at + 1 :], data=good.data, query=good.query)
            for at, argument in enumerate(good.args)
            for bad in ["x" if isinstance(argument, str) else 10**30]
        ),
    ]
    table.faces.clear()

    for visit in visits:
        with transaction.atomic():
            answer = visit.by(table, role, case.route)
            assert answer.status_code < 500
            assert answer.status_code < 400 or answer.content, "a refusal with no sentence"
            transaction.set_rollback(True)
