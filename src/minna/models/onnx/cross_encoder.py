"""Relevance from a local model that reads the query and a text together."""

from pathlib import Path

import numpy as np

from minna.errors import ModelError
from minna.models import hub
from minna.models.onnx.conversion import runnable_graph
from minna.models.onnx.runtime import Floats, TextModel

_MAX_TOKENS = 384  # for the query and the text together; the longer is cut first


class CrossEncoder:
    """Scores texts against a query. An int8 model's scores vary a little with the batch."""

    def __init__(self, folder: Path) -> None:
        positions = hub.read_config(folder / "config.json").get("max_position_embeddings")
        graph = runnable_graph(folder, classifier=True)
        max_tokens = min(positions or _MAX_TOKENS, _MAX_TOKENS)
        self._model = TextModel(graph, folder / "tokenizer.json", max_tokens)
        self.score("probe", ["probe"])

    def score(self, query: str, texts: list[str]) -> list[float]:
        """Each text's relevance to the query, from 0 to 1."""
        scores = [0.0] * len(texts)
        for position, logits in self._model.run_pairs(query, texts):
            scores[position] = _relevance(logits)
        return scores


def _relevance(logits: Floats) -> float:
    """The sigmoid of one logit, or of the lead of "relevant" over "irrelevant"."""
    if logits.shape not in ((1,), (2,)) or not np.isfinite(logits).all():
        raise ModelError("This model gives no relevance score. Choose a cross-encoder.")
    logit = float(logits[0] if len(logits) == 1 else logits[1] - logits[0])
    return float(np.exp(-np.logaddexp(0, -logit)))
