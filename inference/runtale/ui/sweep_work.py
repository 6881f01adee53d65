"""What a worker does for the sweep page, and the messages that it sends."""

from contextlib import suppress
from dataclasses import dataclass, replace

from runtale.errors import InputError, naming
from runtale.options import parse_outcome
from runtale.redaction import clean
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.api import analyse_in_stages, transfer
from runtale.sweeps.read import read_sweep
from runtale.sweeps.sources import open_log
from runtale.sweeps.split import split_sweep
from runtale.sweeps.sweep import Sweep
from runtale.sweeps.views.transfer import FEWEST_RUNS, unlike_metrics
from runtale.ui.jobs import Send
from runtale.ui.sweep_request import Corrections, SweepRequest, Understood
from runtale.ui.work import Given, Step, opened, steps


@dataclass(frozen=True)
class Caveat:
    """About the sweeps that the one on show is compared with."""

    text: str


def explain_in_stages(send: Send, request: SweepRequest, done: Analysis | None) -> None:
    """Sends what was understood, the analysis each time it has grown, then any transfer.

    `done` is what an earlier job finished before it was stopped.
    """
    send(Step(0.02, "Reading"))
    sweeps, read = _read(send, request)
    assert read.part is not None
    if (analysis := done) is None:
        with naming(read.part, len(read.parts) > 1):
            stages = analyse_in_stages(sweeps[read.part], steps(send, 0.05, 0.45))
            send(next(stages))
            analysis = next(stages)
            if against := request.corrections[read.file].against:
                analysis.trade_off(*parse_outcome(against))
        send(analysis)
    analysis.failures(steps(send, 0.45, 0.7))
    send(analysis)
    analysis.data_size(steps(send, 0.7, 0.9))
    send(analysis)
    if len(sweeps) > 1:
        try:
            send(transfer(sweeps, progress=steps(send, 0.9, 1)))
        except InputError as error:
            send(Caveat(str(error)))


def _read(send: Send, request: SweepRequest) -> tuple[dict[str, Sweep], Understood]:
    """A file that cannot be read is an error only while it is the one on show."""
    names = request.names
    files = list(map(_attempt, request.sources, request.corrections))
    sweeps = {name: one for name, one in zip(names, files, strict=True) if isinstance(one, Sweep)}
    name = request.part if request.part in names else next(iter(sweeps), names[0])
    file = names.index(name)
    sweep, own = files[file], request.corrections[file]
    read = Understood(
        file=file,
        title=clean(name),
        parts=tuple(names),
        part=name,
        columns=tuple(tuple(one.runs) if isinstance(one, Sweep) else () for one in files),
        objectives=tuple(one.objective if isinstance(one, Sweep) else None for one in files),
    )
    if isinstance(sweep, InputError):
        send(_with_choices(read, request.sources[file], own))
        with naming(name, len(names) > 1):
            raise sweep
    if len(sweep.studies) > 1:
        read = replace(read, title=f"{read.title}, study {clean(sweep.study or '')}")
    send(read := _describing(read, sweep))
    if own.by and len(names) == 1:
        sweeps = split_sweep(sweep, own.by)
        large = (n for n, part in sweeps.items() if part.states.count("finished") >= FEWEST_RUNS)
        name = request.part if request.part in sweeps else next(large, next(iter(sweeps)))
        title = f"{read.title}, {own.by} = {name}"
        read = replace(read, title=title, parts=tuple(sweeps), part=name)
        send(read := _describing(read, sweeps[name]))
    for other, error in zip(names, files, strict=True):
        if isinstance(error, InputError):
            send(Caveat(f"{clean(other)} is left out. {error}"))
    signs = {n: (s.objective, 1 if s.direction == "maximize" else -1) for n, s in sweeps.items()}
    for sentence in unlike_metrics(signs):
        send(Caveat(f"{sentence} If they share one, choose it as the objective."))
    return sweeps, read


def _attempt(source: Given, own: Corrections) -> Sweep | InputError:
    try:
        document, roles = opened(source), dict(own.roles)
        return read_sweep(
            document, own.objective, own.direction, None, own.ignore, own.study, roles
        )
    except InputError as error:
        return error


def _describing(read: Understood, sweep: Sweep) -> Understood:
    return replace(
        read,
        study=sweep.study,
        studies=sweep.studies,
        direction=sweep.direction if sweep.direction_known else None,  # so either can be chosen
        hyperparameters=tuple(sweep.hyperparameters),
        outcomes={column: sweep.directions.get(column) for column in sweep.outcomes},
        excluded=sweep.excluded,
        roles=sweep.roles,
    )


def _with_choices(read: Understood, source: Given, own: Corrections) -> Understood:
    """The columns and the studies of a file that was refused, since a choice may mend that."""
    with suppress(InputError):
        log, columns = open_log(opened(source), own.study), list(read.columns)
        columns[read.file] = tuple(map(clean, log.table.header))
        return replace(read, columns=tuple(columns), study=log.study, studies=log.studies)
    return read
