import pytest

from minna import Minna
from minna.operations import run


@pytest.fixture
def source(project):
    file = project / "src" / "shop" / "auth.py"
    file.parent.mkdir(parents=True)
    file.write_bytes(b"TTL = 3600\n")
    return file


@pytest.mark.parametrize(
    "name", ["src/shop/auth.py.", "`auth.py`", "(src\\shop\\auth.py:12)", "{root}/src/shop/auth.py"]
)
def test_a_changed_file_is_flagged_until_the_memory_is_verified(m, project, source, name):
    memory_id = m.remember(f"Token lifetime is set in {name.format(root=project)}").id
    source.write_bytes(b"TTL = 3600\r\n")
    assert m.search("token lifetime")[0].changed_files == []
    source.write_bytes(b"TTL = 60\n")
    [row] = run(m, "memory_search", {"query": "token lifetime"})["memories"]
    assert row["changed_files"] == ["src/shop/auth.py"]
    assert m.verify(memory_id).changed_files == []


def test_a_file_that_is_gone_is_flagged_but_only_in_its_own_project(m, source, tmp_path):
    memory_id = m.store("auth", "place", "src/shop/auth.py")
    personal = m.remember("I keep settings in src/shop/auth.py", scope="user").id
    with Minna(m.settings.database, folder=tmp_path) as elsewhere:
        assert elsewhere.get(memory_id).changed_files == []
    source.unlink()
    assert m.recall("auth")[0].changed_files == ["src/shop/auth.py"]
    assert m.get(personal).changed_files == m.verify(memory_id).changed_files == []


def test_files_outside_the_repository_are_not_read(m, project, tmp_path):
    (outside := tmp_path / "outside.txt").write_text("x")
    relative = f"../{tmp_path.name}/outside.txt"
    assert m.get(m.remember(f"See {outside} and {relative} and Node.js").id).files == {}
