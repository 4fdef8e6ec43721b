"""Joining two versions of one memory, with the same result whichever is given first.

Each group of fields comes from the version that changed it last, as its history shows. So a
correction or a forget is not undone by someone who later only tagged or verified the old version.
"""

from minna.sources.exchange import rows
from minna.sources.exchange.rows import Row, dumped
from minna.text.entities import entity_key

_WORDING = ("value", "files", "mentions")
_TOGETHER = (("state", "superseded_by", "retired_at"), ("base_confidence", "outdated_by"))
_GROWING = ("affirmed_at", "verified_at", "updated_at", "helpful_count", "retrieval_count")
_GROUPED = {*_WORDING, *_GROWING, *(name for group in _TOGETHER for name in group)}
_GROUPS = (_WORDING, *_TOGETHER, *((name,) for name in rows.FIELDS if name not in _GROUPED))


def merged(ours: Row, theirs: Row) -> Row:
    if same(ours, theirs):
        return ours
    result = ours | {name: max(ours[name], theirs[name]) for name in _GROWING}
    for group in _GROUPS:
        winner = max(ours, theirs, key=lambda row: _claim(row, group))
        result |= {name: winner[name] for name in group}
    events = ours["history"] + theirs["history"]
    loser, winner = sorted((ours, theirs), key=lambda row: _claim(row, _WORDING))
    if winner["value"] == loser["value"]:
        result["mentions"] = rows.distinct(theirs["mentions"] + ours["mentions"])
    else:
        events += _overruled(loser, winner)
    # Of two copies of an event, the one whose links are whole sorts first.
    kept = {_identity(each): each for each in reversed(rows.in_order(events))}
    return result | {"history": rows.in_order(kept.values())}


def same(one: Row, other: Row) -> bool:
    """Whether they differ in nothing but how an entity is spelled."""
    first, second = (
        dumped(row | {"mentions": [entity_key(name) for name in row["mentions"]]})
        for row in (one, other)
    )
    return first == second


def overtaken(one: Row, other: Row) -> tuple[str, bool] | None:
    """What one version was consolidated into, if the other was corrected or forgotten meanwhile.

    Gives that memory's uid, and whether this one was forgotten.
    """
    for joined, changed in ((one, other), (other, one)):
        if joined["state"] != "superseded" or not joined["superseded_by"]:
            continue
        if any(each["event"] == "consolidated" for each in _unseen(joined, changed)):
            forgotten = changed["state"] == "forgotten"
            if any(
                "value" in each.get("before", ()) or (forgotten and each["event"] == "forgotten")
                for each in _unseen(changed, joined)
            ):
                return joined["superseded_by"], forgotten
    return None


def _unseen(row: Row, by: Row) -> list[Row]:
    seen = set(map(_identity, by["history"]))
    return [each for each in row["history"] if _identity(each) not in seen]


def _changes(row: Row, fields: tuple[str, ...]) -> list[Row]:
    """The events that changed any of the fields, oldest first."""
    fields = ("value",) if fields == _WORDING else fields  # verifying renews the files too
    return [each for each in row["history"] if any(n in each.get("before", ()) for n in fields)]


def _claim(row: Row, group: tuple[str, ...]) -> tuple[str, int, str, int, str]:
    """The count lets an edit outrank the one it followed, even if its writer's clock is behind."""
    events = _changes(row, group)
    values = [row[name] for name in group if name != "mentions"]
    filled = sum(value is not None for value in values)
    return (
        events[-1]["at"] if events else "",
        len(events),
        row["updated_at"],
        filled,
        dumped(values),
    )


def _overruled(loser: Row, winner: Row) -> list[Row]:
    """History holds only earlier values, so an edit that loses would leave no trace of its text."""
    edits = _changes(loser, _WORDING)
    if not edits or _identity(edits[-1]) in map(_identity, winner["history"]):
        return []
    return [rows.event(edits[-1]["at"], "overruled", {}, rows.memory_of(loser, {}).text)]


def _identity(event: Row) -> tuple[str, str, str | None, tuple[str, ...]]:
    return event["at"], event["event"], event.get("wording"), tuple(event.get("before", ()))
