"""The task loop."""

from minna.orchestration import Orchestrator, OrchestratorConfig

__all__ = ["Orchestrator", "OrchestratorConfig"]
