import pytest

import runtale
from runtale.narrator.narration import Narration, Sentence
from runtale.narrator.table import tabulate
from runtale.reports.findings import find
from runtale.reports.readers import read_scorecard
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
    """A narration with the given words, so that no test depends on what the model writes."""

    def make(source, *sentences, **options):
        card = read_scorecard(source, **options)
        findings = tuple(find(card))
        table = tabulate(card, [finding.kind for finding in findings])
        return Narration(tuple(Sentence(*s) for s in sentences), findings, card, table, "plain", "")

    return make
