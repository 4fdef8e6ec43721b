"""Build a BERT-family encoder as an ONNX graph from safetensors weights, without PyTorch."""

from pathlib import Path
from typing import Any, cast

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from minna.errors import ModelError
from minna.models import hub
from minna.models.onnx.graph import Array, Graph

# A layer's weights: query, key, value, attention output and its norm, then feed-forward and norm.
_FEED_FORWARD = "intermediate.dense output.dense output.LayerNorm"
_BERT = (
    "attention.self.query attention.self.key attention.self.value attention.output.dense "
    f"attention.output.LayerNorm {_FEED_FORWARD}"
)
_MPNET = (
    "attention.attn.q attention.attn.k attention.attn.v attention.attn.o "
    f"attention.LayerNorm {_FEED_FORWARD}"
)
_DISTILBERT = (
    "attention.q_lin attention.k_lin attention.v_lin attention.out_lin "
    "sa_layer_norm ffn.lin1 ffn.lin2 output_layer_norm"
)
# For each model type: where its layers are, their weights, and the first token's position.
_FAMILIES = {
    "bert": ("encoder", _BERT, 0),
    "distilbert": ("transformer", _DISTILBERT, 0),
    "roberta": ("encoder", _BERT, 2),
    "xlm-roberta": ("encoder", _BERT, 2),
    "camembert": ("encoder", _BERT, 2),
    "mpnet": ("encoder", _MPNET, 2),
}
# A classifier reads the first token through a layer, its activation, and a last layer.
_HEADS = (
    ("pooler.dense", "Tanh", "classifier"),
    ("classifier.dense", "Tanh", "classifier.out_proj"),
    ("pre_classifier", "Relu", "classifier"),
)
_MAX_TOKENS = 512


def build_encoder(folder: Path) -> bytes:
    """An ONNX file that gives the last hidden state of the model in this folder."""
    bert = Bert(folder)
    return bert.graph.serialise(bert.encode())


def build_classifier(folder: Path) -> bytes:
    """An ONNX file that gives the logits of the sequence classifier in this folder."""
    bert = Bert(folder)
    return bert.graph.serialise(bert.classify(bert.encode()))


class Bert:
    """One model's graph in the making. A head, such as a classifier, adds to `encode()`."""

    def __init__(self, folder: Path) -> None:
        self.graph = Graph()
        self._config = config = hub.read_config(folder / "config.json")
        family = config.get("model_type", "bert")
        if (
            family not in _FAMILIES
            or config.get("hidden_act", config.get("activation", "gelu")) != "gelu"
            or config.get("position_embedding_type", "absolute") != "absolute"
        ):
            raise ModelError(
                f"Cannot convert this {family} model. Choose one with an ONNX file, or a standard "
                f"model of one of these types: {', '.join(_FAMILIES)}."
            )
        self._stack, self._parts, self._first_position = _FAMILIES[family]
        self._file = cast("Any", safe_open(folder / "model.safetensors", "numpy"))
        names = self._file.keys()
        self._names = {_plain(name): name for name in names}

    def encode(self) -> str:
        """Add the encoder, and return the name of its last hidden state."""
        length = self.graph.add("Shape", "input_ids", start=1)
        mask = self.graph.add("Cast", "attention_mask", to=TensorProto.INT32)
        bias = self._distance_bias(length)
        hidden = self._embeddings(length)
        for layer in range(self._config.get("num_hidden_layers") or self._config["n_layers"]):
            hidden = self._layer(hidden, f"{self._stack}.layer.{layer}", mask, bias)
        return hidden

    def classify(self, hidden: str) -> str:
        """Add the checkpoint's classification head, and return the name of its logits."""
        graph = self.graph
        for inner, activation, outer in _HEADS:
            if f"{inner}.weight" in self._names and f"{outer}.weight" in self._names:
                first = graph.add("Gather", hidden, np.array(0, np.int64), axis=1)
                pooled = graph.add("Gemm", first, *self._weight_and_bias(inner), transB=1)
                active = graph.add(activation, pooled)
                return graph.add("Gemm", active, *self._weight_and_bias(outer), transB=1)
        raise ModelError("This model has no classification head. Choose a cross-encoder.")

    def dense(self, value: str, name: str) -> str:
        """Apply the checkpoint's linear layer of that name."""
        return self.graph.dense(value, *self._weight_and_bias(name))

    def _embeddings(self, length: str) -> str:
        graph = self.graph
        words = graph.lookup(self._tensor("embeddings.word_embeddings.weight"), "input_ids")
        positions = self._tensor("embeddings.position_embeddings.weight")[self._first_position :]
        total = graph.add(
            "Add", words, graph.add("Slice", positions, np.zeros(1, np.int64), length)
        )
        if (types := "embeddings.token_type_embeddings.weight") in self._names:
            total = graph.add(
                "Add", total, graph.add("Gather", self._tensor(types), "token_type_ids")
            )
        return self._norm(total, "embeddings.LayerNorm")

    def _layer(self, hidden: str, layer: str, mask: str, bias: str) -> str:
        graph = self.graph
        *qkv, out, out_norm, widen, narrow, norm = (f"{layer}.{p}" for p in self._parts.split())
        heads = self._config.get("num_attention_heads") or self._config["n_heads"]
        projections = [self.dense(hidden, name) for name in qkv]
        attended = graph.fused("MultiHeadAttention", *projections, "", mask, bias, num_heads=heads)
        hidden = self._norm(graph.add("Add", hidden, self.dense(attended, out)), out_norm)
        wide = graph.fused("Gelu", self.dense(hidden, widen))
        return self._norm(graph.add("Add", hidden, self.dense(wide, narrow)), norm)

    def _norm(self, value: str, name: str) -> str:
        epsilon = float(self._config.get("layer_norm_eps", 1e-12))
        return self.graph.add(
            "LayerNormalization", value, *self._weight_and_bias(name), epsilon=epsilon
        )

    def _distance_bias(self, length: str) -> str:
        """MPNet's attention bias by distance between tokens; no input for other families."""
        if (name := "encoder.relative_attention_bias.weight") not in self._names:
            return ""
        graph = self.graph
        square = graph.add("Concat", length, length, axis=0)
        buckets = graph.add("Slice", _distance_buckets(), np.zeros(2, np.int64), square)
        return graph.add("Gather", self._tensor(name).T[None], buckets, axis=2)

    def _weight_and_bias(self, name: str) -> tuple[Array, Array]:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _tensor(self, name: str) -> Array:
        return np.asarray(self._file.get_tensor(self._names[name]), np.float32)


def _plain(name: str) -> str:
    """A weight's name without a task model's prefix, and with old norm names brought up to date."""
    for prefix in ("bert.", "distilbert.", "roberta.", "mpnet."):
        name = name.removeprefix(prefix)
    return name.replace(".gamma", ".weight").replace(".beta", ".bias")


def _distance_buckets() -> Array:
    """Sixteen buckets each way: exact to 8 tokens apart, then logarithmic to 128."""
    offsets = np.arange(_MAX_TOKENS)[None] - np.arange(_MAX_TOKENS)[:, None]
    distances = np.abs(offsets)
    far = np.minimum(8 + (2 * np.log2(np.maximum(distances, 8) / 8)).astype(np.int64), 15)
    return np.asarray(np.where(distances < 8, distances, far) + 16 * (offsets > 0), np.int32)
