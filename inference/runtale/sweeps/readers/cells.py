"""What one cell holds: a score, a duration, a level, or a dictionary of settings."""

import re
from collections.abc import Iterator

from runtale.sweeps.readers.names import vocabulary

MISSING = vocabulary(
    "nan -nan na n/a n.a. <na> nat - -- – — ? tbd #n/a #na #value! #div/0! #ref! #num! #name?"
) | {""}
_WRAPPER = re.compile(
    r"(?:(?:np\.|numpy\.)?(?:float\d*|u?int\d*|bool_?|str_|array)|tensor|tf\.Tensor)"
    r"\((.+?)(?:, (?:device|dtype|shape|grad_fn)=.*)?\)"
)
_SCORE_AND_SPREAD = re.compile(r"(.+?) ?(?:(?:±|\+/?-) ?[\d.,e-]+ ?%?|\([^()]*\)|\*+)")
_OBJECT = re.compile(
    r"<(?:class '|function |built-in \w+ )?([\w.<>]+)'?(?: object)?(?: at 0x\w+)?>"
)
_CLOCK = re.compile(r"(?:(\d+) days?,? \+?)?(\d+):(\d\d):(\d\d(?:[.,]\d+)?)")
_ISO_DURATION = re.compile(r"P(\d+)DT(\d+)H(\d+)M([\d.]+)S")
_AMOUNT = re.compile(
    r"(\d+(?:[.,]\d+)?) ?(ms|d|h|m|s)(?:ays?|ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)? ?"
)
_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1, "ms": 0.001}
_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?(?!\d)|\d\d?([-/.])\d\d?\1(?:20)?[12]\d(?![\d-])")
_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[][(){},:]""")
_LONGEST_VALUE = 200


def unwrapped(cell: str) -> str:
    """Drops what Python printed around a value: "np.float64(0.1)", "<class 'torch.nn.ReLU'>"."""
    if len(cell) > _LONGEST_VALUE:
        return cell
    if cell.endswith(")") and (match := _WRAPPER.fullmatch(cell)):
        return match[1].strip("'")
    if (
        cell.startswith("<")
        and (match := _OBJECT.fullmatch(cell))
        and len(cell) > len(match[1]) + 2
    ):
        return match[1].rpartition(".")[2]
    return cell


def bare_score(cell: str) -> str:
    """The score in "0.93 ± 0.01", "0.93 (best)" or "[0.93]"."""
    if len(cell) > _LONGEST_VALUE:
        return cell
    if cell[:1] + cell[-1:] == "[]" and "," not in cell:
        return cell[1:-1]
    match = _SCORE_AND_SPREAD.fullmatch(cell)
    return match[1].lstrip("*") if match else cell


def seconds(cell: str) -> float | None:
    """The length of "0 days 00:01:07.9", "1.6min" or "1h 2m 3s"."""
    if len(cell) > 40:
        return None
    try:
        if clock := _CLOCK.fullmatch(cell) or _ISO_DURATION.fullmatch(cell):
            amounts = list(zip(clock.groups("0"), "dhms", strict=True))
        elif cell and not _AMOUNT.sub("", cell.lower()):
            amounts = _AMOUNT.findall(cell.lower())
        else:
            return None
        return sum(float(amount.replace(",", ".")) * _SECONDS[unit] for amount, unit in amounts)
    except ValueError:
        return None


def is_date(cell: str) -> bool:
    return _DATE.match(cell) is not None


def is_dictionary(cell: str) -> bool:
    return cell[:1] + cell[-1:] == "{}"


def dictionary_items(cell: str, depth: int = 3) -> Iterator[tuple[str, str]]:
    """Splits a printed Python or JSON dictionary into texts, without evaluating any of it."""
    level, start, key = 0, 1, None
    for token in _TOKEN.finditer(cell):
        mark = token[0]
        level += (mark in "([{") - (mark in ")]}")
        if mark == ":" and level == 1 and key is None:
            key, start = _unquoted(cell[start : token.start()])[:_LONGEST_VALUE], token.end()
        elif key is not None and (level, mark) in ((1, ","), (0, "}")):
            value = _unquoted(cell[start : token.start()])
            if depth and is_dictionary(value):
                for inner, item in dictionary_items(value, depth - 1):
                    yield f"{key}.{inner}", item
            else:
                yield key, value
            key, start = None, token.end()


def _unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text
