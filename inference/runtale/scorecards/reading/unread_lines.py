"""Accounts for the numbers in lines of text that no reader took."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from runtale.metrics import mentions_metric, vocabulary
from runtale.quantities import FOOTPRINTS, SPEEDS, SPREADS, TIMES
from runtale.scorecards.reading.numbers import NUMBER, PERCENT_SIGN
from runtale.scorecards.reading.unread import (
    Unread,
    excerpt,
    is_no_score,
    opens_aside,
    surest,
    unread,
    unread_counts,
    unread_value,
)

LONGEST_LINE = 5_000
TAKEN = "\0"  # stands for what was read of a line

# Not a part of a word, a date, a version, a path or a count such as "3/50".
_NUMBER = re.compile(
    r"(?<![\w@^])(?:(?<!/)|(?=\d*\.\d))(?<!\d[.:-])(?<![a-zA-Z]-)"
    rf"(\d+ (?:out )?of \d+|{NUMBER}(?: ?{PERCENT_SIGN})?)(?![\w|]|/(?!\d*\.\d)|[.:]\d)"
)
# Progress, checkpoints, addresses, warnings and numbered headings.
_NOISE = re.compile(
    r"\d%\||^(?:Testing|Validat|Predicting|Downloading|Epoch)[\w ]*: +100%$|"
    r"^Epoch \d+: \S+ (?:improved from|did not improve)|"
    r"[a-z]Warning\b|^\W*[1-9]\.\d\.? +[A-Z][a-z]+[^\d]*$"
)
_ADDRESS = re.compile(
    r"://\S+|[±] ?[\d.,]+%?|\+/?- ?[\d.,]+%?|\b[A-Z]\w+\([\w\s]+=[^()]*\)|"
    r"(?<![\d.,])\d{1,3}-(?=fold|class|way|shot|gram|layer)"
)
_LOGGED_LOSS = re.compile(r"(?i)\bloss ?[:=] ?\d*\.\d")
_UNITS = TIMES | SPEEDS | SPREADS | FOOTPRINTS | vocabulary("s h min it x k m b confidence")
_OF_THE_DATA = re.compile(r"(?i) ?(?:of (?:the |all )?data|(?:for )?(?:train|test|valid|split))")
_COUNT = re.compile(r"(?<![\w.:/-])\d+\.?0?(?![\w.:/-])")
_ANSWERED = re.compile(r"(?i)(?:classified|predicted)(?: \w+){0,3} as\b")
_DECIMAL_COMMA = re.compile(r"([^:=]+)[:=] *(\d+),\d+ ?([%A-Za-z]*)")
_CELL_GAP = re.compile(r"\s*[|│;\t]\s*|\s{2,}")


def unread_lines(lines: Sequence[str]) -> list[Unread]:
    """Of a text in which what was read has been replaced by TAKEN."""
    found: list[Unread] = []
    above, is_aside, has_body = "", False, False
    for line in lines:
        if len(line) > LONGEST_LINE and re.search(r"\d[.,%]", line):
            found.append(unread("", f"the very long line {excerpt(line)}"))
    lines = [line for line in lines if len(line) <= LONGEST_LINE]
    for is_counts, group in groupby(lines, _holds_counts):
        block = list(group)
        if is_counts and not is_aside:
            found += _matrix_in(block, above)
        for line in block:
            if not line.strip():
                is_aside = is_aside and not has_body
            elif TAKEN not in line and not _NUMBER.search(line) and any(map(str.isalpha, line)):
                above = line
                if opens_aside(line) and len(line.split()) < 9:
                    is_aside, has_body = True, False
            elif not _NOISE.search(line):
                above, has_body = "" if TAKEN in line else above, True
                found += surest(_unread_numbers(line, above, is_aside))
    return found + _counts_in_words(lines)


def _counts_in_words(lines: Sequence[str]) -> list[Unread]:
    """Lines such as "30 frauds were classified as honest" may be the cells of a matrix."""
    cells = [
        line
        for line in lines
        if TAKEN not in line and _ANSWERED.search(line) and _COUNT.search(line.rstrip(". "))
    ]
    if len(cells) < 2:
        return []
    return [Unread("answers", f"the counts that begin {excerpt(cells[0])}", from_counts=True)]


def _holds_counts(line: str) -> bool:
    """Or is a rule between such lines."""
    counts = 0 if _is_one_decimal(line) or _LOGGED_LOSS.search(line) else len(_COUNT.findall(line))
    is_rule = bool(line.strip()) and not line.strip("-=+|─┼├┤ \t")
    return is_rule or (counts > 1 and 2 * counts >= len(re.findall(r"[\w.]+", line)))


def _is_one_decimal(line: str) -> bool:
    """As "time: 41,5" is, while "spam: 731,12" may be a row of a matrix."""
    match = _DECIMAL_COMMA.fullmatch(line.strip())
    return bool(match and (match[2] == "0" or match[3] or is_no_score(match[1])))


def _matrix_in(block: list[str], above: str) -> list[Unread]:
    rows = [_COUNT.findall(row) for line in block for row in re.split(r"\]\W*\[|;(?= )", line)]
    rows = list(filter(None, rows))
    firsts = [row[0] for row in rows]
    if max(map(len, rows), default=0) == 2 and set(firsts) <= set(map(str, range(len(rows) + 1))):
        return []  # the size of each class
    if len(rows) == 1 and len(rows[0]) == 4:
        rows = [rows[0][:2], rows[0][2:]]
    names = above.split()
    return [] if names and 2 * sum(map(is_no_score, names)) >= len(names) else unread_counts(rows)


def _unread_numbers(line: str, above: str, is_aside: bool) -> Iterator[Unread]:
    """Each number is known by the words before it, or by the header above it."""
    quote = excerpt(line.replace(TAKEN, "…"))
    line = re.sub(r"(?i)\d\d ?% ?(?:CI|conf\w*)\b", "CI", _ADDRESS.sub(" ", line))
    numbers = list(_NUMBER.finditer(line))
    heads = _heads(above, len(numbers)) if TAKEN not in line and not re.search("[:=]", line) else []
    name, position = "", 0
    for index, number in enumerate(numbers):
        before = re.split(rf"[,;|](?=.*[^\W\d])|{TAKEN}", line[position : number.start()])
        name = " ".join(before[-1].split()[-5:]) if any(map(str.isalpha, before[-1])) else name
        position = number.end()
        after = line[position : position + 40]
        unit = re.match(r" ?([A-Za-z]+)(?![\w:=]| ?[:=\d])", after)
        if (unit and unit[1].casefold() in _UNITS) or (
            "%" in number[1] and _OF_THE_DATA.match(after)
        ):
            continue
        if number[1].isdigit() and re.match(r"\)? ?[:=]", after):
            continue  # part of a name
        own = heads[index] if heads else name
        if not mentions_metric(own) and (is_aside or is_no_score(name)):
            continue
        if " of " in number[1]:
            yield from [unread(own, quote)] * (not is_no_score(own))
        else:  # a whole number before a noun counts it
            items = unread_value(own, number[1], quote)
            yield from (item for item in items if not (item.among_percentages and unit))


def _heads(above: str, count: int) -> list[str]:
    """The header over a row of so many numbers, if the line above is one."""
    for cells in (_CELL_GAP.split(above.strip("|│ \t")), above.replace(",", " ").split()):
        if count > 1 and count <= len(cells) <= count + 1:
            return cells[-count:]
    return []
