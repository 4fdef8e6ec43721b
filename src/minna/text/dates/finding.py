"""Find the dates that a text speaks of, in English and Chinese.

Days are UTC days, weeks start on Monday, and seasons are the northern hemisphere's.
"""

import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from minna.text.dates import chinese, english
from minna.text.dates.spans import Period, Reader, Viewpoint

__all__ = ["Period", "asks_when", "periods", "without_dates"]

MAX_CHARACTERS = 20_000

_CONTEXT = 60  # characters read before a phrase
_CUES = frozenset(cue.encode() for cue in english.CUES)
# Letters in lower case, digits as "0", and all else as a space.
_OUTLINE = bytes(
    ord(c.lower() if c.isalpha() else "0") if c.isascii() and c.isalnum() else 32
    for c in map(chr, range(256))
)
_AHEAD = (
    r"\b(?:will|shall|won't|gonna|(?<!was )(?<!were )going to|plan(?:s|ning)?|upcoming|coming up"
    r"|(?:is|are) (?:due|scheduled|planned)|deadline is)\b|['’]ll\b|将|计划|打算|准备|预计|截止"
)
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:周|星期|礼拜)[一二三四五六日天]"
_ASKS_WHEN = (
    r"(?:^\W*|[,.;:?!] *|\b(?:since|until|by|and|so|me|know|remember|recall) )"
    r"when\b(?! (?:i|you|we|they|he|she|\w+ing)\b[^?]*,)"
    r"|\bwhen(?:'s| (?:did|do|does|is|was|are|were|will|has|have)\b| *\?)"
    r"|\b(?:what|which) (?:(?:is|was) the )?(?:date|day|week|month|year|time(?! ?zone))\b"
    r"|\bhow (?:long|many \w+) (?:ago|since|before|after|until)\b"
    r"|\bhow (?:long (?:has|have)|many (?:day|week|month|year)s (?:has |have |had )?passed)\b"
    r"|什么时[候间]|啥时候|何时|哪一?[天年]|哪个月|几月|几号|几点|(?:周|星期)几|多久[以之]?前"
)


class _Mention(NamedTuple):
    start: int
    end: int
    periods: list[Period]
    found: re.Match[str]
    read: Reader


def periods(text: str, said_at: datetime) -> list[Period]:
    """The distinct periods named in a text written at `said_at`, in order of mention.

    A numeric date that reads two ways gives both. Only the first `MAX_CHARACTERS` are read.
    """
    text = text[:MAX_CHARACTERS]
    if not (languages := _languages(text)):
        return []
    with suppress(ValueError, OverflowError):  # at the very ends of the calendar
        text = " ".join(text.split())
        mentions = _mentions(text, _midnight(said_at), languages)
        return list(dict.fromkeys(_combine(text, mentions)))
    return []


def without_dates(text: str, said_at: datetime, *, only_shifting: bool = False) -> str:
    """The text less its dates, or less those that mean another time whenever they are said.

    "Last week" shifts. A bare weekday may not: the Friday deploy is every Friday's.
    """
    text = " ".join(text.split())
    with suppress(ValueError, OverflowError):
        for mention in reversed(_mentions(text, _midnight(said_at), _languages(text))):
            is_weekday = _compiled(_WEEKDAY).fullmatch(mention.found[0])
            if not only_shifting or (mention.periods[0].relative and not is_weekday):
                text = f"{text[: mention.start]} {text[mention.end :]}"
    return text


def asks_when(query: str) -> bool:
    """Whether the answer to a question is a date or a time."""
    return _compiled(_ASKS_WHEN).search(query[:MAX_CHARACTERS]) is not None


def _midnight(said_at: datetime) -> datetime:
    moment = said_at.astimezone(UTC) if said_at.tzinfo else said_at
    return datetime(moment.year, moment.month, moment.day, tzinfo=UTC)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


