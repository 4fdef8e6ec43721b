import pytest
from fakes import Clock
from hypothesis import given, settings
from hypothesis import strategies as st

from minna import InputError, Minna
from minna.rules import CATEGORIES


def test_confidence_halves_with_each_half_life_until_verified(m, clock):
    memory_id = m.store("Jack", "timezone", "UTC+1")
    clock.advance(days=180)
    assert m.get(memory_id).confidence == 0.25
    assert m.recall("Jack", min_confidence=0.5) == []
    assert m.recall("Jack", half_life_days=180, min_confidence=0.5)[0].confidence == 0.5
    assert m.recall("Jack", include_decay=False)[0].confidence == 1
    assert m.verify(memory_id).confidence == 1


def test_a_pinned_memory_does_not_fade(m, clock):
    pinned = m.remember("Never force-push main", pinned=True)
    clock.advance(days=900)
    assert m.search("force-push", min_confidence=1)[0].id == pinned.id


@pytest.mark.parametrize("category", CATEGORIES)
def test_trust_holds_through_the_grace_period_then_falls_weekly(m, clock, category):
    fact = m.facts.add("Ana reviews on Mondays", category)
    clock.advance(days=CATEGORIES[category].grace_days)
    assert m.get(fact.id).confidence == 0.5
    clock.advance(weeks=2)
    assert m.get(fact.id).confidence == pytest.approx(0.5 - 2 * CATEGORIES[category].per_week)


def test_opening_often_fades_nothing_and_a_faded_fact_is_archived_not_lost(tmp_path, clock):
    with Minna(tmp_path / "once.db", clock=clock) as m:
        key = m.store("signing key", "place", "The signing key lives in the hardware token")
        fact = m.facts.add("Releases are cut on Thursdays")
        m.backup(tmp_path / "often.db")
    for _ in range(200):
        clock.advance(days=2)
        Minna(tmp_path / "often.db", clock=clock).close()
    for name in ("once.db", "often.db"):
        with Minna(tmp_path / name, clock=clock) as m:
            [hit] = m.search("hardware token")
            assert (hit.id, hit.confidence, hit.unconfirmed) == (key, 0.0459, True)
            hits = m.search("when are releases cut")
            assert (hits, hits.hidden, m.get(fact.id).state) == ([], 1, "archived")
            assert f"id {fact.id}" in hits.notes[-1]
            assert m.restore(fact.id).confidence == 0.5
            assert m.facts.search("releases")[0].id == fact.id


def test_feedback_moves_trust_and_low_trust_hides_a_fact(m):
    fact = m.facts.add("Lint runs before tests")
    before, after = m.feedback(fact.id, helpful=True)
    assert (before.confidence, after.confidence, after.helpful_count) == (0.5, 0.55, 1)
    for _ in range(3):
        m.feedback(fact.id, helpful=False)
    for hits in (m.facts.search("lint"), m.facts.browse(), m.facts.probe("lint")):
        assert (hits, hits.hidden) == ([], 1)
    assert m.facts.search("lint", min_trust=0.2)[0].confidence == 0.25


def test_an_update_leaves_alone_what_it_does_not_name(m):
    fact = m.facts.add("Lint runs before tests", "workflow", "ci")
    m.update(fact.id, text="Formatting runs after tests", confidence_delta=0.2)
    memory = m.get(fact.id)
    assert (memory.category, memory.tags, memory.confidence) == ("workflow", ["ci"], 0.7)
    assert (m.search("lint"), m.search("formatting")[0].id) == ([], fact.id)
    with pytest.raises(InputError, match="identity, coding_style"):
        m.update(fact.id, text="Other", category="misc")


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from([None, *CATEGORIES]), st.integers(0, 150))
def test_the_confidence_filter_agrees_with_the_confidence_shown(category, days):
    clock = Clock()
    with Minna(":memory:", clock=clock) as m:
        written = m.facts.add("A fact", category) if category else m.remember("A fact")
        clock.advance(days=days)
        shown = m.get(written.id).confidence
        assert len(m.recall(min_confidence=shown)) == 1
        assert shown == 1 or m.recall(min_confidence=shown + 0.0002) == []
