import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minna.errors import InputError
from minna.sources.notes.frontmatter import read_frontmatter
from minna.sources.notes.markdown import MAX_CHUNKS, chunks_of
from minna.text.markup import visible

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
PIECES = ["# H", "## I", "===", "---", "```", "", "text", "- item", "    code", "> q", "[[a]]"]
PIECES += ["k: v", "k: [", "k: &a [*a]", "? [a]", "<div>", "#", "#tag", "\t", "long " * 200]


def test_chunks_follow_headings():
    text = "Intro\n\n# A\n## B *b* [[x|c]]\none\n### Empty\n\nD\n---\ntwo\n```\n# code\n```\n"
    found = [(chunk.line, chunk.headings) for chunk in chunks_of(text)]
    assert found == [(1, ()), (4, ("A", "B b c")), (8, ("A", "D"))]


def test_a_long_section_is_cut_but_never_in_code():
    code = "```\n" + "x = 1\n\n" * 1000 + "```"
    chunks = chunks_of("# A\n" + "Some words here.\n\n" * 200 + code + "\n\n" + "row\n" * 2000)
    [whole] = [chunk for chunk in chunks if "x = 1" in chunk.text]
    assert code in whole.text
    assert max(len(chunk.text) for chunk in chunks if chunk is not whole) < 3000


def test_only_real_tags_are_tags():
    [chunk] = chunks_of("#a, C# #12 #ff0000 `#b` \\#c x.org/#d [e](#e) #项目 #f/g_h")
    assert chunk.tags == ["a", "项目", "f/g_h"]


def test_a_note_of_too_many_sections_is_refused():
    with pytest.raises(InputError, match="5,000 chunks"):
        chunks_of("# a\nb\n" * (MAX_CHUNKS + 1))


def test_a_flood_of_brackets_is_refused():
    with pytest.raises(InputError, match="30,000 brackets"):
        chunks_of("[" * 100_000)


@pytest.mark.parametrize(
    "source",
    [BOMB, "a: " + "[" * 20_000, "a: " + "x" * 60_000, f"b: c: d\n{BOMB}a: {'[' * 99}"],
    ids=["aliases", "nesting", "size", "invalid"],
)
def test_oversized_frontmatter_is_left_out(source):
    front = read_frontmatter(f"---\n{source}\n---\nbody")
    assert (front.fields, front.lines) == ({}, source.count("\n") + 3)
    assert "too large" in front.problems[0].reason


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("---\na: 010\nb: [on, ~]\n...\n", {"a": "010", "b": ["on", "~"]}),
        ("\n---\n# remark\nup: [[Home]]\n---\n", {"up": "[[Home]]"}),
        ("---\na: b: c\nlist:\n  - x\n\n  - y\n---\n", {"a": "b: c", "list": ["x", "y"]}),
        ("---\nProse between rules\n---\n", {}),
        ("---\na: never closed\n", {}),
    ],
)
def test_frontmatter_is_read_as_written(text, fields):
    front = read_frontmatter(text)
    assert (front.fields, bool(front.lines)) == (fields, bool(fields))


def test_search_sees_what_a_reader_sees():
    text = '<a href="x">[docs](https://example.org/a/b "t")</a> `<b id=c>` List<T>'
    assert visible(text).split() == ["[docs]", "example.org", "`<b", "id=c>`", "List<T>"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25))
def test_chunks_are_the_lines_that_they_cite_and_lose_only_headings(lines):
    text = "\n".join(lines)
    skip = read_frontmatter(text).lines
    covered = []
    for chunk in chunks_of(text, skip):
        assert chunk.text.strip()
        assert "\n".join(lines[chunk.line - 1 :]).startswith(chunk.text)
        covered += range(chunk.line - 1, chunk.line + chunk.text.count("\n"))
    assert covered == sorted(set(covered))
    for n in set(range(skip, len(lines))) - set(covered):
        assert not lines[n].strip() or lines[n][0] == "#" or {"===", "---"} & set(lines[n:])
