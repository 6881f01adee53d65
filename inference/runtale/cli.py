"""The `runtale` command. Each command imports what it needs, so that `narrate` starts quickly."""

import atexit
import gc
import io
import json
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from runtale import __version__
from runtale.errors import InputError, naming
from runtale.files import user_path
from runtale.options import parse_counts, parse_names, parse_outcome, parse_role, parse_share
from runtale.redaction import clean
from runtale.render.destinations import Destinations
from runtale.render.markdown import unsealed_markdown
from runtale.render.outline import Outline
from runtale.render.sheets import csv_names
from runtale.render.terminal import terminal
from runtale.tables import Document
from runtale.tables.limits import MAX_LONG_BYTES
from runtale.wording import listed

if TYPE_CHECKING:
    from runtale.narrator.linearise import Voice
    from runtale.narrator.runtime.sessions import Device
    from runtale.progress import Progress
    from runtale.sweeps.sweep import Sweep

WIDEST_LINE = 100


class OutputPath(click.Path):
    """Click would take the next option, or an unset variable, for the path."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        if str(value)[:1] in ("", "-"):
            self.fail("it needs a path. For a name that starts with -, write ./ before it.", param)
        return Path(str(super().convert(value, param, ctx)))


class Share(click.ParamType):
    """Such as 0.3 or 30%."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return parse_share(value)
        except InputError as error:
            self.fail(str(error), param)


_OUT_FILE, _OUT_FOLDER = OutputPath(dir_okay=False), OutputPath(file_okay=False)


