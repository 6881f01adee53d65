"""The cache of a tree of texts, on float graphs, where grouping cannot change the rounding."""

import random
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.gpu import parity
from runtale.narrator.narrator import BUNDLED_NARRATOR, Narrator
from runtale.narrator.runtime import forward
from runtale.narrator.runtime.forward import Decoding
from runtale.narrator.runtime.manifest import GRAPHS
from runtale.narrator.runtime.sessions import CPU, open_sessions
from tests.formats.test_released import VERSION_1
from tests.narrator.tables import table_of

TABLE = table_of({"precision": 0.61, "recall": 0.83})


def opened(folder):
    narrator = Narrator(folder, "cpu")
    floats = open_sessions(folder, narrator.graphs.shape, GRAPHS["cuda"], [CPU])
    return floats, narrator.source(TABLE), narrator.graphs


def read_alone(graphs, source, tip):
    tokens = []
    while tip.parent:
        tokens.append(tip.token)
        tip = tip.parent
    decoding = Decoding(graphs, source)
    node = decoding.root
    for token in reversed(tokens):
        node = node.child(token)
    decoding.read([node])
    return node.log_probs


@pytest.mark.parametrize("folder", [BUNDLED_NARRATOR, VERSION_1 / "narrator"], ids=["now", "1"])
@pytest.mark.parametrize("as_on_a_gpu", [False, True])
def test_a_branch_reads_as_it_would_alone_whatever_was_freed(folder, as_on_a_gpu, monkeypatch):
    graphs, source, _ = opened(folder)
    decoding, rng = Decoding(graphs, source), random.Random(0)
    if as_on_a_gpu:
        monkeypatch.setattr(forward, "_GROWTH_ON_GPU", 8)
        decoding._on_host = False
    nodes, freed = [decoding.root], 0
    for _ in range(40):
        tips = [rng.choice(nodes[-6:] if rng.random() < 0.9 else nodes) for _ in range(3)]
        freed += sum(tip.slot is None for tip in tips)
        tips[1:] = [tip.child(rng.randrange(20, 60)).child(7) for tip in tips[1:]]
        decoding.read(tips)
        nodes += tips
        for tip in tips[::2]:
            np.testing.assert_allclose(tip.log_probs, read_alone(graphs, source, tip), atol=2e-3)
    assert freed > 2


def test_dead_branches_give_their_slots_back():
    _, source, graphs = opened(BUNDLED_NARRATOR)
    decoding = Decoding(graphs, source)
    tips = [decoding.root]
    for _ in range(50):
        tips = [tips[0].child(token) for token in range(20, 24)]
        decoding.read(tips)
    assert len(decoding._distances) < 100  # of 200 nodes, 53 are alive


def test_the_gpu_check_passes_equal_graphs_and_fails_others():
    floats, source, int8 = opened(BUNDLED_NARRATOR)
    assert parity(floats, floats, [source])["passes"]
    other_start = replace(int8, shape=replace(int8.shape, start_id=20))
    assert not parity(other_start, floats, [source])["passes"]
