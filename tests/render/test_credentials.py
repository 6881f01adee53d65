"""No credential and no control character reaches an output. Every secret here is made up."""

import io
import json

import pandas as pd
import pytest

import runtale
from runtale.redaction import Masks, clean
from runtale.render import to_csv, to_html, to_markdown
from runtale.tables import text_document
from tests.render.inputs import sweep_csv

LONG = "LEAK" + "a1B2" * 8
# Each is a column's name, and its cells with {} where they differ.
SECRETS = [
    ("db_url", "postgresql://ada:LEAK{}@db.example/runs"),
    ("db_url", "mysql+pymysql://ada@corp:p@ss/LEAK{}#@db.example:3306/runs"),
    ("cache", "redis://:LEAK{}@localhost"),
    ("dsn", "ada:LEAK{}@tcp(db.example)/runs"),
    ("repo", f"https://{LONG}{{}}@git.example/a.git"),
    ("data", "https://files.example/a.csv?v=2&X-Amz-Signature=LEAK0f3c{}&x=1"),
    ("data", "https://files.example/a.csv?token=LEAK0f3c{}"),
    ("odbc", "Server=db;Uid=ada;Pwd=LEAK{};"),
    ("command", "train.py --api-key LEAK{} --lr 1"),
    ("args", "['--aug', 'flip', '--api-key', 'LEAK{}']"),
    ("args", '["--password","LEAK{}"]'),
    ("command", "train.py --password Summer,LEAK{} --lr 1"),
    ("overrides", "db.password=Tr0ub&LEAK{},lr=1"),
    ("overrides", "db.password=x;LEAK{}"),
    ("db", "${{oc.env:DB_PASSWORD,LEAK{}}}"),
    ("db", "${{DB_PASSWORD:-LEAK{}}}"),
    ("env", "[{{'name': 'HF_TOKEN', 'value': 'LEAK{}'}}]"),
    ("pool", "{{'api_keys': ['aaa', 'LEAK{}']}}"),
    ("twice", r'"{{\"api_key\": \"LEAK{}\"}}"'),
    ("setup", "wandb login --relogin LEAK{}"),
    ("setup", "curl -s -u ada:LEAK{} https://files.example"),
    ("setup", "mysql -u root -pLEAK{} runs"),
    ("client", "{{'retries': 3, 'password': 'LEAK {}'}}"),
    ("header", "Authorization: Bearer LEAK0f3c{}"),
    ("judge", f"sk-proj-{LONG}{{}}"),
    ("hub", f"hf_{LONG}{{}}"),
    ("session", "eyJhbGciOiJIUzI1NiJ9.LEAK{}.c2ln"),
    ("hook", "https://hooks.slack.com/services/T0/B0/LEAK{}"),
    ("bot", f"https://api.telegram.org/bot123456789:AA{LONG}{{}}/send"),
    ("params.api_key", "LEAK{}"),
    ("config/db.password", "LEAK {}"),
    ("AWS_SECRET_ACCESS_KEY", "LEAK{}"),
    ("wandbApiKey", "LEAK{}"),
    ("hf_token", "LEAK{}"),
    ("openai_key", "LEAK0f3c9d{}"),
    ("token", "LEAK0f3c9d{}"),
]
SETTINGS = [
    ("max_tokens", "2048"),
    ("max_new_tokens", "131072"),
    ("tokenizer", "gpt2-x7Kq9ZpL"),
    ("pad_token", "<|reserved_special_token_0|>"),
    ("eos_token", "[SEP]"),
    ("token_pattern", r"(?u)\b\w\w+\b"),
    ("use_auth_token", "True"),
    ("key_dim", "64"),
    ("sort_key", "val_f1_macro"),
    ("data_key", "imagenet21k_train_v2"),
    ("reward_key", "episode_return_100"),
    ("args", "['--max-tokens', '512', '--pad-token', '[PAD]', '--sort-key', 'length']"),
    ("overrides", "pad_token=[PAD],max_tokens=256,512"),
    ("setup", "mysql -u root -p runs"),
    ("secret_size", "1024"),
    ("forward_pass", "single"),
    ("model", "hf_bert_base_uncased"),
    ("model", "org/model:v2@sha256:1234abcd"),
    ("url", "https://example.org:8080/a@b?page=2"),
    ("metric", "metrics/recall@k:0.5"),
    ("line", "cookie: recall 0.9"),
    ("line", "Token F1-score: 0.93"),
]


def outputs(result):
    page = to_html(result).partition('<script id="rt-plotly"')[0]
    return [page, to_markdown(result), *to_csv(result).values(), str(result), repr(result)]


def saved(analysis, tmp_path):
    analysis.save(tmp_path / "saved.json")
    return (tmp_path / "saved.json").read_text()


@pytest.mark.parametrize(("name", "cell"), SECRETS)
def test_secrets_are_hidden_and_still_told_apart(name, cell):
    masks = Masks()
    first, second, again = (masks.hide(cell.format(n), name) for n in (1, 2, 1))
    assert "LEAK" not in first + second
    assert first == again == clean(first) != second


@pytest.mark.parametrize(("name", "cell"), SETTINGS)
def test_settings_are_left_as_they_are(name, cell):
    assert Masks().hide(cell, name) == cell


