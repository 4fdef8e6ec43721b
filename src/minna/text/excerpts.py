"""The part of a text that is worth showing, with a query's words marked."""

from collections.abc import Collection

from minna.text.terms import located

Part = tuple[str, bool]

_SEARCHED = 50_000
_LEAD = 60


def excerpt(text: str, wanted: Collection[str], size: int) -> list[Part]:
    """About `size` characters where the terms are densest, as runs that are marked or not."""
    spans = _spans(text[:_SEARCHED], wanted) if wanted else []
    start = _opening(text, spans, size) if len(text) > size else 0
    end = min(start + size, len(text))
    parts, at = [("…" if start else "", False)], start
    for first, last in spans:
        if first >= start and last <= end:
            parts += [(text[at:first], False), (text[first:last], True)]
            at = last
    parts.append((text[at:end] + ("…" if end < len(text) else ""), False))
    return [part for part in parts if part[0]]


def _spans(text: str, wanted: Collection[str]) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for start, end, terms in located(text):
        if any(term in wanted for term in terms):
            joined = spans and start <= spans[-1][1]
            spans.append((spans.pop()[0] if joined else start, end))
    return spans


def _opening(text: str, spans: list[tuple[int, int]], size: int) -> int:
    def shown(start: int) -> int:
        return sum(start <= first and last <= start + size for first, last in spans)

    start = max([0, *(max(first - _LEAD, 0) for first, _ in spans[:100])], key=shown)
    return start and (text.find(" ", start, start + _LEAD) + 1 or start)
