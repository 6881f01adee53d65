"""Both directions, with the real huggingface_hub client against a stand-in on loopback."""

import json

import pytest

from export.parcels import narrator_parcel
from runtale.hub import BUNDLED
from runtale.narrator.runtime.manifest import FILES, FORMAT_VERSION, MANIFEST, TOKENIZER, WEIGHTS

PUBLISH = ("-m", "export.publish")
# One process for many ids, since starting Python is most of the cost.
PULL = """
import json, sys
from runtale import InputError
from runtale.narrator.narrator import load_narrator

def pull(model):
    try:
        return load_narrator(model).manifest.recipe["name"]
    except InputError as error:
        return f"refused: {error}"

print(json.dumps({model: pull(model) for model in sys.argv[1:]}))
"""


@pytest.fixture(scope="module")
def narrator():
    parcel = narrator_parcel(BUNDLED / "narrator")
    return {name: parcel.content(name) for name in parcel.files}


def with_manifest(files, **changes):
    return files | {MANIFEST: json.dumps(json.loads(files[MANIFEST]) | changes).encode()}


def test_a_narrator_is_uploaded_pulled_and_then_works_offline(python, hub, narrator):
    said = python(*PUBLISH, "narrator", "team/narrator")
    repo = hub.repos["model", "team/narrator"]
    assert repo.files == narrator | {".gitattributes": b""}
    assert b"base_model:" in repo.files["README.md"]
    assert list(hub.large_files.values()) == [narrator[WEIGHTS]]
    assert f"--model team/narrator@{repo.refs['main']}" in said

    repo.commit(repo.files | {"modeling.py": b"raise SystemExit"})
    narrate, scores = ("-m", "runtale", "narrate", "-", "--json"), "accuracy: 0.91\nrecall: 0.42"
    online = json.loads(python(*narrate, "--model", "team/narrator", stdin=scores))
    assert "91%" in online["text"] and "42%" in online["text"]
    pulled = {path.rpartition("/")[2] for _, path in hub.requests if "/resolve/" in path}
    assert pulled == set(FILES)

    hub.stop()
    offline = json.loads(python(*narrate, stdin=scores, RUNTALE_MODEL="team/narrator"))
    assert offline["text"] == online["text"]
    assert "not in the cache" in python(*narrate, "--model", "team/other", stdin=scores, status=2)


def test_a_revision_is_pulled_and_cached_apart_from_the_newest(python, hub, narrator):
    repo = hub.add("team/narrator", with_manifest(narrator, recipe={"name": "old"}))
    first = repo.refs["v1"] = repo.refs["main"]
    repo.commit(with_manifest(narrator, recipe={"name": "new"}))
    wanted = {"team/narrator@v1": "old", "team/narrator": "new", f"team/narrator@{first}": "old"}
    assert json.loads(python("-c", PULL, *wanted)) == wanted

    hub.requests.clear()
    assert json.loads(python("-c", PULL, *wanted, HF_HUB_OFFLINE="1")) == wanted
    assert not hub.requests


def test_a_model_that_cannot_be_used_gets_a_clear_error(python, hub, narrator):
    small = narrator | {WEIGHTS: narrator[WEIGHTS][:100]}
    hub.add("team/cut", small)
    hub.add("team/private", small, private=True)
    hub.add("team/other", {"config.json": b"{}"})
    hub.add("team/partial", {name: data for name, data in small.items() if name != TOKENIZER})
    hub.add("team/garbled", small | {MANIFEST: b'{"format_version": 1, '})
    hub.add("team/newer", with_manifest(small, format_version=FORMAT_VERSION + 1))
    causes = {
        "team/absent": "nor a Hub repository",
        "team/private": "needs HF_TOKEN",
        "team/cut@v9": "has no revision v9",
        "team/other": f"has no {MANIFEST}",
        "team/cut": f"damaged: {WEIGHTS} is not the file that was exported",
        "team/partial": f"damaged: {TOKENIZER} is missing",
        "team/garbled": f"damaged: {MANIFEST} cannot be read",
        "team/newer": "Upgrade Runtale",
        "no such folder": "nor a Hub id",
    }
    answers = json.loads(python("-c", PULL, *causes, HF_TOKEN=""))
    for model, cause in causes.items():
        assert answers[model].startswith("refused") and cause in answers[model]


