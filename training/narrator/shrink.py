"""Prepares a pretrained model for a recipe: fewer and narrower layers, a new vocabulary."""

import json
import re
from collections.abc import Collection, Sequence

import torch
from tokenizers import AddedToken, Tokenizer, decoders, models, pre_tokenizers, processors
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, PreTrainedModel

from runtale.errors import InputError
from runtale.narrator.linearise import BAND_EDGES, SPECIAL_TOKENS, TEMPLATE_WORDS
from runtale.narrator.plan.kinds import CLAUSES
from training.narrator.phrases import common_phrases
from training.narrator.recipes import Recipe

_NUMERIC_PIECE = re.compile(r"▁?[\d.%()]+")
_CALIBRATION_TEXTS, _CALIBRATION_LENGTH = 24, 64
_PHRASE_SCORE = -3.0  # likelier than any two words, so that a phrase is always preferred


def prepare(
    recipe: Recipe, inputs: Sequence[str], targets: Sequence[str]
) -> tuple[PreTrainedModel, Tokenizer]:
    """A cut vocabulary covers these inputs and targets, and no more."""
    model, original = _load(recipe)
    if (
        recipe.layers or recipe.feed_forward or recipe.cut_vocabulary
    ) and model.config.model_type != "t5":
        raise InputError(f"Only T5 can be cut down, and {recipe.pretrained} is not one.")
    if recipe.layers:
        _keep_layers(model, recipe.layers)
    if recipe.feed_forward:
        sample = original.encode(" ".join(targets[:_CALIBRATION_TEXTS])).ids
        _narrow_feed_forward(model, recipe.feed_forward, torch.tensor(sample))
    tokenizer = _new_tokenizer(original, recipe, inputs, targets)
    if recipe.cut_vocabulary or recipe.targets == "slots":
        _set_embeddings(model, _vectors(model, original, tokenizer))
    return model, tokenizer


def revised_vocabulary(
    model: PreTrainedModel,
    own: Tokenizer,
    recipe: Recipe,
    inputs: Sequence[str],
    targets: Sequence[str],
) -> Tokenizer:
    """Adds what these texts need. The tokens that a trained model has keep their vectors."""
    # Only the pretrained model still has the words that were cut.
    pretrained, original = _load(recipe) if recipe.cut_vocabulary else (model, own)
    known = own.get_vocab()
    tokenizer = _new_tokenizer(original, recipe, inputs, targets, known.keys())
    vectors, learned = (
        _vectors(pretrained, original, tokenizer),
        model.get_input_embeddings().weight,
    )
    for token, index in tokenizer.get_vocab().items():
        if token in known:
            vectors[index] = learned[known[token]].detach()
    _set_embeddings(model, vectors)
    return tokenizer


def _load(recipe: Recipe) -> tuple[PreTrainedModel, Tokenizer]:
    model = AutoModelForSeq2SeqLM.from_pretrained(recipe.pretrained)
    return model, AutoTokenizer.from_pretrained(recipe.pretrained).backend_tokenizer


def _new_tokenizer(
    original: Tokenizer,
    recipe: Recipe,
    inputs: Sequence[str],
    targets: Sequence[str],
    known: Collection[str] = (),
) -> Tokenizer:
    tokenizer = Tokenizer.from_str(original.to_str())
    if recipe.cut_vocabulary:
        phrases = sorted(token.replace("▁", " ").strip() for token in known if "▁" in token[1:])
        phrases = [*dict.fromkeys([*phrases, *common_phrases(targets, recipe.phrases)])]
        tokenizer = _cut_vocabulary(original, [*inputs, *targets], phrases, known, recipe)
    if recipe.targets == "slots":
        tokenizer.add_tokens([AddedToken(t, lstrip=True, normalized=False) for t in SPECIAL_TOKENS])
    return tokenizer


def _keep_layers(model: PreTrainedModel, layers: tuple[int, ...]) -> None:
    for stack in (model.encoder, model.decoder):
        stack.block = torch.nn.ModuleList(stack.block[index] for index in layers)
        stack.config.num_layers = len(layers)
        for index, block in enumerate(stack.block):
            for module in block.modules():
                if hasattr(module, "layer_idx"):
                    module.layer_idx = index
    model.config.num_layers = model.config.num_decoder_layers = len(layers)