class Command(click.Command):
    """Bad input is a message on standard error and exit status 2, never a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a legacy console lacks some characters
        try:
            return super().invoke(ctx)
        except InputError as error:
            flag = next((p.opts[0] for p in self.params if p.name == error.option), "")
            click.echo(f"Error: {error.worded(flag)}", err=True)
            ctx.exit(2)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="runtale")
def main() -> None:
    """Explains ML experiments: which hyperparameters mattered, and how good a classifier is."""
    atexit.register(gc.freeze)  # a last collection would take a tenth of a narration's time


def _with_outputs(command: Callable[..., None]) -> Callable[..., None]:
    """Passes the command `to`, once it is sure that writing there destroys nothing."""

    @click.argument("files", nargs=-1, required=True, metavar="FILE...")
    @click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
    @click.option("--report", type=_OUT_FILE, help="Write a self-contained HTML report.")
    @click.option("--markdown", type=_OUT_FILE, help="Write the report as Markdown.")
    @click.option("--csv", type=_OUT_FOLDER, help="Write the tables into this folder.")
    @click.option("--force", is_flag=True, help="Replace files that Runtale did not write.")
    @wraps(command)
    def checked(files: tuple[str, ...], **options: Any) -> None:
        inputs = [Path("/dev/stdin") if file == "-" else user_path(file) for file in files]
        outputs = ("as_json", "report", "markdown", "csv", "force")
        to = Destinations(inputs, **{name: options.pop(name) for name in outputs})
        to.check()
        command(files, to, **options)

    return checked


_model_option = click.option("--model", metavar="FOLDER_OR_HUB_ID", envvar="RUNTALE_MODEL",
                             show_envvar=True, help="Another narrator.")  # fmt: skip
_device_option = click.option("--device", type=click.Choice(["auto", "cpu", "cuda"]),
                              default="auto", envvar="RUNTALE_DEVICE", show_envvar=True,
                              show_default=True, help="Where the narrator runs.")  # fmt: skip


@main.command(cls=Command)
@click.option("--positive", metavar="CLASS", help="Of two classes, the one to be detected.")
@click.option("--classes", metavar="A,B,...", help="The class names, in the file's order.")
@click.option("--class-counts", metavar="N,M,...", help="Each class's count or share.")
@click.option("--balanced/--imbalanced", default=None, help="Where the counts are not known.")
@click.option("--transpose/--no-transpose", default=None,
              help="Swap the true and the predicted classes, or never do.")  # fmt: skip
@click.option("--probability-of", metavar="CLASS", help="The class of a lone probability column.")
@click.option("--threshold", type=Share(), help="Flag a case from this probability or score up.")
@click.option("--miss-cost", type=float, metavar="N",
              help="Advise a threshold for a miss that costs N false alarms.")  # fmt: skip
@click.option("--min-recall", type=Share(), help="Advise a threshold with this recall or more.")
@click.option("--min-precision", type=Share(), help="Likewise, for precision.")
@click.option("--by", metavar="COLUMN", help="Give the scores for each value of a column.")
@click.option("--compare", is_flag=True, help="Compare the files' models, and narrate the best.")
@click.option("--rank-by", metavar="METRIC", help="The score that orders several models.")
@click.option("--require", metavar="RULE", multiple=True,
              help="Exit 1 unless it holds, as in 'recall>=0.6'. Repeatable.")  # fmt: skip
@click.option("--fail-on", type=click.Choice(["grave", "caution"]),
              help="Exit 1 on a finding that is so severe, or more.")  # fmt: skip
@click.option("--brief", is_flag=True, help="Print a few lines of Markdown, for a pull request.")
@click.option("--voice", type=click.Choice(["plain", "paper"]), default="plain", show_default=True)
@_model_option
@_device_option
@_with_outputs
def narrate(
    files: tuple[str, ...],
    to: Destinations,
    voice: "Voice",
    model: str | None,
    device: "Device",
    compare: bool,
    require: tuple[str, ...],
    fail_on: str | None,
    brief: bool,
    **options: Any,
) -> None:
    """Put a classifier's results into words.

    FILE holds scores, a classification report, a confusion matrix or predictions; - is standard
    input. Several files are narrated in one batch. The exit status is 1 where a requirement is not
    met, and 2 for bad input.
    """
    from runtale.narrator.api import narrate_cards
    from runtale.render.narration import brief_outline, narration_outline, narration_sheets
    from runtale.scorecards.api import model_names, read_comparison, read_scorecard
    from runtale.scorecards.requirements import parse_requirement, run_checks

    if compare and len(files) < 2:
        raise click.UsageError("--compare needs two or more files. One file's models need no flag.")
    if brief and to.as_json:
        raise click.UsageError("Give at most one of --brief and --json.")
    rules = list(map(parse_requirement, require))
    options["classes"] = parse_names(options["classes"])
    options["class_counts"] = parse_counts(options["class_counts"])
    titles, cards = list(map(_title, files)), []
    with _progress_line() as progress:
        if compare:
            sources = (_standard_input() if file == "-" else Path(file) for file in files)
            names = model_names(list(map(Path, titles)))
            cards = [read_comparison(dict(zip(names, sources, strict=True)), progress, **options)]
            titles = [listed(titles)]
        for file, title in () if compare else zip(files, titles, strict=True):
            with naming(title, len(files) > 1):
                source = _standard_input() if file == "-" else Path(file)
                cards.append(read_scorecard(source, progress, **options))
    if to.csv:
        to.check(csv_names(list(zip(titles, map(narration_sheets, cards), strict=True))))
    narrations, checks = narrate_cards(cards, voice, model, device), []
    for one, title in zip(narrations, titles, strict=True):
        with naming(title, len(titles) > 1):
            checks.append(run_checks(one.card, one.findings, rules, fail_on))
    data = [
        one.to_dict() | ({"checks": list(map(asdict, own))} if own else {})
        for one, own in zip(narrations, checks, strict=True)
    ]
    parts = narrations, titles, checks
    text = unsealed_markdown(list(map(brief_outline, *parts))).rstrip() if brief else None
    _deliver(list(map(narration_outline, *parts)), data if len(data) > 1 else data[0], to, text)
    if not to.as_json and not brief:
        click.secho(f"\nDecoded on {narrations[0].provider}.", dim=True)
    unmet = [(t, c) for t, own in zip(titles, checks, strict=True) for c in own if not c.met]
    for title, check in unmet:
        click.echo(f"Not met by {title}: {clean(check.rule)}, as {check.text}.", err=True)
    if unmet:
        sys.exit(1)


def _reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Passes the command `read`, which opens a sweep as these options say."""

    @click.option("--objective", metavar="COLUMN", help="The outcome to explain.")
    @click.option("--maximize/--minimize", default=None, help="Whether higher or lower is better.")
    @click.option("--hyperparameter", "hyperparameters", metavar="COLUMN", multiple=True,
                  help="Analyse only the columns so named. Repeat it for each.")  # fmt: skip
    @click.option("--ignore", metavar="COLUMN", multiple=True,
                  help="Leave a column out. Repeatable.")  # fmt: skip
    @click.option("--role", "roles", metavar="COLUMN=ROLE", multiple=True,
                  help="Make a column a setting, repeat, budget, context, constraint, outcome or "
                       "bookkeeping. Repeatable.")  # fmt: skip
    @click.option("--study", metavar="NAME", help="One of several in a database or folder.")
    @wraps(command)
    def with_reader(maximize: bool | None, roles: Sequence[str], **options: Any) -> None:
        from runtale.sweeps.read import read_sweep

        named = {
            key: options.pop(key) for key in ("objective", "hyperparameters", "ignore", "study")
        }
        direction = {True: "maximize", False: "minimize", None: None}[maximize]

        def read(file: str) -> "Sweep":
            source = _standard_input() if file == "-" else file
            return read_sweep(
                source, direction=direction, roles=dict(map(parse_role, roles)), **named
            )

        command(read=read, **options)

    return with_reader


