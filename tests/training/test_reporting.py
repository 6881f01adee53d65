import json

import pytest
from click.testing import CliRunner

from runtale.errors import InputError
from training import compare, evaluate, tables
from training.data.narrations import load_test
from training.evaluation.outputs import read_outputs
from training.evaluation.results import PUBLISHED, RESULTS, mpu_gain, read_results


def runs(bleus, **changes):
    """`bleus` are by seed and MPU."""
    template = read_results(PUBLISHED)[0] | {"recipe": "compact-literal", "steps": 1000}
    template |= {"shortened": False, "cpu_seconds": 1800, "hardware": "a CPU", **changes}
    return [template | {"seed": s, "mpu": mpu, "bleu": bleu} for (s, mpu), bleu in bleus.items()]


PAIRS = {
    (0, False): 10,
    (1, False): 20,
    (2, False): 30,
    (2, True): 33,
    (1, True): 22,
    (0, True): 11,
}


def test_the_gain_is_paired_by_seed():
    # The differences are 1, 2 and 3, and Student's t for two degrees of freedom is 4.303.
    gain = mpu_gain(runs(PAIRS | {(3, True): 99}), "bleu")
    assert gain == pytest.approx((2, 4.303 / 3**0.5, 3), abs=1e-3)
    assert mpu_gain(runs({(0, False): 10, (0, True): 9}), "bleu") == (-1, None, 1)
    assert mpu_gain(runs({(0, False): 10, (1, True): 9}), "bleu") is None


def test_the_docs_keep_shortened_runs_apart_and_name_what_was_not_run():
    short = runs({(0, False): 1, (0, True): 1}, steps=50, shortened=True)
    page = tables.regenerate(tables.PAGE.read_text("utf-8"), short, runs(PAIRS) + short)
    assert "| compact-literal, 1,000 steps | with | 3 | 22.00 |" in page
    assert "| *gain* | 3 | +2.00 ± 2.48 |" in page
    assert "| compact-literal, 50 steps (shortened) | without | 1 | 1.00 |" in page
    assert "30 processor minutes of training a run, on a CPU" in page
    assert "Not run in the grid: compact, t5-small" in page and "not been run yet" not in page


def test_the_docs_tables_are_up_to_date():
    page = tables.PAGE.read_text("utf-8")
    assert page == tables.regenerate(page, read_results(PUBLISHED), read_results(RESULTS))


@pytest.fixture
def systems(made_up_data, tmp_path):
    true = [item.narration for item in load_test(made_up_data)]
    false = ["The accuracy is 12.5%. It was trained.", true[1]]
    path = tmp_path / "systems.json"
    path.write_text(json.dumps({"tiny": {"7": false}, "tiny+mpu": {"7": true}}))
    return [str(path), "--data", str(made_up_data)]


def test_a_file_of_several_systems_is_scored_system_by_system(systems):
    lines = CliRunner().invoke(evaluate.main, [*systems, "--json"]).stdout.splitlines()
    without, with_mpu = map(json.loads, lines)
    assert (without["mpu"], without["seed"], without["wrong_number"]) == (False, 7, 0.5)
    assert (with_mpu["bleu"], with_mpu["parent"], with_mpu["any_fault"]) == (100, 100, 0)
    table = CliRunner().invoke(evaluate.main, systems).stdout
    assert "*gain*" in table and "BLEURT was not measured" in table


def test_narrations_stand_side_by_side_with_their_errors_marked(systems):
    shown = CliRunner().invoke(compare.main, [*systems, "--tables", "1"]).stdout
    left, right = zip(
        *(row.split(" | ") for row in shown.splitlines() if " | " in row), strict=True
    )
    assert "without the MPU" in left[0] and "with the MPU" in right[0]
    assert [line.strip() for line in left[1:4]] == [
        "x The accuracy is 12.5%.",
        "^ 12.5% is not in the table",
        "It was trained.",
    ]
    assert "x the precision is not stated" in "".join(left)
    assert not any(line.startswith("x ") for line in right)


def test_a_text_file_keeps_an_empty_narration_in_its_place(tmp_path):
    (tmp_path / "out.txt").write_bytes(b"\xef\xbb\xbfOne.\r\n\r\nThree.\r\n")
    assert read_outputs(tmp_path / "out.txt", 3)[0].texts == ["One.", "", "Three."]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('["one"]', "has 1 texts"),
        *((bad, "not a file of outputs") for bad in ("[", "7", "{}", "[1, 2]", '{"a": ["b"]}')),
    ],
)
def test_a_bad_file_of_outputs_is_refused(tmp_path, content, cause):
    (tmp_path / "out.json").write_text(content)
    with pytest.raises(InputError, match=cause):
        read_outputs(tmp_path / "out.json", 2)
