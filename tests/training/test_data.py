import hashlib
import json
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from runtale.errors import InputError
from runtale.narrator.guards.verifier import verify
from tests.training.made_up import PERSONAL
from training.data.narrations import NARRATIONS, load_test, load_training
from training.data.own import load_splits, read_narrations
from training.data.paper_voice import true_part

ROW = {"scores": {"accuracy": 0.91}, "narration": "The accuracy is 91%."}


@pytest.fixture
def upstream(made_up_data, tmp_path, monkeypatch):
    """The data set, served on loopback, with an empty cache in `tmp_path`."""
    monkeypatch.delenv("RUNTALE_DATA", raising=False)
    monkeypatch.setenv("RUNTALE_CACHE", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    folder = made_up_data / "narrations"
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        hashes = {p.name: hashlib.sha256(p.read_bytes()).hexdigest() for p in folder.iterdir()}
        yield replace(NARRATIONS, base_url=f"http://127.0.0.1:{server.server_port}/", hashes=hashes)
        server.shutdown()


def cached(folder):
    return [path.read_text() for path in folder.rglob("*") if path.is_file()]


def test_downloads_are_cached_without_personal_fields(upstream, splits, tmp_path):
    assert load_training(source=upstream) == splits
    test = load_test(source=upstream)
    assert [entry.term for entry in test[0].table.entries if entry.rating == "high"] == [
        "accuracy",
        "sensitivity",
    ]
    assert test[0].table.balance == "imbalanced" and "#CA from #CB" in test[0].narration
    files = cached(tmp_path)
    assert len(files) == 2
    assert not [word for pair in PERSONAL.items() for word in pair if word in "".join(files)]

    gone = replace(upstream, base_url=upstream.base_url + "gone/")
    assert load_training(source=gone) == splits and load_test(source=gone) == test


@pytest.mark.parametrize("load", [load_training, load_test])
def test_a_download_with_the_wrong_hash_is_refused_and_not_kept(load, upstream, tmp_path):
    with pytest.raises(InputError, match="SHA256"):
        load(source=replace(upstream, hashes=dict.fromkeys(upstream.hashes, "0" * 64)))
    assert not cached(tmp_path)


def own_file(tmp_path, *rows):
    path = tmp_path / "own.jsonl"
    path.write_text("".join(f"{r if isinstance(r, str) else json.dumps(r)}\r\n" for r in rows))
    return path


@pytest.mark.parametrize(
    ("setting", "written", "learnt"),
    [
        (
            {"classes": ["fraud", "ok"], "positive": "fraud"},
            'It looks for Fraud among "ok" cases.',
            "It looks for #CB among #CA cases.",
        ),
        ({"classes": ["no", "yes"]}, "It has no say in “no”.", "It has no say in #CA."),
        ({"classes": [0, 1]}, 'It looks for class "1".', "It looks for class #CB."),
        ({}, "It looks for positive cases.", "It looks for #CB cases."),
    ],
)
def test_own_classes_and_terms_are_respelt(tmp_path, setting, written, learnt):
    row = {"scores": {"PPV": 0.91}, "narration": f"The PPV is 91%. {written}", "_id": 7}
    (item,) = read_narrations(own_file(tmp_path, "", row | setting))
    assert item.narration == f"The precision is 91%. {learnt}"
    assert not verify(item.narration, item.table)
    assert true_part(item).sentences[0] == "The <precision> is <precision=>."


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('{"scores":', "not a JSON object"),
        ("[]", "not a JSON object"),
        (ROW | {"clases": []}, "no key 'clases'"),
        (ROW | {"scores": "report.txt"}, 'Give "scores"'),
        (ROW | {"narration": " "}, '"narration"'),
        (ROW | {"narration": "word " * 400}, "Shorten"),
        (ROW | {"scores": {"mcc": 0.4}}, "knows none"),
        (ROW | {"balanced": "maybe"}, "balanced"),
        (ROW | {"format_version": 2}, "Upgrade"),
    ],
)
def test_a_bad_line_is_named(tmp_path, row, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        read_narrations(own_file(tmp_path, ROW, row))


def test_false_narrations_are_counted_and_kept_from_a_slot_model(tmp_path, capsys):
    false = ROW | {"narration": "The accuracy is 19%."}
    path = own_file(tmp_path, ROW, false)
    assert len(load_splits(path, None, "literal")[0]) == 2
    assert len(load_splits(path, None, "slots")[0]) == 1
    assert "1 of 2 narrations have a fault" in capsys.readouterr().err
    with pytest.raises(InputError, match="passes the verifier"):
        load_splits(own_file(tmp_path, false), None, "slots")
