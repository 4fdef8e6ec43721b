import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from processes import run

from minna.errors import ModelError
from minna.models import hub
from minna.models.providers import load_embedder

TEXTS = ["Tokens expire after an hour " * 9, "The cat sat on the mat", "Invoices go out monthly"]


def cosines(left, right):
    return (np.array(left) * np.array(right)).sum(axis=1)


def copy_of(repo, folder):
    return shutil.copytree(hub.find(repo) or hub.download(repo), folder)


@pytest.fixture(scope="module")
def model():
    return load_embedder("default")


@pytest.fixture
def folder(tmp_path):
    return copy_of("Xenova/all-MiniLM-L6-v2", tmp_path / "e5-small")


def test_a_question_is_nearest_to_its_answer(model):
    [query] = model.embed_queries(["how long is a login valid?"])
    assert np.argmax(np.array(model.embed(TEXTS)) @ query) == 0


def test_any_text_gives_a_unit_vector(model):
    vectors = np.array(model.embed(["", "部署 🚀", "\ud800", "word " * 200_000]))
    assert vectors.shape == (4, model.dimension()) == (4, 384)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert model.embed([]) == []


def test_text_is_read_up_to_256_tokens(model):
    def likeness(words):
        start = "the " * words
        return cosines(model.embed([start]), model.embed([start + "zebra crossing " * 20]))[0]

    assert likeness(200) < 0.99 < likeness(260)


def test_batches_and_threads_give_each_text_its_own_vector(model):
    with ThreadPoolExecutor(3) as pool:
        alone = [vector for [vector] in pool.map(model.embed, [[text] for text in TEXTS])]
    assert cosines(model.embed(TEXTS * 8), alone * 8).min() > 0.98


def test_many_batches_are_embedded_even_as_the_process_exits():
    script = """
        import atexit
        from minna.models.providers import load_embedder
        model = load_embedder("default")
        atexit.register(lambda: print(len(model.embed(["A long text. " * 60] * 5))))
    """
    assert run(script) == "5"


def test_an_e5_model_gets_its_prefixes(model, folder):
    own = load_embedder(f"onnx:{folder}")
    assert own.embed_queries(["tea"]) == model.embed(["query: tea"])
    assert own.embed(["tea"]) == model.embed(["passage: tea"])


def test_the_publishers_prompts_and_pooling_are_honoured(model, folder):
    prompts = {"prompts": {"query": "find: "}}
    (folder / "config_sentence_transformers.json").write_text(json.dumps(prompts))
    assert load_embedder(f"onnx:{folder}").embed_queries(["tea"]) == model.embed(["find: tea"])
    (folder / "1_Pooling").mkdir()
    (folder / "1_Pooling" / "config.json").write_text('{"pooling_mode_cls_token": true}')
    assert cosines(load_embedder(f"onnx:{folder}").embed(["tea"]), model.embed(["tea"])) < 0.9


def test_safetensors_are_converted_once_and_match_the_publishers_onnx(model, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_ASSETS_CACHE", str(tmp_path / "assets"))
    repo = "sentence-transformers/all-MiniLM-L6-v2"
    monkeypatch.setattr(hub, "_WEIGHTS", ("model.safetensors",))  # it offers ONNX files too
    source = copy_of(repo, tmp_path / "model")
    with ThreadPoolExecutor(2) as pool:
        first, _ = pool.map(load_embedder, [f"onnx:{source}"] * 2)
    [graph] = hub.assets_folder().glob("*.onnx")
    written = graph.stat().st_mtime_ns
    load_embedder(f"onnx:{source}")
    assert graph.stat().st_mtime_ns == written
    assert cosines(first.embed(TEXTS), model.embed(TEXTS)).min() > 0.98


def test_another_architecture_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_ASSETS_CACHE", str(tmp_path / "assets"))
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).write_text('{"model_type": "gpt2"}')
    with pytest.raises(ModelError, match="Cannot convert this gpt2 model"):
        load_embedder(f"onnx:{tmp_path}")
