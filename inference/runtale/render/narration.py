"""The outline of a narration."""

from collections.abc import Sequence
from dataclasses import astuple

from runtale.metrics import default_term, metric_for
from runtale.narrator.narration import Narration
from runtale.narrator.table import tabulate
from runtale.render import score_plots as plots
from runtale.render.cards import VIEWS
from runtale.render.cards.parts import span
from runtale.render.outline import (
    Alert,
    Block,
    Bullets,
    Folded,
    Grid,
    Outline,
    Paragraph,
    Phrase,
    Plot,
    Section,
    Sheet,
    Story,
    Tabular,
)
from runtale.scorecards.findings import Finding, find
from runtale.scorecards.findings.finding import class_percent
from runtale.scorecards.ratings import guessing_score, metric_of
from runtale.scorecards.requirements import Check
from runtale.scorecards.scorecard import Scorecard, written
from runtale.wording import counted, listed, quoted

LEADING_FINDINGS = 3
MOST_PLOTTED_CLASSES = 20
_ACTIONS = ("better_threshold", "goal_not_met", "weak_slice", "overfitting", "collapsed")
# Each of these tells of the same failing class as the one before it.
_ALIKE = ("class_never_predicted", "class_never_found", "hidden_failing_class", "missed_cases")


def narration_outline(
    narration: Narration, source: str = "", checks: Sequence[Check] = ()
) -> Outline:
    card = narration.card
    told = [finding.text for finding in narration.findings if narration.tells(finding)]
    findings = [finding for finding in narration.findings if finding.text not in told]
    urgent = leading_findings(findings)
    others = [finding.text for finding in findings if finding not in urgent]
    rest: list[Block] = [Bullets(others)] if others else []
    rest += [Folded("The findings behind the narration", [Bullets(told)])] if told else []
    sections = [
        Section("findings", "Also worth knowing", rest) if rest else None,
        *(draw(view) for name, (draw, _) in VIEWS.items() if (view := getattr(card, name))),
        _charts(narration),
        Section("meanings", "What the scores mean", [_meanings(card)]),
        Section("reading", "How the results were read", [Bullets(card.guesses)]),
    ]
    story = _story(narration)
    return Outline(
        source=source,
        headline=narration.headline,
        badge=_badge(checks),
        facts=_facts(card),
        answer=[
            *_checks(checks),
            *_unread(card),
            Grid([story, _headline_scores(narration)]) if narration.table.entries else story,
            *(Alert(finding.text, finding.severity) for finding in urgent),
            *(Alert(warning, "caution") for warning in card.warnings),
        ],
        sections=[section for section in sections if section],
        sheets=narration_sheets(card),
    )


def brief_outline(narration: Narration, source: str = "", checks: Sequence[Check] = ()) -> Outline:
    """A few lines, for a pull request."""
    card = narration.card
    scores = " · ".join(f"{entry.term} {entry.shown}" for entry in narration.table.entries)
    lines = [finding.text for finding in leading_findings(narration.findings)]
    lines += [alert.text for alert in _unread(card) if alert.tone != "note"] + [*card.warnings]
    blocks = [
        *[Paragraph(scores)] * bool(scores),
        *_checks(checks),
        *[Bullets(lines)] * bool(lines),
    ]
    return Outline(source, narration.headline, _badge(checks), _facts(card), blocks, [])


def leading_findings(findings: Sequence[Finding]) -> list[Finding]:
    """The gravest few, among them one of each kind that says what to do, and the leading model."""
    urgent = [finding for finding in findings if finding.severity != "note"]
    firsts = {finding.kind: finding for finding in reversed(urgent)}
    said_again = [kind for kind in _ALIKE if kind in firsts][1:]
    rest = [f for f in urgent if firsts[f.kind] is f and f.kind not in (*_ACTIONS, *said_again)]
    actions = [firsts[kind] for kind in _ACTIONS if kind in firsts]
    kept = actions + rest[: max(1, LEADING_FINDINGS - len(actions))]
    return [f for f in findings if f.kind == "leading_model"] + [f for f in urgent if f in kept]


def _badge(checks: Sequence[Check]) -> Alert | None:
    if not checks:
        return None
    return (
        Alert("Passed", "good") if all(check.met for check in checks) else Alert("Failed", "grave")
    )


def _checks(checks: Sequence[Check]) -> list[Block]:
    lines = [f"{'Met' if c.met else 'Not met'}: {c.rule}, as {c.text}." for c in checks]
    return list(map(Paragraph, lines))


def _unread(card: Scorecard) -> list[Alert]:
    if not card.unread:
        return []
    text = f"Runtale did not read {listed(card.unread, 6)}."
    if card.incomplete:
        advice = "Give scores their usual names, and remove what is not a result of this model."
        return [Alert(f"{text} That could change the verdict. {advice}", "caution")]
    return [Alert(f"{text} That cannot change the verdict.", "note")]


def _facts(card: Scorecard) -> list[str]:
    facts = [
        card.cases and counted(card.cases, "case"),
        card.classes and counted(len(card.classes), "class", "classes"),
        card.positive and f"positive class {quoted(card.positive)}",
        card.models and f"the best of {len(card.models)} models, {next(iter(card.models))}",
    ]
    return [fact for fact in facts if isinstance(fact, str)]


