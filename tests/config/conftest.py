import pytest

from tests.config.machines import Machine


@pytest.fixture
def machine():
    with Machine() as machine:
        yield machine
