"""Sweeps that a returning visitor might upload, one after another."""

import math
import random

import optuna
import pandas as pd


def runs(seed, count=24):
    draw = random.Random(seed)
    rows = []
    for _ in range(count):
        rate, layers, dropout = 10 ** draw.uniform(-4, -1), draw.randint(1, 4), draw.random() / 2
        score = 0.95 + 0.04 * math.log10(rate) + 0.01 * layers + draw.gauss(0, 0.003)
        loss = 0.3 + dropout + draw.gauss(0, 0.02)
        rows.append([round(rate, 6), layers, round(dropout, 3), round(score, 4), round(loss, 4)])
    return pd.DataFrame(rows, columns=["lr", "layers", "dropout", "val_acc", "val_loss"])


def two_models():
    """Each has a setting that the other lacks."""
    table = runs(3, 48).drop(columns="val_loss").assign(model=["svm", "forest"] * 24)
    table["C"] = table.pop("lr").where(table.model == "svm")
    table["max_depth"] = table.pop("layers").where(table.model == "forest")
    return table


def write_sweeps(folder):
    tables = {
        "a.csv": runs(0),
        "b.csv": runs(1),
        "c.csv": runs(2).rename(columns={"val_acc": "accuracy"}),
        "loss.csv": runs(1).drop(columns="val_acc"),
        "models.csv": two_models(),
        "tiny.csv": runs(4, 41).assign(dataset=["rare", *["mnist", "svhn"] * 20]),
        "wrong.csv": pd.DataFrame({"colour": ["red", "blue"], "shape": ["round", "flat"]}),
    }
    for name, table in tables.items():
        table.to_csv(folder / name, index=False)
    for name, seed, count in (("first", 5, 24), ("second", 6, 20)):
        study = optuna.create_study(study_name=name, storage=f"sqlite:///{folder / 'two.db'}")
        space = {
            "lr": optuna.distributions.FloatDistribution(1e-4, 0.1, log=True),
            "dropout": optuna.distributions.FloatDistribution(0, 0.5),
        }
        for row in runs(seed, count).to_dict("records"):
            given = {key: row[key] for key in space}
            trial = optuna.trial.create_trial(
                params=given, distributions=space, value=row["val_loss"]
            )
            study.add_trial(trial)
    return {name: folder / name for name in (*tables, "two.db")}
