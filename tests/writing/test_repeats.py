import pytest

from minna import InputError


def texts(memories):
    return [memory.text for memory in memories]


@pytest.mark.parametrize(
    "pair",
    [
        ("Retries are safe on the billing queue", "Retries are not safe on the billing queue"),
        ("Cache lifetime is 30 s", "Cache lifetime is 300 s"),
        ("ledger calls mailer", "mailer calls ledger"),
        ("周五可以发版", "周五不可以发版"),
        ("Call getUser first", "Call getUsers first"),
        ("Use the user table", "Use the users table"),
        ("Run pytest with -v", "Run pytest with -V"),
    ],
)
def test_a_correction_is_kept_beside_what_it_corrects(m, pair):
    assert [m.remember(text).status for text in pair] == ["added", "added"]
    assert set(texts(m.search(pair[0]))) == set(pair)


@pytest.mark.parametrize(
    ("first", "second", "status", "current"),
    [
        ("Docs build with mkdocs", "docs build with MkDocs.", "duplicate", 0),
        ("Ana prefers squash merges", "Ana prefers the squash merge", "duplicate", 0),
        ("The API uses JWT", "The API uses JWT with a one-hour expiry", "updated", 1),
        ("The API uses JWT with a one-hour expiry", "The API uses JWT", "duplicate", 0),
    ],
)
def test_a_repeat_merges_with_both_wordings_in_history(m, first, second, status, current):
    old, new = m.remember(first, tags="a"), m.remember(second, tags="b")
    assert (new.id, new.status) == (old.id, status)
    assert (m.get(old.id).text, m.get(old.id).tags) == ((first, second)[current], ["a", "b"])
    assert {event.wording or event.text for event in m.history(old.id)} == {first, second}


def test_a_repeat_is_found_among_many_that_share_its_subject(m):
    first = m.remember("The deploy script needs the staging kubeconfig")
    for n in range(200):
        m.remember(f"The deploy script step{n} writes report{n}")
    assert m.remember("the deploy script needs a staging kubeconfig.").id == first.id


def test_keys_cover_every_field_with_its_boundaries(m):
    header = "Retention policy, agreed with the auditors. " * 10
    ids = [m.remember(f"{header} keep logs a {span}").id for span in ("week", "year")]
    ids += [m.store("ab", "c", "x"), m.store("a", "bc", "x")]
    assert len(set(ids)) == 4


def test_attributes_that_hold_many_values_do_not_conflict(m):
    written = [
        m.remember(value, entity="atlas", attribute="uses") for value in ("Redis", "Postgres")
    ]
    written += map(
        m.remember, ["atlas is deployed on Tuesdays", "Billing uses tabs", "Search uses tabs"]
    )
    assert [(each.status, each.conflicts) for each in written] == [("added", [])] * 5
    assert m.conflicts() == []


def test_an_attribute_can_be_declared_to_hold_many_values(monkeypatch):
    from minna import Minna

    monkeypatch.setenv("MINNA_MANY_VALUED", "region")
    with Minna() as m:
        m.store("atlas", "region", "eu")
        m.store("atlas", "region", "us")
        assert m.conflicts() == []


def test_rival_values_are_reported_and_the_newest_comes_first(m):
    master = m.store("atlas", "default_branch", "master")
    trunk = m.remember("trunk", entity="atlas", attribute="default_branch")
    assert trunk.conflicts[0].memory_ids == m.conflicts("atlas")[0].memory_ids == [master, trunk.id]
    assert [each.value for each in m.recall("atlas")] == ["trunk", "master"]
    assert [each.value for each in m.search("atlas default branch")] == ["trunk", "master"]
    assert [each.confidence for each in m.recall("atlas")] == [1, 1]

    assert m.store("atlas", "default_branch", "master") == master
    assert m.recall("atlas")[0].value == "master"

    m.store("atlas", "default_branch", "trunk", replaces=master)
    assert ([each.id for each in m.recall("atlas")], m.conflicts()) == ([trunk.id], [])


def test_a_contradiction_demotes_the_older_once_and_verifying_undoes_it(m):
    old = m.facts.add("Cache lifetime is 30 s")
    new = m.facts.add("Cache lifetime is 300 s")
    assert new.demoted == [old.id]
    assert m.facts.add("Cache lifetime is 600 s").demoted == [new.id]
    assert (m.get(old.id).confidence, m.get(old.id).outdated_by) == (0.4, new.id)
    assert m.search("cache lifetime")[0].text == "Cache lifetime is 600 s"
    assert {(c.older.id, c.newer.id) for c in m.facts.contradictions()} >= {(old.id, new.id)}
    assert (m.verify(old.id).confidence, m.get(old.id).outdated_by) == (0.5, None)


