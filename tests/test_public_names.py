"""A public name is supported for good, so adding or removing one is a deliberate change here."""

import subprocess
import sys
from importlib import import_module

import pytest

import minna

PUBLIC = [
    "BusyError",
    "Entity",
    "InputError",
    "Memory",
    "MemoryStore",
    "Minna",
    "MinnaError",
    "ModelError",
    "NotFoundError",
    "SessionSummary",
    "StoreError",
    "Written",
]


def test_the_public_names_are_these():
    assert minna.__all__ == PUBLIC
    assert [getattr(minna, name).__name__ for name in PUBLIC] == PUBLIC


TIERS = {
    "ephemeral": "EphemeralMemory",
    "episodic": "Episode EpisodeEvent EpisodicMemory Outcome",
    "facade": "MemoryFacade",
    "kv_store": "KVStore",
    "persistence": "FilePersistence Persistence PostgresPersistence RedisPersistence "
    "SQLitePersistence",
    "scratchpad": "Scratchpad",
    "session": "SessionMemory",
    "vector_store": "VectorStore",
    "verdict_router": "LoopVerdict VerdictRouter",
}


def test_the_tiers_have_these_names_at_both_import_paths():
    tiers, memory = import_module("minna.tiers"), import_module("spine.memory")
    providers = import_module("spine.memory.embeddings").__all__
    assert tiers.__all__ == memory.__all__ == sorted(" ".join(TIERS.values()).split() + providers)
    for path, names in TIERS.items():
        module = import_module(f"spine.memory.{path}")
        assert module.__all__ == names.split()
        for name in module.__all__:
            assert getattr(module, name) is getattr(memory, name) is getattr(tiers, name)


def test_the_providers_have_the_same_names_at_both_import_paths():
    ours, theirs = map(import_module, ("minna.tiers.embeddings", "spine.memory.embeddings"))
    kinds = ("", "Gemini", "Keyword", "Local", "ONNX", "OpenAI", "Placeholder", "Voyage")
    assert ours.__all__ == [*(f"{kind}EmbeddingProvider" for kind in kinds), "auto_provider"]
    assert ours.__all__ == theirs.__all__
    assert all(getattr(ours, name) is getattr(theirs, name) for name in ours.__all__)


@pytest.mark.parametrize(
    "statement",
    [
        "import minna",
        "import minna.__main__",
        "from minna import Minna",
        "from minna.tiers import *",
        "import spine.memory.facade",
    ],
)
def test_importing_loads_nothing_heavy(statement):
    command = [sys.executable, "-c", f"{statement}; import sys; print(*sys.modules)"]
    loaded = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    assert not {"numpy", "mcp", "onnxruntime", "huggingface_hub", "typer", "rich"} & set(loaded)
    extras = {"chromadb", "lancedb", "pgvector", "psycopg", "qdrant_client", "redis"}
    assert not {*extras, "sentence_transformers", "tokenizers", "torch"} & set(loaded)


ORCHESTRATION = [
    "CallableExecutor",
    "CallableVerifier",
    "ChatExecutor",
    "ClaudeExecutor",
    "ConflictResolver",
    "ExecutionResult",
    "Executor",
    "InMemoryStore",
    "InMemoryTaskStore",
    "JSONTaskStore",
    "MarkdownStore",
    "MemoryConsolidator",
    "MemoryOrchestrator",
    "MemoryStore",
    "MinnaIntegration",
    "MinnaMemoryAdapter",
    "Orchestrator",
    "OrchestratorConfig",
    "OrchestratorStats",
    "Oscillation",
    "OscillationTracker",
    "SafetyCheck",
    "SemanticMemoryStore",
    "SessionContext",
    "ShellExecutor",
    "SimpleCircuitBreaker",
    "Task",
    "TaskStatus",
    "TaskStore",
    "VerificationResult",
    "Verifier",
    "on_task_complete_memory",
    "on_task_fail_memory",
]


def test_the_minni_names_are_these():
    minni = import_module("minna.integrations.minni")
    names = "DEFAULT_CONFIG EpisodicMemory RetrievalEngine SovereignConfig WriteBackMemory"
    assert minni.__all__ == [*names.split(), "get_extractor"]


def test_the_orchestration_names_are_these():
    from minna import orchestration

    assert orchestration.__all__ == ORCHESTRATION
    assert [getattr(orchestration, name).__name__ for name in ORCHESTRATION] == ORCHESTRATION
