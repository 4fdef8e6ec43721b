"""Cutting long text into passages that an embedding model can read whole."""

_SIZE = 1000
_SIZE_UNSPACED = 400
_OVERLAP = 0.1
_BREAKS = (("\n\n",), ("\n", ". ", "? ", "! ", "。", "？", "！"), (" ", "，", "、"))


def spans(text: str) -> list[tuple[int, int]]:
    """Start and end offsets that cover the text, overlapping a little, cut at natural breaks."""
    found: list[tuple[int, int]] = []
    start = 0
    while True:
        window = text[start : start + _SIZE]
        size = _SIZE_UNSPACED if len(window.encode()) > 2.2 * len(window) else _SIZE
        if len(text) - start <= size:
            return [*found, (start, len(text))]
        end = _last_break(text, start + size // 2, start + size)
        found.append((start, end))
        overlap = int(size * _OVERLAP)
        start = _last_break(text, end - 2 * overlap, end - overlap)


def _last_break(text: str, low: int, high: int) -> int:
    for marks in _BREAKS:
        ends = [at + len(mark) for mark in marks if (at := text.rfind(mark, low, high)) >= 0]
        if ends:
            return max(ends)
    return high
