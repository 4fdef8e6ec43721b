import pytest
from hosted import hosted

from minna import InputError, Memory, Minna
from minna.orchestration import MemoryConsolidator
from minna.text.claims.joining import flaw, may_conflict
from minna.writing.consolidation import grouping

BILLING = [
    "The billing service listens on port 8443.",
    "The billing service is owned by Priya.",
    "The billing service reads its rates from rates_v2.yaml.",
]
RETOLD = (
    "Owned by Priya, the billing service listens on port 8443 and reads rates from rates_v2.yaml."
)


def texts(m):
    return sorted(each.text for each in m.recall(limit=500))


@pytest.fixture
def ids(m):
    return [m.remember(text, tags=[f"t{n}"]).id for n, text in enumerate(BILLING)]


def test_related_facts_become_one_that_loses_nothing_and_links_to_them(m, ids, clock):
    m.remember("Lunch is at noon.")
    clock.advance(days=30)
    faded = m.get(ids[0]).confidence
    [done] = m.consolidate()
    whole = done.memory
    assert texts(m) == ["Lunch is at noon.", "\n".join(BILLING)]
    assert (whole.derived_from, whole.tags, whole.confidence) == (ids, ["t0", "t1", "t2"], faded)
    assert whole.metadata == {"consolidated_from": [m.get(each).uid for each in ids]}
    assert [hit.id for hit in m.search("who owns billing", as_of=clock.now)] == [whole.id]
    assert m.consolidate() == []


def test_a_dry_run_changes_nothing(m, ids):
    [planned] = m.consolidate(dry_run=True)
    assert (planned.memory.text, texts(m)) == ("\n".join(BILLING), sorted(BILLING))


def test_undoing_brings_the_sources_back_and_they_stay_apart(m, ids, clock):
    before = [(each.id, each.verified_at, each.affirmed_at) for each in m.recall()]
    whole = m.consolidate()[0].memory
    clock.advance(days=1)
    assert [each.id for each in m.undo_consolidation(whole.id)] == ids
    assert [(each.id, each.verified_at, each.affirmed_at) for each in m.recall()] == before
    assert m.consolidate() == []
    with pytest.raises(InputError, match="nothing to undo"):
        m.undo_consolidation(whole.id)


def test_restoring_one_source_does_not_take_the_other_facts_away(m, ids):
    whole = m.consolidate()[0].memory
    m.restore(ids[0])
    assert m.get(whole.id).state == "active"


def test_a_later_repeat_or_correction_still_meets_its_fact(m, ids, clock):
    whole = m.consolidate()[0].memory
    clock.advance(days=1)
    assert m.remember(BILLING[1]).id == whole.id
    newer = m.remember("The billing service listens on port 9000.")
    assert newer.demoted == [whole.id]
    assert [each.outdated_by for each in m.undo_consolidation(whole.id)] == [newer.id, None, None]


def test_a_purge_takes_the_sources_or_names_the_whole(m, ids):
    whole = m.consolidate()[0].memory
    named = f"memory {whole.id}, which was consolidated from it"
    assert named in m.forget(ids[0], purge=True).unreached
    assert sorted(m.forget(whole.id, purge=True).ids) == [*ids[1:], whole.id]


@pytest.mark.parametrize(
    "pair",
    [
        ("The cache lasts 5 minutes", "The cache lasts 10 minutes"),
        ("Priya owns the billing service", "Omar owns the billing service"),
        ("The public API speaks REST", "The public API speaks gRPC"),
        ("The nightly job sends email", "The nightly job does not send any email to anyone"),
        ("The search cluster is in the Frankfurt region", "The search cluster moved to Dublin"),
        ("测试环境的端口是 8443", "测试环境的端口是 9000"),
    ],
)
def test_facts_that_may_conflict_are_never_joined(m, pair):
    for text in pair:
        m.remember(text)
    assert may_conflict(*pair)
    assert m.consolidate() == []


def test_pinned_dated_and_other_agents_facts_stay_apart(m):
    m.remember(BILLING[0])
    m.remember(BILLING[1], pinned=True)
    m.remember(BILLING[2], agent="other")
    m.remember("The billing service crashed twice yesterday.")
    assert m.consolidate() == []


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("8443", "443", "drops '8443'"),
        ("Priya", "someone", "drops 'Priya'"),
        ("rates_v2.yaml", "rates.yaml", "drops"),
        ("Priya", "Priya and Omar", "invents 'Omar'"),
        ("reads rates", "reads three rates", "invents 'three'"),
        ("listens", "never listens", "changes"),
    ],
)
def test_a_retelling_may_neither_drop_nor_invent(old, new, problem):
    assert flaw(BILLING, RETOLD) is None
    assert problem in flaw(BILLING, RETOLD.replace(old, new))


def test_a_models_wording_is_used_only_when_it_is_faithful(ids):
    answers = [{"choices": [{"message": {"content": text}}]} for text in (RETOLD[:-20], RETOLD)]
    with (
        hosted((500, {}), *((200, answer) for answer in answers)) as service,
        Minna(extraction_url=service.url, extraction_model="small") as m,
    ):
        for reason in ("failed", "drops"):
            [done] = m.consolidate(ids, dry_run=True)
            assert done.memory.text == "\n".join(BILLING) and reason in done.warnings[0]
        assert m.consolidate(ids)[0].memory.text == RETOLD


def test_a_source_edited_while_the_model_answers_is_not_lost(m, ids):
    def model(_):
        m.update(ids[1], text="The billing service is owned by Omar.")
        return RETOLD

    assert m.consolidate(model=model) == []
    assert len(texts(m)) == 3


@pytest.mark.sqlite_only
def test_comparisons_grow_with_the_facts_and_not_with_their_pairs(m, monkeypatch):
    for number in range(150):
        m.remember(f"Shared opening words, then item{number} beside thing{number}")
    calls = []
    monkeypatch.setattr(grouping, "related", lambda *pair: calls.append(pair))
    m.consolidate()
    assert 0 < len(calls) <= 150 * 8


def test_the_consolidator_needs_no_store():
    memories = [
        Memory(1, "Jack", "uses", "vim", confidence=0.9),
        Memory(2, "Jack", "uses", "tmux"),
        Memory(3, "Jack", "timezone", "UTC+1"),
    ]
    assert MemoryConsolidator().consolidate(memories[:2]).text == "Jack uses: vim; tmux"
    whole = MemoryConsolidator().consolidate(memories)
    assert (whole.entity, whole.confidence, whole.derived_from) == ("Jack", 0.9, [1, 2, 3])
    assert whole.value == "uses: vim; uses: tmux; timezone: UTC+1"
    with pytest.raises(InputError, match="conflicts with"):
        MemoryConsolidator().consolidate([*memories, Memory(4, "jack", "timezone", "UTC+2")])


def test_the_consolidator_replaces_the_sources_in_its_store(m):
    ids = [m.store("Jack", "uses", tool) for tool in ("vim", "tmux")]
    whole = MemoryConsolidator(m).consolidate(m.recall("Jack"))
    assert (m.recall("Jack", "uses"), whole.derived_from) == ([whole], ids)
