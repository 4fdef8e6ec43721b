import pytest

from minna import InputError, NotFoundError

ROW = {"factId", "content", "category", "tags", "keywords", "trustScore", "retrievalCount"}
ROW |= {"helpfulCount", "createdAt", "updatedAt"}


@pytest.fixture
def facts(call):
    return lambda action, **arguments: call("fact_store", action=action, **arguments)


def ids(reply):
    return {row["factId"] for row in reply["results"]}


def test_an_added_fact_is_found_as_a_full_row(facts):
    added = facts("add", content="Releases are cut with Gradle", category="workflow", tags="a, b")
    assert added == {"fact_id": added["fact_id"], "status": "added", "category": "workflow"}
    reply = facts("search", query="gradle")
    (row,) = reply["results"]
    assert row.keys() == ROW | {"score"}
    assert (reply["count"], row["tags"], row["trustScore"]) == (1, "a,b", 0.5)
    assert facts("search", query="gradle", category="identity")["count"] == 0


def test_a_repeat_is_reported_as_updated(facts):
    first = facts("add", content="Docs build with mkdocs")["fact_id"]
    again = facts("add", content="docs build with MkDocs.")
    assert again == {"fact_id": first, "status": "updated", "reason": "similar_fact_merged"}


def test_probe_related_and_reason_follow_entities(facts):
    both = facts("add", content="Ingrid maintains the Kestrel service")["fact_id"]
    other = facts("add", content="The Kestrel service writes to PostgreSQL")["fact_id"]
    assert ids(facts("probe", entity="Kestrel")) == {both, other}
    assert ids(facts("related", entity="Ingrid")) == {other}
    assert ids(facts("reason", entities=["Ingrid", "Kestrel"])) == {both}


def test_a_contradiction_demotes_the_older_fact_and_is_listed(facts):
    old = facts("add", content="Kestrel listens on port 8100")["fact_id"]
    new = facts("add", content="Kestrel listens on port 8200")
    assert (new["status"], new["contradicted_demoted"], new["demoted"]) == ("added", 1, [old])
    (pair,) = facts("contradict")["results"]
    assert (pair["factA"]["trustScore"], pair["factA"]["outdatedBy"]) == (0.4, new["fact_id"])
    assert pair["factB"]["factId"] == new["fact_id"]
    assert {"entityOverlap", "contentSimilarity", "contradictionScore", "sharedEntities"} < set(
        pair
    )


def test_an_update_changes_only_what_it_names(facts):
    fact_id = facts("add", content="Indent with tabs", category="coding_style", tags="a")["fact_id"]
    assert facts("update", fact_id=fact_id, content="Indent with spaces", tags="")["updated"]
    facts("update", fact_id=fact_id, trust_delta="0.2")
    (row,) = facts("list")["facts"]
    assert (row["content"], row["category"]) == ("Indent with spaces", "coding_style")
    assert (row["tags"], row["trustScore"]) == ("a", 0.7)
    facts("update", fact_id=fact_id, tags="[]")
    assert facts("list")["facts"][0]["tags"] == ""
    with pytest.raises(InputError, match="Nothing to update"):
        facts("update", fact_id=fact_id)


def test_a_removed_fact_can_be_restored(facts, call):
    fact_id = facts("add", content="Lint runs first")["fact_id"]
    assert facts("remove", fact_id=fact_id) == {"fact_id": fact_id, "removed": True}
    assert facts("list") == {"facts": [], "count": 0}
    call("memory_forget", memory_id=fact_id, restore=True)
    assert facts("list")["count"] == 1
    with pytest.raises(NotFoundError):
        facts("remove", fact_id=fact_id + 99)


def test_feedback_moves_trust_and_low_trust_is_hidden_but_counted(facts, call):
    fact_id = facts("add", content="Staging sleeps at night")["fact_id"]
    rated = call("fact_feedback", action="helpful", fact_id=fact_id)
    assert rated == {"oldTrust": 0.5, "newTrust": 0.55, "helpfulCount": 1}
    for _ in range(3):
        rated = call("fact_feedback", action="unhelpful", fact_id=fact_id)
    assert rated["newTrust"] == 0.25
    hidden = facts("search", query="staging")
    assert (hidden["count"], hidden["hidden"]) == (0, 1)
    assert ids(facts("search", query="staging", min_trust=0)) == {fact_id}


def test_both_families_of_tools_see_the_same_memories(facts, call):
    facts("add", content="Invoices are numbered per year")
    call("memory_store", value="Receipts are kept a decade")
    assert len(call("memory_search", query="invoices")["memories"]) == 1
    assert facts("search", query="receipts")["count"] == 1
