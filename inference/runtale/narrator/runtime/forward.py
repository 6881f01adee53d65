"""The forward pass: next-token probabilities for the nodes of one table's tree of texts.

A token's keys and values are written once, in place, into a free slot of the cache. A node attends
to its own ancestors alone, so beams share their past, and nothing is copied when they fork or die.
"""

from collections.abc import Sequence
from operator import attrgetter

import numpy as np

from runtale.narrator.linearise import EncoderInput, pad_sources
from runtale.narrator.runtime.manifest import HIDDEN
from runtale.narrator.runtime.sessions import Graphs, onnxruntime

# Attention reads every slot, so the cache is kept close to what is in use.
_GROWTH, _FEWEST_FREE = 16, 6
_GROWTH_ON_GPU = 128
_POSITION = attrgetter("position")


class Node:
    """One token of one text."""

    __slots__ = ("children", "log_probs", "parent", "position", "slot", "token")

    def __init__(self, token: int, parent: "Node | None" = None) -> None:
        self.token, self.parent = token, parent
        self.position: int = parent.position + 1 if parent else 0
        self.children: dict[int, Node] = {}
        self.slot: int | None = None  # its place in the cache
        self.log_probs: np.ndarray  # of the next token, while it has a slot

    def child(self, token: int) -> "Node":
        if token not in self.children:
            self.children[token] = Node(token, self)
        return self.children[token]


class Decoding:
    """One encoded table, and the cache of the texts about it. Threads may not share one."""

    def __init__(self, graphs: Graphs, source: EncoderInput) -> None:
        self.root = Node(graphs.shape.start_id)
        self._graphs, self._on_host = graphs, graphs.device == "cpu"
        self._binding = graphs.decoder.io_binding()
        self._cache: dict[str, np.ndarray] = {}
        self._owners: dict[int, Node] = {}  # by slot
        self._free: list[int] = []
        self._distances = np.empty((0, 0), np.int64)  # from each slot back to each other

        encoding = graphs.encoder.io_binding()
        inputs = pad_sources([source], graphs.shape.pad_id)
        for wanted in graphs.encoder.get_inputs():
            encoding.bind_cpu_input(wanted.name, inputs[wanted.name])
        names = [output.name for output in graphs.encoder.get_outputs()]
        for name in names:
            encoding.bind_output(name, graphs.device)
        graphs.encoder.run_with_iobinding(encoding)
        for name, value in zip(names, encoding.get_outputs(), strict=True):
            self._binding.bind_ortvalue_input(name, value)

    def read(self, tips: Sequence[Node]) -> None:
        """Sets `log_probs` on these nodes and their ancestors, in one pass at most.

        Other nodes may lose their slots, and are read again if they are ever asked for.
        """
        nodes = _unread(tips)
        if len(nodes) > len(self._free):
            nodes = self._make_room(tips, nodes)
        if not nodes:
            return
        rows, slots, distances = [], [], self._distances
        for node in nodes:
            node.slot = slot = self._free.pop()
            self._owners[slot] = node
            distances[slot] = distances[node.parent.slot] + 1 if node.parent else HIDDEN
            distances[slot, slot] = 0
            rows.append((node.token, node.position, slot))
            slots.append(slot)
        log_probs = self._pass(np.array(rows), np.minimum(distances.take(slots, 0), HIDDEN))
        for node, row in zip(nodes, log_probs, strict=True):
            node.log_probs = row

    def _pass(self, rows: np.ndarray, distances: np.ndarray) -> np.ndarray:
        graphs, binding = self._graphs, self._binding
        if graphs.takes_places:  # format 1 also wants each row's table, and its column there
            places = np.arange(len(rows))[None]
            rows = np.column_stack([rows[:, :2], 0 * places[0], places[0], rows[:, 2]])
            binding.bind_cpu_input("places", places)
        binding.bind_cpu_input("rows", rows)
        binding.bind_cpu_input("distances", distances)
        log_probs = np.empty((len(rows), graphs.shape.vocabulary), np.float32)
        binding.bind_output(
            "log_probs", "cpu", 0, np.float32, log_probs.shape, log_probs.ctypes.data
        )
        graphs.decoder.run_with_iobinding(binding)
        return log_probs

    def _make_room(self, tips: Sequence[Node], unread: list[Node]) -> list[Node]:
        """Frees the slots of dead branches, and grows if that is too little. Returns the unread."""
        needed = [*tips, *(node.parent for node in unread if node.parent)]
        held = [node.slot for node in needed if node.slot is not None]
        is_live = (self._distances.take(held, 0) < HIDDEN).any(0)
        self._forget([slot for slot in np.flatnonzero(~is_live).tolist() if slot in self._owners])
        if len(unread) + _FEWEST_FREE <= len(self._free):
            return unread
        wanted, growth = len(self._owners) + len(unread) + _FEWEST_FREE, _GROWTH
        if not self._on_host:
            # Reading the text again is one pass, where a copy would go through the host.
            self._forget(list(self._owners))
            growth = _GROWTH_ON_GPU
        self._grow(wanted + -wanted % growth)
        return _unread(tips)

    def _forget(self, slots: list[int]) -> None:
        for slot in slots:
            node = self._owners.pop(slot)
            node.slot = None
            del node.log_probs
        self._free += slots

    def _grow(self, capacity: int) -> None:
        shape, before = self._graphs.shape, len(self._distances)
        distances = np.full((capacity, capacity), HIDDEN, np.int64)
        distances[:before, :before] = self._distances
        self._distances = distances
        self._free += range(before, capacity)
        for layer in range(shape.layers):
            for name in (f"keys_{layer}", f"values_{layer}"):
                array = np.zeros((1, shape.heads, capacity, shape.head_size), np.float32)
                if self._owners:
                    array[:, :, :before] = self._cache[name]
                self._cache[name] = array  # on the CPU, the value below is a view of it
                value = onnxruntime.OrtValue.ortvalue_from_numpy(array, self._graphs.device)
                # One buffer as both input and output makes the graph's write an in-place one.
                self._binding.bind_ortvalue_input(name, value)
                self._binding.bind_ortvalue_output(f"new_{name}", value)


def _unread(tips: Sequence[Node]) -> list[Node]:
    """The nodes on the way to these that have no slot, each once and after its parent."""
    found: dict[Node, None] = {}
    for tip in tips:
        node: Node | None = tip
        while node and node.slot is None:
            found[node] = None
            node = node.parent
    return sorted(found, key=_POSITION)
