"""A program written against `spine.memory`, with every tier in a place of its own."""

import pytest

from spine.memory.embeddings import KeywordEmbeddingProvider
from spine.memory.ephemeral import EphemeralMemory
from spine.memory.episodic import Episode, EpisodeEvent, EpisodicMemory, Outcome
from spine.memory.facade import MemoryFacade
from spine.memory.kv_store import KVStore
from spine.memory.scratchpad import Scratchpad
from spine.memory.vector_store import VectorStore


@pytest.mark.parametrize("provider", [None, KeywordEmbeddingProvider()], ids=["default", "keyword"])
def test_five_separate_tiers_answer_one_search(real_model, provider):
    with (
        KVStore(backend="sqlite", path="memory/kv.db") as kv,
        VectorStore(path="memory/vectors", embedding_provider=provider) as vector,
        EpisodicMemory(db_path="memory/episodes.db") as episodic,
    ):
        pad, recent = Scratchpad(), EphemeralMemory(decay_rate=0.1, prune_threshold=0.2)
        kv.set("invoices", "due_days", "30")
        kv.set("display", "theme", "dark")
        pad.write("plan", "Send the overdue invoices first")
        recent.store("The invoice export is slow today", tags=["billing"])
        vector.add("doc-1", text="Invoices are numbered by year", tags=["billing"])
        vector.add("doc-2", text="The office closes at six", tags=["office"])
        steps = [EpisodeEvent(action="inspect", result="Totals were rounded", phase="orient")]
        outcome = Outcome(success=True, action="patch", result={"files_changed": 1})
        episodic.store(Episode(goal="Correct an invoice", events=steps, outcome=outcome, tags=[]))

        facade = MemoryFacade(
            kv=kv, scratchpad=pad, ephemeral=recent, vector=vector, episodic=episodic
        )
        hits = facade.search("invoices", top_k=10)
        assert len(hits) == len({hit["tier"] for hit in hits}) == 5
        assert facade.kv.get("invoices", "due_days") == "30"
        assert facade.episodic.recall(goal="Fix invoice totals", limit=5)[0].outcome == outcome
