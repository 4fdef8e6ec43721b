"""Embedding and reranking models: naming, fetching, converting and running them."""
