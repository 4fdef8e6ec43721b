from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minna.errors import InputError
from minna.text import glossary
from minna.text.glossary import load_glossary

OWN = "# ours\nk8s, kube = kubernetes\n\nC# = csharp  # the language\nÉté = summer = 夏天\n"


def meanings(text, *files):
    return [other for _, other in load_glossary(files).translations(text)]


def test_each_language_gives_the_others_index_terms():
    assert load_glossary().translations("Which databases?") == [(["databas"], ["数据", "据库"])]
    assert load_glossary().translations("缓存呢") == [(["缓存"], ["cach"])]


def test_the_longest_phrase_wins():
    assert meanings("数据库超时") == [["databas"], ["db"], ["timeout"]]
    assert meanings("rate-limited") == meanings("Rate limits") == [["限流"]]


def test_every_built_in_phrase_is_found():
    lines = Path(glossary.__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    entries = [line for line in lines if line and line[0] != "#"]
    phrases = [phrase for entry in entries for phrase in entry.replace("=", ",").split(",")]
    assert len(entries) >= 700
    assert [phrase for phrase in phrases if not meanings(phrase)] == []


@pytest.mark.parametrize(
    "content",
    [
        OWN.encode(),
        OWN.replace("\n", "\r\n").encode("utf-8-sig"),
        OWN.replace(" = ", "\t").encode("utf-16"),
        OWN.replace(" = ", "＝").replace(", ", "，").encode(),
    ],
)
def test_a_users_file_adds_entries_however_it_was_saved(content, tmp_path):
    path = tmp_path / "glossary.txt"
    path.write_bytes(content)
    expected = [["kubernet"], ["csharp"], ["summer"], ["夏天"], ["缓存"]]
    assert meanings("kube C# ete cache", path) == expected


def test_a_file_is_read_again_only_once_it_changes(tmp_path):
    path = tmp_path / "glossary.txt"
    assert load_glossary([path]) is load_glossary()
    path.write_text("pg = postgresql")
    assert load_glossary([path]) is load_glossary([path])
    path.write_text("pg = page")
    assert meanings("pg", path) == [["page"]]


@pytest.mark.parametrize("line", ["kubernetes", "k8s =", "= k8s", "k8s = ?!", "a = , = b"])
def test_a_bad_line_is_named(line, tmp_path):
    path = tmp_path / "own.txt"
    path.write_text(f"pg = postgres\n\n{line}\n")
    with pytest.raises(InputError, match=r"own\.txt, line 3"):
        load_glossary([path])


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.text(st.characters(categories=["Lu", "Ll", "Lo", "Nd"]), min_size=1, max_size=8))
def test_a_word_of_any_script_finds_its_entry(tmp_path_factory, word):
    path = tmp_path_factory.mktemp("own") / "glossary.txt"
    path.write_text(f"{word} = zzz", "utf-8")
    assert ["zzz"] in meanings(f"({word})", path)
