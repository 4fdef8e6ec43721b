"""One suite for every key-value backend, each the real thing."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from minna import InputError, Minna, StoreError
from minna.tiers import FilePersistence, KVStore, SQLitePersistence

TOKEN = "ghp_" + "aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xY1zC3"
NAMES = [
    *("config", "Config", "CONFIG", "config ", "config.", "config.json", "", ".", "..", "../up"),
    *("a/b", "a\\b", "a_b", "a:b", "/root", "con", "NUL", "*", "%", "[a]", "x'; DROP TABLE pairs"),
    *("caf\u00e9", "cafe\u0301", "配置", "line\nbreak", "n" * 999, "n" * 1000, ".lock"),
]
VALUES = [
    *("3", 3, 3.5, 2**70, True, False, None, "", "  spaced\r\n", "nul\0", "日本語 🧑‍🔧", "null"),
    *([], {}, [1, [2, {" key ": None}]]),
]


@pytest.fixture(params=["sqlite", "file", "redis", "postgres"])
def place(request, tmp_path):
    """A backend's name, and its path or URL."""
    if request.param in ("sqlite", "file"):
        return request.param, str(tmp_path / "memory" / "kv")
    return request.param, request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def kv(place):
    with KVStore(*place) as store:
        yield store


def test_an_empty_store_answers_every_read(kv):
    assert (kv.get("a", "b"), kv.get("a", "b", 7), kv.delete("a", "b")) == (None, 7, False)
    kv.clear("a")
    assert (kv.keys("a"), kv.items("a"), kv.namespaces()) == ([], {}, [])


def test_values_come_back_exactly_after_reopening(kv, place):
    for number, value in enumerate(VALUES):
        kv.set("values", str(number), "replaced")
        assert kv.set("values", str(number), value) == []
    with KVStore(*place) as again:
        read = [again.get("values", str(number), "absent") for number in range(len(VALUES))]
    assert repr(read) == repr(VALUES)


def test_any_name_is_its_own_namespace_and_key(kv):
    for number, name in enumerate(NAMES):
        kv.set(name, name, number)
    assert kv.namespaces() == sorted(NAMES)
    assert [kv.items(name) for name in NAMES] == [{name: n} for n, name in enumerate(NAMES)]


def test_deleting_and_clearing_reach_no_further(kv):
    for namespace, key in ("ab", "aa", "ba", "ca"):
        kv.set(namespace, key, None)
    assert kv.keys("a") == ["a", "b"]
    assert (kv.delete("a", "a"), kv.delete("a", "a"), kv.delete("c", "a")) == (True, False, True)
    assert kv.keys("a") == ["b"]
    kv.clear("a")
    assert kv.namespaces() == ["b"]


def test_processes_and_threads_lose_no_write(kv, place):
    script = (
        "import sys; from minna.tiers import KVStore; kv = KVStore(*sys.argv[1:3])\n"
        "for n in range(15): kv.increment('state', 'runs'); kv.set('state', f'{sys.argv[3]}{n}', n)"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script, *place, name]) for name in "ab"]
    with ThreadPoolExecutor(3) as pool:
        counts = list(pool.map(lambda _: kv.increment("state", "runs"), range(30)))
    assert [writer.wait(120) for writer in writers] == [0, 0]
    assert (len(set(counts)), kv.get("state", "runs"), len(kv.keys("state"))) == (30, 60, 31)


def test_a_refused_write_keeps_the_old_value(kv):
    kv.set("a", "b", "kept")
    loop = []
    loop.append(loop)
    for value in (object(), b"bytes", {1}, float("nan"), loop, "\ud800", "x" * 1_000_001):
        with pytest.raises(InputError):
            kv.set("a", "b", value)
    with pytest.raises(InputError, match="Use a number"):
        kv.increment("a", "b")
    assert kv.items("a") == {"b": "kept"}


def test_a_secret_is_redacted_and_the_writer_told(kv, caplog):
    [warning] = kv.set("config", "github", {"header": f"Use {TOKEN}", "max_tokens": 4096})
    stored = kv.get("config", "github")
    assert TOKEN not in stored["header"] and stored["max_tokens"] == 4096
    assert "redacted" in warning and warning in caplog.text
    with pytest.raises(InputError, match="key holds a secret"):
        kv.set("config", TOKEN, 1)


def test_projects_do_not_see_each_other(kv, place):
    if place[0] == "file":
        with pytest.raises(InputError, match="own folder"):
            KVStore(*place, project="shop")
        return
    with KVStore(*place, project="shop") as shop, KVStore(*place, project="shop:a") as other:
        shop.set("a:b", "key", 1)
        assert (shop.namespaces(), other.namespaces(), kv.namespaces()) == (["a:b"], [], [])


def test_secrets_can_be_allowed():
    with KVStore(secrets="allow") as kv:
        kv.set("config", "github", TOKEN)
        assert kv.get("config", "github") == TOKEN


@pytest.mark.parametrize("name", [None, 5, b"a", "a\0", "\ud800", "é" * 501])
def test_an_unusable_name_is_refused(name):
    with KVStore() as kv, pytest.raises(InputError, match="key must be text"):
        kv.get("config", name)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["mongo"], "sqlite, file, redis"),
        (["file"], 'such as "memory/kv"'),
        (["redis"], "needs a URL"),
        (["postgres", "kv.db"], "needs a URL"),
        ([42], "must be a Persistence"),
    ],
)
def test_a_wrong_backend_is_explained(arguments, message):
    with pytest.raises(InputError, match=message):
        KVStore(*arguments)


def test_a_missing_redis_library_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "redis", None)
    with pytest.raises(InputError, match=r"pip install .*\[redis\]"):
        KVStore("redis", url="")


def test_an_unreachable_redis_is_a_store_error(tmp_path):
    kv = KVStore("redis", url=f"unix://:hunter2@{tmp_path}/absent.sock")
    with kv, pytest.raises(StoreError, match="Check that it is running") as caught:
        kv.get("a", "b")
    assert "hunter2" not in str(caught.value)


def test_the_default_is_the_projects_store_which_reading_does_not_create(project):
    with KVStore() as kv, Minna() as m:
        assert kv.get("a", "b") is None and not (project / ".spine").exists()
        KVStore.on(m).set("a", "b", 1)
        assert kv.get("a", "b") == 1


@pytest.mark.parametrize("kind", [SQLitePersistence, FilePersistence])
def test_a_backend_that_was_given_stays_open(kind, tmp_path):
    with kind(path=tmp_path / "store") as backend:
        with KVStore(backend=backend) as kv:
            kv.set("a", "b", 1)
        assert backend.get("a", "b") == 1
