"""Real server processes on the tests' database, so that the usual cast can sit at them."""

import pytest
from django.conf import settings

from tests.config.machines import Machine


@pytest.fixture
def host(transactional_db, database_url):
    """`host(...)` starts a server with a data folder of its own."""
    machines = []

    def host(*arguments, **environment):
        shared = {"DATABASE_URL": database_url, "HEARTHSIDE_SECRET_KEY": str(settings.SECRET_KEY)}
        machines.append(Machine(**shared, **environment))
        return machines[-1].play(*arguments)

    yield host
    for machine in machines:
        machine.__exit__()


@pytest.fixture
def machine():
    with Machine() as machine:
        yield machine
