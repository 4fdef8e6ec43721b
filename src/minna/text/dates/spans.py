"""Stretches of the calendar, and the arithmetic that date phrases of any language need."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from re import Match
from typing import NamedTuple

DAY = timedelta(days=1)

_DAYS = {"day": 1, "week": 7, "weekend": 7, "fortnight": 14}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_LEAP_GAP = 8  # the most years between two 29ths of February


class Period(NamedTuple):
    """A stretch of time in UTC, from `start` up to but not including `end`."""

    start: datetime
    end: datetime
    yearless: bool = False
    """The text gave no year, so the same days of another year may be meant."""
    relative: bool = False
    """It was counted from the day of writing, as "last week" is."""


class Viewpoint(NamedTuple):
    """The midnight from which a phrase is read, and whether its sentence looks ahead."""

    today: datetime
    ahead: bool


Reader = Callable[[Match[str], Viewpoint], list[Period]]
Rule = tuple[str, Reader]


def shift(moment: datetime, unit: str, count: int) -> datetime:
    """The same day so many units later, or the last day of a month too short for it."""
    if unit in _DAYS:
        return moment + DAY * _DAYS[unit] * count
    year, month = divmod(moment.year * 12 + moment.month - 1 + _MONTHS[unit] * count, 12)
    last = datetime(year + (month == 11), (month + 1) % 12 + 1, 1, tzinfo=UTC) - DAY
    return last.replace(day=min(moment.day, last.day))


def whole(unit: str, today: datetime, offset: int = 0) -> Period:
    """The calendar day, week, weekend, month, quarter or year `offset` away from today's."""
    if unit in _MONTHS:
        first = today.replace(month=today.month - (today.month - 1) % _MONTHS[unit], day=1)
    else:
        first = today if unit == "day" else today - DAY * today.weekday()
    start = shift(first, unit, offset)
    return Period(start + DAY * 5 * (unit == "weekend"), shift(start, unit, 1), relative=True)


def away(unit: str, today: datetime, fewest: int, most: int) -> Period:
    """So many units from today, negative for the past. Weeks are meant give or take three days."""
    low, high = sorted((fewest, most))
    if unit in ("week", "fortnight"):
        start, end = shift(today, unit, low) - 3 * DAY, shift(today, unit, high) + 4 * DAY
        return Period(start, end, relative=True)
    return whole(unit, today, low)._replace(end=whole(unit, today, high).end)


def within(unit: str, today: datetime, count: int) -> Period:
    """Everything from today to `count` units away, today included."""
    start, last = sorted((today, shift(today, unit, count)))
    return Period(start, last + DAY, relative=True)


def weekday(number: int, today: datetime, *, ahead: bool, strict: bool = True) -> Period:
    """The nearest such weekday (Monday is 0) in one direction; not today itself if `strict`."""
    sign = 1 if ahead else -1
    return whole("day", today, sign * (sign * (number - today.weekday()) % 7 or 7 * strict))


def day(year: int, month: int, number: int) -> Period:
    """One day. Raises `ValueError` if there is none such."""
    start = datetime(year, month, number, tzinfo=UTC)
    return Period(start, start + DAY)


def months(year: int, first: int, count: int = 1) -> Period:
    """A run of whole months."""
    start = datetime(year, first, 1, tzinfo=UTC)
    return Period(start, shift(start, "month", count))


def in_year(year: int | None, view: Viewpoint, build: Callable[[int], Period]) -> list[Period]:
    """The period in that year; with no year, the latest to have begun or the next not yet over."""
    if year is not None:
        return [build(year)]
    for step in range(-1, _LEAP_GAP + 1):
        with suppress(ValueError):
            period = build(view.today.year + (step if view.ahead else -step))
            if period.end > view.today if view.ahead else period.start <= view.today:
                return [period._replace(yearless=True)]
    return []


def third(period: Period, index: int) -> Period:
    """The early (0), middle (1) or late (2) part of a period, in whole days."""
    days = (period.end - period.start).days
    start, end = (period.start + DAY * (days * n // 3) for n in (index, index + 1))
    return period._replace(start=start, end=end) if days >= 3 else period


def nth(period: Period, unit: str, index: int, count: int = 1) -> Period:
    """A period's first (0), second (1) or last (-1) `count` days, weeks, weekends or months."""
    if unit == "weekend":
        edge = period.end - DAY if index < 0 else period.start
        saturday = weekday(5, edge, ahead=index >= 0, strict=False).start
        start = shift(saturday, "week", max(index, 0))
        return period._replace(start=start, end=start + 2 * DAY)
    start = shift(period.end if index < 0 else period.start, unit, index * count)
    return period._replace(start=start, end=shift(start, unit, count))
