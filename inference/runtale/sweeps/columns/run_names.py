"""Settings that a table has only in its runs' names, as in "lr=0.01,batch=32"."""

import re
from dataclasses import replace

from runtale.sweeps.columns.names import Name, find_prefixes, key_of
from runtale.tables import Table, read_table
from runtale.tables.limits import check_shape
from runtale.wording import named, quoted

_PAIR = r"([^\W\d][\w.]{0,60})=([^\s=,;/\\]{1,60})"
_PAIRS = re.compile(rf"{_PAIR}(?:[,; ]+{_PAIR})*")
_SAVED = re.compile(r"\.(?:ckpt|pth?|h5|pkl)$")


def split_run_names(table: Table) -> Table:
    if any(kind == "setting" for kind, _ in find_prefixes(table.header).values()):
        return table
    frame, taken = table.frame, set(map(key_of, table.header))
    for place, title in enumerate(table.header):
        # A column that repeats its values is a setting as it stands.
        if not any("=" in str(cell) for cell in frame[title].head(20)) or Name(title).is_setting:
            continue
        texts = list(map(str, frame[title]))
        records = list(map(_settings, texts))
        names = list(dict.fromkeys(name for record in records for name in record))
        is_name = len(set(texts)) > len(texts) / 2 and sum(map(bool, records)) > len(texts) / 2
        if not is_name or not taken.isdisjoint(map(key_of, [*names, f"other {title}"])):
            continue
        check_shape(len(frame), len(table.header) + len(names))
        # A name such as "no_replay" still tells its run from the others.
        rest = ["None" if record else text for record, text in zip(records, texts, strict=True)]
        inner = read_table([{"": 0} | record for record in records]).frame.set_axis(frame.index)
        if not all(records):
            inner[f"other {title}".strip()] = rest
        order = [*table.header[: place + 1], *inner.columns[1:], *table.header[place + 1 :]]
        note = f"{named(names)} came from the runs' names in {quoted(title)}."
        return replace(
            table, frame=frame.join(inner.iloc[:, 1:])[order], notes=(*table.notes, note)
        )
    return table


def _settings(text: str) -> dict[str, str]:
    is_pairs = len(text) < 2000 and _PAIRS.fullmatch(text) and not _SAVED.search(text)
    return dict(re.findall(_PAIR, text)) if is_pairs else {}
