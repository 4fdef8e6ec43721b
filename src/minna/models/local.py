"""Any sentence-transformers model, run by that library on PyTorch."""

import os
from typing import Any

from minna.batching import batches
from minna.errors import ModelError
from minna.extras import require
from minna.models.gate import gate
from minna.models.onnx.embedder import unstated_prefixes
from minna.models.providers import EmbeddingProvider, checked_texts

_BATCH = 32


class LocalEmbeddingProvider(EmbeddingProvider):
    """A model by hub name or folder. Needs the `local` extra. No code from a model is run."""

    def __init__(
        self,
        model: str | os.PathLike[str] = "sentence-transformers/all-MiniLM-L6-v2",
        *,
        device: str | None = None,
    ) -> None:
        self.name = f"local:{model}"
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
        library = require("sentence_transformers", "local")
        try:
            self._model = library.SentenceTransformer(
                os.path.expanduser(model),  # noqa: PTH111 - a hub name is no path
                device=device,
                trust_remote_code=False,
            )
        except Exception as error:  # the hub's, PyTorch's and the system's
            cause = str(error).strip().partition("\n")[0].rstrip(".")
            raise ModelError(
                f"Cannot load the model {model}: {cause}. Check its name and the connection."
            ) from error
        stated = any(self._model.prompts.values())
        self._prefixes = ("", "") if stated else unstated_prefixes(str(model))
        self._dimension = len(self.embed(["probe"])[0])

    def embed(self, texts: list[str]) -> list[list[float]]:
        """Unit vectors for texts that are to be found."""
        return self._run(self._model.encode_document, self._prefixes[1], texts)

    def embed_queries(self, texts: list[str]) -> list[list[float]]:
        """Unit vectors for texts to search with."""
        return self._run(self._model.encode_query, self._prefixes[0], texts)

    def dimension(self) -> int:
        """The length of every vector."""
        return self._dimension

    def _run(self, encode: Any, prefix: str, texts: list[str]) -> list[list[float]]:
        texts = [prefix + text.encode(errors="replace").decode() for text in checked_texts(texts)]
        vectors = []
        for batch in batches(texts, _BATCH):
            with gate.enter():
                vectors += encode(
                    batch, normalize_embeddings=True, show_progress_bar=False
                ).tolist()
        return vectors
