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
_GROWTH, _FEWEST_FREE = 24, 6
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
        self._cache: np.ndarray = np.empty(0)  # keys and values, of each layer in turn
        self._buffers: tuple[np.ndarray, ...] = ()  # a pass's rows, distances and log_probs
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
            row = distances[slot]
            np.add(distances[node.parent.slot] if node.parent else HIDDEN, 1, row)
            row[slot] = 0
            rows.append((node.token, node.position, slot))
            slots.append(slot)
        for node, row in zip(nodes, self._pass(rows, distances.take(slots, 0)), strict=True):
            node.log_probs = row

    def _pass(self, rows: Sequence[tuple[int, ...]], distances: np.ndarray) -> np.ndarray:
        if self._graphs.takes_places:  # format 1 also wants each row's table, and its column there
            rows = [(*row[:2], 0, column, row[2]) for column, row in enumerate(rows)]
            self._binding.bind_cpu_input("places", np.arange(len(rows))[None])
        # On the host, what is bound can be filled again. A GPU is sent it as it is bound.
        if self._on_host and self._buffers and self._buffers[1].shape == distances.shape:
            self._buffers[0][:] = rows
            np.minimum(distances, HIDDEN, out=self._buffers[1])
        else:
            self._bind(np.array(rows), np.minimum(distances, HIDDEN))
        self._graphs.decoder.run_with_iobinding(self._binding)
        return self._buffers[2].copy()

    def _bind(self, rows: np.ndarray, distances: np.ndarray) -> None:
        log_probs = np.empty((len(rows), self._graphs.shape.vocabulary), np.float32)
        self._buffers = rows, distances, log_probs
        self._binding.bind_cpu_input("rows", rows)
        self._binding.bind_cpu_input("distances", distances)
        result = onnxruntime.OrtValue.ortvalue_from_numpy(log_probs)
        self._binding.bind_ortvalue_output("log_probs", result)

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
        names = [f"{kind}_{layer}" for layer in range(shape.layers) for kind in ("keys", "values")]
        cache = np.empty((len(names), 1, shape.heads, capacity, shape.head_size), np.float32)
        kept = before if self._owners else 0
        cache[..., kept:, :] = 0  # a hidden slot has no weight, but must not be NaN
        if kept:
            cache[..., :kept, :] = self._cache
        self._cache = cache  # on the host, the values below are views of it
        for name, part in zip(names, cache, strict=True):
            value = onnxruntime.OrtValue.ortvalue_from_numpy(part, self._graphs.device)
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
