import pytest

from tests.operations.calls import api_of
from tests.operations.services import PostgreSQL


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as postgresql:
        yield postgresql


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, database):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{database}"
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
def api(server):
    with api_of(server.url) as api:
        yield api
