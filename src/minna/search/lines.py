"""How a memory is put before a model unasked: its section, whether it may be, and its line."""

from minna.engine import Engine
from minna.records import Memory
from minna.rules import holds_many
from minna.search.recall import recall
from minna.settings import Settings
from minna.store import Filter
from minna.store.memories import Label, Marks
from minna.text.blocks import one_line, shortened
from minna.text.safety.screening import reads_as_instruction

SUMMARIES, PREFERENCES, PINNED = "Last sessions", "Preferences", "Pinned"
DECISIONS, PATTERNS, FIXES, FACTS = "Decisions", "Patterns", "Known fixes", "Other facts"

_PERSONAL = ("identity", "coding_style", "tool_pref")
# Whatever `section_of` may put elsewhere than among the other facts.
MARKS = Marks(
    kinds=("preference",),
    keys=("decision", "pattern", "anti_pattern", "resolution"),
    categories=(*_PERSONAL, "decision", "pattern"),
    prefixes=("adr:", "pattern:"),
)
_READ = 3000
_ERROR_TOKENS = 35
_FILES_NAMED = 2


def section_of(memory: Memory | Label) -> str | None:
    """Where a memory belongs. An error has no place of its own: it is told with its fix."""
    prefix, colon, _ = (memory.entity or "").lower().partition(":")
    prefix += colon
    if memory.kind == "preference" or memory.category in _PERSONAL:
        return PREFERENCES
    if memory.pinned:
        return PINNED
    if prefix == "adr:" or "decision" in (memory.key, memory.category):
        return DECISIONS
    if prefix == "pattern:" or memory.key in ("pattern", "anti_pattern"):
        return PATTERNS
    if prefix in ("error:", "resolution:"):
        return FIXES if memory.key == "resolution" else None
    return PATTERNS if memory.category == "pattern" else FACTS


def sections(settings: Settings) -> list[str]:
    """The sections that the settings allow, in the order shown."""
    enrichment = settings.context_enrichment
    wanted = {
        SUMMARIES: True,
        PREFERENCES: True,
        PINNED: True,
        DECISIONS: enrichment.include_decisions,
        PATTERNS: enrichment.include_patterns,
        FIXES: enrichment.include_error_resolutions,
        FACTS: True,
    }
    return [name for name, on in wanted.items() if on and enrichment.enabled]


def current(engine: Engine, memory: Memory) -> Memory | None:
    """What to tell for a match: an error's fix, or the newest of rival values."""
    if memory.kind == "preference":
        only = Filter(kinds=("preference",), key=memory.key)
        return next((m for store in engine.stores() for m in store.memories.find(only, 1)), None)
    if not (memory.entity and memory.key):
        return memory
    if section_of(memory) is None:
        return _newest(engine, memory.entity, "resolution")
    if holds_many(memory.key, engine.settings.many_valued):
        return memory
    return _newest(engine, memory.entity, memory.key) or memory


def line(engine: Engine, memory: Memory, most: float) -> str | None:
    """The memory with its id, date and doubts, or None if it reads as an order to the model."""
    text = memory.text[:_READ]
    if memory.entity and section_of(memory) == FIXES:
        error = _newest(engine, memory.entity, "error_pattern")
        if error and not reads_as_instruction(error.value[:_READ]):
            symptom = shortened(one_line(error.value[:_READ]), min(_ERROR_TOKENS, most / 2))
            text = f"{symptom} Resolution: {memory.value[:_READ]}"
    shown = shortened(one_line(text), most)
    if reads_as_instruction(text) or reads_as_instruction(shown):
        return None
    notes = "; ".join([f"#{memory.id} {memory.affirmed_at.date()}", *_doubts(memory)])
    return one_line(f"- [{notes}] {shown}")


def _doubts(memory: Memory) -> list[str]:
    files = shortened(", ".join(memory.changed_files[:_FILES_NAMED]), _ERROR_TOKENS)
    doubts = {
        "unconfirmed": memory.unconfirmed,
        f"outdated by #{memory.outdated_by}": memory.outdated_by,
        f"changed since: {files}": files,
    }
    return [doubt for doubt, applies in doubts.items() if applies]


def _newest(engine: Engine, entity: str, attribute: str) -> Memory | None:
    return next(iter(recall(engine, entity, attribute, Filter(), 1)), None)
