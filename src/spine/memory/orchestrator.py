"""The task loop."""

from minna.orchestration import Orchestrator, OrchestratorConfig, OrchestratorStats

__all__ = ["Orchestrator", "OrchestratorConfig", "OrchestratorStats"]
