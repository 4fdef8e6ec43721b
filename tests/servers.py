"""Fixtures for the PostgreSQL and Redis that `.ci/with-servers` starts."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest


def _setting(name):
    if value := os.environ.get(name):
        return value
    give_up = pytest.fail if os.environ.get("MINNA_TEST_REQUIRE_SERVERS") else pytest.skip
    return give_up(f"{name} is not set: run the tests under .ci/with-servers")


@pytest.fixture(scope="session")
def postgres_admin():
    url = _setting("MINNA_TEST_POSTGRES")
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        yield connection


@contextmanager
def new_schema(admin):
    server, schema = _setting("MINNA_TEST_POSTGRES"), f"test_{uuid.uuid4().hex}"
    admin.execute(f"CREATE SCHEMA {schema}")
    yield schema, f"{server}{'&' if '?' in server else '?'}options=-csearch_path%3D{schema}"
    admin.execute(f"DROP SCHEMA IF EXISTS {schema} CASCADE")


@pytest.fixture
def postgres_url(postgres_admin):
    """A URL whose search path is a new, empty schema."""
    with new_schema(postgres_admin) as (_, url):
        yield url


@pytest.fixture(scope="session")
def _kept_schema(postgres_admin):
    with new_schema(postgres_admin) as kept:
        yield kept


@pytest.fixture
def emptied_postgres(postgres_admin, _kept_schema):
    """The URL of a store with no rows. Emptying tables is much quicker than making them."""
    schema, url = _kept_schema
    steps = postgres_admin.execute(
        "SELECT format(CASE relkind WHEN 'r' THEN 'DELETE FROM %%s' "
        "ELSE 'SELECT setval(''%%s'', 1, false)' END, oid::regclass) FROM pg_class "
        "WHERE relnamespace = %s::regnamespace AND relkind IN ('r', 'S') "
        "AND relname <> 'migrations'",
        [schema],
    )
    postgres_admin.execute(";".join(step for (step,) in steps))
    return url


@pytest.fixture
def redis_url():
    """The URL of an empty database. They are taken in turn, so that test runs can overlap."""
    server = _setting("MINNA_TEST_REDIS")
    import redis

    with redis.Redis.from_url(server) as first:
        others = int(first.config_get("databases")["databases"]) - 1
        url = f"{server}/{1 + first.incr('minna-tests') % others}"
    with redis.Redis.from_url(url) as client:
        client.flushdb()
        yield url
        client.flushdb()


class OwnPostgres:
    """A server of one test's own, which asks for the password in its `url`."""

    password = "correct-horse-7"

    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses root
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"postgresql://minna:{self.password}@127.0.0.1:{self.port}/postgres"
        (folder / "password").write_text(self.password)
        if self._user:
            shutil.chown(folder, self._user)
            shutil.chown(folder / "password", self._user)
        access = ("-U", "minna", "-A", "scram-sha-256", "--pwfile", "password")
        self._run("initdb", *access, "-E", "UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-w", "-l", "log", "-o", f"{options} -c fsync=off")

    def stop(self):
        """As in a crash: with no checkpoint, and no goodbye to clients."""
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def restart(self):
        self.stop()
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


@pytest.fixture
def own_postgres():
    programs = Path(_setting("MINNA_TEST_POSTGRES_BIN"))
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:  # pytest's folders are private
        server = OwnPostgres(programs, Path(folder))
        server.start()
        yield server
        server.stop()
