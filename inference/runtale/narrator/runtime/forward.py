"""The forward pass: next-token probabilities for the nodes of a tree of texts.

Each table's cache only ever grows. A token's keys and values are written once, in place, and a
node attends to its own ancestors alone, so beams share their past and nothing is copied or
reordered when they fork or die.
"""

from collections.abc import Sequence

import numpy as np

from runtale.narrator.linearise import EncoderInput, pad_sources
from runtale.narrator.runtime.manifest import HIDDEN, Architecture
from runtale.narrator.runtime.sessions import CUDA, Session, onnxruntime

_GROWTH = 32  # attention reads the whole cache, so it is kept close to what is in use


class Node:
    """One token of one text."""

    __slots__ = ("children", "log_probs", "parent", "position", "slots", "token")

    def __init__(self, token: int, parent: "Node | None" = None) -> None:
        self.token = token
        self.position: int = parent.position + 1 if parent else 0
        self.parent = parent
        self.children: dict[int, Node] = {}
        self.slots: list[int] = []  # where the path from the root to here lies in the cache
        self.log_probs: np.ndarray  # of the next token, once computed

    def uncomputed(self) -> list["Node"]:
        """The nodes on the way here that the model has yet to read, in order."""
        if self.slots:
            return []
        return [*self.parent.uncomputed(), self] if self.parent else [self]

    def child(self, token: int) -> "Node":
        if token not in self.children:
            self.children[token] = Node(token, self)
        return self.children[token]


class Batch:
    """The encoded tables of one call, and their caches. Sessions may be shared; this may not."""

    def __init__(
        self,
        encoder: Session,
        decoder: Session,
        shape: Architecture,
        sources: Sequence[EncoderInput],
    ) -> None:
        self._decoder, self._shape = decoder, shape
        self._device = "cuda" if decoder.get_providers()[0] == CUDA else "cpu"
        self._binding = decoder.io_binding()
        self._used = [0] * len(sources)
        self._capacity = 0
        self._cache: dict[str, onnxruntime.OrtValue] = {}

        encoding = encoder.io_binding()
        inputs = pad_sources(sources, shape.pad_id)
        for name, ids in inputs.items():
            encoding.bind_cpu_input(name, ids)
        names = [output.name for output in encoder.get_outputs()]
        for name in names:
            encoding.bind_output(name, self._device)
        encoder.run_with_iobinding(encoding)
        for name, value in zip(names, encoding.get_outputs(), strict=True):
            self._binding.bind_ortvalue_input(name, value)

    def compute(self, requests: dict[int, list[Node]]) -> None:
        """Sets `log_probs` on each table's nodes. A parent must be computed, or come earlier."""
        used = self._used
        needed = max(used[table] + len(nodes) for table, nodes in requests.items())
        if needed > self._capacity:
            self._grow(needed + _GROWTH - needed % _GROWTH)
        rows: list[tuple[int, int, int, int, int]] = []
        flat: list[Node] = []
        places = np.zeros((len(used), max(map(len, requests.values()))), np.int64)
        distances = np.full((sum(map(len, requests.values())), self._capacity), HIDDEN, np.int64)
        for table, nodes in requests.items():
            for column, node in enumerate(nodes):
                node.slots = [*node.parent.slots, used[table]] if node.parent else [used[table]]
                places[table, column] = len(rows)
                distances[len(rows), node.slots] = _COUNTDOWN[-len(node.slots) :]
                rows.append((node.token, node.position, table, column, used[table]))
                used[table] += 1
            flat += nodes

        log_probs = np.empty((len(rows), self._shape.vocabulary), np.float32)
        described = np.array(rows, np.int64)
        binding = self._binding
        binding.bind_cpu_input("rows", described)
        binding.bind_cpu_input("places", places)
        binding.bind_cpu_input("distances", distances)
        binding.bind_output(
            "log_probs", "cpu", 0, np.float32, log_probs.shape, log_probs.ctypes.data
        )
        self._decoder.run_with_iobinding(binding)
        for node, row in zip(flat, log_probs, strict=True):
            node.log_probs = row

    def _grow(self, capacity: int) -> None:
        shape = self._shape
        for layer in range(shape.layers):
            for name in (f"keys_{layer}", f"values_{layer}"):
                array = np.zeros(
                    (len(self._used), shape.heads, capacity, shape.head_size), np.float32
                )
                if name in self._cache:
                    array[:, :, : self._capacity] = self._cache[name].numpy()
                value = onnxruntime.OrtValue.ortvalue_from_numpy(array, self._device)
                self._cache[name] = value
                # One buffer as both input and output makes the graph's write an in-place one.
                self._binding.bind_ortvalue_input(name, value)
                self._binding.bind_ortvalue_output(f"new_{name}", value)
        self._capacity = capacity


_COUNTDOWN = np.arange(HIDDEN - 1, -1, -1)
