"""One training run on the transformers Trainer. Run again, it resumes."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import torch
from transformers import Trainer, TrainingArguments, set_seed
from transformers.trainer_pt_utils import LengthGroupedSampler
from transformers.trainer_utils import get_last_checkpoint

from runtale.errors import InputError
from runtale.files import write_atomically
from runtale.narrator.linearise import linearise
from training.data.narrations import Narrated
from training.narrator.checkpoint import Checkpoint
from training.narrator.corpus import collate, draw_examples, to_features
from training.narrator.generator import Generator
from training.narrator.recipes import Recipe
from training.narrator.shrink import prepare

_STEPS_BETWEEN_CHECKPOINTS = 250


class _TrainerByLength(Trainer):
    """Batches targets of like length, which saves a third of the work on a CPU."""

    def _get_train_sampler(self, dataset: Any = None) -> LengthGroupedSampler:
        lengths = [len(feature["labels"]) for feature in self.train_dataset]
        # A sampler's "batch" of 2 sorts a hundred pairs at a time, so that voices stay mixed.
        return LengthGroupedSampler(2, lengths=lengths, generator=torch.Generator().manual_seed(0))


def train(
    recipe: Recipe,
    training: Sequence[Narrated],
    validation: Sequence[Narrated],
    folder: Path,
    start: Checkpoint | None = None,
) -> Checkpoint:
    """Trains into `folder`, from the recipe's pretrained model or else from `start`."""
    _claim(folder, recipe)
    torch.set_flush_denormal(True)  # T5's tiny gradients otherwise halve a CPU's speed
    set_seed(recipe.seed)
    examples = draw_examples(
        training, recipe.targets, recipe.steps * recipe.batch_size, recipe.seed
    )
    held_out = draw_examples(validation, recipe.targets, len(validation), seed=-1)
    if start:
        generator, tokenizer = start.generator, start.tokenizer
    else:
        inputs = [linearise(e.table, e.voice, recipe.targets) for e in examples]
        seq2seq, tokenizer = prepare(recipe, inputs, [" ".join(e.sentences) for e in examples])
        generator = Generator(seq2seq, recipe.mpu)
    pad_id = generator.seq2seq.config.pad_token_id

    trainer = _TrainerByLength(
        model=generator,
        args=_arguments(recipe, folder, validates=bool(held_out)),
        train_dataset=to_features(examples, recipe.targets, tokenizer, pad_id),
        eval_dataset=to_features(held_out, recipe.targets, tokenizer, pad_id),
        data_collator=partial(collate, pad_id=pad_id),
    )
    trainer.train(resume_from_checkpoint=get_last_checkpoint(trainer.args.output_dir))
    record = {
        "steps": trainer.state.global_step,
        "validation_loss": trainer.evaluate()["eval_loss"] if held_out else None,
    }
    checkpoint = Checkpoint(generator.cpu().eval(), tokenizer, recipe, record)
    if trainer.is_world_process_zero():
        checkpoint.save(folder)
    return checkpoint


def _claim(folder: Path, recipe: Recipe) -> None:
    """Refuses to resume one recipe from another's checkpoints."""
    (folder / "checkpoints").mkdir(parents=True, exist_ok=True)
    path, wanted = folder / "checkpoints" / "recipe.json", json.dumps(asdict(recipe))
    if path.is_file() and path.read_text() != wanted:
        raise InputError(f"{folder} holds a run with other settings. Choose another folder.")
    write_atomically(path, wanted)


def _arguments(recipe: Recipe, folder: Path, validates: bool) -> TrainingArguments:
    interval = _STEPS_BETWEEN_CHECKPOINTS
    return TrainingArguments(
        output_dir=str(folder / "checkpoints"),
        max_steps=recipe.steps,
        per_device_train_batch_size=recipe.batch_size,
        learning_rate=recipe.learning_rate,
        weight_decay=recipe.weight_decay,
        warmup_ratio=0.03,
        optim="adamw_torch_fused",
        seed=recipe.seed,
        eval_strategy="steps" if validates else "no",
        eval_steps=interval,
        logging_steps=interval,
        save_steps=interval,
        save_total_limit=2,
        save_safetensors=False,  # it refuses tied embeddings outside a stock model
        prediction_loss_only=True,
        remove_unused_columns=False,
        label_names=["labels"],
        use_cpu=not torch.cuda.is_available(),
        dataloader_pin_memory=torch.cuda.is_available(),
        report_to=[],
    )
