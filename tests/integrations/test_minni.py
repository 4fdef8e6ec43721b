import pytest
from hosted import hosted

from minna import InputError, NotFoundError
from minna.integrations.minni import (
    EpisodicMemory,
    RetrievalEngine,
    SovereignConfig,
    WriteBackMemory,
    get_extractor,
)
from minna.operations.minni.agents import AgentMemory

PORT = "The staging server listens on port {}".format

on_both = pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)


def test_a_row_cites_its_note_and_its_depth_decides_its_fields(m, project):
    (project / "runbook.md").write_text("# Runbook\n\n## Rollback\n\n" + "Drain the queue. " * 30)
    m.index(project)
    engine = RetrievalEngine(m)
    [row] = engine.retrieve("drain queue", agent_id="ada")
    assert (row["filename"], row["heading"]) == ("runbook.md", "Runbook > Rollback")
    assert (len(row["text"]), row["depth"], row["line"]) == (280, "snippet", m.get(1).line)
    assert "text" not in engine.retrieve("drain queue", depth="headline")[0]
    [chunk] = engine.retrieve("drain queue", depth="chunk")
    assert chunk.keys() - row.keys() == {"chunk_id", "agent", "fts_rank", "sem_rank", "provenance"}


@on_both
def test_an_agent_finds_its_own_learnings_and_shared_memories(m):
    back, engine = WriteBackMemory(m), RetrievalEngine(m)
    ada, bo = (back.store_learning(agent, PORT(80), "fact", 0.9) for agent in ("ada", "bo"))
    shared = m.remember("The staging server is rebuilt weekly").id
    assert back.store_learning("ada", PORT(80), "fact") == ada
    for agent, seen in (("ada", {ada, shared}), (None, {ada, bo, shared})):
        assert {row["doc_id"] for row in engine.retrieve("staging", agent_id=agent)} == seen
    with pytest.raises(InputError, match="blank"):
        engine.retrieve("staging", agent_id=" ")


@on_both
def test_a_contradiction_is_found_among_an_agents_own_learnings(m):
    back = WriteBackMemory(m)
    old, other = (back.store_learning(agent, PORT(80)) for agent in ("ada", "bo"))
    new = back.store_learning("ada", PORT(443))
    [row] = back.detect_contradiction("ada", new, PORT(443))
    assert list(row) == ["id", "content", "assertion", "score", "agent_id", "created_at"]
    assert (row["id"], row["agent_id"]) == (old, "ada")
    assert {row["id"] for row in back.detect_contradictions(PORT(443))} == {old, other}


def test_a_clash_is_held_back_until_it_is_resolved(m):
    ada = AgentMemory(m, "ada")
    first = ada.learn(PORT(80), "fact")["learning_id"]
    assert ada.learn(PORT(443))["candidates"][0]["id"] == first
    second = ada.learn(PORT(443), force=True)["learning_id"]
    reply = ada.resolve_contradiction(PORT(8443), [first, second])
    assert reply["superseded"] == [first, second]
    assert [(each.id, each.category) for each in m.recall()] == [(reply["new_learning_id"], "fact")]
    assert "8443" in ada.read()["context"] and not AgentMemory(m, "bo").read()["context"]


def test_an_agent_cannot_change_anothers_learning(m):
    theirs = AgentMemory(m, "bo").store(PORT(80)).id
    ada = AgentMemory(m, "ada")
    with pytest.raises(NotFoundError):
        ada.resolve_contradiction(PORT(443), [theirs])
    with pytest.raises(NotFoundError):
        ada.feedback(theirs, False)
    assert AgentMemory(m, "bo").feedback(theirs, False)["confidence"] == 0.9


@on_both
def test_events_are_guarded_listed_and_searchable(m):
    events, token = EpisodicMemory(m), "ghp_" + "a1B2" * 9
    ids = [events.log_event("ada", "deploy", f"Shipped with {token}", "t1", "rel") for _ in "12"]
    events.log_event("bo", "deploy", "Shipped too")
    rows = events.list_events("ada", event_type="deploy")
    assert [(row["event_id"], row["task_id"]) for row in rows] == [(ids[1], "t1"), (ids[0], "t1")]
    assert token not in rows[0]["content"]
    assert RetrievalEngine(m).retrieve("shipped", agent_id="bo")[0]["layer"] == "episodic"


def test_the_configured_service_reranks_and_its_failure_keeps_the_order(m, caplog):
    for text in ("Staging is rebuilt weekly", "Staging holds no customer data, by our own rule"):
        m.remember(text)
    plain = [row["doc_id"] for row in RetrievalEngine(m).retrieve("staging")]
    scores = [{"index": 0, "relevance_score": 0.01}, {"index": 1, "relevance_score": 0.99}]
    with hosted((200, {"results": scores}), (400, {})) as service:
        config = SovereignConfig(reranker_model="r", openrouter_base_url=service.url)
        engine = RetrievalEngine(m, config)
        reranked, fallen_back = engine.retrieve("staging"), engine.retrieve("staging")
    assert (engine.reranker, RetrievalEngine(m).reranker) == (True, None)
    assert service.requests[0].path == "/v1/rank"
    assert (reranked[0]["doc_id"], reranked[0]["rerank_score"]) == (plain[1], 0.99)
    assert [row["doc_id"] for row in fallen_back] == plain
    assert "Not reranked" in caplog.text


def test_the_variables_choose_the_store(monkeypatch, tmp_path):
    monkeypatch.setenv("MINNI_HOME", str(tmp_path))
    monkeypatch.setenv("MINNI_OPENROUTER_API_KEY", "plumwhistle")
    with WriteBackMemory(None, SovereignConfig()) as back:
        back.store_learning("ada", PORT(80))
    assert (tmp_path / "minna.db").exists()
    assert "plumwhistle" not in repr(back.config)


def test_there_is_one_extractor_and_it_needs_no_model():
    extractor = get_extractor()
    assert extractor is get_extractor() and extractor.is_available()
    assert extractor.extract_facts([{"role": "user", "content": "I prefer tabs."}]) == [
        {"type": "preference", "content": "I prefer tabs", "confidence": 0.8}
    ]


def test_a_document_is_the_whole_note_or_the_part_around_the_hit(m, project):
    (project / "a.md").write_text(text := "# One\n\nDrain the queue.\n\n# Two\n\nPage Ana.")
    filler = "".join(f"# Part {n}\n\n{'word ' * 150}\n\n" for n in range(100))
    (project / "b.md").write_text(f"{filler}# End\n\nRotate keys.")
    m.index(project)
    [short], [long] = (RetrievalEngine(m).retrieve(q, depth="document") for q in ("drain", "keys"))
    assert (short["text"], short["truncated"]) == (text, False)
    assert long["truncated"] and long["text"].endswith("Rotate keys.")
    assert "# Part 99" in long["text"] and "# Part 0" not in long["text"]
