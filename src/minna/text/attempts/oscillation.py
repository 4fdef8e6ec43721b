"""Notice when attempts go round in circles."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Oscillation(NamedTuple):
    """How the latest attempts are stuck, and the outcomes that keep coming back."""

    kind: Literal["repeat", "alternation"]
    outcomes: tuple[str, ...]


def oscillation(outcomes: Sequence[str], repeats: int = 3) -> Oscillation | None:
    """Whether the outcomes, oldest first, end in one of them `repeats` times, or in A-B-A-B."""
    if len(outcomes) >= repeats and len(set(outcomes[-repeats:])) == 1:
        return Oscillation("repeat", (outcomes[-1],))
    if len(outcomes) >= 4 and outcomes[-4] == outcomes[-2] != outcomes[-3] == outcomes[-1]:
        return Oscillation("alternation", (outcomes[-2], outcomes[-1]))
    return None
