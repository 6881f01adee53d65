"""A matrix with a line for each cell: "Examples labeled as 0 classified by model as 1: 7 times"."""

import re
from collections.abc import Sequence
from itertools import takewhile

from runtale.scorecards.formats.matrix import read_matrix
from runtale.scorecards.reading.evaluation import Claim
from runtale.scorecards.reading.labels import check_class_count, in_order
from runtale.scorecards.reading.lines import lines_from

_PAIR = re.compile(
    r"(?i)\W{0,9}(?:\w{1,20} )?(?:labell?ed as|(?:actual|true)(?: class| label)?)[ :=]{1,3}"
    r"(.{1,60}?),? (?:was )?(?:classified|predicted)(?: by(?: the)? model)?(?: as)?[ :=]{1,3}"
    r"([^:]{1,60}): {0,9}(\d{1,12})(?: times?)?\s*"
)


def read_lines(lines: Sequence[str], start: int) -> Claim | None:
    if start and _PAIR.fullmatch(lines[start - 1]):
        return None
    pairs = list(filter(None, takewhile(bool, map(_PAIR.fullmatch, lines_from(lines, start)))))
    counts = {(pair[1], pair[2]): pair[3] for pair in pairs}
    # A list of the commonest mistakes is only a part of a matrix.
    if len(counts) < len(pairs) or not any(truth == answer for truth, answer in counts):
        return None
    classes = in_order({label for pair in counts for label in pair})
    check_class_count(len(classes))
    cells = [[counts.get((truth, answer), 0) for answer in classes] for truth in classes]
    found = read_matrix(cells, classes, classes, True)
    return (found, start + len(pairs)) if found else None
