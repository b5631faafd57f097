import pytest

from taletable.storage import open_store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games"


@pytest.fixture(params=["folder", "postgres"])
def data(request):
    """Where an empty store is. Another kind of store joins the contract by naming its fixture."""
    return request.getfixturevalue(request.param)


@pytest.fixture
async def store(data):
    opened = await open_store(data)
    yield opened
    await opened.close()
