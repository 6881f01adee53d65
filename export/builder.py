"""Writes an ONNX graph an operator at a time, with torch modules for its weights."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from export.pruning import with_factors_in_gains, without_unused
from export.rounding import SHIFT
from export.weights import ANSWERS, Weights
from runtale.narrator.runtime.manifest import WEIGHTS
from training.narrator.exported import BALANCE, SCALE, ZERO

FLOAT, INT64 = TensorProto.FLOAT, TensorProto.INT64
_FUSED = "com.microsoft"
_FUSED_OPERATORS = {
    "DynamicQuantizeMatMul",
    "MultiHeadAttention",
    "SkipLayerNormalization",
    "SkipSimplifiedLayerNormalization",
}
_OPSET, _IR_VERSION = 20, 10
_LARGEST_TABLE = 4_000_000
_LEAST_SIZE = 0.1  # for a row with no unit active


class Builder:
    """`int8_products` multiplies in int8, which only the CPU provider can. Otherwise int8 weights
    are widened to floats, once, when the graph is loaded."""

    def __init__(self, weights: Weights, int8_products: bool) -> None:
        self.weights = weights
        self._int8_products = int8_products and weights.quantised
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int, shape: Sequence[int | str]) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, kind: int, operator: str, *inputs: Any, **attributes: Any) -> str:
        """An operator whose result the graph returns."""
        self._outputs.append(helper.make_tensor_value_info(name, kind, None))
        self._add(operator, inputs, [name], attributes)
        return name

    def op(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Inputs are names, or else constants."""
        return self.ops(1, operator, *inputs, **attributes)[0]

    def ops(self, count: int, operator: str, *inputs: Any, **attributes: Any) -> list[str]:
        names = [f"{operator}_{len(self._nodes)}_{index}" for index in range(count)]
        self._add(operator, inputs, names, attributes)
        return names

    def split(self, tensor: str, count: int, axis: int = -1) -> list[str]:
        return self.ops(count, "Split", tensor, axis=axis, num_outputs=count)

    def linear(self, x: str, *layers: nn.Linear) -> str:
        """Several layers of one input as a single product, their outputs side by side."""
        biases = [layer.bias for layer in layers if layer.bias is not None]
        matrix = self.weights.matrix([layer.weight for layer in layers])
        return self.product(x, matrix, self.weights.plain(*biases) if biases else "")

    def linear_by_row(self, x: str, layer: nn.Linear) -> str:
        """As `linear`, but each row is rounded to steps of its own size."""
        if not self._int8_products:
            return self.linear(x, layer)
        matrix = self.weights.matrix([layer.weight])
        sizes = self.op("Max", self.op("ReduceMax", x, [-1]), _LEAST_SIZE)
        product = self._int8_product(self.op("Div", x, sizes), matrix, "")
        bias = "" if layer.bias is None else self.weights.plain(layer.bias)
        return self.op("Add", self.op("Mul", product, sizes), self._shifted(matrix, bias))

    def product(self, x: str, matrix: str, bias: str = "") -> str:
        if self.weights.quantised:
            bias = self._shifted(matrix, bias)
            if matrix + BALANCE in self.weights.tensors:
                x = self.op("Mul", x, matrix + BALANCE)
            if self._int8_products:
                return self._int8_product(x, matrix, bias)
            steps, zero = (self.op("Cast", part, to=FLOAT) for part in (matrix, matrix + ZERO))
            matrix = self.op("Mul", self.op("Sub", steps, zero), matrix + SCALE)
        product = self.op("MatMul", x, matrix)
        return self.op("Add", product, bias) if bias else product

    def _int8_product(self, x: str, matrix: str, bias: str) -> str:
        return self.op("DynamicQuantizeMatMul", x, matrix, matrix + SCALE, matrix + ZERO, bias)

    def _shifted(self, matrix: str, bias: str) -> str:
        return self.op("Add", bias, matrix + SHIFT) if bias else matrix + SHIFT

    def lookup(self, table: torch.Tensor, indices: str) -> str:
        rows = self.op("Gather", self.weights.plain(table, half=True), indices)
        return self.op("Cast", rows, to=FLOAT)

    @torch.no_grad()
    def looked_up(self, inputs: torch.Tensor, indices: str, *layers: nn.Linear) -> str | None:
        """As `linear` of one of these `inputs`, from a table of all answers if that is small."""
        size = len(inputs) * sum(layer.out_features for layer in layers)
        if not self._int8_products or size > _LARGEST_TABLE:
            return None
        name = self.weights.name([layer.weight for layer in layers]) + ANSWERS
        self.weights.tensors[name] = torch.cat([f(inputs) for f in layers], 1).half().numpy()
        return self.op("Cast", self.op("Gather", name, indices), to=FLOAT)

    def norm(self, x: str, norm: nn.Module) -> str:
        gain = self.weights.plain(norm.weight)
        if isinstance(norm, nn.LayerNorm):
            shift = self.weights.plain(norm.bias)
            return self.op("LayerNormalization", x, gain, shift, epsilon=norm.eps)
        return self.op("SimplifiedLayerNormalization", x, gain, epsilon=norm.variance_epsilon)

    def add_and_norm(self, x: str, skip: str, norm: nn.Module) -> tuple[str, str]:
        """The normalised sum, and the sum."""
        inputs = [x, skip, self.weights.plain(norm.weight)]
        if isinstance(norm, nn.LayerNorm):
            operator, epsilon = "SkipLayerNormalization", norm.eps
            inputs.append(self.weights.plain(norm.bias))
        else:
            operator, epsilon = "SkipSimplifiedLayerNormalization", norm.variance_epsilon
        normed, total = (f"{part}_{len(self._nodes)}" for part in ("normed", "sum"))
        self._add(operator, inputs, [normed, "", "", total], {"epsilon": epsilon})
        return normed, total

    def model(self, spans: Mapping[str, tuple[int, int]]) -> onnx.ModelProto:
        """`spans` say where each tensor lies in the weights file."""
        nodes = without_unused(self._nodes, [output.name for output in self._outputs])
        nodes = with_factors_in_gains(nodes, {*spans, *(one.name for one in self._constants)})
        initializers = list(self._constants)
        for name in sorted({name for node in nodes for name in node.input} & spans.keys()):
            array = self.weights.tensors[name]
            tensor = TensorProto(
                name=name,
                dims=array.shape,
                data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
                data_location=TensorProto.EXTERNAL,
            )
            for key, value in zip(
                ("location", "offset", "length"), (WEIGHTS, *spans[name]), strict=True
            ):
                tensor.external_data.add(key=key, value=str(value))
            initializers.append(tensor)
        graph = helper.make_graph(nodes, "narrator", self._inputs, self._outputs, initializers)
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(
            graph, opset_imports=opsets, ir_version=_IR_VERSION, producer_name="runtale"
        )

    def _add(
        self, operator: str, inputs: Sequence[Any], outputs: list[str], attributes: dict[str, Any]
    ) -> None:
        names = [item if isinstance(item, str) else self.constant(item) for item in inputs]
        domain = _FUSED if operator in _FUSED_OPERATORS else ""
        self._nodes.append(helper.make_node(operator, names, outputs, domain=domain, **attributes))

    def constant(self, value: Any) -> str:
        array = np.asarray(value)
        array = array.astype(np.float32) if array.dtype.kind == "f" else array
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name
