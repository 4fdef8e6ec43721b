"""Fusing a passage's keyword score and its closeness in meaning into one match."""

from collections.abc import Callable

from minna.search.candidates import Candidate, Pool
from minna.store.passages import Passage

WEIGHTS = {"keywords": 1.0, "meaning": 1.3, "length": 0.3}

_RRF_K = 60
_LEAST_BEST_CLOSENESS = 0.4
_LEAST_BEST_COVERAGE = 0.4
_LONG_MESSAGE = 300  # characters


def fuse(pool: Pool, method: str) -> None:
    """Set every candidate's `match`, from 0 to about 2, and start its signals with the parts."""
    keywords = {each: sum(each.found.values()) for each in pool}
    meaning = {each: max(each.closeness, 0) for each in pool if each.closeness is not None}
    scale: Callable[[dict[Candidate, float], float], dict[Candidate, float]]
    scale = _by_rank if method == "rrf" else _by_best
    # Each side is scaled to its best, unless even that is poor: then the other side should decide.
    least = _LEAST_BEST_COVERAGE * sum(pool.query.weights.values()) if meaning else 0
    keywords = scale(keywords, least)
    meaning = scale(meaning, _LEAST_BEST_CLOSENESS)
    for each in pool:
        each.signals = {"keywords": WEIGHTS["keywords"] * keywords[each]}
        if each in meaning:
            each.signals["meaning"] = WEIGHTS["meaning"] * meaning[each]
        else:  # with no vector, the words speak for the meaning too
            each.signals["keywords"] += WEIGHTS["meaning"] * keywords[each]
        if discount := _wordiness(each.passage):
            each.signals["length"] = -discount * each.score
        each.match = each.score


def _wordiness(passage: Passage) -> float:
    """A long reply touches on many things in passing, so its match says less."""
    length = (passage.end - passage.start) / _LONG_MESSAGE
    return 1 - length ** -WEIGHTS["length"] if length > 1 and passage.kind == "message" else 0


def _by_best(scores: dict[Candidate, float], least_best: float) -> dict[Candidate, float]:
    best = max(*scores.values(), least_best, 1e-9)
    return {each: score / best for each, score in scores.items()}


def _by_rank(scores: dict[Candidate, float], _: float) -> dict[Candidate, float]:
    ranked = sorted(scores, key=lambda each: -scores[each])
    return {
        each: (_RRF_K + 1) / (_RRF_K + rank) if scores[each] else 0
        for rank, each in enumerate(ranked, 1)
    }
