"""The embedding providers."""

from minna.tiers.embeddings import (
    EmbeddingProvider,
    GeminiEmbeddingProvider,
    KeywordEmbeddingProvider,
    LocalEmbeddingProvider,
    ONNXEmbeddingProvider,
    OpenAIEmbeddingProvider,
    PlaceholderEmbeddingProvider,
    VoyageEmbeddingProvider,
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
]
