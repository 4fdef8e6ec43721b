"""Two people's stores, where a merge by uid alone is not enough."""

import pytest

from minna import Minna

PORT = "The staging server listens on port {}".format
NOTE = "# Ships\nThey dock at noon. [[Cranes]]\n# Tugs\nThey rest on Sunday.\n"


@pytest.fixture(params=["sqlite", "postgres"])
def ana(request, clock, tmp_path):
    on_file = request.param == "sqlite"
    location = tmp_path / "ana.db" if on_file else request.getfixturevalue("postgres_url")
    with Minna(location, clock=clock, background=False) as m:
        yield m


@pytest.fixture
def ben(clock, tmp_path):
    with Minna(tmp_path / "ben.db", clock=clock, background=False) as m:
        yield m


@pytest.fixture
def saved(tmp_path):
    def export(m, suffix="jsonl"):
        m.export(path := tmp_path / f"{len(list(tmp_path.iterdir()))}.{suffix}")
        return path

    return export


@pytest.fixture
def swap(ana, ben, saved):
    def run():
        hers, his = saved(ana), saved(ben)
        ana.import_file(his, strict=True), ben.import_file(hers, strict=True)
        assert saved(ana).read_text() == (agreed := saved(ben).read_text())
        assert ana.import_file(his).added == 0 and saved(ana).read_text() == agreed

    return run


def texts(m, **filters):
    return sorted(each.text for each in m.recall(limit=99, **filters))


@pytest.mark.parametrize("suffix", ["jsonl", "csv"])
def test_an_older_export_does_not_bring_back_what_was_purged(ana, saved, suffix):
    secret = ana.remember("The Plumwhistle server has 8 cores").id
    old = saved(ana, suffix)
    ana.forget(secret, purge=True)
    assert ana.import_file(old, dry_run=True).added == ana.import_file(old).added == 0
    assert "plumwhistle" not in saved(ana).read_text().lower()
    assert ana.remember("The Plumwhistle server has 8 cores").status == "added"


def test_a_purge_reaches_whoever_imports_it_and_is_said(ana, ben, swap, saved, tmp_path):
    secret = ana.remember("The Plumwhistle server has 8 cores").id
    ana.remember("Ships dock at noon")
    swap()
    ana.forget(secret, purge=True)
    foreseen = ben.import_file(saved(ana), dry_run=True)
    assert foreseen.updated == 1 and "purges" in foreseen.files[0].warnings[0]
    assert len(texts(ben)) == 2
    swap()
    assert texts(ben) == ["Ships dock at noon"]
    assert b"lumwhistle" not in b"".join(each.read_bytes() for each in tmp_path.glob("ben.db*"))


def test_a_file_with_both_a_memory_and_its_purge_adds_nothing(ana, ben, saved):
    secret = ana.remember("Ships dock at noon").id
    both = saved(ana)
    ana.forget(secret, purge=True)
    both.write_text(both.read_text() + saved(ana).read_text())
    ben.import_file(both)
    assert texts(ben) == []


def test_purging_an_undone_consolidation_costs_nobody_its_sources(ana, ben, swap, clock):
    parts = ["Billing is owned by Priya.", "Billing runs in Oslo."]
    [done] = ana.consolidate([ana.remember(text).id for text in parts])
    swap()
    clock.advance(hours=1)
    ana.undo_consolidation(done.memory.id)
    ana.forget(done.memory.id, purge=True)
    swap()
    assert texts(ben) == parts


@pytest.mark.parametrize("hours", [-1, 1])
@pytest.mark.parametrize("corrected", [[], ["Billing runs in Rome."]])
def test_a_consolidation_gives_way_to_a_correction_or_a_forget(
    ana, ben, swap, clock, hours, corrected
):
    ids = [ana.remember(t).id for t in ("Billing is owned by Priya.", "Billing runs in Oslo.")]
    swap()
    clock.advance(hours=2)
    ana.consolidate(ids)
    clock.advance(hours=hours)
    source = ben.search("Oslo")[0].id
    ben.update(source, text=corrected[0]) if corrected else ben.forget(source)
    swap()
    assert texts(ana) == ["Billing is owned by Priya.", *corrected]


def test_facts_that_contradict_across_stores_are_marked_alike_in_both(ana, ben, swap, clock):
    old = ana.remember(PORT(8080)).id
    clock.advance(hours=1)
    ben.remember(PORT(9090))
    swap()
    for m in (ana, ben):
        [conflict] = m.conflicts()
        assert [each.text for each in conflict.memories] == [PORT(8080), PORT(9090)]
    assert ana.get(old).base_confidence == 0.9


def test_a_conflict_that_one_side_settled_is_not_raised_again(ana, ben, swap, saved, clock):
    old = ana.remember(PORT(8080)).id
    clock.advance(hours=1)
    ben.remember(PORT(9090))
    ana.import_file(saved(ben))
    clock.advance(hours=1)
    ana.verify(old)
    settled = saved(ana).read_text()
    swap()
    assert saved(ben).read_text() == settled


def test_a_note_that_both_indexed_is_kept_once_and_a_forget_is_shared(
    ana, ben, swap, saved, project, clock
):
    (project / "Port.md").write_text(NOTE)
    ana.index("."), clock.advance(hours=1), ben.index(".")
    assert ben.import_file(saved(ana), dry_run=True).added == 0
    ana.forget(ana.search("Sunday")[0].id)
    swap()
    assert ben.index(".").unchanged == 1
    assert texts(ben, kind="note") == ["# Ships\nThey dock at noon. [[Cranes]]"]


def test_another_version_of_an_indexed_note_is_left_out(ana, ben, saved, project):
    (project / "Port.md").write_text(NOTE)
    ben.index(".")
    (project / "Port.md").write_text(NOTE.replace("noon", "dusk"))
    ana.index(".")
    assert "left out" in ana.import_file(saved(ben)).files[0].warnings[0]
    assert not ana.search("noon") and len(texts(ana, kind="note")) == 2


def test_a_newcomer_gets_one_copy_of_a_note_that_two_exported(ana, ben, saved, project):
    (project / "Port.md").write_text(NOTE)
    ana.index("."), ben.index(".")
    (project / "both").write_text(saved(ana).read_text() + saved(ben).read_text())
    with Minna(":memory:") as newcomer:
        newcomer.import_file(project / "both")
        assert len(texts(newcomer, kind="note")) == 2
