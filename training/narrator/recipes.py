"""The named ways to train a narrator."""

from dataclasses import dataclass, replace

from runtale.narrator.linearise import Targets


@dataclass(frozen=True)
class Recipe:
    """The defaults are the paper's: literal targets, permuted metrics, Adam at 3e-4."""

    name: str
    pretrained: str
    targets: Targets = "literal"
    mpu: bool = True
    layers: tuple[int, ...] | None = None  # T5's layers to keep, in the encoder and the decoder
    feed_forward: int | None = None  # how many units of each feed-forward layer to keep
    cut_vocabulary: bool = False
    phrases: int = 0  # how many common phrases a cut vocabulary gains as single tokens
    typical: bool = False  # the paper voice from its most typical sentences alone
    learning_rate: float = 3e-4
    weight_decay: float = 0.0
    batch_size: int = 8
    steps: int = 11_320  # 20 passes over the paper's 4,529 permuted pairs
    seed: int = 0


_COMPACT = Recipe(
    "compact",
    "google-t5/t5-small",
    targets="slots",
    layers=(0, 2, 5),
    feed_forward=1024,
    cut_vocabulary=True,
    phrases=400,
    learning_rate=1e-3,
    weight_decay=0.01,
    steps=2000,
)
RECIPES = {
    recipe.name: recipe
    for recipe in (
        _COMPACT,
        replace(_COMPACT, name="compact-literal", targets="literal", phrases=0, steps=600),
        Recipe("t5-small", "google-t5/t5-small"),
        Recipe("t5-base", "google-t5/t5-base"),
        Recipe("t5-large", "google-t5/t5-large"),
        Recipe("bart-base", "facebook/bart-base"),
        Recipe("bart-large", "facebook/bart-large"),
    )
}
