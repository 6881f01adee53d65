"""The model card of an exported narrator."""

from runtale.narrator.runtime.manifest import Manifest

_CARD = """\
---
language: en
license: mit
library_name: onnx
base_model: {pretrained}
pipeline_tag: text-generation
tags: [runtale, data-to-text, onnx]
---

# Runtale narrator: {name}

Puts a table of classifier scores into words. It is `{pretrained}`, fine-tuned {mpu} a Metrics
Processing Unit (Ampomah et al., LREC 2022) on {targets} targets, and exported to ONNX.

```python
import runtale

story = runtale.narrate({{"accuracy": 0.93, "recall": 0.82}}, model=FOLDER_OR_HUB_ID)
```

Use it through Runtale. The plans and the guards that keep its text true are there, not in
these weights: by itself the model can be wrong about the table. It writes English only.

## Training data

Unless it was trained on a file of its owner's, it learned from the narrations of Ampomah et al.
(LREC 2022), written by the authors and their annotators and published with no stated licence.
The base model keeps its own licence.{plain}

## Measured at export

| measure | value |
| --- | --- |
{scores}

The full recipe is in `runtale.json`.
"""
_PLAIN = "\nIts plain voice comes from Runtale's own model-written narrations."


def model_card(manifest: Manifest) -> str:
    recipe = manifest.recipe
    scores = (
        f"| {name.replace('_', ' ')} | {round(value, 4) if isinstance(value, float) else value} |"
        for name, value in manifest.scores.items()
    )
    return _CARD.format(
        name=recipe["name"],
        pretrained=recipe["pretrained"],
        mpu="with" if recipe["mpu"] else "without",
        targets=manifest.targets,
        plain=_PLAIN if manifest.targets == "slots" else "",
        scores="\n".join(scores),
    )
