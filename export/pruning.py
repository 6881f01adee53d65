"""Takes nodes out of a graph. In a pass of a small model, each costs more than its arithmetic."""

from collections import Counter
from collections.abc import Collection, Sequence

from onnx import NodeProto, helper

_GAINS = {"SimplifiedLayerNormalization": 1, "SkipSimplifiedLayerNormalization": 2}  # which input


def without_unused(nodes: Sequence[NodeProto], outputs: Collection[str]) -> list[NodeProto]:
    needed, kept = set(outputs), []
    for node in reversed(nodes):
        if needed.intersection(filter(None, node.output)):
            needed.update(node.input)
            kept.append(node)
    return kept[::-1]


def with_factors_in_gains(
    nodes: Sequence[NodeProto], constants: Collection[str]
) -> list[NodeProto]:
    """A constant factor after one of T5's norms moves into its gain, which is folded at load."""
    uses = Counter(name for node in nodes for name in node.input)
    norms: dict[str, NodeProto] = {}
    gains: list[NodeProto] = []
    kept = []
    for node in nodes:
        is_scaling = node.op_type == "Mul" and node.input[1] in constants
        if is_scaling and node.input[0] in norms and uses[node.input[0]] == 1:
            norm, name = norms[node.input[0]], f"gain_{len(gains)}"
            place = _GAINS[norm.op_type]
            gains.append(helper.make_node("Mul", [norm.input[place], node.input[1]], [name]))
            norm.input[place], norm.output[0] = name, node.output[0]
            node = norm
        else:
            kept.append(node)
        if node.op_type in _GAINS:
            norms[node.output[0]] = node
    return [*gains, *kept]
