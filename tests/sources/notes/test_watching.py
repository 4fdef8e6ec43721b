import threading

import pytest

from minna import Minna
from minna.errors import InputError


@pytest.fixture
def stop():
    """Ends a watch that would otherwise wait for ever."""
    event = threading.Event()
    timer = threading.Timer(60, event.set)
    timer.start()
    yield event
    timer.cancel()


def test_a_watch_follows_changes_until_its_folder_goes(save, project, stop):
    save("vault/a.md", "otter")
    with Minna() as memory:
        reports = memory.watch("vault", stop=stop)
        assert next(reports).added == 1
        save("vault/new/b.md", "heron")
        assert any(report.added for report in reports)
        (project / "vault/new").rename("vault/moved")
        assert any(report.renamed for report in reports)
        (project / "vault").rename("away")
        with pytest.raises(InputError, match="no folder"):
            list(reports)
        assert memory.search("heron")[0].file == "vault/moved/b.md"


def test_a_single_note_is_watched_across_saves_that_replace_it(save, stop):
    file = save("AGENTS.md", "otter")
    with Minna() as memory:
        reports = memory.watch(file, stop=stop)
        next(reports)
        for word in ("heron", "walrus"):
            save("draft.tmp", word).replace(file)
            assert any(report.updated for report in reports)
        stop.set()
        assert (list(reports), memory.search("walrus")[0].file) == ([], "AGENTS.md")
