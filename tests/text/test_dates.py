from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minna.text.dates.finding import asks_when, periods, without_dates

WEDNESDAY = datetime(2023, 9, 13, 15, tzinfo=UTC)
# Model-labelled: a phrase, then its first and last day.
PHRASES = """
    at 2023-05-08T10:00Z | 2023-05-08
    on 8 May, 2023 | 2023-05-08
    Monday, May 8th | 2023-05-08
    the 8th of may | 2023-05-08
    Dec. 3,2021 | 2021-12-03
    08-May-2022 | 2022-05-08
    25/12/2022 | 2022-12-25
    February 29 | 2020-02-29
    October 2 | 2022-10-02
    We will ship on October 2 | 2023-10-02
    in march | 2023-03-01 2023-03-31
    May 2021 | 2021-05-01 2021-05-31
    in June last year | 2022-06-01 2022-06-30
    last September | 2022-09-01 2022-09-30
    in 2022 | 2022-01-01 2022-12-31
    Q2 2023 | 2023-04-01 2023-06-30
    summer of 2021 | 2021-06-01 2021-08-31
    last winter | 2022-12-01 2023-02-28
    the first week of August 2023 | 2023-08-01 2023-08-07
    the last week of August 2023 | 2023-08-25 2023-08-31
    the first weekend of August 2023 | 2023-08-05 2023-08-06
    the second half of June | 2023-06-16 2023-06-30
    mid-March | 2023-03-11 2023-03-20
    late March | 2023-03-21 2023-03-31
    between August 11 and August 15 2021 | 2021-08-11 2021-08-15
    between March and May | 2023-03-01 2023-05-31
    between 2019 and 2021 | 2019-01-01 2021-12-31
    from December 20, 2021 to January 3 | 2021-12-20 2022-01-03
    May 3-8, 2022 | 2022-05-03 2022-05-08
    the week before 9 June 2023 | 2023-06-02 2023-06-08
    the weekend before 9 June 2023 | 2023-06-03 2023-06-04
    the Friday before 9 June 2023 | 2023-06-02
    the week of June 7 | 2023-06-05 2023-06-11
    the day before yesterday | 2023-09-11
    last night | 2023-09-12
    tomorrow | 2023-09-14
    last Tuesday | 2023-09-12
    last Wednesday | 2023-09-06
    Tuesday last week | 2023-09-05
    last week | 2023-09-04 2023-09-10
    last weekend | 2023-09-09 2023-09-10
    next month | 2023-10-01 2023-10-31
    three weeks ago | 2023-08-20 2023-08-26
    a couple of days ago | 2023-09-10 2023-09-11
    in the past two months | 2023-07-13 2023-09-13
    I'll know in two days | 2023-09-15
    2023年5月8日上线 | 2023-05-08
    发布于2023-05-08的版本 | 2023-05-08
    三月 | 2023-03-01 2023-03-31
    去年十二月底 | 2022-12-21 2022-12-31
    二〇二一年夏天 | 2021-06-01 2021-08-31
    2021年3月到5月 | 2021-03-01 2021-05-31
    昨天 | 2023-09-12
    上周二 | 2023-09-05
    上周末 | 2023-09-09 2023-09-10
    上个月 | 2023-08-01 2023-08-31
    去年 | 2022-01-01 2022-12-31
    三天前 | 2023-09-10
    三个月前 | 2023-06-01 2023-06-30
    最近两周 | 2023-08-30 2023-09-13
"""


def days(text, said_at=WEDNESDAY):
    return [
        (str(period.start.date()), str(period.end.date() - timedelta(1)))
        for period in periods(text, said_at)
    ]


@pytest.mark.parametrize("line", PHRASES.strip().splitlines())
def test_a_phrase_gives_its_days(line):
    phrase, expected = line.split("|")
    assert days(phrase) == [(expected.split()[0], expected.split()[-1])]


@pytest.mark.parametrize(
    "text",
    [
        *("port 2022", "version 2022.1", "v2023.1.2", "Python 3.11.2", "done in 2000 ms"),
        *(
            "This may fail",
            "May I ask?",
            "step 3 may fail",
            "they march 5 miles",
            "we had to march",
        ),
        *("April wrote it", "written in Spring Boot", "fall back", "built in two days"),
        *("February 30, 2023", "on Mondays", "每周一次", "以前天天加班", "", "10.1.2020.4"),
    ],
)
def test_a_lookalike_is_no_date(text):
    assert periods(text, WEDNESDAY) == []


def test_an_ambiguous_date_gives_both_readings():
    assert days("01/02/2024") == [("2024-01-02",) * 2, ("2024-02-01",) * 2]


def test_periods_come_in_order_and_say_how_they_were_placed():
    found = periods("Yesterday I recalled May 8, and also 3 June 2020.", WEDNESDAY)
    assert [(p.yearless, p.relative) for p in found] == [(0, 1), (1, 0), (0, 0)]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Who called last week about May 2026?", "Who called about May 2026?"),
        ("上周二谁来过", "谁来过"),
        ("The Friday deploy last Friday", "The Friday deploy"),
        ("No date at all", "No date at all"),
    ],
)
def test_only_dates_that_shift_are_taken_out(text, left):
    assert without_dates(text, WEDNESDAY, only_shifting=True).split() == left.split()


def test_days_are_counted_in_utc():
    morning = datetime(2023, 9, 14, 1, tzinfo=timezone(timedelta(hours=8)))
    assert days("today", morning) == [("2023-09-13",) * 2]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(PHRASES.split()) | st.text(max_size=4), max_size=12),
    st.sampled_from([" ", ""]),
    st.datetimes(),
)
def test_any_text_gives_only_well_formed_periods(words, gap, said_at):
    found = periods(gap.join(words), said_at)
    assert all(period.start < period.end and period.start.tzinfo is UTC for period in found)


def test_questions_about_time_are_told_from_others():
    about_time = ["When did Ana move?", "On what date was it?", "how long ago", "什么时候上线"]
    others = ["What did Ana say when she left?", "When I deploy, what runs?", "What time zone?"]
    assert [query for query in about_time + others if asks_when(query)] == about_time
