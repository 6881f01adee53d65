import hashlib
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pandas as pd
import pytest

import runtale
from benchmarks.sweeps.functions import FUNCTIONS
from runtale.sweeps.api import analyse, load_studies
from runtale.sweeps.read import read_sweep
from runtale.sweeps.studies import BUNDLED
from tests.sweeps.build import by_name, first_look
from training import ebm, example_study, example_sweep
from training.data import nmthpo


@pytest.fixture(scope="module")
def studies():
    return load_studies()


def test_the_bundled_studies_are_whole_small_and_free_of_runs(studies):
    assert tuple(studies.analyses) == nmthpo.LANGUAGE_PAIRS
    assert sum(analyses["bleu"].runs.used for analyses in studies.analyses.values()) == 1983
    for analyses in studies.analyses.values():
        assert list(analyses) == list(studies.transfers) == list(nmthpo.OBJECTIVES)
        for analysis in analyses.values():
            assert not analysis.has_runs
            assert analysis.data_size().points
            assert analysis.failures().summary
    assert sum(path.stat().st_size for path in BUNDLED.iterdir()) < 2_000_000


@pytest.mark.parametrize("pair", nmthpo.LANGUAGE_PAIRS)
def test_the_bundled_studies_show_the_known_leaders(studies, pair):
    analysis = studies.analyses[pair]["bleu"]
    by_importance = list(analysis.importance.sort_values("importance", ascending=False)["name"])
    for ranking in (list(analysis.importance["name"]), by_importance):
        if pair == "ja-en":
            assert ranking[0] == "layers"
        else:
            assert set(ranking[:2]) == {"embedding_size", "learning_rate"}
            assert analysis.pairs[0].names == ("embedding_size", "learning_rate")


def test_the_opening_study_agrees_with_its_best_runs_and_shows_the_front(studies):
    analysis = studies.analyses["zh-en"]["bleu"]
    assert "layers 4" in analysis.summary
    assert 4 in analysis.next_sweep().to_dict()["space"]["layers"]["choices"]
    assert analysis.trade_off().objectives == ("bleu", "decoding_time")
    assert "layers" in analysis.trade_off().traders


def test_the_bundled_studies_are_what_the_code_fits_today(studies, data_dir):
    fresh = by_name(analyse(nmthpo.load_sweep("zh-en", data_dir=data_dir)))
    for item in studies.analyses["zh-en"]["bleu"].hyperparameters:
        assert fresh[item.name].share == pytest.approx(item.share, abs=0.03)


def test_the_loader_matches_the_pinned_files(data_dir):
    for name, digest in nmthpo.FILES.hashes.items():
        assert hashlib.sha256((data_dir / "nmthpo" / name).read_bytes()).hexdigest() == digest
    runs = nmthpo.load_runs("sw-en", data_dir)
    assert runs.shape == (767, 12)
    assert runs["gpu_memory"].min() > 0


def write_pair(folder, pair, seed):
    folder.mkdir(exist_ok=True)
    settings = np.random.default_rng(seed).integers(1, 4, (10, 6))
    np.savetxt(folder / f"{pair}.hyps", settings, delimiter="\t")
    np.savetxt(folder / f"{pair}.evals", 20 + settings[:, [1] * 6], delimiter="\t")


def test_studies_are_fitted_from_a_data_folder_and_reopen(tmp_path):
    for seed, pair in enumerate(("zh-en", "ru-en")):
        write_pair(tmp_path / "nmthpo", pair, seed)
    fitted = ebm.fit_studies(tmp_path, ["zh-en", "ru-en"], ["bleu"])
    fitted.save(tmp_path / "out")
    assert load_studies(tmp_path / "out") == fitted
    assert fitted.analyses["ru-en"]["bleu"].hyperparameters[0].name == "layers"
    assert fitted.transfers["bleu"].correlation[0][1] > 0.8


def test_the_loader_downloads_checks_and_caches(tmp_path, monkeypatch):
    served = tmp_path / "served"
    write_pair(served, "zh-en", 0)
    hashes = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in served.iterdir()}
    monkeypatch.delenv("RUNTALE_DATA", raising=False)
    monkeypatch.setenv("RUNTALE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=served)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            files = replace(nmthpo.FILES, base_url=f"http://127.0.0.1:{server.server_port}/")
            monkeypatch.setattr(nmthpo, "FILES", files)
            with pytest.raises(runtale.InputError, match="SHA256"):
                nmthpo.load_runs("zh-en")
            monkeypatch.setattr(nmthpo, "FILES", replace(files, hashes=hashes))
            downloaded = nmthpo.load_runs("zh-en")
        finally:
            server.shutdown()
    assert len(downloaded) == 10
    assert nmthpo.load_runs("zh-en").equals(downloaded)


def test_the_example_sweep_has_classifier_scores_and_matches_its_script():
    sweep = read_sweep(example_sweep.EXAMPLE)
    analysis = first_look(sweep)
    assert analysis.hyperparameters[0].name == "learning_rate_init"
    assert by_name(analysis)["momentum"].condition == "solver is sgd"
    assert len(analysis.best.scores) == len(example_sweep.SCORERS)
    rerun = example_sweep.run_sweep(1)
    assert rerun["mean_test_f1"][0] == pytest.approx(sweep.runs["mean_test_f1"][0], abs=0.02)


def test_a_pruned_optuna_study_with_a_diverged_run_is_fitted_well(samples_dir):
    analysis = runtale.explain(samples_dir / "sweeps" / "optuna-pruned.csv")
    assert analysis.fit.cv_r2 >= 0.55
    assert (analysis.runs.used, analysis.runs.left_out) == (120, {"pruned": 63})
    assert (analysis.fit.transform, analysis.adaptive) == ("capped", True)


def test_the_benchmarks_truth_agrees_with_the_analytic_indices():
    ishigami = np.array([0.5576, 0.4424, 0.2437, 0, 0])
    assert list(FUNCTIONS["ishigami"].shares) == pytest.approx(ishigami / ishigami.sum(), abs=2e-3)
    assert list(FUNCTIONS["linear"].shares[:4]) == pytest.approx([0.5, 0.2, 0.2, 0.1], abs=2e-3)


def test_the_example_study_and_predictions_match_their_script():
    kept = pd.read_csv(example_study.STUDY)
    assert len(kept) == example_study.TRIALS
    rerun = example_study.run_study(1)
    assert rerun["val_log_loss"][0] == pytest.approx(kept["val_log_loss"][0], rel=0.05)
    stored = pd.read_csv(example_study.PREDICTIONS)
    pd.testing.assert_frame_equal(example_study.predict(), stored, atol=1e-3)
