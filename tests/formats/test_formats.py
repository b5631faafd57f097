"""What each format version stored still opens, whole. The files beside this one never change."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

import taletable
from taletable.storage import open_store
from taletable.storage.sqlite import FILE_NAME
from tests.rooms.table import Phone, Table

VERSIONS = sorted(path for path in Path(__file__).parent.iterdir() if path.name.isdecimal())
each_version = pytest.mark.parametrize("version", VERSIONS, ids=lambda path: path.name)


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def holds(now, then):
    """A later version may add fields."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.fixture(params=["sqlite", "postgres"])
async def store(request, version, tmp_path):
    shutil.copy(version / FILE_NAME, tmp_path)
    data = tmp_path
    if request.param == "postgres":
        data = request.getfixturevalue("postgres")
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, psycopg.connect(data) as db:
            db.execute((version / "postgres.sql").read_text())
            db.cursor().executemany(
                "INSERT INTO taletable_entries (room, number, body) VALUES (%s, %s, %s)",
                old.execute("SELECT room, number, body FROM entries").fetchall(),
            )
    store = await open_store(data)
    yield store
    await store.close()


@each_version
async def test_every_room_opens_as_it_was_left_and_goes_on(version, store):
    rooms = read(version / "rooms.json")
    assert await store.count_rooms() == len(rooms)
    for room in rooms:
        table = Table(store)
        table.room = await table.house.room(room["code"])
        for member in reversed(room["members"]):
            phone = await Phone(table, member["token"]).connect()
            assert phone.state["seat"] == member["seat"], room["about"]
            assert holds(phone.view, member["view"]), room["about"]
            assert [event["kind"] for event in phone.story] == member["events"], room["about"]
        assert [member["name"] for member in phone.room["members"]] == room["names"]
        await phone.do("configure", id="later", tone="gentle")
        assert phone.room["settings"]["tone"] == "gentle"
        await table.room.close()


@each_version
@pytest.mark.parametrize("game", ["cinderella", "rumplestiltskin"])
def test_every_record_replays_to_its_end(version, game):
    replayed = taletable.load(version / f"{game}.json")
    assert replayed.outcome
    assert replayed.record()["moves"] == read(version / f"{game}.json")["moves"]
