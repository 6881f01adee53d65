"""What the export keeps, by the outcome of its parity check."""

import numpy as np
import pytest
from safetensors.numpy import load_file

from export import graphs, parity, rounding
from export.onnx_narrator import export_narrator
from runtale.errors import InputError
from runtale.narrator.runtime.manifest import CARD, MANIFEST, WEIGHTS
from tests.training.tiny import tiny_recipe
from training.narrator.corpus import draw_examples
from training.narrator.train import train


@pytest.fixture(scope="module")
def export(pretrained, splits, tmp_path_factory):
    recipe = tiny_recipe(pretrained["bart"], steps=1, mpu=False)
    checkpoint = train(recipe, splits[0], [], tmp_path_factory.mktemp("run"))
    example, *samples = draw_examples(splits[0], "literal", 3, 5)
    return lambda out: export_narrator(checkpoint, out, [example], samples)


def has_int8(folder):
    return any(array.dtype == np.uint8 for array in load_file(folder / WEIGHTS).values())


def test_int8_is_kept_where_it_passes(export, tmp_path, monkeypatch):
    monkeypatch.setattr(parity, "LEAST_AGREEMENT", 0.5)  # a random model's top tokens are near ties
    assert export(tmp_path / "out").loss_rise != 0
    assert has_int8(tmp_path / "out")


def test_fp32_takes_the_place_of_int8_that_fails(export, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(rounding, "_STEPS", 2)
    assert export(tmp_path / "out").top_token_agreement == 1
    assert not has_int8(tmp_path / "out")
    assert "top tokens agree. Trying fp32" in capsys.readouterr().err


def test_wrong_graphs_leave_the_old_narrator_in_place(export, tmp_path, monkeypatch):
    monkeypatch.setattr(graphs, "_feed_forward", lambda graph, stack, layer, x: x)
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / MANIFEST).write_text("old")
    with pytest.raises(InputError, match="Nothing was exported: the fp32 graphs and torch decode"):
        export(tmp_path / "out")
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["old"]


@pytest.mark.parametrize("names", [[CARD], [MANIFEST, "notes.txt"]])
def test_a_folder_of_other_files_is_never_replaced(export, tmp_path, names):
    for name in names:
        (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match="something other than a narrator"):
        export(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"] * len(names)
