import pytest

from minna import InputError, Minna

FACTS = (
    "Stripe webhooks are deduplicated on the event id",
    "Money is stored as integer cents, never as floats",
    "The staging database is reset every Sunday",
    "日志文件每天轮转一次，保留十四天",
)


@pytest.fixture
def ids(m):
    return [m.remember(text).id for text in FACTS]


@pytest.mark.parametrize(
    ("prompt", "place"),
    [("add a handler for the stripe webhook", 0), ("is staging reset?", 2), ("日志保留多久？", 3)],
)
def test_the_memory_that_bears_on_a_prompt_is_told(m, ids, prompt, place):
    reminder = m.reminder(prompt)
    assert reminder.ids == [ids[place]]
    assert FACTS[place] in reminder.text


@pytest.mark.parametrize(
    "prompt",
    ["", "yes go ahead", "store the id in a variable", "好的，继续", "\0", "word " * 500_000],
    ids=range(6),
)
def test_other_prompts_get_nothing(m, ids, prompt):
    assert m.reminder(prompt).text == ""


def test_what_was_told_is_not_told_again(m, ids):
    told = m.reminder("stripe webhook")
    assert not m.reminder("stripe webhook", exclude=told.ids).ids
    assert not m.reminder(f"{told}\nthanks").ids


def test_at_most_three_are_told_and_no_message(m, ids):
    rules = [m.store("Kafka consumer", name, "on") for name in ("a", "b", "c", "d", "e")]
    m.add_messages("chat", [{"text": "kafka consumer"}])
    told = m.reminder("write a kafka consumer").ids
    assert len(told) == 3
    assert set(told) <= set(rules)


def test_a_fact_is_told_however_often_its_subject_was_talked_about(m, ids):
    m.add_messages("chat", [{"text": f"Look at stripe, take {n}"} for n in range(200)])
    assert m.reminder("which stripe account do we use?").ids == ids[:1]


def test_a_word_that_many_facts_share_points_to_none(m):
    for number in range(30):
        m.store(f"Atlas {number}", "port", str(8000 + number))
    assert not m.reminder("tidy the imports in atlas").ids


def test_an_error_brings_its_fix(m, ids):
    m.store("error:shop:1", "error_pattern", "ECONNRESET from inventory")
    fix = m.store("error:shop:1", "resolution", "Lowered the keep-alive")
    assert m.reminder("ECONNRESET again").ids == [fix]


def test_a_loaded_model_finds_other_wordings(real_model):
    with Minna() as m:
        ids = [m.remember(text).id for text in (*FACTS, "The physician cycles to the clinic")]
        m.flush()
        assert m.reminder("the doctor bikes to the hospital").ids == ids[-1:]


def test_a_prompt_must_be_text(m):
    with pytest.raises(InputError):
        m.reminder(["stripe"])
