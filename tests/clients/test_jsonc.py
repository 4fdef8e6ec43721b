import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minna.clients import jsonc

WORDS = st.sampled_from(["a", "b", "// no comment", "/* nor this */", 'q"\\', "测试", ",]}"])
VALUES = st.recursive(
    st.none() | st.integers(2, 5) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)
OBJECTS = st.dictionaries(WORDS, VALUES, max_size=4)
GAPS = st.sampled_from(["", " ", "\n  ", "\r\n", " // note, }\n", "/* [ */"])


def written(value, draw):
    """The value as JSON, with comments and trailing commas wherever they are allowed."""
    if isinstance(value, dict):
        members = [f"{json.dumps(key)}{draw(GAPS)}:{written(value[key], draw)}" for key in value]
    elif isinstance(value, list):
        members = [written(item, draw) for item in value]
    else:
        return draw(GAPS) + json.dumps(value) + draw(GAPS)
    body = ",".join(members) + ("," if members and draw(st.booleans()) else "") + draw(GAPS)
    return draw(GAPS) + (f"{{{body}}}" if isinstance(value, dict) else f"[{body}]") + draw(GAPS)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(OBJECTS, OBJECTS, st.data())
def test_any_document_can_be_rewritten_to_any_value(before, after, data):
    text = written(before, data.draw)
    assert jsonc.loads(text) == before
    assert jsonc.loads(jsonc.rewrite(text, after)) == after
    added = jsonc.rewrite(text, before | {"new": after})
    assert added.count("// note") == text.count("// note")
    assert jsonc.rewrite(added, before).count("// note") == text.count("// note")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(OBJECTS, OBJECTS, st.sampled_from([None, 2, 4, "\t"]))
def test_plain_json_stays_plain_and_comes_back_as_it_was(before, value, indent):
    text = json.dumps(before, indent=indent) + "\n"
    added = jsonc.rewrite(text, before | {"new": value})
    assert json.loads(added) == before | {"new": value}
    assert jsonc.rewrite(added, before) == text


@pytest.mark.parametrize("indent", [2, 4, "\t"])
def test_additions_follow_the_files_indentation(indent):
    wanted = {"a": {"b": [1], "c": {"d": [2]}}, "e": [{"f": 3}]}
    text = json.dumps({"a": {}, "e": []}, indent=indent) + "\n"
    assert jsonc.rewrite(text, wanted) == json.dumps(wanted, indent=indent) + "\n"


def test_a_comment_stays_on_the_line_that_it_describes():
    added = jsonc.rewrite('{\n  "a": 1 // why\n}', {"a": 1, "b": 2})
    assert added == '{\n  "a": 1, // why\n  "b": 2\n}'


@pytest.mark.parametrize("text", ["{", '{"a" 1}', '{"a": 1 "b": 2}', "{a: 1}", "{} x", "[,]", "/*"])
def test_an_error_names_its_line(text):
    with pytest.raises(ValueError, match="line 2"):
        jsonc.loads("\n" + text)
