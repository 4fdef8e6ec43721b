"""Keeping what an evaluator decided, each verdict in the tier that suits it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from minna.errors import InputError
from minna.text.inputs import one_of
from minna.tiers.episodic.episodes import Episode, EpisodeEvent, Outcome

if TYPE_CHECKING:
    from minna.tiers.facade.facade import MemoryFacade

_KEPT = 20_000


class LoopVerdict(StrEnum):
    """The work is done, is to be tried again with feedback, or is given up."""

    ACCEPT = "accept"
    REVISE = "revise"
    REJECT = "reject"


_TIERS = {"accept": "episodic", "revise": "scratchpad", "reject": "ephemeral"}


class VerdictRouter:
    def __init__(self, facade: "MemoryFacade") -> None:
        self.facade = facade

    def route(
        self, verdict: LoopVerdict | str, task: Any, result: Any = None, feedback: str | None = None
    ) -> str:
        """Record a verdict, and return the name of the tier that took it.

        `task` is text, or has a `description` and perhaps an `id`. `result` is text, or has any
        of `output`, `error` and `feedback`. Either may be a mapping.
        """
        word = one_of(getattr(verdict, "name", verdict), _TIERS, "verdict")
        name = _TIERS[word]
        if (tier := getattr(self.facade, name, None)) is None:
            raise InputError(f"{word.upper()} needs the {name} tier. Give the facade {name}=.")
        if not (goal := _text(task, "description", "goal", "title", "id")):
            raise InputError("The task has no description. Give text, or an object that has one.")
        task_id = _field(task, "id")
        reason = feedback or _text(result, "feedback", "error", "reason", "output", "result")
        if word == "accept":
            tier.store(_episode(goal, task_id, result, feedback))
        elif word == "revise":
            key = f"revision:{goal if task_id is None else task_id}"
            tier.append(key, f"Revise {goal}: {reason or 'no feedback was given'}")
        else:
            tier.store(f"Rejected {goal}: {reason or 'no reason was given'}", tags=["rejected"])
        return name


def _episode(goal: str, task_id: object, result: Any, feedback: str | None) -> Episode:
    return Episode(
        goal,
        [EpisodeEvent("evaluate", feedback, "reflect")] if feedback else [],
        Outcome(True, "accept", _text(result, "output", "result") or None),
        tags=["accepted"],
        metadata={} if task_id is None else {"task_id": str(task_id)},
    )


def _field(source: Any, name: str) -> Any:
    if isinstance(source, str):
        return None
    return source.get(name) if isinstance(source, Mapping) else getattr(source, name, None)


def _text(source: Any, *names: str) -> str:
    """The first of the fields that says something; the whole, if it has none of them."""
    values = [value for name in names if (value := _field(source, name)) is not None]
    candidates = values or ([] if source is None else [source])
    text = next(filter(None, (str(each).strip() for each in candidates)), "")
    return text if len(text) <= _KEPT else f"{text[: _KEPT // 2]}\n[...]\n{text[-_KEPT // 2 :]}"
