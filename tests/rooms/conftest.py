import pytest

from taletable.storage import open_store
from tests.rooms.table import Table


@pytest.fixture
async def table(tmp_path):
    table = Table(await open_store(tmp_path))
    yield table
    await table.house.close()
