"""What each release stored opens, whole, in this one."""

import io
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from processes import run

from minna import Minna, rules
from minna.api.tokens import Tokens
from minna.tiers import MemoryFacade

RELEASES = sorted(Path(__file__).parent.glob("*.db"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def release(request):
    return request.param


@pytest.fixture
def store(release, tmp_path):
    return shutil.copy(release, tmp_path)


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def assert_holds_all_of(release, m):
    """A later release may add fields and records, but loses and changes none."""
    m.export(now := io.StringIO(), format="jsonl")
    found = records(now.getvalue())
    for record in records(release.with_suffix(".jsonl").read_text(encoding="utf-8"))[1:]:
        assert any(record.items() <= each.items() for each in found), record


def test_the_newest_fixture_has_every_kind_of_memory():
    stored = records(RELEASES[-1].with_suffix(".jsonl").read_text(encoding="utf-8"))
    assert {record.get("kind") for record in stored} >= set(rules.KINDS)


def test_four_processes_open_it_at_once_and_nothing_is_lost(release, store, clock):
    code = """
        from datetime import datetime
        now = datetime.fromisoformat(sys.argv[2])
        print(Minna(sys.argv[1], clock=lambda: now).search("Redis")[0].kind)
    """
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: run(code, store, clock.now), range(4))) == ["fact"] * 4
    with Minna(store, clock=clock) as m:
        assert_holds_all_of(release, m)
        assert [token.name for token in Tokens(m).every()] == ["ana"]


def test_its_export_still_imports(release, m):
    m.import_file(release.with_suffix(".jsonl"), strict=True)
    assert_holds_all_of(release, m)


def test_its_vectors_tiers_and_pending_work_still_serve(store, real_model):
    with Minna(store, background=False) as m:
        assert m.load_model()
        hits = m.search("who is vegetarian?")
        assert (hits[0].text, hits.notes) == ("Ines never eats meat or fish", [])
        assert m.search("rollback")[0].heading == "Rollback"

        memory = MemoryFacade.on(m)
        assert memory.kv.get("config", "timeout_ms") == 5000
        assert memory.vector.keyword_search("certbot")[0]["id"] == "doc-1"
        assert memory.episodic.recall(goal="failing pipeline")[0].events[0].phase == "act"

        m.flush()
        assert any(hit.derived_from for hit in m.search("releases are cut on Mondays"))
