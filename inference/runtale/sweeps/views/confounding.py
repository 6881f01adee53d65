"""Settings that changed along with the data set or the commit."""

import numpy as np
import pandas as pd
from scipy.stats import contingency

from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records

CONFOUNDED = 0.7  # Cramér's V, from which the two cannot be told apart


def find_confounded(records: Records, design: Design) -> dict[str, str]:
    """Each such setting's column, with the context's name."""
    rows = records.rows("finished")
    contexts = {column: records.settings[column] for column in records.contexts}
    # Rungs are earned, so good settings gather in the later ones by design.
    contexts |= dict(list(records.held.items())[: -1 if records.early else None])
    found = {}
    for context, values in contexts.items():
        groups = pd.factorize(np.array([str(values[row]) for row in rows]))[0]
        for axis in (axis for axis in design.space.members if axis.column not in contexts):
            places = design.places[:, design.space.index(axis.column)]
            strength, chance = association(groups, places, bool(axis.edges))
            if strength >= CONFOUNDED and chance < 0.01:
                found[axis.column] = records.names.get(context, context)
    return found


def association(groups: np.ndarray, places: np.ndarray, is_range: bool) -> tuple[float, float]:
    """Cramér's V, and its p-value. A range is taken in quarters."""
    if is_range:
        quarters = np.searchsorted(np.quantile(places, [0.25, 0.5, 0.75]), places)
        places = np.where(places > 1, places, quarters)
    table = contingency.crosstab(groups, places).count
    if min(table.shape) < 2 or len(places) < 2 * max(table.shape):
        return 0.0, 1.0
    return contingency.association(table), contingency.chi2_contingency(table).pvalue