@pytest.fixture(scope="module")
def sweep():
    """The secrets follow val_loss, so that every view would name them."""
    runs = pd.read_csv(io.StringIO(sweep_csv()))
    kinds = runs.pop("optimizer").eq("adam")
    chosen = ("command", "client", "header", "judge", "args", "env")
    others = [(name, cell) for name, cell in SECRETS if name in chosen]
    for name, cell in [SECRETS[0], *others, ("api_key", "LEAK{}")]:
        runs[name] = [cell.format(int(kind)) for kind in kinds]
    return runs.assign(
        password=[7654321 + row % 2 for row in runs.index],
        max_tokens=[128, 256, 512, 1024] * 10,
        tokenizer=["bpe"] * 20 + ["word"] * 20,
        name=[f"ftp://ada:LEAK@host/{row}" for row in runs.index],
    )


@pytest.mark.parametrize(
    "form",
    [
        lambda runs: runs,
        lambda runs: text_document(runs.to_csv()),
        lambda runs: text_document(runs.T.to_csv()),
        lambda runs: text_document(runs.to_json(orient="records")),
    ],
)
def test_no_output_of_a_sweep_holds_one(sweep, form, tmp_path):
    analysis = runtale.explain(form(sweep), "val_loss")
    names = {item.name for item in analysis.hyperparameters}
    assert {"max_tokens", "tokenizer", "db_url"} <= names
    assert "credential" in analysis.excluded["api_key"] + analysis.excluded["password"]
    texts = [*outputs(analysis), json.dumps(analysis.to_dict()), saved(analysis, tmp_path)]
    assert "postgresql://ada:***@db.example/runs" in texts[-1]
    assert not [text for text in texts if "LEAK" in text or "765432" in text]


def test_asking_for_the_column_does_not_reveal_it(sweep, tmp_path):
    analysis = runtale.explain(sweep, "val_loss", hyperparameters=["lr", "api_key", "password"])
    assert analysis.hyperparameters[0].name == "api_key"
    texts = [saved(analysis, tmp_path), *outputs(runtale.transfer(sweep, by="api_key"))]
    assert not [text for text in texts if "LEAK" in text or "765432" in text]


@pytest.mark.parametrize(
    "results",
    [
        "model,accuracy\nhttp://ada:LEAK@one.example,0.9\nhttp://ada:LEAK@two.example,0.8",
        "api_key,accuracy\nLEAK1,0.9\nLEAK2,0.8",
        "On http://ada:LEAK@one\naccuracy: 0.9\nOn http://ada:LEAK@two\naccuracy: 0.8",
        {f"sk-{LONG}": {"accuracy": 0.9}, "forest": {"accuracy": 0.8}},
        {"accuracy password=LEAK": 0.9},
        {"y_true": ["a", "password=LEAK", "a"], "y_pred": ["a", "password=LEAK", "password=LEAK"]},
    ],
)
def test_no_output_of_a_narration_holds_one(results):
    story = runtale.narrate(results)
    assert not [text for text in (*outputs(story), str(story.to_dict())) if "LEAK" in text]


def test_what_a_column_holds_is_not_judged_by_its_first_cell(sweep, tmp_path):
    runs = sweep.astype(str).assign(password=["", *map(str, sweep.password[1:])])
    assert "765432" not in saved(runtale.explain(runs, "val_loss"), tmp_path)


def test_a_table_of_names_and_values(tmp_path):
    rows = [f"{n},lr,0.{n}1\n{n},loss,{n % 7}\n{n},api_key,LEAK{n % 2}" for n in range(20)]
    analysis = runtale.explain(text_document("\n".join(["run_id,key,value", *rows])))
    assert not [text for text in (*outputs(analysis), saved(analysis, tmp_path)) if "LEAK" in text]


def test_no_message_holds_one(sweep):
    for attempt in (
        lambda: runtale.explain("postgresql://ada:LEAK@db.example/optuna"),
        lambda: runtale.explain(sweep, "db_url"),
        lambda: runtale.explain(sweep, "api_key"),
        lambda: runtale.narrate({"accuracy": 0.9}, model="https://ada:LEAK@hub.example/m"),
    ):
        with pytest.raises(runtale.InputError) as error:
            attempt()
        assert "LEAK" not in str(error.value)


def test_control_characters_in_names_reach_no_output():
    names = ("lr \x1b[2J", "kind\n\x07\u202e")
    analysis = runtale.explain(
        text_document(sweep_csv(names=names, levels=("a\x9b", "a\x08"))), hyperparameters=names
    )
    assert [len(item.effect) for item in analysis.hyperparameters][1] == 2
    stories = [
        runtale.narrate([[90, 5], [1, 4]], classes=names),
        runtale.narrate({"recall": 0.2}, positive=names[0]),
        runtale.narrate({name: {"accuracy": 0.9} for name in names}),
    ]
    printed = [analysis.summary, *analysis.importance.name, *analysis.guesses]
    printed += [text for story in stories for text in (story.text, *story.card.guesses)]
    printed += [finding.text for story in stories for finding in story.findings]
    printed += [line for result in (analysis, *stories) for line in to_markdown(result).split("\n")]
    assert not [text for text in printed if {*"\x1b\n\x07\u202e\x9b\x08"} & {*text}]
