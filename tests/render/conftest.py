import pytest

import runtale
from runtale.narrator.narration import Narration
from runtale.narrator.plan.planner import plan
from runtale.narrator.slots import filled
from runtale.narrator.table import tabulate
from runtale.scorecards.api import read_scorecard
from runtale.scorecards.findings import find
from runtale.tables import text_document
from tests.render.inputs import FORMULA, MARKUP, hostile_sweep


@pytest.fixture(scope="session")
def analysis():
    """With hostile names, and every view computed."""
    result = runtale.explain(
        text_document(hostile_sweep()), "val_accuracy", hyperparameters=[MARKUP, FORMULA]
    )
    result.failures()
    result.data_size()
    return result


@pytest.fixture(scope="session")
def narration_of():
    """A narration with the given sentences, so that no test depends on what the model writes."""

    def make(source, *sentences, **options):
        card = read_scorecard(source, **options)
        findings = tuple(find(card))
        table = tabulate(card, findings)
        return Narration(
            tuple(filled(text, table, source) for text, source in sentences),
            findings,
            card,
            table,
            plan(card, table, findings),
            "plain",
            "",
        )

    return make
