"""One training run on the transformers Trainer. Run again, it resumes."""

import os
import platform
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import torch
from transformers import Trainer, TrainingArguments, set_seed
from transformers.trainer import OPTIMIZER_NAME, SCHEDULER_NAME
from transformers.trainer_pt_utils import LengthGroupedSampler

from runtale.errors import InputError
from runtale.narrator.guards.grammar import NO_NGRAMS
from runtale.narrator.linearise import SPECIAL_TOKENS
from training.data.narrations import Narrated
from training.data.plain import load_plain
from training.narrator.checkpoint import RECORD_FILE, Checkpoint, load_checkpoint
from training.narrator.corpus import Pair, collate, draw_examples, to_features
from training.narrator.generator import Generator
from training.narrator.ngrams import collect_ngrams
from training.narrator.recipes import Recipe
from training.narrator.resuming import CHECKPOINTS, START, Stopwatch, claim, last_checkpoint
from training.narrator.shrink import prepare, revised_vocabulary

_STEPS_BETWEEN_CHECKPOINTS = 100
_FEWEST_CHECKPOINTS = 4  # a short run of a large model takes long too


class _TrainerByLength(Trainer):
    """Batches targets of like length, which saves a third of the work on a CPU."""

    def _get_train_sampler(self, dataset: Any = None) -> LengthGroupedSampler:
        lengths = [len(feature["labels"]) for feature in self.train_dataset]
        # A sampler's "batch" of 2 sorts a hundred pairs at a time, so that voices stay mixed.
        return LengthGroupedSampler(2, lengths=lengths, generator=torch.Generator().manual_seed(0))

    def _load_optimizer_and_scheduler(self, checkpoint: str | None) -> None:
        if checkpoint is None or not self.args.use_cpu:
            return super()._load_optimizer_and_scheduler(checkpoint)
        # With several processes the Trainer asks for the device "cpu:0", which torch.load refuses.
        for part, name in ((self.optimizer, OPTIMIZER_NAME), (self.lr_scheduler, SCHEDULER_NAME)):
            part.load_state_dict(torch.load(Path(checkpoint) / name, "cpu", weights_only=True))


def train(
    recipe: Recipe,
    training: Sequence[Narrated],
    validation: Sequence[Narrated],
    folder: Path,
    start: Checkpoint | None = None,
) -> Checkpoint:
    """Trains into `folder`, from the recipe's pretrained model or else from `start`.

    Under torchrun every process calls this, and all of them must see the same folder.
    """
    arguments = _arguments(recipe, folder, validates=bool(validation))
    with arguments.main_process_first(local=False):
        claim(folder, recipe, training, start)
    if (folder / RECORD_FILE).is_file():
        return load_checkpoint(folder)

    set_seed(recipe.seed)
    examples = draw_examples(
        training, recipe.targets, recipe.steps * recipe.batch_size, recipe.seed, recipe.typical
    )
    held_out = draw_examples(
        validation,
        recipe.targets,
        _held_out_count(recipe, validation),
        -1,
        held_out=True,
    )
    # Saved once, so that neither a resumed run nor another process builds its own vocabulary.
    with arguments.main_process_first(local=False):
        if arguments.process_index == 0 and not (folder / START / RECORD_FILE).is_file():
            _beginning(recipe, examples, start).save(folder / START)
    begun = load_checkpoint(folder / START)
    generator, tokenizer = begun.generator, begun.tokenizer
    pad_id = generator.seq2seq.config.pad_token_id
    features = to_features(examples, recipe.targets, tokenizer, pad_id)
    unknown = tokenizer.token_to_id("<unk>")
    if start and (unspelt := sum(unknown in feature["labels"] for feature in features)):
        warnings.warn(
            f"The starting model's vocabulary cannot spell {unspelt / len(features):.0%} of the "
            "targets in full. A run from a recipe builds a vocabulary that can.",
            stacklevel=2,
        )

    resumed = last_checkpoint(folder)
    stopwatch = Stopwatch(resumed)
    trainer = _TrainerByLength(
        model=generator,
        args=arguments,
        train_dataset=features,
        eval_dataset=to_features(held_out, recipe.targets, tokenizer, pad_id),
        data_collator=partial(collate, pad_id=pad_id),
        callbacks=[stopwatch],
    )
    with _denormals_flushed():
        trainer.train(resume_from_checkpoint=resumed and str(resumed))
    record = {
        "steps": trainer.state.global_step,
        **stopwatch.times(),
        "hardware": _hardware(arguments),
        "validation_loss": trainer.evaluate()["eval_loss"] if held_out else None,
    }
    end_id = generator.seq2seq.config.eos_token_id
    ngrams = collect_ngrams(examples, tokenizer, end_id) if recipe.targets == "slots" else NO_NGRAMS
    checkpoint = Checkpoint(generator.cpu().eval(), tokenizer, recipe, record, ngrams)
    if trainer.is_world_process_zero():
        checkpoint.save(folder)
    return checkpoint


@contextmanager
def _denormals_flushed() -> Iterator[None]:
    """T5's tiny gradients otherwise halve a CPU's speed. The mode would outlive the run."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


def _held_out_count(recipe: Recipe, validation: Sequence[Narrated]) -> int:
    return len(validation) * (2 if recipe.targets == "slots" else 1)  # as many of each voice


def _beginning(recipe: Recipe, examples: Sequence[Pair], start: Checkpoint | None) -> Checkpoint:
    """A slot model from before there were plans gains the vocabulary to tell them."""
    is_slots = recipe.targets == "slots"
    if start and (not is_slots or start.tokenizer.get_vocab().keys() >= {*SPECIAL_TOKENS}):
        return start
    pairs = [*examples, *(load_plain() if is_slots else ())]
    inputs, targets = [one.source(recipe.targets) for one in pairs], [one.target for one in pairs]
    if start:
        tokenizer = revised_vocabulary(
            start.generator.seq2seq, start.tokenizer, recipe, inputs, targets
        )
        return replace(start, tokenizer=tokenizer)
    seq2seq, tokenizer = prepare(recipe, inputs, targets)
    return Checkpoint(Generator(seq2seq, recipe.mpu), tokenizer, recipe, {})


def _hardware(arguments: TrainingArguments) -> str:
    if arguments.n_gpu:
        return f"{arguments.world_size * arguments.n_gpu} x {torch.cuda.get_device_name()}"
    listing = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", listing.read_text()) if listing.is_file() else None
    threads = arguments.world_size * torch.get_num_threads()
    name = model[1].strip() if model else platform.processor() or platform.machine()
    return f"{threads} thread{'s' * (threads > 1)} of {name}"


def _arguments(recipe: Recipe, folder: Path, validates: bool) -> TrainingArguments:
    interval = max(1, min(_STEPS_BETWEEN_CHECKPOINTS, recipe.steps // _FEWEST_CHECKPOINTS))
    processes, gpus = int(os.environ.get("WORLD_SIZE", 1)), torch.cuda.device_count()
    # The batch is shared out, so that a recipe is the same experiment on any hardware.
    devices = processes if processes > 1 else max(1, gpus)
    if recipe.batch_size % devices:
        raise InputError(
            f"A batch of {recipe.batch_size} cannot be shared among {devices} devices. "
            "Use fewer of them, or another --batch-size."
        )
    return TrainingArguments(
        output_dir=str(folder / CHECKPOINTS),
        max_steps=recipe.steps,
        per_device_train_batch_size=recipe.batch_size // devices,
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
        use_cpu=not gpus,
        dataloader_pin_memory=bool(gpus),
        ddp_backend="gloo" if processes > 1 and not gpus else None,
        report_to=[],
    )
