from runtale.narrator.table import tabulate
from runtale.scorecards.api import read_scorecard
from runtale.scorecards.findings import find


def table_of(scores, **options):
    card = read_scorecard(scores, **options)
    return tabulate(card, find(card))
