"""Every measure at once, so that all systems are scored by the same code."""

from collections.abc import Sequence

from training.data.narrations import Narrated
from training.evaluation.bleu import corpus_bleu
from training.evaluation.faults import error_rates
from training.evaluation.meteor import Meteor
from training.evaluation.parent import mean_parent


class Scorer:
    """Loads WordNet and BLEURT at once, so that a missing one is known before any long work."""

    def __init__(self, items: Sequence[Narrated], bleurt: str | None = None) -> None:
        self.tables = [item.table for item in items]
        self._references = [item.narration for item in items]
        self._meteor = Meteor()
        self._bleurt = None
        if bleurt:
            from training.evaluation.bleurt import Bleurt  # brings torch

            self._bleurt = Bleurt(bleurt)

    def __call__(self, texts: Sequence[str]) -> dict[str, float | None]:
        """The paper's four metrics, out of 100, and the error rates, as fractions."""
        references = self._references
        scores = {
            "bleu": corpus_bleu(texts, references),
            "meteor": self._meteor(texts, references),
            "parent": mean_parent(texts, references, self.tables),
            "bleurt": self._bleurt(texts, references) if self._bleurt else None,
            **error_rates(texts, self.tables),
        }
        return {name: value and round(value, 4) for name, value in scores.items()}
