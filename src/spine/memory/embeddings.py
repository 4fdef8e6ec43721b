"""The embedding providers."""

from minna.tiers import (
    EmbeddingProvider,
    GeminiEmbeddingProvider,
    KeywordEmbeddingProvider,
    LocalEmbeddingProvider,
    ONNXEmbeddingProvider,
    OpenAIEmbeddingProvider,
    PlaceholderEmbeddingProvider,
    VoyageEmbeddingProvider,
    auto_provider,
)

__all__ = [
    "EmbeddingProvider",
    "GeminiEmbeddingProvider",
    "KeywordEmbeddingProvider",
    "LocalEmbeddingProvider",
    "ONNXEmbeddingProvider",
    "OpenAIEmbeddingProvider",
    "PlaceholderEmbeddingProvider",
    "VoyageEmbeddingProvider",
    "auto_provider",
]
