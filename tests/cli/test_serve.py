import socket
import subprocess
import sys

from taletable.cli import serve
from taletable.server import address
from taletable.server.context import Config


def taletable(*args):
    command = [sys.executable, "-m", "taletable", "--no-browser", "--host", "127.0.0.1"]
    return subprocess.run([*command, *map(str, args)], capture_output=True, text=True, check=False)


def test_a_busy_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        ran = taletable("--port", port, "--data", tmp_path)
    assert ran.returncode == 1
    assert ran.stderr.startswith(f"Port {port} is busy")


def test_a_folder_that_cannot_be_made_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    ran = taletable("--port", 0, "--data", tmp_path / "file" / "games")
    assert ran.returncode == 1
    assert ran.stderr.startswith("Games cannot be kept in")


def test_the_welcome_shows_the_phones_address_with_its_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(address, "network_addresses", lambda: ["192.168.1.7"])
    serve._welcome(Config(data=""), 8000, browser=False)
    printed = capsys.readouterr().out
    assert "ready at http://192.168.1.7:8000" in printed
    assert printed.count("█") > 100
