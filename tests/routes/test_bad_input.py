"""Whatever is put in any field of any route, the answer is never a crash."""

import pytest
from django.db import transaction

from tests.routes.cases import Visit, every_case

NONSENSE = ("", "\0", "-1", "0", "9" * 30, "½ й", "x" * 3000, ["a", "b"])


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
            Visit(*good.args[:at], "x", *good.args[at + 1 :], data=good.data, query=good.query)
            for at, argument in enumerate(good.args)
            if isinstance(argument, str)
        ),
    ]
    table.faces.clear()

    for visit in visits:
        with transaction.atomic():
            assert visit.by(table, role, case.route).status_code < 500
            transaction.set_rollback(True)
