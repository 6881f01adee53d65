import json
from pathlib import Path

import pandas as pd
import pytest

import runtale
from tests.scorecards.made_up import calibrated, shifted


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("--require recall>=0.8 --require precision>40%", 0),
        ("--require recall>0.8", 1),
        ("--require recall>=0.8 --require f1>=0.9", 1),
        ("--require recall(ok)>=0.9 --require mcc>0.3 --require fpr<=0.1", 0),
        ("--fail-on grave", 0),
        ("--fail-on caution", 1),
        ("--require auc>=0.8", 2),
        ("--require recall", 2),
        ("--require recall>=80", 2),
        ("--require recall(cat)>=0.5", 2),
        ("--compare", 2),
    ],
)
def test_the_exit_status_tells_an_unmet_requirement_from_bad_input(run, options, status):
    assert run(f"narrate matrix.csv {options}").exit_code == status


def test_outputs_are_whole_when_a_requirement_fails(run):
    result = run("narrate scores.txt matrix.csv --require recall>=0.81 --json --report r.html")
    assert [one["checks"][0]["met"] for one in json.loads(result.stdout)] == [True, False]
    assert "Not met by matrix.csv: recall>=0.81, as the recall is 80%" in result.stderr
    assert result.exit_code == 1 and "Failed" in Path("r.html").read_text("utf-8")
    assert not runtale.narrate("matrix.csv").check("recall>=0.81")[0].met


def test_what_was_not_read_is_a_caution(run):
    assert run("narrate - --fail-on caution", "accuracy: 0.95").exit_code == 0
    assert run("narrate - --fail-on caution", "accuracy: 0.95\nzorp: 0.1").exit_code == 1


def test_two_files_are_compared_in_a_few_lines(run):
    truth, chance = calibrated()
    pd.DataFrame({"y_true": truth, "y_prob": shifted(chance, -2)}).to_csv("new.csv")
    pd.DataFrame({"y_true": truth, "y_prob": chance[::-1]}).to_csv("old.csv")
    lines = run("narrate old.csv new.csv --compare --brief").stdout.split("\n")
    assert len(list(filter(None, lines))) < 9
    assert '"new" has the best PR AUC' in " ".join(lines) and '"new" leads' in lines[0]
    assert run("narrate new.csv --require brier<=0.1 --require log_loss<0.01").exit_code == 1
    moved = json.loads(run("narrate new.csv --threshold 5% --json").stdout)
    assert moved["thresholds"]["current"]["threshold"] == 0.05
