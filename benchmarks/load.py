"""Many clients narrate at once on loopback: first alone, then while sweeps are being explained.

python -m benchmarks.load [--clients 16] [--narrations 500] [--json]

Exits 1 on any error or crossed answer, if memory grows, or if the app falls behind its engine.
"""

import argparse
import json
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import httpx
import numpy as np
import psutil

import runtale
from benchmarks.serving import running_app
from runtale.hub import BUNDLED

SWEEP_CLIENTS = 2
ALONE = 10  # narrations timed one at a time, before the load
MOST_GROWTH = 1.1  # of the server's memory, over the second half of the narrations
LEAST_SHARE = 0.7  # of the engine's own rate, with no sweep running
ROUNDS, IN_A_ROUND = 3, 100  # the engine and the app take turns, since the machine's speed drifts
EXPECTED: dict[int, dict[str, Any]] = {}  # the engine's own answer to each request
SWEEP = (BUNDLED / "examples" / "sweep.csv").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Outcome:
    seconds: float
    error: str | None
    crossed: bool


def call(http: httpx.Client, endpoint: str, value: object) -> dict[str, Any]:
    event = http.post(f"/call/{endpoint}", json={"data": [value]}).raise_for_status().json()
    stream = http.get(f"/call/{endpoint}/{event['event_id']}").raise_for_status().text
    kind, _, data = stream.strip().rpartition("event: ")[2].partition("\ndata: ")
    if kind != "complete":
        raise ValueError(f"{kind}: {data}")
    return json.loads(data)[0]


def scores(number: int) -> str:
    """With an accuracy that no other request is given."""
    accuracy = f"{50 + number % 4900 / 100:.2f}%"
    others = f"precision: {30 + number % 67}%\nrecall: {40 + number % 53}%"
    return f"accuracy: {accuracy}\n{others}"


def expect(numbers: range) -> None:
    EXPECTED.update({number: runtale.narrate(scores(number)).to_dict() for number in numbers})


def narrate(http: httpx.Client, number: int) -> bool:
    """Whether the answer is this request's own."""
    result, own = call(http, "narrate", scores(number)), EXPECTED[number]
    return (result["scores"], result["text"]) == (own["scores"], own["text"])


def explain(http: httpx.Client, number: int) -> bool:
    """Likewise: each upload names one column in its own way."""
    column = f"param_alpha_{number}"
    files = {"files": ("sweep.csv", SWEEP.replace("param_alpha", column))}
    (path,) = http.post("/upload", files=files).raise_for_status().json()
    result = call(http, "explain", {"path": path, "meta": {"_type": "gradio.FileData"}})
    return column in [item["column"] for item in result["hyperparameters"]]


def attempt(request: Callable[[httpx.Client, int], bool], http: httpx.Client, n: int) -> Outcome:
    start = time.perf_counter()
    try:
        is_own, error = request(http, n), None
    except (httpx.HTTPError, ValueError) as failure:
        is_own, error = True, repr(failure)
    return Outcome(time.perf_counter() - start, error, not is_own)


def latency(outcomes: list[Outcome]) -> dict[str, int]:
    median, slow = np.percentile([1000 * outcome.seconds for outcome in outcomes], [50, 95])
    return {"median": round(median), "p95": round(slow)}


def against_the_engine(http: httpx.Client, clients: int) -> tuple[list[Outcome], float, float]:
    """Narrations a second: of `runtale.narrate` in a loop, and of the app on the same texts."""
    outcomes: list[Outcome] = []
    engine = app = 0.0
    with ThreadPoolExecutor(clients) as pool:
        for first in range(0, ROUNDS * IN_A_ROUND, IN_A_ROUND):
            numbers, start = range(first, first + IN_A_ROUND), time.perf_counter()
            expect(numbers)
            between = time.perf_counter()
            outcomes += pool.map(lambda number: attempt(narrate, http, number), numbers)
            engine, app = engine + between - start, app + time.perf_counter() - between
    return outcomes, len(outcomes) / engine, len(outcomes) / app


def measure(http: httpx.Client, server: psutil.Process, clients: int, total: int) -> dict[str, Any]:
    expect(range(total + ALONE))
    alone = [attempt(narrate, http, total + number) for number in range(ALONE)]
    no_sweep, engine_rate, app_rate = against_the_engine(http, clients)
    finished = threading.Event()

    def keep_explaining(number: int) -> list[Outcome]:
        outcomes: list[Outcome] = []
        while not finished.is_set():
            outcomes.append(attempt(explain, http, number + SWEEP_CLIENTS * len(outcomes)))
        return outcomes

    narrations, megabytes = [], []
    with ThreadPoolExecutor(SWEEP_CLIENTS) as background, ThreadPoolExecutor(clients) as pool:
        explaining = background.map(keep_explaining, range(SWEEP_CLIENTS))
        start = time.perf_counter()
        try:
            for outcome in pool.map(lambda number: attempt(narrate, http, number), range(total)):
                narrations.append(outcome)
                megabytes.append(round(server.memory_info().rss / 1e6))
        finally:
            finished.set()
        seconds = time.perf_counter() - start
        sweeps = [outcome for outcomes in explaining for outcome in outcomes]
    everything = alone + no_sweep + narrations + sweeps
    return {
        "clients": clients,
        "narrations": total,
        "sweeps": len(sweeps),
        "errors": [outcome.error for outcome in everything if outcome.error],
        "crossed": sum(outcome.crossed for outcome in everything),
        "engine_per_second": round(engine_rate, 1),
        "no_sweep_per_second": round(app_rate, 1),
        "share_of_engine": round(app_rate / engine_rate, 2),
        "narrations_per_second": round(total / seconds, 1),
        "narration_alone_ms": latency(alone),
        "narration_no_sweep_ms": latency(no_sweep),
        "narration_under_load_ms": latency(narrations),
        "sweep_under_load_ms": latency(sweeps),
        "server_mb": {
            "first": megabytes[0],
            "halfway": megabytes[total // 2],
            "last": megabytes[-1],
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--narrations", type=int, default=500)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with running_app() as app:
        # A connection for each request: an idle one may be closed just as it is used again.
        limits = httpx.Limits(max_keepalive_connections=0)
        api = f"{app.url}/gradio_api"
        with httpx.Client(base_url=api, timeout=600, limits=limits, trust_env=False) as http:
            figures = measure(http, psutil.Process(app.pid), options.clients, options.narrations)
    lines = "\n".join(f"{name:26}{value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else lines)
    memory = figures["server_mb"]
    grew = memory["last"] > MOST_GROWTH * memory["halfway"]
    is_slow = figures["share_of_engine"] < LEAST_SHARE
    sys.exit(int(bool(figures["errors"] or figures["crossed"] or grew or is_slow)))


if __name__ == "__main__":
    main()
