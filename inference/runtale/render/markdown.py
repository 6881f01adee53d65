"""Outlines as GitHub-flavoured Markdown."""

import re
from collections.abc import Iterator, Sequence

from runtale.files import seal
from runtale.redaction import printable
from runtale.render.outline import (
    Alert,
    Block,
    Bullets,
    Code,
    Folded,
    Outline,
    Paragraph,
    Story,
    Tabular,
    without_plots,
)

_MARKUP = re.compile(
    r"[\\`*\[\]<>|&~#$]"
    r"|(?<![^\W_])_|_(?![^\W_])"  # an underscore inside a word is plain already
    r"|:(?=\S)|(?<=www)\."  # bare links and emoji
    r"|^[-+=]",
    re.IGNORECASE,
)


def markdown(outlines: Sequence[Outline]) -> str:
    text = unsealed_markdown(outlines)
    return text + seal(text.encode())


def unsealed_markdown(outlines: Sequence[Outline]) -> str:
    return "".join(f"{part}\n\n" for outline in outlines for part in _outline(outline))


def _escaped(text: object) -> str:
    line = _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split()))
    line = re.sub(r"^(\d+)([.)] )", r"\1\\\2", line)
    # No escape stops a mention from notifying someone, but an invisible joiner does.
    return line.replace("@", "@\u2060")


def _outline(outline: Outline) -> Iterator[str]:
    yield f"## {_escaped(outline.headline)}"
    badge = [f"**{outline.badge.text}**"] if outline.badge else []
    if facts := [*badge, *(_escaped(fact) for fact in (outline.source, *outline.facts) if fact)]:
        yield " · ".join(facts)
    yield from _blocks(without_plots(outline.answer))
    for section in outline.sections:
        if blocks := without_plots(section.blocks):
            yield f"### {_escaped(section.title)}"
            if section.guide:
                yield _escaped(section.guide)
            yield from _blocks(blocks)


def _blocks(blocks: Sequence[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case Paragraph():
                yield _escaped(block.text)
            case Story():
                yield _escaped(block.text)
                if block.footnote:
                    yield f"*{block.footnote}*"
            case Alert():
                word = {"grave": "Warning", "caution": "Caution"}.get(block.tone, "Note")
                yield f"> **{word}:** {_escaped(block.text)}"
            case Bullets():
                yield "\n".join(f"- {_escaped(item)}" for item in block.items)
            case Tabular():
                yield _table(block)
            case Code():
                fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.text))])
                yield f"{fence}{block.language}\n{block.text}{fence}"
            case Folded():
                yield f"<details><summary>{block.title}</summary>"
                yield from _blocks(block.blocks)
                yield "</details>"


def _table(table: Tabular) -> str:
    rule = ["---:" if column in table.numeric else "---" for column in range(len(table.header))]
    rows = [map(_escaped, table.header), rule, *(map(_escaped, row) for row in table.rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
