from hypothesis import given, settings
from hypothesis import strategies as st

from minna import InputError, Minna

WORDS = ["amber", "birch", "cedar", "dune"]
STEPS = st.tuples(
    st.sampled_from(["add", "edit", "replace", "forget", "restore", "purge"]),
    st.sampled_from(WORDS),
    st.integers(0, 5),
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(STEPS, max_size=14))
def test_search_finds_all_and_only_live_memories_after_any_changes(steps):
    with Minna(":memory:") as m:
        ids = [m.remember("origin").id]
        for step, word, pick in steps:
            target, text = ids[pick % len(ids)], f"{word} grove g{pick}"
            try:
                if step in ("add", "replace"):
                    ids.append(m.remember(text, replaces=target if step == "replace" else None).id)
                elif step == "edit":
                    m.update(target, text=text)
                elif step == "restore":
                    m.restore(target)
                else:
                    m.forget(target, purge=step == "purge")
            except (InputError, LookupError):
                continue
        live = m.recall(limit=100)
        for word in WORDS:
            hits = {hit.id for hit in m.search(word, 100)}
            assert {e.id for e in live if word in e.text} <= hits <= {e.id for e in live}
        passages = m._engine.project.passages
        counted = passages.frequencies(WORDS)
        with m._engine.project.writing():
            passages.rebuild()
        assert passages.frequencies(WORDS) == counted
