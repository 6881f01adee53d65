"""Settings that changed along with the data set or the commit."""

import numpy as np
import pandas as pd
from scipy.stats import contingency

from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records

ASSOCIATION = 0.7  # Cramér's V, from which the two cannot be told apart


def find_confounded(records: Records, design: Design) -> dict[str, str]:
    """Each such setting's column, with the context's."""
    rows = records.rows("finished")
    contexts = {column: records.settings[column] for column in records.contexts}
    # Rungs are earned, so good settings gather in the later ones by design.
    contexts |= dict(list(records.held.items())[: -1 if records.early else None])
    found = {}
    for context, values in contexts.items():
        groups = pd.factorize(np.array([str(values[row]) for row in rows]))[0]
        for axis in design.space.members:
            places = design.places[:, design.space.index(axis.column)]
            if axis.edges:
                quartiles = np.searchsorted(np.quantile(places, [0.25, 0.5, 0.75]), places)
                places = np.where(places > 1, places, quartiles)
            table = contingency.crosstab(groups, places).count
            if axis.column in contexts or min(table.shape) < 2 or len(rows) < 2 * max(table.shape):
                continue
            beyond_chance = contingency.chi2_contingency(table).pvalue < 0.01
            if beyond_chance and contingency.association(table) >= ASSOCIATION:
                found[axis.column] = records.names.get(context, context)
    return found