def _story(narration: Narration) -> Story:
    phrases, terms = [], {entry.metric: entry.term for entry in narration.table.entries}
    for sentence in narration.sentences:
        done = 0
        for start, end, metric in sentence.values:
            value = Phrase(sentence.text[start:end], metric, terms[metric])
            phrases += [Phrase(sentence.text[done:start]), value]
            done = end
        phrases += [Phrase(sentence.text[done:]), Phrase(" ")]
    by_rule = [str(n) for n, s in enumerate(narration.sentences, 1) if s.source == "rule"]
    footnote = f"Written by rule, not by the model: sentence {', '.join(by_rule)}." * bool(by_rule)
    return Story(phrases[:-1], footnote)


def _headline_scores(narration: Narration) -> Tabular:
    rows: list[list[str | Phrase]] = [
        [entry.term, Phrase(entry.shown, entry.metric, metric_for(entry.key).meaning), entry.rating]
        for entry in narration.table.entries
    ]
    return Tabular(["Metric", "Score", "Rating"], rows, numeric=(1,))


def _meanings(card: Scorecard) -> Tabular:
    rows = []
    for key, score in sorted(card.scores.items(), key=lambda item: metric_of(item[0]) != item[0]):
        interval = [span(key, card.intervals.get(key))] * bool(card.intervals)
        rows.append([score.term, written(key, score), *interval, _meaning(key, card)])
    header = ["Metric", "Score", *["95% interval"] * bool(card.intervals), "Meaning"]
    return Tabular(header, rows, numeric=range(1, len(header) - 1))


def _meaning(key: str, card: Scorecard) -> str:
    metric = metric_for(key)
    average = {
        "macro": "averaged so that every class counts the same",
        "weighted": "averaged so that larger classes count for more",
        "micro": "with the cases of all classes pooled",
    }.get(key.partition("_")[0])
    if average is None:
        return metric.meaning
    first = next(other for other in card.scores if metric_for(other) is metric)
    if first == key and metric.key not in card.scores:
        return f"{metric.meaning}, {average}"
    return f"{default_term(metric.key)}, {average}"


def _charts(narration: Narration) -> Section | None:
    card, entries = narration.card, narration.table.entries
    figures: list[Block] = []
    if entries:
        known = any(guessing_score(card, entry.key) is not None for entry in entries)
        caption = "Give the class sizes to see what guessing would score."
        if known:
            caption = "Guessing is what a model that ignores its input can score."
        figures.append(
            Plot("Scores against the baseline", plots.scores_plot(card, entries), caption)
        )
    if card.confusion and len(card.classes) <= MOST_PLOTTED_CLASSES:
        caption = "Right answers lie on the diagonal. Colour shows the share of each true class."
        figure = plots.confusion_plot(card.classes, card.confusion)
        figures.append(Plot("Confusion matrix", figure, caption))
    tables: list[Block] = []
    if card.per_class:
        rows, caption = card.per_class, ""
        if len(rows) > MOST_PLOTTED_CLASSES:
            caption = f"The weakest {MOST_PLOTTED_CLASSES} of {len(rows):,} classes."
            weakest = sorted(rows, key=lambda row: row.f1 or row.recall or row.precision or 0)
            rows = tuple(weakest[:MOST_PLOTTED_CLASSES])
        figures.append(Plot("Each class", plots.class_plot(card, rows), caption))
        tables.append(Folded("Each class, as a table", [_class_table(card)]))
    return Section("charts", "In detail", [Grid(figures), *tables]) if figures else None


def _class_table(card: Scorecard) -> Tabular:
    rows = []
    for row in card.per_class:
        values = row.precision, row.recall, row.f1
        scores = ["" if value is None else class_percent(card, value) for value in values]
        rows.append([row.name, *scores, "" if row.support is None else f"{row.support:,}"])
    return Tabular(["Class", "Precision", "Recall", "F1", "Cases"], rows, numeric=range(1, 5))


def narration_sheets(card: Scorecard) -> dict[str, Sheet]:
    ratings = {entry.key: entry.rating for entry in tabulate(card).entries}
    sheets: dict[str, Sheet] = {
        "scores": [
            ("metric", "term", "value", "rating", "guessing", "low", "high"),
            *(
                (
                    key,
                    score.term,
                    score.value,
                    ratings.get(key),
                    guessing_score(card, key),
                    *card.intervals.get(key, (None, None)),
                )
                for key, score in card.scores.items()
            ),
        ],
        "findings": [
            ("kind", "severity", "text"),
            *((finding.kind, finding.severity, finding.text) for finding in find(card)),
        ],
    }
    if card.unread:
        sheets["unread"] = [("unread",), *((text,) for text in card.unread)]
    if card.per_class:
        sheets["classes"] = [("class", "precision", "recall", "f1", "support")]
        sheets["classes"] += map(astuple, card.per_class)
    if card.confusion:
        sheets["confusion"] = [("true \\ predicted", *card.classes)]
        for name, row in zip(card.classes, card.confusion, strict=True):
            sheets["confusion"].append([name, *row])
    for name, (_, sheet) in VIEWS.items():
        if view := getattr(card, name):
            sheets["models" if name == "comparison" else name] = sheet(view)
    return sheets
