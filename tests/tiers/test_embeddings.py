import math
from importlib.util import find_spec

import pytest

from minna import InputError, Minna, ModelError
from minna.tiers import (
    EmbeddingProvider,
    KeywordEmbeddingProvider,
    LocalEmbeddingProvider,
    ONNXEmbeddingProvider,
    PlaceholderEmbeddingProvider,
    auto_provider,
)
from minna.tiers.vector.store import VectorStore

HAS_LOCAL = find_spec("sentence_transformers") is not None
needs_local = pytest.mark.skipif(not HAS_LOCAL, reason="the local extra is not installed")
LOCAL = pytest.param(LocalEmbeddingProvider, marks=needs_local)


@pytest.fixture(
    params=[ONNXEmbeddingProvider, LOCAL, KeywordEmbeddingProvider, PlaceholderEmbeddingProvider]
)
def provider(request):
    return request.param()


def cosine(provider, first, second):
    return sum(a * b for a, b in zip(*provider.embed([first, second]), strict=True))


def test_any_text_gets_a_unit_vector_of_the_stated_length(provider):
    vectors = provider.embed(["Tokens expire", "", "?!", "记忆", "\ud800", "long " * 5000])
    assert isinstance(provider, EmbeddingProvider) and provider.embed([]) == []
    assert [len(vector) for vector in vectors] == [provider.dimension()] * 6
    assert [math.hypot(*vector) for vector in vectors] == pytest.approx([1] * 6, abs=1e-4)
    with pytest.raises(InputError, match="list of strings"):
        provider.embed("one text")


def test_each_provider_serves_a_vector_store(provider):
    with VectorStore(path="memory/vectors", embedding_provider=provider) as vs:
        vs.add("doc-001", text="Authentication uses JWT tokens with 1-hour expiry", tags=["auth"])
        vs.add("doc-002", text="Rate limiting is set to 100 requests per minute", tags=["api"])
        assert vs.search("How long are auth tokens valid?", top_k=5)[0]["id"] == "doc-001"
        assert vs.keyword_search("JWT expiry")[0]["id"] == "doc-001"
        assert vs.hybrid_search("token expiration policy", top_k=5)[0]["id"] == "doc-001"


@pytest.mark.parametrize(
    "spec", ["onnx", "keyword:256", "placeholder", pytest.param("local", marks=needs_local)]
)
def test_a_spec_serves_minna_and_the_automatic_choice(spec, monkeypatch):
    monkeypatch.setenv("MINNA_EMBEDDER", spec)
    with Minna() as m:
        m.remember("Tokens expire after an hour")
        m.flush()
        assert m.search("Tokens expire after an hour")[0].signals["meaning"] > 1
    assert auto_provider().name == spec


def test_keyword_vectors_weigh_a_rare_word_above_a_common_one():
    corpus = [f"server {name}" for name in ("log", "port", "disk", "host", "zebra")]
    plain, weighted = KeywordEmbeddingProvider(), KeywordEmbeddingProvider(corpus=corpus)
    assert cosine(plain, "the servers", "a server") == pytest.approx(1)
    assert abs(cosine(plain, "the server", "the zebra")) < 0.15
    assert cosine(weighted, "server zebra", "zebra") > 0.85
    assert cosine(weighted, "server zebra", "server") < 0.55


def test_keyword_vectors_are_found_among_many():
    with VectorStore(":memory:", "keyword:256", background=False) as vs:
        vs.add_many({"id": str(i), "text": f"part{i} of shelf{i % 7}"} for i in range(600))
        assert [vs.search(f"part{i}", 1, min_score=0)[0]["id"] for i in (3, 400)] == ["3", "400"]


def test_placeholder_vectors_depend_on_the_text_alone():
    first, second = PlaceholderEmbeddingProvider(), PlaceholderEmbeddingProvider()
    assert first.embed(["a", "b"]) == second.embed(["b", "a"])[::-1]
    assert abs(cosine(first, "tokens expire", "zebra crossing")) < 0.2


@pytest.mark.parametrize("dimensions", [0, -1, 1.5, "8", True, 10**9])
def test_impossible_dimensions_are_refused(dimensions):
    with pytest.raises(InputError, match="dimensions"):
        KeywordEmbeddingProvider(dimensions)


def test_the_automatic_choice_is_the_default_model_whatever_keys_are_set(real_model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    assert isinstance(auto_provider(), ONNXEmbeddingProvider)


def test_the_automatic_choice_falls_back_and_says_so(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("MINNA_EMBEDDER", "default")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    expected = (KeywordEmbeddingProvider, *[LocalEmbeddingProvider] * HAS_LOCAL)
    assert isinstance(auto_provider(), expected)
    assert "HF_HUB_OFFLINE" in caplog.text


@pytest.mark.skipif(HAS_LOCAL, reason="the local extra is installed")
def test_local_without_its_extra_names_the_install_command():
    with pytest.raises(InputError, match=r"pip install .*\[local\]"):
        LocalEmbeddingProvider()


@needs_local
def test_local_agrees_with_onnx_and_explains_a_bad_folder(tmp_path):
    text = ["The physician cycles to the clinic"]
    [local], [onnx] = LocalEmbeddingProvider().embed(text), ONNXEmbeddingProvider().embed(text)
    assert sum(a * b for a, b in zip(local, onnx, strict=True)) > 0.97
    with pytest.raises(ModelError, match="Cannot load"):
        LocalEmbeddingProvider(tmp_path)
