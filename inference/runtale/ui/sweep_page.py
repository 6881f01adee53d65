"""The page that explains a sweep. It passes events to its state, and draws what has changed.

While a job runs, a timer asks for the changes. The browser says what it has drawn.
"""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

import gradio as gr
from markupsafe import escape

from runtale.errors import InputError
from runtale.hub import BUNDLED
from runtale.render import html
from runtale.render.outline import Alert
from runtale.render.sweep import in_short
from runtale.ui import limits, widgets
from runtale.ui.backend import Backend
from runtale.ui.downloads import downloads
from runtale.ui.new_states import NewStates
from runtale.ui.redrawing import DIRECT, FAILED, Redrawing
from runtale.ui.sweep_controls import SweepControls, is_offered, settings
from runtale.ui.sweep_state import SweepState
from runtale.ui.widgets import Updates, panel, shown_if
from runtale.ui.work import Given
from runtale.wording import number

LIVE_EXAMPLES = {
    "Gradient boosting (Optuna's TPE)": "tpe-study.csv",
    "Neural network (scikit-learn)": "sweep.csv",
}
MOST_RUNS_LISTED = 300
_OPEN_VIEWS = ("next", "trade-off", "transfer")
_TICK_SECONDS = 0.4
_FAILED = "That request failed. If the page does not show your change, try again."
Action = Callable[..., bool | None]  # False if the event brought nothing new


