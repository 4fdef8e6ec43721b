"""How Chinese writes dates."""

from re import Match

from minna.text.dates import spans
from minna.text.dates.spans import Period, Rule, Viewpoint

# Every phrase holds one of these.
CUES = "年月日天周晚早春夏秋冬期拜"

_DIGITS = str.maketrans("零〇一二两三四五六七八九", "001223456789")
_YEARS = {"大前": -3, "前": -2, "去": -1, "今": 0, "明": 1, "后": 2}
_DAYS = {**_YEARS, "昨": -1, "大后": 3}
_UNITS = {
    "天": "day",
    "日": "day",
    "周末": "weekend",
    "月": "month",
    "季度": "quarter",
    "年": "year",
}
_SEASONS = {"春": 3, "夏": 6, "秋": 9, "冬": 12}
_THIRDS = {"初": 0, "上旬": 0, "中旬": 1, "底": 2, "末": 2, "下旬": 2}

_NUMBER = r"(?:\d{1,3}|[一二两三四五六七八九十]{1,3})"
_YEAR_NUMBER = r"(?:19|20)\d\d|[一二][九零〇][零〇一二三四五六七八九]{2}"
_YEAR = rf"(?:(?P<year>{_YEAR_NUMBER})|(?P<near>大前|[前去今明后]))"
_OF_YEAR = rf"(?:{_YEAR} ?年的? ?)?"
_WEEK = r"(?:周|星期|礼拜)"
_AMOUNT = rf"(?P<count>{_NUMBER}|几|半) ?个?多?(?P<unit>天|{_WEEK}|(?<=[个多])月|年)"
_STEP = r"(?P<step>上上|下下|[上下本这])一?个?"
_THIRD = rf"(?P<third>{'|'.join(_THIRDS)})?"
_WEEKDAY = r"(?P<weekday>[一二三四五六日天])(?![次些下起直共定])"


def _number(text: str) -> int:
    tens, ten, ones = text.translate(_DIGITS).partition("十")
    return int(tens or 1) * 10 + int(ones or 0) if ten else int(tens)


def _year(found: Match[str], view: Viewpoint) -> int | None:
    if found["near"]:
        return view.today.year + _YEARS[found["near"]]
    return _number(found["year"]) if found["year"] else None


def _step(found: Match[str]) -> int:
    step = found["step"] or ""
    return step.count("下") - step.count("上")


def _part(found: Match[str], period: Period) -> Period:
    return spans.third(period, _THIRDS[found["third"]]) if found["third"] else period


def _date(found: Match[str], view: Viewpoint) -> list[Period]:
    def build(year: int) -> Period:
        month = _number(found["month"])
        if found["day"]:
            return spans.day(year, month, _number(found["day"]))
        return _part(found, spans.months(year, month))

    dated = spans.in_year(_year(found, view), view, build)
    return [period._replace(relative=bool(found["near"])) for period in dated]


def _season(found: Match[str], view: Viewpoint) -> list[Period]:
    first = _SEASONS[found["season"]]
    dated = spans.in_year(_year(found, view), view, lambda year: spans.months(year, first, 3))
    return [period._replace(relative=bool(found["near"])) for period in dated]


def _whole_year(found: Match[str], view: Viewpoint) -> list[Period]:
    year = spans.months(_year(found, view) or 0, 1, 12)._replace(relative=bool(found["near"]))
    if found["half"]:
        return [spans.nth(year, "month", int(found["half"] == "下"), 6)]
    return [_part(found, year)]


def _amount(found: Match[str]) -> tuple[str, int, int]:
    unit, count = _UNITS.get(found["unit"], "week"), found["count"]
    if count == "半":
        return {"year": ("month", 6, 6), "month": ("week", 2, 2)}.get(unit, ("day", 0, 0))
    return (unit, 2, 5) if count == "几" else (unit, _number(count), _number(count))


def _ago(found: Match[str], view: Viewpoint) -> list[Period]:
    unit, fewest, most = _amount(found)
    sign = -1 if found["way"] == "前" else 1
    return [spans.away(unit, view.today, sign * fewest, sign * most)]


def _within(found: Match[str], view: Viewpoint) -> list[Period]:
    unit, _, most = _amount(found)
    return [spans.within(unit, view.today, most if found["ahead"] else -most)]


def _weekday(found: Match[str], view: Viewpoint) -> list[Period]:
    number = min("一二三四五六日天".index(found["weekday"]), 6)
    if found["step"]:
        return [spans.whole("day", spans.whole("week", view.today, _step(found)).start, number)]
    return [spans.weekday(number, view.today, ahead=view.ahead, strict=False)]


def _stepped(found: Match[str], view: Viewpoint) -> list[Period]:
    period = spans.whole(_UNITS.get(found["unit"], "week"), view.today, _step(found))
    if found["day"]:
        return [spans.nth(period, "day", _number(found["day"]) - 1)]
    return [_part(found, period)]


def _near_day(found: Match[str], view: Viewpoint) -> list[Period]:
    return [spans.whole("day", view.today, _DAYS[found["near"]])]


_DAY = rf"(?: ?(?P<day>{_NUMBER}) ?[日号])?"
# The more specific come first, and each stretch of text is read once.
RULES: list[Rule] = [
    (rf"{_OF_YEAR}(?<![这上下每\d])(?P<month>{_NUMBER}) ?月份?{_DAY}{_THIRD}", _date),
    (rf"{_OF_YEAR}(?P<season>[春夏秋冬])[天季]", _season),
    (rf"(?<![过以之目\d]){_YEAR} ?年(?:(?P<half>[上下])半年)?年?{_THIRD}", _whole_year),
    (rf"(?:过去|最近|近|前|这(?!一)|(?P<ahead>未来|接下来))的? ?{_AMOUNT}", _within),
    (rf"{_AMOUNT}多?[以之]?(?P<way>[前后])", _ago),
    (rf"(?:{_STEP})?(?<![每一两三几]){_WEEK}{_WEEKDAY}", _weekday),
    (rf"{_STEP}(?P<unit>周末|{_WEEK}(?!期)|月|季度){_DAY}{_THIRD}", _stepped),
    (r"(?<![以之目然最提说如])(?P<near>大[前后]|[前后](?=天)|[昨今明])[天日晚早]", _near_day),
]