def _languages(text: str) -> list[list[tuple[str, Reader]]]:
    """The rules of each language in which the text could hold a date."""
    outline = text.encode("ascii", "replace").translate(_OUTLINE)
    is_english = b"0000" in outline or b"0 0" in outline or not _CUES.isdisjoint(outline.split())
    languages = [_english_rules(" ".join(outline.decode().split()))] if is_english else []
    if not text.isascii() and any(map(text.__contains__, chinese.CUES)):
        languages.insert(0, chinese.RULES)
    return languages


def _english_rules(outline: str) -> list[tuple[str, Reader]]:
    hinted = english.HINTS
    return [rule for rule in english.RULES if any(map(outline.__contains__, hinted[rule[1]]))]


def _mentions(
    text: str, today: datetime, languages: list[list[tuple[str, Reader]]]
) -> list[_Mention]:
    mentions = []
    taken = bytearray(len(text))
    for pattern, read in (rule for rules in languages for rule in rules):
        for found in _compiled(pattern).finditer(text):
            start, end = found.span()
            if any(taken[start:end]):
                continue
            try:
                named = read(found, Viewpoint(today, _looks_ahead(text, start, end)))
            except (ValueError, OverflowError):  # 30 February, which is not February either
                taken[start:end] = b"\1" * (end - start)
                continue
            if named:
                mentions.append(_Mention(start, end, named, found, read))
                taken[start:end] = b"\1" * (end - start)
    return sorted(mentions, key=lambda mention: mention.start)


def _looks_ahead(text: str, start: int, end: int) -> bool:
    stop = _compiled(r"[.!?;] |[。！？；]")
    before = stop.split(text[max(0, start - 2 * _CONTEXT) : start])[-1]
    after = stop.split(text[end : end + _CONTEXT])[0]
    return _compiled(_AHEAD).search(f"{before} {after}") is not None


def _combine(text: str, mentions: list[_Mention]) -> list[Period]:
    """Join ranges and apply modifiers, last mention first: a modifier may look like a date."""
    combined: list[Period] = []
    while mentions:
        mention = _modified(text, mentions.pop())
        while mentions and mentions[-1].end > mention.start:
            mentions.pop()
        if mentions and _is_range(text, mentions[-1], mention):
            combined[:0] = _range(text, mentions.pop(), mention)
        else:
            combined[:0] = mention.periods
    return combined


def _modified(text: str, mention: _Mention) -> _Mention:
    lead = text[max(mention.start - _CONTEXT, 0) : mention.start].lower()
    for pattern, modify in english.MODIFIERS if english.may_modify(lead) else ():
        if found := _compiled(pattern).search(text, mention.start - _CONTEXT, mention.start):
            moved = [modify(found, period) for period in mention.periods]
            mention = mention._replace(start=found.start(), periods=moved)
    return mention


def _is_range(text: str, first: _Mention, second: _Mention) -> bool:
    link = text[first.end : second.start].strip().lower().removesuffix(" the")
    if link in ("and", "和"):
        opening = text[max(0, first.start - _CONTEXT) : first.start].lower()
        return "between" in opening.split()[-5:] or text.startswith("之间", second.end)
    return link in ("to", "through", "until", "till", "-", "–", "~", "到", "至")


def _range(text: str, first: _Mention, second: _Mention) -> list[Period]:
    """From one mention to another; an end without a year takes the other's."""

    def reread(mention: _Mention, view: Viewpoint) -> list[Period]:
        named = mention.read(mention.found, view) or mention.periods
        return _modified(text, mention._replace(start=mention.found.start(), periods=named)).periods

    starts, ends = _modified(text, first).periods, second.periods
    yearless = starts[0].yearless and ends[0].yearless
    if starts[0].yearless and not yearless:
        starts = reread(first, Viewpoint(ends[0].start, ahead=False))
    elif ends[0].yearless:
        ends = reread(second, Viewpoint(starts[0].start, ahead=True))
    joined = [
        Period(start.start, end.end, yearless, start.relative or end.relative)
        for start, end in ((starts[0], ends[0]), (starts[-1], ends[-1]))
        if start.start < end.end
    ]
    return joined or starts + ends
