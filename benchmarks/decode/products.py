"""An exported graph with all but its int8 products taken out: the least that it could take."""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper

from runtale.narrator.runtime.sessions import CPU, Session, onnxruntime


class Products:
    def __init__(self, folder: Path, name: str, threads: int) -> None:
        model = onnx.load(folder / name)
        graph = model.graph
        depths = {tensor.name: tensor.dims[0] for tensor in graph.initializer if tensor.dims}
        # The MPU's are left out, as the peers have none.
        nodes = [
            node
            for node in graph.node
            if node.op_type == "DynamicQuantizeMatMul" and not node.input[1].startswith("mpu.")
        ]
        self._depths = {depths[node.input[1]] for node in nodes}
        for node in nodes:
            del node.input[4:]  # the bias
            node.input[0] = f"x{depths[node.input[1]]}"

        def floats(name: str, shape: list[int | str] | None = None) -> onnx.ValueInfoProto:
            return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)

        inputs = [floats(f"x{depth}", ["rows", depth]) for depth in self._depths]
        outputs = [floats(node.output[0]) for node in nodes]
        graph.CopyFrom(helper.make_graph(nodes, name, inputs, outputs, graph.initializer))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = threads, 3
        self._session = Session(model.SerializeToString(), options, [CPU])

    def multiply(self, rows: int, times: int) -> None:
        binding, rng = self._session.io_binding(), np.random.default_rng(0)
        for depth in self._depths:
            binding.bind_cpu_input(f"x{depth}", rng.standard_normal((rows, depth), np.float32))
        for output in self._session.get_outputs():
            binding.bind_output(output.name)
        for _ in range(times):
            self._session.run_with_iobinding(binding)