def test_saying_the_old_fact_again_makes_it_current(m):
    old, new = m.remember("Cache lifetime is 30 s"), m.remember("Cache lifetime is 300 s")
    assert m.remember("Cache lifetime is 30 s").demoted == [new.id]
    assert [(hit.id, hit.confidence) for hit in m.search("cache")] == [(old.id, 1), (new.id, 0.9)]


def test_a_backdated_fact_does_not_demote_a_later_one(m):
    m.remember("Cache lifetime is 300 s")
    earlier = m.remember("Cache lifetime is 30 s", at="2020-01-01")
    assert earlier.demoted == [earlier.id]


def test_forgetting_the_newer_fact_reinstates_the_older(m):
    old = m.remember("Cache lifetime is 30 s")
    m.forget(m.remember("Cache lifetime is 300 s").id)
    assert (m.get(old.id).confidence, m.get(old.id).outdated_by) == (1, None)


def test_a_replaced_fact_is_history_and_can_be_gone_back_to(m):
    old = m.remember("The staging port is 8100")
    new = m.remember("Staging moved to 8200", replaces=old.id)
    assert m.remember("Staging moved to 8200", replaces=old.id).id == new.id
    assert texts(m.search("what is the staging port")) == ["Staging moved to 8200"]
    assert {e.text for e in m.history(new.id)} == {m.get(old.id).text, m.get(new.id).text}
    with pytest.raises(InputError, match=f"already replaced by {new.id}"):
        m.remember("Staging moved to 8300", replaces=old.id)

    m.restore(old.id)
    assert texts(m.search("what is the staging port")) == ["The staging port is 8100"]


@pytest.mark.sqlite_only
def test_a_preference_or_summary_replaces_its_key_and_keeps_history(m):
    first = m.set_preference("code_style", "line_length", "88")
    assert m.set_preference("code_style", "line_length", "100").status == "updated"
    m.set_preference("code_style", "line_length", "120", scope="user")
    assert [each.value for each in m.get_preferences("code_style")] == ["100"]
    assert m.history(first.id)[0].text.endswith("88")

    assert m.summarize_session("s1", "Began") == m.summarize_session("s1", "Done", ["auth"])
    assert [(s.session_id, s.summary, s.topics) for s in m.get_context()] == [
        ("s1", "Done", ["auth"])
    ]


def test_messages_are_never_merged_unless_they_share_a_key(m):
    hello = {"speaker": "Ana", "text": "ok"}
    assert len(set(m.add_messages("chat", [hello, hello]))) == 2
    [keyed] = m.add_messages("chat", [{"text": "draft", "key": "k"}])
    assert m.add_messages("chat", [{"text": "final", "key": "k"}]) == [keyed]
    assert m.add_messages("other", [{"text": "final", "key": "k"}]) != [keyed]
    assert (m.get(keyed).text, m.get(keyed).position) == ("final", 2)


def test_one_bad_message_stores_none(m):
    with pytest.raises(InputError, match=r"Message 2: Cannot read"):
        m.add_messages("chat", [{"text": "fine"}, {"text": "late", "at": "someday"}])
    assert m.stats()["memories"] == 0


def test_a_repeat_keeps_the_context_of_each_telling(m):
    first = m.remember("Tests are flaky", context="billing service")
    m.remember("Tests are flaky", context="search service")
    assert m.search("billing")[0].id == m.search("search")[0].id == first.id


def test_importing_again_does_not_revive_a_corrected_fact(m, tmp_path):
    (tmp_path / "in.jsonl").write_text('{"text": "The port is 8100"}')
    m.import_file(tmp_path / "in.jsonl")
    m.remember("The port is 8200", replaces=m.search("port")[0].id)
    m.import_file(tmp_path / "in.jsonl")
    assert texts(m.search("port")) == ["The port is 8200"]


def test_forgetting_one_of_three_values_leaves_the_other_two_in_conflict(m):
    ids = [m.remember(f"The port is {port}").id for port in (8100, 8200, 8300)]
    m.forget(ids[1])
    assert [conflict.memory_ids for conflict in m.conflicts()] == [[ids[0], ids[2]]]


def test_a_mistaken_replacement_can_be_undone_keeping_both(m):
    first = m.remember("Ana owns billing")
    m.remember("Ana likes tea", replaces=first.id)
    m.restore(first.id, keep_both=True)
    assert len(m.search("Ana")) == 2
