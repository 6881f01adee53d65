from runtale.narrator.table import tabulate
from runtale.reports.findings import find
from runtale.reports.readers import read_scorecard


def table_of(scores, **options):
    card = read_scorecard(scores, **options)
    return tabulate(card, [finding.kind for finding in find(card)])
