"""Turn an embedder spec into a provider. Importing this module loads nothing heavy."""

import importlib
import re
from typing import Any, Protocol, cast

from minna.errors import InputError, ModelError
from minna.models import hub

_ALIASES = {
    "default": "onnx:Xenova/all-MiniLM-L6-v2",
    "multilingual": "onnx:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
_FORMS = r"onnx:\S.*|python:\w+(?:\.\w+)*:\w+"


class EmbeddingProvider(Protocol):
    """Turns texts into vectors.

    A provider may also have a `name`, which labels its vectors, and `embed_queries(texts)`, when
    its model reads a question differently from a passage.
    """

    def embed(self, texts: list[str]) -> list[list[float]]:
        """One vector for each text, in order."""
        ...

    def dimension(self) -> int:
        """The length of every vector."""
        ...


def check_spec(spec: str) -> None:
    """Raise `InputError` unless the spec has a valid form. Nothing is fetched or imported."""
    if spec != "none" and not re.fullmatch(_FORMS, _ALIASES.get(spec, spec)):
        raise InputError(
            f"Unknown embedder {spec[:100]!r}. Use default, multilingual, none, "
            "onnx:REPO_OR_FOLDER or python:MODULE:FACTORY."
        )


def is_on_disk(spec: str) -> bool:
    """Whether loading needs neither the network nor anyone else's code."""
    scheme, source = _split(spec)
    return scheme == "onnx" and hub.find(source) is not None


def load_embedder(spec: str) -> EmbeddingProvider:
    """Load a provider, downloading its model first if need be. Its `name` is the spec."""
    check_spec(spec)
    scheme, source = _split(spec)
    if scheme == "none":
        raise InputError("The embedder 'none' has no model to load. Use default or multilingual.")
    if scheme == "python":
        return _from_factory(spec, source)
    folder = hub.find(source) or hub.download(source)
    try:
        from minna.models.embedder import OnnxEmbedder

        return OnnxEmbedder(spec, source, folder)
    except ModelError:
        raise
    except Exception as error:  # the native libraries' errors share no narrower base
        raise ModelError(
            f"Cannot load the model {source}: {error}. If its files in {folder} are damaged, "
            "fetch them afresh; otherwise choose another model with MINNA_EMBEDDER."
        ) from error


def _split(spec: str) -> tuple[str, str]:
    scheme, _, source = _ALIASES.get(spec, spec).partition(":")
    return scheme, source


class _Named:
    """A user's provider with a name added; theirs may not accept new attributes."""

    def __init__(self, provider: object, name: str) -> None:
        self._provider = provider
        self.name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(self._provider, attribute)


def _from_factory(spec: str, source: str) -> EmbeddingProvider:
    module, _, factory = source.partition(":")
    try:
        provider = getattr(importlib.import_module(module), factory)()
    except Exception as error:
        raise ModelError(
            f"The embedder {spec} failed with {type(error).__name__}: {error}. Check that "
            f"{module} is installed or on PYTHONPATH, and that {factory}() takes no arguments."
        ) from error
    if not all(callable(getattr(provider, name, None)) for name in ("embed", "dimension")):
        raise ModelError(f"{spec} must return an object with embed(texts) and dimension().")
    return cast(
        "EmbeddingProvider", provider if hasattr(provider, "name") else _Named(provider, spec)
    )
