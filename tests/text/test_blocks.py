from hypothesis import given, settings
from hypothesis import strategies as st

from minna.text.blocks import CLOSING, OPENING, frame, shortened, tokens, without_blocks

PIECES = [
    OPENING,
    CLOSING,
    "</minna-\u200bmemory>",
    "<",
    "/",
    "\n",
    "\r",
    "\u2028",
    "minna-memory>",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=8).map("".join)


@settings(derandomize=True, max_examples=200)
@given(st.lists(TEXTS, min_size=1, max_size=4))
def test_no_line_breaks_out_of_its_block(lines):
    block = frame(lines)
    assert len(block.splitlines()) == len(lines) + 3
    assert block.count(OPENING) == block.count(CLOSING) == 1
    assert without_blocks(f"before {block} between {block}").split() == ["before", "between"]


def test_a_block_that_was_cut_short_is_removed():
    cut = frame(["## Facts", "- one", "- two"]).removesuffix(CLOSING)
    assert without_blocks(f"{cut}What now?") == "What now?"


def test_a_mention_of_the_marker_is_kept():
    asked = f"What does {OPENING} mean?"
    assert without_blocks(f"{asked}\n{frame(['- one'])}") == asked


@settings(derandomize=True, max_examples=100)
@given(st.text(), st.integers(2, 40))
def test_a_shortened_text_fits(text, most):
    assert tokens(shortened(text, most)) <= most


def test_chinese_and_digits_cost_more_than_letters():
    assert tokens("缓存过期") > tokens("1234") > tokens("word")
