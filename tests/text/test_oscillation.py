import pytest

from minna.text.attempts.oscillation import oscillation


@pytest.mark.parametrize("outcomes", ["", "A", "AA", "ABA", "AAAB", "ABAC", "AABB"])
def test_progress_is_not_an_oscillation(outcomes):
    assert oscillation(outcomes) is None


def test_repeats_and_alternations_name_what_comes_back():
    assert oscillation("BAAA") == oscillation("AA", repeats=2) == ("repeat", ("A",))
    assert oscillation("CABAB") == ("alternation", ("A", "B"))
