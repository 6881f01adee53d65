"""The output of Weka's Explorer and command line."""

import re
from dataclasses import replace

from runtale.metrics import split_of
from runtale.scorecards.formats.matrix import read_matrix
from runtale.scorecards.reading.choice import choose
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.numbers import read_count
from runtale.scorecards.reading.scores import read_entries
from runtale.scorecards.reading.unread_lines import unread_lines

_SUMMARY = re.compile(r"(?<![Ii]n)Correctly Classified Instances +[\d.,]+ +([\d.,]+) *%")
_HEADING = re.compile(r"=== ((?:Error|Evaluation) on [\w ]+|[\w ]*[Cc]ross-validation) ===")
_MATRIX_ROW = re.compile(r"^ *(\d[\d. ]*)\| +[a-z]+ = (.+)$", re.MULTILINE)
_MODEL = re.compile(
    r"(?s)\A(?:.*?(?=Time taken to build model))?|=== (?:Run information|Classifier model|"
    r"Predictions).*?(?==== (?:Error|Evaluation|Stratified|Cross|Summary)|\Z)"
)
_OWN_LINES = re.compile(
    r"(?m)^ *(?:(?:In)?[Cc]orrectly Class|UnClassified|Kappa stat|Weighted Avg|K&B|Class complex|"
    r"Complexity|Coverage of|Mean rel|Total Cost|Average Cost|Scheme:|Options:|Test mode|"
    r"(?:(?:[\d.,-]+|\?) +){6}|\d[\d. ]*\| +[a-z]+ = ).*$"
)
_SCHEME = re.compile(r"Scheme: *weka\.[\w.]*?(\w+)(?:\s|$)")


def read_text(text: str) -> Evaluation | None:
    text = text.replace("\t", " ")
    summaries = list(_SUMMARY.finditer(text))
    if not summaries and "<-- classified as" not in text:
        return None
    starts = [summary.start() for summary in summaries] or [0]
    evaluations = []
    scheme = ""
    for before, start, end in zip([0, *starts], starts, [*starts[1:], len(text)], strict=False):
        headings = _HEADING.findall(text, before, start)
        scheme = [scheme, *_SCHEME.findall(text, before, start)][-1]
        if evaluation := _read_evaluation(text[start:end]):
            split = split_of(headings[-1]) if headings else None
            evaluations.append(
                replace(evaluation, name=scheme, split=split, format="the output of Weka")
            )
    rest = _OWN_LINES.sub("", _MODEL.sub("", text))
    return choose(evaluations).leaving(unread_lines(rest.split("\n")))


def _read_evaluation(text: str) -> Evaluation:
    entries = [("accuracy", f"{summary[1]}%") for summary in _SUMMARY.finditer(text)]
    entries += re.findall(r"(Kappa) statistic +(\S+)", text)
    rows = _MATRIX_ROW.findall(text)
    header = re.search(r"TP Rate +FP Rate.*", text)
    average = re.search(r"Weighted Avg\. +(.*)", text)
    if header and average:
        columns = re.findall(r"(?:TP|FP) Rate|(?:ROC|PRC) Area|\S+", header[0])
        for column, value in zip(columns, average[1].split(), strict=False):
            # With two classes, both have the same ROC area.
            plain = column == "ROC Area" and len(rows) == 2
            if column not in ("TP Rate", "FP Rate", "MCC", "PRC Area") and value != "?":
                entries.append((column if plain else f"weighted {column}", value))
    evaluation = next(iter(read_entries(entries)), Evaluation())
    if total := re.search(r"Total Number of Instances +(\d+)", text):
        evaluation = replace(evaluation, cases=read_count(total[1]))
    labels = [label.strip() for _, label in rows]
    matrix = read_matrix([counts.split() for counts, _ in rows], labels, labels, True)
    return evaluation.joined(matrix) if matrix else evaluation
