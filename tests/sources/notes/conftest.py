import pytest

from minna import Minna


@pytest.fixture(params=["sqlite", "postgres"])
def m(request, clock, monkeypatch):
    if request.param == "postgres":
        monkeypatch.setenv("MINNA_DB_PATH", request.getfixturevalue("emptied_postgres"))
        monkeypatch.setenv("MINNA_PROJECT", "shop")
    with Minna(clock=clock) as memory:
        yield memory


@pytest.fixture
def save(project):
    def write(name, content):
        file = project / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    return write


@pytest.fixture
def files(m):
    return lambda: sorted({chunk.file for chunk in m.recall(kind="note", limit=10_000)})
