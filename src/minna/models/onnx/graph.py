"""Assemble an ONNX graph whose large weights are stored as int8."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

Array = NDArray[Any]

_INPUTS = ("input_ids", "attention_mask", "token_type_ids")
_FUSED = "com.microsoft"


class Graph:
    """Each method adds nodes and returns the name of their result. Arrays become constants."""

    def __init__(self) -> None:
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        """Apply an ONNX operator."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def fused(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        """Apply one of ONNX Runtime's own operators."""
        return self.add(operator, *inputs, domain=_FUSED, **attributes)

    def dense(self, value: str, weight: Array, bias: Array) -> str:
        """A linear layer; `weight` has a row for each output."""
        # Seven bits: with eight, sums overflow on x86 processors that lack VNNI.
        rows, scales = _quantise(weight, 63)
        zeros = np.zeros(len(scales), np.int8)
        return self.fused("DynamicQuantizeMatMul", value, rows.T, scales[:, 0], zeros, bias)

    def lookup(self, table: Array, ids: str) -> str:
        """The rows of an embedding table."""
        rows, scales = _quantise(table, 127)
        found = self.add("Cast", self.add("Gather", rows, ids), to=TensorProto.FLOAT)
        return self.add("Mul", found, self.add("Gather", scales, ids))

    def serialise(self, output: str) -> bytes:
        """The model file that computes `output` from a tokenizer's three arrays."""
        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "tokens"])
            for name in _INPUTS
        ]
        result = helper.make_tensor_value_info(output, TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, "model", inputs, [result], self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
        )

    def _constant(self, array: Array) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name


def _quantise(matrix: Array, limit: int) -> tuple[Array, Array]:
    """Int8 rows, and the scale of each."""
    peaks = np.maximum(matrix.max(axis=1, keepdims=True), -matrix.min(axis=1, keepdims=True))
    scales = (np.maximum(peaks, 1e-12) / limit).astype(np.float32)
    scaled = matrix / scales
    return np.rint(scaled, out=scaled).astype(np.int8), scales