@torch.no_grad()
def _narrow_feed_forward(model: PreTrainedModel, width: int, sample: torch.Tensor) -> None:
    """Keeps the units that add most to each layer's output on a sample of the targets."""
    blocks = [
        block.layer[-1].DenseReluDense for block in (*model.encoder.block, *model.decoder.block)
    ]
    activity: dict[torch.nn.Module, torch.Tensor] = {}

    def note(layer: torch.nn.Module, inputs: tuple[torch.Tensor]) -> None:
        activity[layer] = inputs[0].flatten(0, 1).abs().mean(0)

    hooks = [block.wo.register_forward_pre_hook(note) for block in blocks]
    rows = sample.unfold(0, min(_CALIBRATION_LENGTH, len(sample)), _CALIBRATION_LENGTH)
    model.decoder(input_ids=rows, encoder_hidden_states=model.encoder(rows)[0], use_cache=False)
    for block, hook in zip(blocks, hooks, strict=True):
        hook.remove()
        kept = (activity[block.wo] * block.wo.weight.norm(dim=0)).topk(width).indices.sort().values
        block.wi.weight = torch.nn.Parameter(block.wi.weight[kept])
        block.wo.weight = torch.nn.Parameter(block.wo.weight[:, kept].contiguous())
        block.wi.out_features = block.wo.in_features = width
    model.config.d_ff = width


def _cut_vocabulary(
    original: Tokenizer,
    texts: Sequence[str],
    phrases: Sequence[str],
    known: Collection[str],
    recipe: Recipe,
) -> Tokenizer:
    unigram = json.loads(original.to_str())["model"]

    def build(pieces: list[tuple[str, float]]) -> Tokenizer:
        tokenizer = Tokenizer(models.Unigram(pieces, unigram["unk_id"], False))
        # "first" keeps a space out from between a slot and the comma after it.
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
        tokenizer.decoder = decoders.Metaspace(prepend_scheme="first")
        return tokenizer

    pieces = [(piece, score) for piece, score in unigram["vocab"]]
    pieces += [("▁" + phrase.replace(" ", "▁"), _PHRASE_SCORE) for phrase in phrases]
    whole = build(pieces)
    whole.add_tokens([AddedToken(token, lstrip=True) for token in SPECIAL_TOKENS])
    used = {index for text in {*texts, TEMPLATE_WORDS} for index in whole.encode(text).ids}
    tokenizer = build(
        [
            (piece, score)
            for index, (piece, score) in enumerate(pieces)
            if index in used
            or (piece in known and "▁" not in piece[1:])  # so that it spells all that it did
            or index <= unigram["unk_id"]  # padding, end and unknown keep their numbers
            or (recipe.targets == "literal" and _NUMERIC_PIECE.fullmatch(piece))
        ]
    )
    end = ("</s>", tokenizer.token_to_id("</s>"))
    tokenizer.post_processor = processors.TemplateProcessing("$A </s>", special_tokens=[end])
    return tokenizer


def _vectors(model: PreTrainedModel, original: Tokenizer, tokenizer: Tokenizer) -> torch.Tensor:
    """Kept tokens keep their vectors; a slot or a phrase starts from the words it stands for."""
    old = model.get_input_embeddings().weight.detach().clone()
    rows = []
    for index in range(tokenizer.get_vocab_size()):
        token = tokenizer.id_to_token(index)
        if original.token_to_id(token) is None:
            ids = original.encode(_words_for(token), add_special_tokens=False).ids
            rows.append(old[ids].sum(0) / len(ids) ** 0.5)
        else:
            rows.append(old[original.token_to_id(token)])
    return torch.stack(rows)


def _set_embeddings(model: PreTrainedModel, vectors: torch.Tensor) -> None:
    model.resize_token_embeddings(len(vectors), mean_resizing=False)
    model.get_input_embeddings().weight.data.copy_(vectors)


def _words_for(token: str) -> str:
    if token not in SPECIAL_TOKENS:
        return token.replace("▁", " ").strip()
    word = token.strip("<>[]")
    if token.startswith("[") and word in CLAUSES:
        return re.sub("[<>]", "", CLAUSES[word])
    if word.startswith("band"):
        return f"{round(100 * (0, *BAND_EDGES)[int(word[4:])])}%"
    word = {"pos": "positive", "neg": "negative"}.get(word, word)
    return (
        re.sub(r"^(f\d|auc)", lambda m: m[0].upper(), word).replace("=", " 75%").replace("_", " ")
    )
