"""Every kind of narrator, from an interrupted run to a served one."""

from dataclasses import replace
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
import torch

import runtale
from benchmarks.decode.fixed_length import beam_search
from export.convert import write_narrator
from export.parity import ParityCheck, log_probs
from runtale.narrator.guards.verifier import verify
from runtale.narrator.linearise import pad_sources
from runtale.narrator.narrator import Narrator
from runtale.narrator.runtime.manifest import GRAPHS
from runtale.narrator.runtime.sessions import CPU, open_sessions
from tests.training.tiny import assert_same_weights, counting_steps, tiny_recipe
from training.narrator.corpus import draw_examples
from training.narrator.exported import load_any
from training.narrator.train import train

KINDS = list(product(["t5", "bart"], ["slots", "literal"], ["mpu", "bare"]))
TOKENS = [2, 17, 40, 9, 33, 21]


@pytest.fixture(scope="module", params=KINDS, ids="-".join)
def run(request, pretrained, splits, tmp_path_factory):
    family, targets, mpu = request.param
    recipe = tiny_recipe(pretrained[family], targets=targets, mpu=mpu == "mpu")
    folder = tmp_path_factory.mktemp("run")
    with counting_steps(stop_after=2):
        train(recipe, splits[0], [], folder / "run")
    with counting_steps() as resumed:
        train(recipe, splits[0], [], folder / "run")
    checkpoint = load_any(folder / "run")
    write_narrator(checkpoint, folder / "int8", draw_examples(splits[0], targets, 4, seed=0))
    write_narrator(checkpoint, folder / "fp32")
    first, *_, last = draw_examples(splits[0], targets, 16, seed=5)  # one of each voice
    return SimpleNamespace(
        folder=folder, checkpoint=checkpoint, resumed=resumed, example=first, examples=[first, last]
    )


def test_it_resumes_at_the_step_where_it_stopped(run):
    assert len(run.resumed) == 1 and run.checkpoint.record["steps"] == 3


def test_the_export_agrees_with_torch_and_with_the_reference(run):
    fp32 = run.folder / "fp32"
    parity = ParityCheck(run.checkpoint, fp32, run.examples).measure(fp32)
    assert parity.fp32_same_tokens
    assert abs(parity.loss_rise) < 1e-4 and not parity.failures()


def test_an_unpruned_search_finds_what_torch_finds(run):
    narrator, generator = Narrator(run.folder / "fp32", "cpu"), run.checkpoint.generator
    source, shape = narrator.source(run.example.table), narrator.graphs.shape
    inputs = {name: torch.from_numpy(ids) for name, ids in pad_sources([source], 0).items()}
    beams = [(0.0, [shape.start_id])]
    with torch.no_grad():
        embedded = generator.embed(**inputs)[0]
        for _ in range(24):  # enough to free slots and to grow
            fed = torch.tensor([tokens for _, tokens in beams])
            given = {"inputs_embeds": embedded.expand(len(fed), -1, -1), "decoder_input_ids": fed}
            scores = generator.seq2seq(**given).logits[:, -1].log_softmax(-1)
            scores[:, shape.end_id] = -np.inf
            totals, places = (scores + torch.tensor([[s] for s, _ in beams])).flatten().topk(4)
            found = (divmod(place, shape.vocabulary) for place in places.tolist())
            texts = [[*beams[parent][1], token] for parent, token in found]
            beams = list(zip(totals.tolist(), texts, strict=True))
    assert beam_search(narrator, source, 24, 4) == beams[0][1][1:]


def test_the_export_loads_back_into_torch(run):
    assert_same_weights(load_any(run.folder / "fp32"), run.checkpoint)
    rounded = load_any(run.folder / "int8").generator.state_dict()
    for name, weight in run.checkpoint.generator.state_dict().items():
        assert (rounded[name] - weight).abs().max() <= weight.abs().max() / 100, name


def test_it_is_served_with_no_fault(run):
    scores = {"accuracy": 0.9304, "precision": 0.2369, "recall": 0.8185}
    model = run.folder / "int8"
    options = {"classes": ["ok", "fraud"], "balanced": False, "model": model}
    plain = runtale.narrate(scores, **options)
    assert "81.85%" in plain.text
    assert bool(plain.sentences[0].facts) == (run.checkpoint.recipe.targets == "slots")
    story = runtale.narrate(scores, **options, voice="paper")
    assert not verify(story.text, story.table)
    assert all(value in story.text for value in ("93.04%", "23.69%", "81.85%"))


def test_the_cuda_graphs_give_the_same_log_probabilities_on_the_cpu(run):
    def on_cuda_graphs(folder):
        narrator = Narrator(folder, "cpu")
        narrator.graphs = open_sessions(folder, narrator.graphs.shape, GRAPHS["cuda"], [CPU])
        return log_probs(narrator, source, TOKENS)

    fp32 = Narrator(run.folder / "fp32", "cpu")
    source = fp32.source(run.example.table)
    wanted = log_probs(fp32, source, TOKENS)
    np.testing.assert_allclose(on_cuda_graphs(run.folder / "fp32"), wanted, atol=1e-4)

    # They multiply int8 weights as floats, as torch does once it has loaded them back.
    generator = load_any(run.folder / "int8").generator
    inputs = {name: torch.from_numpy(ids) for name, ids in pad_sources([source], 0).items()}
    with torch.no_grad():
        embedded, fed = generator.embed(**inputs)[0], torch.tensor([TOKENS])
        logits = generator.seq2seq(inputs_embeds=embedded, decoder_input_ids=fed).logits[0]
    # The output projection alone is rounded in the graph and not in torch.
    np.testing.assert_allclose(
        on_cuda_graphs(run.folder / "int8"), logits.log_softmax(-1), atol=0.1
    )


def test_the_mpus_input_changes_the_output_only_with_an_mpu(run):
    narrator = Narrator(run.folder / "fp32", "cpu")
    source = narrator.source(run.example.table)
    usual = log_probs(narrator, source, TOKENS)
    for row in range(3):  # names, values, ratings
        cells = list(source.table_ids)
        cells[row] = [7] * len(cells[row])
        change = np.abs(log_probs(narrator, replace(source, table_ids=cells), TOKENS) - usual).max()
        assert change > 1e-4 if run.checkpoint.recipe.mpu else change == 0