@main.command(cls=Command)
@_reading_options
@click.option("--by", metavar="COLUMN", help="Split one file by a column, and compare the parts.")
@click.option("--against", metavar="COLUMN[=min|max]",
              help="Add the Pareto front of the objective and this outcome.")  # fmt: skip
@click.option("--full", is_flag=True,
              help="Add the failure and data-size views, as written reports do.")  # fmt: skip
@_with_outputs
def explain(
    files: tuple[str, ...],
    to: Destinations,
    read: Callable[[str], "Sweep"],
    by: str | None,
    against: str | None,
    full: bool,
) -> None:
    """Say which hyperparameters of a sweep matter, near the best run and overall.

    FILE is a log or a folder from Optuna, W&B, MLflow, scikit-learn, Ray Tune, Keras Tuner, Ax or
    SMAC, or a spreadsheet; - is standard input. Several sweeps are each explained, then compared.
    What is not given is inferred.
    """
    from runtale.render.sweep import SHEETS, sweep_outline, transfer_outline
    from runtale.sweeps.api import analyse, transfer
    from runtale.sweeps.split import split_if_asked
    from runtale.sweeps.storage import to_plain

    sweeps = {}
    for file in files:
        with naming(file, len(files) > 1):
            sweeps[_title(file)] = read(file)
    sweeps = split_if_asked(sweeps, by)
    own = [sheet for sheet in SHEETS if sheet != "transfer"]
    to.check(csv_names([(name, own) for name in sweeps] + [("", ["transfer"])] * (len(sweeps) > 1)))
    analyses = {}
    with _progress_line() as progress:
        for name, sweep in sweeps.items():
            with naming(name, len(sweeps) > 1):
                analyses[name] = analysis = analyse(sweep, progress)
                if against:
                    analysis.trade_off(*parse_outcome(against))
            if full or to.paths:
                analysis.failures(progress)
                analysis.data_size(progress)
        compared = transfer(analyses, progress=progress) if len(analyses) > 1 else None
    outlines = [sweep_outline(analysis, name) for name, analysis in analyses.items()]
    data = analysis.to_dict()
    if compared:
        outlines.append(transfer_outline(compared))
        parts = {name: analysis.to_dict() for name, analysis in analyses.items()}
        data = {"analyses": parts, "transfer": to_plain(compared)}
    _deliver(outlines, data, to)