def test_studies_are_uploaded_with_their_credit_and_pulled(python, hub):
    python(*PUBLISH, "studies", "team/studies", "--private")
    repo = hub.repos["model", "team/studies"]
    assert repo.private
    assert repo.files["studies.json"] == (BUNDLED / "studies/studies.json").read_bytes()
    assert b"Zhang and Duh" in repo.files["README.md"]
    pull = (
        "from runtale.hub import locate; from runtale.sweeps.studies import *;"
        "print(*load_studies(locate('team/studies', [FILE_NAME])).analyses)"
    )
    assert "zh-en" in python("-c", pull).split()


def test_a_space_is_created_and_an_update_deletes_only_stale_code(python, hub):
    python(*PUBLISH, "space", "team/demo")
    repo = hub.repos["space", "team/demo"]
    assert repo.settings["sdk"] == "gradio" and not repo.private
    first = repo.files
    assert {"app.py", "requirements.txt", f"inference/runtale/bundled/narrator/{WEIGHTS}"} < {
        *first
    }

    repo.commit(first | {"inference/runtale/gone.py": b"", "packages.txt": b"git"})
    python(*PUBLISH, "space", "team/demo")
    assert repo.files == first | {"packages.txt": b"git"}


def test_a_space_is_free_by_default_and_other_hardware_is_a_choice(python, hub):
    publish = (*PUBLISH, "space", "team/demo")
    said = python(*publish, "--hardware", "cpu-basic", status=2)
    assert "payment (402)" in said and "--hardware zero-a10g" in said and not hub.repos
    python(*publish)
    settings = hub.repos["space", "team/demo"].settings
    assert settings["hardware"] == "zero-a10g"
    assert "does not cover cpu-basic" in python(*publish, "--hardware", "cpu-basic", status=2)

    hub.plan = {"cpu-basic"}
    python(*publish, "--hardware", "cpu-basic")
    python(*publish)
    assert settings["hardware"] == "cpu-basic"
    assert "another ZeroGPU Space" in python(*PUBLISH, "space", "team/second", status=2)


def test_zero_gpu_is_not_given_a_python_that_it_lacks(python, hub, tmp_path):
    copy = tmp_path / "copy"
    python(*PUBLISH, "space", "--copy-to", copy)
    readme = copy / "README.md"
    readme.write_bytes(readme.read_bytes().replace(b'"3.12.12"', b'"3.11"'))
    assert "3.12.12" in python(*PUBLISH, "space", "team/demo", "--from", copy, status=2)
    assert not hub.repos


def test_nothing_is_uploaded_without_the_right_to_or_to_the_wrong_audience(python, hub):
    publish = (*PUBLISH, "narrator", "team/narrator")
    assert "no Hub token" in python(*publish, status=2, HF_TOKEN="")
    assert "token may write" in python(*publish, status=2, HF_TOKEN="hf_other")
    assert not hub.repos
    public = hub.add("team/narrator", {})
    assert "exists and is public" in python(*publish, "--private", status=2)
    assert public.files == {} and not hub.large_files


def test_a_dry_run_lists_the_files_with_no_token_no_request_and_no_torch(python, hub):
    without_torch = "import sys; sys.modules['torch'] = None; import export.publish as p; p.main()"
    lines = python("-c", without_torch, "narrator", "--dry-run", HF_TOKEN="").splitlines()
    assert [line.split()[1] for line in lines[:-1]] == list(FILES)
    assert not hub.requests
