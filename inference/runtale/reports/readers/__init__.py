"""Reads a classifier's results, in whatever form they were saved, into a Scorecard."""

from runtale.reports.readers.source import read_scorecard

__all__ = ["read_scorecard"]
