"""Plain sentences on the best configuration, and on what matters near it."""

from collections.abc import Iterator, Sequence

from runtale.sweeps.model.axes import written
from runtale.sweeps.results import Best, Hyperparameter, Tabulation, run_names
from runtale.wording import counted, listed, number

NAMED = 3  # hyperparameters described one by one
MOST_SETTINGS = 8


def best_sentence(best: Best, objective: str, named: bool = True) -> str:
    run = run_names([best.run.label])
    values = [f"{name} {written(value, 3)}" for name, value in best.settings.items()]
    settings = f" ({', '.join(values)})" if named and 0 < len(values) <= MOST_SETTINGS else ""
    sentence = f"The best run is {run}{settings}, with {objective} {number(best.run.score)}"
    if best.mean is not None and best.spread is not None:
        sentence = (
            f"The best configuration is that of {run}{settings}, with {objective} "
            f"{number(best.mean)} on average over {best.repeats:,} runs (standard deviation "
            f"{number(best.spread, 2)})"
        )
    if contexts := [f"{name} is {value}" for name, value in best.contexts.items()]:
        sentence += f", allowing for the fact that its {listed(contexts)}"
    if not best.ties:
        return f"{sentence}."
    sentence += f"; {run_names([run.label for run in best.ties])} cannot be told from it"
    if best.cheapest and best.cheapest.cost is not None:
        seconds = number(best.cheapest.cost, 3)
        sentence += f", and the cheapest is {run_names([best.cheapest.label])} ({seconds} s)"
    return f"{sentence}."


def by_stake(items: Sequence[Hyperparameter]) -> list[Hyperparameter]:
    staked = (item for item in items if item.at_stake is not None)
    return sorted(staked, key=lambda item: -(item.at_stake or 0))


def stake_sentences(
    items: Sequence[Hyperparameter], objective: str, is_grid: bool, is_reliable: bool
) -> Iterator[str]:
    """`items` are those that the user chooses."""
    items = [item for item in by_stake(items) if item.at_stake_high or item.curve]
    tune, leave = ([h for h in items if h.advice == advice] for advice in ("tune", "leave"))
    if tune:
        first, *others = tune
        stakes = [f"{item.name} ({number(item.at_stake or 0, 2)})" for item in others]
        yield (
            f"Near it, {first.name} is worth tuning: over its range it moves {objective} "
            f"{_movement(first)}.{f' So {_are(others)} {listed(stakes)}.' if others else ''}"
        )
    if leave:
        most = number(max(item.at_stake_high or 0 for item in leave), 2)
        small = [item.name for item in leave if item.at_stake_low]
        yield (
            f"Within the ranges tried, {listed(item.name for item in leave)} can be left alone, "
            f"with at most {most} at stake{' each' * (len(leave) > 1)}"
            + (f"; the effect of {listed(small)} is real, but small." if small else ".")
        )
    unknown = [
        h for h in items if h.advice == "unknown" and h.verdict not in ("confounded", "risky")
    ]
    if tune or leave:
        if unknown:
            names = listed(item.name for item in unknown)
            yield f"The runs do not settle whether {names} {_are(unknown)} worth tuning."
    elif unknown and not is_grid and unknown[0].at_stake_high and is_reliable:
        yield (
            f"Near it, the runs do not settle what is worth tuning. The likeliest is "
            f"{unknown[0].name}, which moves {objective} {_movement(unknown[0])}."
        )
    elif is_grid and (
        measured := [item for item in unknown if item.from_runs and item.curve][:NAMED]
    ):
        moves = listed(f"{item.name} moved {objective} {_movement(item)}" for item in measured)
        yield f"With the other settings at their best, {moves}."


def _are(items: Sequence[object]) -> str:
    return "is" if len(items) == 1 else "are"


def _movement(item: Hyperparameter) -> str:
    if item.from_runs and item.curve:
        scores = [point.score for point in item.curve]
        return f"from {number(min(scores), 4)} to {number(max(scores), 4)}"
    low, stake, high = (
        number(value or 0, 2) for value in (item.at_stake_low, item.at_stake, item.at_stake_high)
    )
    return f"by about {stake} ({low} to {high})"


def tabulation_sentences(table: Tabulation, objective: str, sign: int) -> Iterator[str]:
    if table.kind == "one_at_a_time":
        yield from _changes(table, objective)
    elif table.kind == "few" and table.levels:
        own = [level for level in table.levels if level.name == table.levels[0].name]
        worst, *_, best = sorted(own, key=lambda level: sign * level.mean)
        yield (
            f"The means differ most by {best.name}, which may be chance: {number(best.mean, 4)} at "
            f"{best.label} ({counted(best.runs, 'run')}), and {number(worst.mean, 4)} at "
            f"{worst.label} ({counted(worst.runs, 'run')})."
        )


def _changes(table: Tabulation, objective: str) -> Iterator[str]:
    if table.baseline is not None:
        largest = sorted(table.levels, key=lambda level: -abs(level.difference or 0))[:NAMED]
        changes = listed(
            f"{level.name} at {level.label} ({level.difference:+.3g})" for level in largest
        )
        yield (
            f"From the baseline's {objective} of {number(table.baseline, 4)}, the largest "
            f"differences came with {changes}."
        )
    else:
        worst = table.levels[-1]
        score = number(worst.mean, 4)
        yield f"The worst is {worst.name} at {worst.label}, with {objective} {score}."
    yield "Settings were changed one at a time, so pairs were never tried, and may act together."
