"""BLEURT (Sellam et al., ACL 2020), from a checkpoint in the transformers format."""

from collections.abc import Sequence
from statistics import fmean

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from runtale.errors import InputError

_BATCH_SIZE, _MOST_TOKENS = 16, 512


class Bleurt:
    """`checkpoint` is a folder or a Hub id. Code that comes with it is never run."""

    def __init__(self, checkpoint: str) -> None:
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(checkpoint, trust_remote_code=False)
            model, loading = AutoModelForSequenceClassification.from_pretrained(
                checkpoint, trust_remote_code=False, output_loading_info=True
            )
        except (OSError, ValueError) as error:
            raise InputError(
                f"Cannot load {checkpoint}. Name a BLEURT checkpoint that transformers reads as a "
                f"stock sequence classifier. {error}"
            ) from error
        # A plain BERT would load too, with a random head, and give scores that mean nothing.
        if model.config.num_labels != 1 or loading["missing_keys"]:
            raise InputError(f"{checkpoint} has no trained one-score head. Name a BLEURT model.")
        self._model = model.to("cuda" if torch.cuda.is_available() else "cpu").eval()

    def __call__(self, texts: Sequence[str], references: Sequence[str]) -> float:
        """The mean score, times 100."""
        scores: list[float] = []
        for first in range(0, len(texts), _BATCH_SIZE):
            pairs = self._tokenizer(
                list(references[first : first + _BATCH_SIZE]),
                list(texts[first : first + _BATCH_SIZE]),
                padding=True,
                truncation=True,
                max_length=min(_MOST_TOKENS, self._tokenizer.model_max_length),
                return_tensors="pt",
            )
            with torch.no_grad():
                scores += self._model(**pairs.to(self._model.device)).logits[:, 0].tolist()
        return 100 * fmean(scores)
