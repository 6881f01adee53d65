"""Public files as people saved them, against the readings in their manifest."""

import json

import pytest

from runtale.errors import InputError
from runtale.sweeps.read import read_sweep


@pytest.fixture(scope="module")
def manifest(samples_dir):
    entries = json.loads((samples_dir / "sweeps/manifest.json").read_text(encoding="utf-8"))
    return [(samples_dir / "sweeps" / entry["file"], entry) for entry in entries]


def test_samples_are_read_as_their_manifest_says(manifest):
    readings, expected = {}, {}
    for path, entry in manifest:
        if entry["should_refuse"]:
            continue
        sweep = read_sweep(path)
        assert sweep.objective in entry["acceptable_objectives"], path.name
        assert {sweep.objective, *sweep.hyperparameters, *sweep.excluded} == set(sweep.runs)
        settings = set(sweep.hyperparameters) - set(entry["optional_hyperparameters"])
        direction = "unknown" if entry["direction"] == "unknown" else sweep.direction
        readings[path.name] = sorted(settings), direction, sweep.states.count("finished")
        expected[path.name] = (
            sorted(entry["hyperparameters"]),
            entry["direction"],
            entry["usable_runs"],
        )
        if direction == "unknown":
            assert any("It is assumed" in warning for warning in sweep.warnings)
    assert readings
    assert readings == expected


def test_samples_with_nothing_to_analyse_are_refused(manifest):
    refused = [path for path, entry in manifest if entry["should_refuse"]]
    assert refused
    for path in refused:
        with pytest.raises(InputError, match=r"infinite|runs table"):
            read_sweep(path)


def test_the_hard_cases_have_the_settings_and_runs_of_their_manifest(cases_dir):
    entries = json.loads((cases_dir / "sweeps/manifest.json").read_text(encoding="utf-8"))
    described = [entry for entry in entries if "hyperparameters" in entry]
    assert described
    for entry in described:
        sweep = read_sweep(cases_dir / "sweeps" / entry["file"])
        reading = set(sweep.hyperparameters), sweep.direction, sweep.states.count("finished")
        expected = set(entry["hyperparameters"]), entry["direction"], entry["usable_runs"]
        assert reading == expected, entry["file"]
