"""python -m benchmarks.gpu: does a narrator give the same answers on this GPU, and sooner?

It needs only the serving install, with onnxruntime-gpu. Exits 1 if the answers differ.
"""

import json
import statistics
import sys
import time
from collections.abc import Sequence
from typing import Any

import click
import numpy as np

import runtale
from benchmarks.matrices import seeded_matrices
from runtale.errors import InputError
from runtale.hub import locate
from runtale.narrator.linearise import VOICES, EncoderInput
from runtale.narrator.narrator import BUNDLED_NARRATOR, load_narrator
from runtale.narrator.runtime.forward import Decoding
from runtale.narrator.runtime.manifest import FILES, GRAPHS
from runtale.narrator.runtime.sessions import CPU, Device, Graphs, open_sessions

LEAST_AGREEMENT, MOST_DIFFERENCE = 0.99, 0.1  # of top tokens; of a likely token's log-probability
_STEPS, _BEAMS = 48, 4
_DEVICES: tuple[Device, ...] = ("cpu", "cuda")


def parity(tried: Graphs, reference: Graphs, sources: Sequence[EncoderInput]) -> dict[str, Any]:
    """Both read the same branching texts, so that slots are freed and taken again."""
    agrees, differences = [], []
    for source in sources:
        decodings = Decoding(tried, source), Decoding(reference, source)
        tips = [[decoding.root] for decoding in decodings]
        for step in range(_STEPS):
            for decoding, nodes in zip(decodings, tips, strict=True):
                decoding.read(nodes)
            ours, theirs = (np.stack([node.log_probs for node in nodes]) for nodes in tips)
            agrees += (ours.argmax(1) == theirs.argmax(1)).tolist()
            forks = step % len(theirs)
            likely = theirs[forks].argsort()[-_BEAMS:]
            differences.append(np.abs(ours - theirs)[forks, likely].max())
            tips = [[nodes[forks].child(token) for token in likely.tolist()] for nodes in tips]
    agreement, difference = statistics.fmean(agrees), float(np.max(differences))
    return {
        "top_token_agreement": agreement,
        "largest_difference": difference,
        "passes": agreement >= LEAST_AGREEMENT and difference <= MOST_DIFFERENCE,
    }


def speed(texts: Sequence[str], **options: Any) -> dict[str, float]:
    times: dict[Device, list[float]] = {device: [] for device in _DEVICES}
    for text in (texts[0], *texts):  # the first turn warms up
        for device in _DEVICES:
            started = time.perf_counter()
            runtale.narrate(text, device=device, **options)
            times[device].append(time.perf_counter() - started)
    cpu, cuda = (1000 * statistics.median(times[device][1:]) for device in _DEVICES)
    return {"cpu_ms": cpu, "cuda_ms": cuda, "speedup": cpu / cuda}


def measure(model: str | None, count: int) -> dict[str, Any]:
    narrator = load_narrator(model, "cuda")
    # The same float graphs on the CPU. Its own graphs multiply in int8, and round otherwise.
    folder = locate(model or BUNDLED_NARRATOR, FILES)
    reference = open_sessions(folder, narrator.graphs.shape, GRAPHS["cuda"], [CPU])
    texts = [one.to_csv() for one in seeded_matrices(20 * count, 0) if np.min(one.counts) > 5]
    stories = runtale.narrate_many(texts[:count], model=model, device="cpu")
    return {
        **parity(narrator.graphs, reference, [narrator.source(one.table) for one in stories]),
        **{voice: speed(texts[:count], model=model, voice=voice) for voice in VOICES},
    }


@click.command(help=__doc__)
@click.option("--model", metavar="FOLDER_OR_HUB_ID", help="Instead of the bundled narrator.")
@click.option("--tables", default=20, type=click.IntRange(2))
def main(model: str | None, tables: int) -> None:
    try:
        result = measure(model, tables)
    except InputError as error:
        raise click.UsageError(str(error)) from None
    click.echo(json.dumps(result, indent=1))
    sys.exit(int(not result["passes"]))


if __name__ == "__main__":
    main()
