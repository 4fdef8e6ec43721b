"""Cutting prose into sentences."""

import re

_ABBREVIATIONS = ("e.g", "i.e", "etc", "vs", "Mr", "Mrs", "Ms", "Dr", "St", "Prof", "approx")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS)
_BREAK = rf"(?<=[.!?]){_NOT_ABBREVIATED}(?<!\b[A-Z]\.[A-Z]\.)\s+|(?<=[。！？])|\n"


def sentences(text: str) -> list[str]:
    """The sentences with their closing marks. A line's end also ends one."""
    return [sentence for part in re.split(_BREAK, text) if (sentence := part.strip())]