class SweepPage:
    def __init__(self, backend: Backend, redrawing: Redrawing) -> None:
        self.backend, self.redrawing = backend, redrawing
        self.new_states = NewStates(self._new_state)
        opening = self._new_state(None)
        self.state = gr.State(time_to_live=limits.SESSION_SECONDS)
        self.drawn = gr.Textbox("{}", visible=False)
        self.timer = gr.Timer(_TICK_SECONDS, active=False)
        with gr.Row(elem_classes="page"):
            with gr.Column(elem_classes="side"):
                with gr.Column(elem_classes="source"):
                    self._build_sources(opening)
                with gr.Column(elem_classes="controls"):
                    self.controls = SweepControls(opening)
                    downloads(self.state, _take_away)
            with gr.Column(elem_classes="results"):
                self._build_results(opening)
        self._connect()

    def _new_state(self, visitor: str | None) -> SweepState:
        return SweepState(self.backend.studies, partial(self.backend.start_sweep, visitor))

    def _build_sources(self, state: SweepState) -> None:
        studies = [(f"{name}, precomputed", name) for name in self.backend.studies.analyses]
        self.example = gr.Dropdown(
            [*LIVE_EXAMPLES, *studies],
            value=state.answer.example,
            label="Example sweep",
            filterable=False,
        )
        with gr.Tabs():
            with gr.Tab("Upload a sweep"):
                self.upload = widgets.upload_box("sweep-file", "multiple")
            with gr.Tab("Paste a sweep"):
                hint = "lr,layers,val_loss\n0.001,2,0.41\n0.01,4,0.37"
                self.text = widgets.paste_box("A header, then a row for each run", hint, 5, 8)
                self.submit = gr.Button("Explain", variant="primary", size="md")
        panel(
            '<p class="hint">From Optuna, W&amp;B, MLflow, scikit-learn, Ray Tune, Keras Tuner, '
            "Ax, SMAC or a spreadsheet. Zip a folder first. Several files are compared.</p>"
        )

    def _build_results(self, state: SweepState) -> None:
        first, hidden = _panels(state), shown_if(False)
        with gr.Column(elem_classes="answer"):
            with gr.Row(elem_classes="status"):
                self.status = panel(elem_id="sweep-status")
                self.stop = gr.Button("Stop", size="sm", scale=0, min_width=70, **hidden)
                self.resume = gr.Button("Resume", size="sm", scale=0, min_width=80, **hidden)
            self.answer = panel(first[0], elem_id="sweep-answer")
        with gr.Column(elem_classes="details"):
            self.details = panel(first[1], elem_id="sweep-details")
            self.breakdown = panel(first[2], elem_id="sweep-run")
            with gr.Row(elem_classes="run-choice"):
                self.run = gr.Dropdown([], label="Break down another run", **hidden)
                self.narrate = gr.Button("Narrate the best run's scores", size="md", **hidden)

    def _connect(self) -> None:
        # Its `input` also comes when it is only left, and could undo a newer upload.
        self._on([self.example.change], _pick_example, self.example, new=True, control="example")
        self._on([self.upload.change], _take_uploads, self.upload, new=True)
        self._on([self.submit.click, self.text.submit], _take_text, self.text, new=True)
        for name, field in self.controls.fields.items():
            # A list that is cleared, or cut with Backspace, reports only a change.
            event = field.change if getattr(field, "multiselect", False) else field.input
            self._on([event], partial(_correct, name), field, control=name)
        self._on([self.run.input], SweepState.break_down, self.run)
        self._on([self.stop.click], SweepState.stop)
        self._on([self.resume.click], SweepState.resume)

        inputs = [self.state, self.drawn, self.redrawing.signal]
        outputs = [self.state, self.drawn, self.timer, self.example, self.upload]
        outputs += [self.stop, self.resume, self.answer, self.details, self.breakdown, self.run]
        outputs += [self.narrate, *self.controls.outputs]
        self.redrawing.by(self._draw, inputs, self.status, outputs, self.timer.tick)

    def _on(
        self, events: list[Any], action: Action, *field: Any, new: bool = False, control: str = ""
    ) -> None:
        """The action gives a `new` input, or else is about the one that is drawn."""

        def handle(request: gr.Request, state: SweepState | None, sent: str, *value: Any) -> Any:
            drawn = json.loads(sent)
            shown = drawn.get("values", {"example": self.example.value})
            if control in shown and (value[0] or None) == (shown[control] or None):
                return gr.skip()  # it was only left, or set by the page itself
            if state is None and drawn and not new:
                return self.redrawing.wanted()  # which says that it has expired
            own = state or self.new_states.of(request.session_hash)
            with own.lock:
                own.catch_up()
                own.may_list_files |= state is None and bool(drawn)  # from before it expired
                is_current = new or drawn.get("input", _input(own)) == _input(own)
                if is_current and action(own, *value) is False and own is state:
                    return gr.skip()
            return self.redrawing.wanted() | {self.state: own}

        # Inputs go one at a time, or an earlier list of files could overtake a later one.
        how = DIRECT | ({"trigger_mode": "always_last", "js": widgets.CUT_SHORT} if new else {})
        # Gradio raises an error if the choices have just changed, so `_correct` checks them itself.
        how["preprocess"] = new or not control
        inputs, outputs = [self.state, self.drawn, *field], [self.state, self.redrawing.signal]
        self.redrawing.on_failure(gr.on(events, handle, inputs, outputs, **how))

    def _draw(self, state: SweepState | None, sent: str, signal: str | None) -> Updates:
        if state is None:
            return self._status(None, widgets.EXPIRED)
        failure = signal if signal and signal.startswith(FAILED) else None
        with state.lock:
            state.catch_up()
            state.may_list_files |= failure is not None  # it may have been an upload that failed
            status = self._status(state, state.problem, _FAILED if failure else "")
            return status | self._changes(state, json.loads(sent), failure)

    def _changes(self, state: SweepState, drawn: dict[str, Any], failure: str | None) -> Updates:
        answer = state.answer
        result = answer.analysis and answer.serial, answer.caveats
        controls = settings(state), answer.read.excluded, _input(state), state.tries
        parts: dict[str, tuple[object, Callable[[SweepState], Updates]]] = {
            "controls": (repr(controls), self.controls.show),
            "result": ((*result, answer.transfer is None, answer.run), self._result),
            "source": ((answer.example, answer.request.sources), self._source),
        }
        # After a failure, any field may show a change that was never made.
        keys = {name: hash((key, failure)) for name, (key, _) in parts.items()}
        updates: Updates = {self.state: state}
        for name, (_, draw) in parts.items():
            if keys[name] != drawn.get(name):
                updates |= draw(state)
        shown = {"input": _input(state), "values": state.values | {"example": answer.example}}
        return updates | {self.drawn: json.dumps(keys | shown)}

    def _source(self, state: SweepState) -> Updates:
        """Files stay listed while they are the input, or while there is no other."""
        # Emptying a list that was empty would only remove a file that has been added since.
        is_outdated = state.shows_another_input and state.may_list_files
        return {self.example: state.answer.example} | ({self.upload: None} if is_outdated else {})

    def _status(self, state: SweepState | None, *problems: str) -> Updates:
        """Of no state, if it has expired."""
        step, is_stopped = (state.step, state.is_stopped) if state else (None, False)
        status = "".join(map(widgets.problem, filter(None, problems)))
        if step:
            bar = f'<progress value="{step.done:.2f}"></progress>'
            status += f"<rt-working><label>{escape(step.text)}…{bar}</label></rt-working>"
        elif state and is_stopped:
            note = "Stopped." + " What was finished is shown below." * bool(state.answer.analysis)
            status += f'<div role="status">{html.block(Alert(note, "note"))}</div>'
        return {
            self.status: status,
            self.timer: gr.Timer(active=step is not None),
            self.stop: gr.update(**shown_if(step is not None)),
            self.resume: gr.update(**shown_if(is_stopped)),
        }

    def _result(self, state: SweepState) -> Updates:
        analysis = state.answer.analysis
        runs = analysis.finished_runs() if analysis and analysis.has_runs else []
        if len(runs) > MOST_RUNS_LISTED:
            runs[MOST_RUNS_LISTED // 2 : -MOST_RUNS_LISTED // 2] = []  # the best and the worst stay
        choices = [(f"{run.label} ({number(run.score, 4)})", run.index) for run in runs]
        return {
            **dict(zip((self.answer, self.details, self.breakdown), _panels(state), strict=True)),
            self.run: gr.update(choices=choices, value=state.answer.run, **shown_if(bool(runs))),
            self.narrate: gr.update(**shown_if(bool(analysis and analysis.best.scores))),
        }


def _input(state: SweepState) -> int:
    answer = state.answer
    return hash((answer.example, answer.request.sources, answer.read.file))


def _pick_example(state: SweepState, name: str | None) -> bool:
    if name is None or name == state.answer.example:
        return False
    if name in LIVE_EXAMPLES:
        state.give((BUNDLED / "examples" / LIVE_EXAMPLES[name],), name)
    else:
        state.open(name, state.answer.read.objective)
    return True


def _take_uploads(state: SweepState, paths: list[str] | None) -> bool:
    state.may_list_files = bool(paths)
    if not paths and state.shows_another_input:
        return False  # the page itself emptied the list
    _give(state, lambda: limits.uploaded(paths))
    return True


def _take_text(state: SweepState, text: str) -> None:
    _give(state, lambda: (limits.pasted(text),))


def _give(state: SweepState, checked: Callable[[], tuple[Given, ...]]) -> None:
    try:
        state.give(checked())
    except InputError as error:
        state.refuse(str(error))


def _correct(control: str, state: SweepState, value: Any) -> None:
    if is_offered(state, control, value):
        state.correct(control, value)


def _take_away(state: SweepState) -> Any:
    with state.lock:
        return state.take_away()


def _panels(state: SweepState) -> tuple[str, str, str]:
    """The answer, the details, and the last section, which has a control of its own."""
    if state.answer.analysis is None:
        return "", "", ""
    outline = in_short(state.outline(), state.answer.analysis)
    details = [section for section in outline.sections if section.key != "run"]
    run = [section for section in outline.sections if section.key == "run"]
    is_chosen = state.answer.run is not None
    return (
        html.answer(outline),
        html.folds(details, _OPEN_VIEWS),
        html.folds(run, ["run"] * is_chosen),
    )