@main.command("next", cls=Command)
@_reading_options
@click.option("--runs", type=click.IntRange(1, 1000), default=20, show_default=True,
              help="How many runs to propose.")  # fmt: skip
@click.option("--widen/--no-widen", default=True, show_default=True,
              help="Whether to go beyond the ranges declared or tried.")  # fmt: skip
@click.option("--code", type=click.Choice(["optuna", "sklearn", "ray", "wandb"]),
              help="Print only the code, or the sweep file, for this tool.")  # fmt: skip
@_with_outputs
def next_sweep(
    files: tuple[str, ...],
    to: Destinations,
    read: Callable[[str], "Sweep"],
    runs: int,
    widen: bool,
    code: str | None,
) -> None:
    """Say what to fix, narrow and widen in the next sweep, and which runs to try.

    FILE is one sweep, as for `explain`.
    """
    from runtale.render.views.next_sweep import SHEETS, plan_outline
    from runtale.sweeps.api import analyse

    if len(files) > 1 or (code and to.as_json):
        raise click.UsageError("Give one sweep, and at most one of --code and --json.")
    to.check(csv_names([("", SHEETS)]))
    with _progress_line() as progress:
        analysis = analyse(read(files[0]), progress)
    plan = analysis.next_sweep(runs, widen)
    outline = plan_outline(plan, analysis, _title(files[0]))
    if code or to.as_json:
        for warning in analysis.warnings:
            click.echo(f"Caution: {warning}", err=True)
    _deliver([outline], plan.to_dict(), to, code and plan.code(code).rstrip())


@main.command(cls=Command)
@click.option("--host", envvar="GRADIO_SERVER_NAME", show_envvar=True,
              help="Default: loopback, or every interface on a Space.")  # fmt: skip
@click.option("--port", type=click.IntRange(1, 65535), envvar="GRADIO_SERVER_PORT",
              show_envvar=True, help="Default: the first free one from 7860.")  # fmt: skip
@_model_option
@_device_option
@click.option("--studies", metavar="FOLDER_OR_HUB_ID", envvar="RUNTALE_STUDIES", show_envvar=True,
              help="Other precomputed sweeps than the bundled ones.")  # fmt: skip
def app(
    host: str | None, port: int | None, model: str | None, device: "Device", studies: str | None
) -> None:
    """Serve the web app."""
    from runtale.ui.server import serve

    serve(host, port, model, device, studies)


def _title(file: str) -> str:
    return "standard input" if file == "-" else clean(file)


def _standard_input() -> Document:
    data = sys.stdin.buffer.read(MAX_LONG_BYTES + 1)
    if not data.strip():
        raise InputError("Standard input is empty. Pipe the results in, or name a file.")
    return Document("standard input", data)


@contextmanager
def _progress_line() -> Iterator["Progress | None"]:
    """One line that rewrites itself, on a terminal only."""
    if not sys.stderr.isatty():
        yield None
        return
    try:
        yield lambda done, step: click.echo(f"\r\x1b[K{step}: {done:.0%}", nl=False, err=True)
    finally:
        click.echo("\r\x1b[K", nl=False, err=True)


def _deliver(
    outlines: Sequence[Outline], data: object, to: Destinations, text: str | None = None
) -> None:
    """Prints first, so that a path that cannot be written does not lose the result."""
    width = min(WIDEST_LINE, shutil.get_terminal_size((WIDEST_LINE, 0)).columns)
    click.echo(json.dumps(data, indent=2) if to.as_json else text or terminal(outlines, width))
    to.write(outlines)
    for path in to.paths:
        click.echo(f"Wrote {clean(path)}", err=True)
