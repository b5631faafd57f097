"""A real PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from scripts.tools import find_postgres
from tests.process import free_port


class Cluster:
    def __init__(self):
        self._programs = find_postgres()
        assert self._programs, "PostgreSQL is not installed. `python3 run.py test` sees to that."
        # Not under pytest's folder, which only its owner may enter: PostgreSQL refuses to be root.
        self._folder = Path(tempfile.mkdtemp(prefix="taletable-postgres-"))
        self._user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port, self._numbers = free_port(), count()
        self._run("initdb", "--username=tales", "--auth=trust", "--no-sync", "--encoding=UTF8")

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -c unix_socket_directories='' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", options)

    def stop(self):
        """As in a crash: it recovers from its own log at the next start."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def new_schema(self):
        """The address of an empty one. A whole database would take far longer to make."""
        name, url = f"games{next(self._numbers)}", f"postgresql://tales@127.0.0.1:{self._port}"
        with psycopg.connect(f"{url}/postgres", autocommit=True) as db:
            db.execute(f"CREATE SCHEMA {name}")
        return f"{url}/postgres?options=-csearch_path%3D{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder, *arguments]
        ran = subprocess.run(
            command, user=self._user, cwd=self._folder, capture_output=True, text=True, check=False
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
