import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minna.text.entities import entity_key, extract_entities, mentions


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ana's team at Bank of America uses React Native",
            ["Ana", "Bank of America", "React Native"],
        ),
        ("The API is slow. Use Redis. Tests pass in New York", ["API", "Redis", "New York"]),
        ("we use C, C++ and C# on node-07", ["C", "C++", "C#", "node-07"]),
        (
            "see getUser, max_age, adr:shop:jwt, QZ-4471",
            ["getUser", "max_age", "adr:shop:jwt", "QZ-4471"],
        ),
        ("pass -v or -V to lib/io.py, e.g. after 30s", ["-v", "-V", "lib/io.py"]),
        ('run `uv sync` for "blue team"', ["uv sync", "blue team"]),
        ("订单服务用Redis做缓存", ["订单服务", "Redis", "缓存"]),
        ("用户喜欢《三体》和 vim", ["用户", "三体", "vim"]),
        ("the key is `[REDACTED:api_key]` in Vault", ["Vault"]),
        ("Redis, REDIS and redis", ["Redis"]),
        ("", []),
    ],
)
def test_entities_are_found_in_order(text, expected):
    assert extract_entities(text) == expected


def test_at_most_24_entities_are_returned():
    assert len(extract_entities(" ".join(f"node-{n}" for n in range(100)))) == 24


def test_keys_ignore_case_width_and_spacing():
    assert entity_key(" Ｒeact \n NATIVE ") == "react native"


def test_keys_keep_near_names_apart():
    names = ["node-07", "node-08", "C", "C++", "C#", "-v", "-V"]
    assert len(set(map(entity_key, names))) == len(names)


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("written in C.", "c", True),
        ("written in C++", "C", False),
        ("written in C++", "c++", True),
        ("node-07 is down", "node", False),
        ("Ana's laptop", "ana", True),
        ("a banana", "Ana", False),
        ("react\nnative app", "React Native", True),
        ("订单服务用Redis做缓存", "redis", True),
        ("订单服务用Redis做缓存", "服务", True),
        ("run it with -V", "-v", False),
        ("key [REDACTED:token]", "token", False),
        ("anything", " ", False),
    ],
)
def test_a_mention_is_a_whole_token(text, name, expected):
    assert mentions(text, name) is expected


WORDS = [
    "Ana",
    "of",
    "The",
    "C++",
    "-v",
    "a.py",
    "缓存",
    "用",
    "`x`",
    '"',
    ".",
    "node-07",
    "/tmp/x",
]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS)).map(" ".join))
def test_a_text_mentions_each_of_its_entities(text):
    assert all(mentions(text, name) for name in extract_entities(text))
