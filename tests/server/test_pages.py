from types import SimpleNamespace

import pytest

from taletable.server import address
from tests.server.program import post


@pytest.fixture
def laptop(monkeypatch):
    """A machine with containers and a VPN beside its Wi-Fi."""
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "192.168.1.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(address.ifaddr, "get_adapters", lambda: adapters)


async def guest_address(http, browsed):
    _, room = await post(http, "/api/rooms", game="cinderella")
    reply = await http.get(f"/api/rooms/{room['code']}", headers={"Host": browsed})
    return (await reply.json())["url"].removesuffix(f"/r/{room['code']}")


@pytest.mark.usefixtures("laptop")
async def test_guests_get_the_wifi_address_when_the_host_browses_localhost(serve):
    http = await serve(host="0.0.0.0")  # only the setting: the test server binds loopback
    assert await guest_address(http, "localhost:1") == f"http://192.168.1.7:{http.port}"
    assert await guest_address(http, "den.local:8000") == "http://den.local:8000"


async def test_a_public_url_overrules_all(serve):
    http = await serve(public_url="https://games.example/")
    assert await guest_address(http, "localhost:1") == "https://games.example"


async def test_only_the_pages_own_files_are_served(http):
    assert (await http.get("/static/theme.css")).content_type == "text/css"
    assert (await http.get("/static/..%2Fserver/app.py")).status == 404


async def test_an_unchanged_file_is_not_sent_again(http):
    tag = (await http.get("/static/art.svg")).headers["ETag"]
    assert (await http.get("/static/art.svg", headers={"If-None-Match": tag})).status == 304


async def test_the_address_and_the_code_typed_as_one_lead_to_the_room(http):
    reply = await http.get("/mdw3j", allow_redirects=False)
    assert reply.headers["Location"] == "/r/MDW3J"
