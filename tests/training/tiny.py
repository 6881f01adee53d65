"""A T5 and a BART of a few thousand random weights, standing where a pretrained one would."""

import json
import string
from contextlib import contextmanager
from unittest.mock import patch

import pytest
import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

from runtale.narrator.linearise import TEMPLATE_WORDS
from tests.training.made_up import training_rows
from training.narrator.generator import Generator
from training.narrator.recipes import Recipe

TEXTS = [training_rows()[0]["narration"], TEMPLATE_WORDS]


def write_t5(folder):
    known = {f"▁{word}" for text in TEXTS for word in text.split() if word.isalpha()}
    letters = "▁" + string.ascii_letters + string.digits + string.punctuation
    pieces = [(piece, -5.0) for piece in ("<pad>", "</s>", "<unk>", *letters, *sorted(known))]
    tokenizer = Tokenizer(models.Unigram(pieces, 2, False))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    tokenizer.add_special_tokens(["<pad>", "</s>", "<unk>"])
    tokenizer.post_processor = processors.TemplateProcessing("$A </s>", None, [("</s>", 1)])
    config = transformers.T5Config(
        vocab_size=len(pieces) + 5,  # like the real one, it has rows that no token uses
        d_model=16,
        d_kv=4,
        d_ff=32,
        num_layers=2,
        num_heads=2,
        decoder_start_token_id=0,
    )
    return _save(folder, config, tokenizer)


def write_bart(folder):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        special_tokens=["<s>", "<pad>", "</s>", "<unk>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator(TEXTS, trainer)
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    sizes = {"layers": 2, "attention_heads": 2, "ffn_dim": 32}
    config = transformers.BartConfig(
        vocab_size=tokenizer.get_vocab_size(),
        d_model=16,
        init_std=0.3,  # at the usual 0.02, so narrow a model all but ignores its input
        **{f"{stack}_{key}": n for stack in ("encoder", "decoder") for key, n in sizes.items()},
    )
    _save(folder, config, tokenizer)
    # The real one keeps its decoding rules here, where transformers no longer wants them.
    rules = {"num_beams": 4, "early_stopping": True, "no_repeat_ngram_size": 3}
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | rules))
    (folder / "generation_config.json").unlink()
    return folder


def _save(folder, config, tokenizer):
    torch.manual_seed(0)
    transformers.AutoModelForSeq2SeqLM.from_config(config).save_pretrained(folder)
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    return folder


def tiny_recipe(pretrained, **changes):
    return Recipe("tiny", str(pretrained), **{"steps": 3, "batch_size": 2} | changes)


class Interrupted(Exception):
    pass


@contextmanager
def counting_steps(stop_after=None):
    """Yields a list of the training batches. With `stop_after`, the run must be cut short."""
    batches, embed = [], Generator.embed

    def counted(self, input_ids, *others):
        if self.training:
            if len(batches) == stop_after:
                raise Interrupted
            batches.append(input_ids)
        return embed(self, input_ids, *others)

    with patch.object(Generator, "embed", counted):
        if stop_after is None:
            yield batches
        else:
            with pytest.raises(Interrupted):
                yield batches


def assert_same_weights(first, second):
    weights = (checkpoint.generator.state_dict() for checkpoint in (first, second))
    torch.testing.assert_close(*weights)
