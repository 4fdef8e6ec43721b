import json
import re
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import given, settings
from hypothesis import strategies as st

from minna import BusyError, InputError, StoreError
from minna.tiers import FilePersistence, KVStore, SQLitePersistence
from minna.tiers.kv.files import file_name


@pytest.fixture
def kv(tmp_path):
    return KVStore(backend="file", path=tmp_path)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("aAzZ09_-~./\\: \néÉß配", max_size=300))
def test_a_file_name_is_portable_and_differs_where_case_is_ignored(name):
    assert re.fullmatch(r"[a-z0-9_][a-z0-9_~-]{0,80}\.json", file_name(name))
    assert (file_name(name) == file_name(name.swapcase())) == (name == name.swapcase())


def test_windows_device_names_are_avoided():
    assert not {file_name(name) for name in ("con", "lpt1")} & {"con.json", "lpt1.json"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_edited_by_hand_is_read(kv, tmp_path, encoding):
    kv.set("config", "city", "Zürich")
    file = tmp_path / "config.json"
    text = file.read_text(encoding="utf-8").replace("Zürich", "Genève")
    file.write_text(f"\n{text}\n", encoding=encoding, newline="\r\n")
    assert kv.items("config") == {"city": "Genève"}


@pytest.mark.parametrize(
    "content", ['{"values": {', "[1]", '{"name": "app"}', "[" * 100_000], ids=range(4)
)
def test_a_damaged_or_foreign_file_is_never_overwritten(kv, tmp_path, content):
    (tmp_path / "package.json").write_text(content)
    for call in (lambda: kv.set("package", "a", 1), lambda: kv.clear("package")):
        with pytest.raises(StoreError, match=r"package\.json"):
            call()
    assert (tmp_path / "package.json").read_text() == content


def test_other_files_and_copies_are_not_namespaces(kv, tmp_path):
    kv.set("config", "a", 1)
    (tmp_path / "package.json").write_text('{"name": "app"}')
    (tmp_path / "config copy.json").write_bytes((tmp_path / "config.json").read_bytes())
    assert kv.namespaces() == ["config"]


def test_a_failed_write_leaves_the_file_whole(kv, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    kv.set("config", "a", 1)
    with monkeypatch.context() as patch, pytest.raises(StoreError, match="No space"):
        patch.setattr(Path, "replace", full)
        kv.set("config", "a", 2)
    assert json.loads((tmp_path / "config.json").read_text())["values"] == {"a": 1}
    assert kv.increment("config", "a") == 2


def test_a_held_lock_is_reported(tmp_path):
    with FileLock(tmp_path / ".lock"), pytest.raises(BusyError, match="try again"):
        KVStore(FilePersistence(tmp_path, timeout=0)).set("a", "b", 1)


def test_a_linked_file_stays_linked(kv, tmp_path):
    Path("shared.json").write_text("")
    (tmp_path / "config.json").symlink_to(Path("shared.json").resolve())
    kv.set("config", "a", 1)
    kv.delete("config", "a")
    kv.set("config", "b", 2)
    assert json.loads(Path("shared.json").read_text())["values"] == {"b": 2}


@pytest.mark.parametrize("kind", [FilePersistence, SQLitePersistence])
@pytest.mark.parametrize("value", [{1}, float("nan")])
def test_a_backend_used_directly_refuses_what_json_cannot_hold(kind, value):
    with kind("kept") as backend:
        with pytest.raises(InputError, match="JSON"):
            backend.set("config", "a", value)
        assert backend.items("config") == {}


@pytest.mark.parametrize("path", [".", "memory/store/"])
def test_a_folder_given_to_sqlite_points_to_the_file_backend(path):
    with pytest.raises(InputError, match="file backend"):
        KVStore(path=path)
