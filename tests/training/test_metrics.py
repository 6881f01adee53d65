from statistics import fmean

import pytest

from runtale.errors import InputError
from training.data.narrations import load_test
from training.evaluation.bleu import corpus_bleu
from training.evaluation.meteor import WORDNET_VARIABLE, Meteor
from training.evaluation.outputs import read_outputs
from training.evaluation.parent import parent
from training.evaluation.words import words

RECORDS = [(["recall"], ["80"]), (["auc"], ["70"])]


def scored(text, reference, records=RECORDS, **options):
    return parent(text.split(), reference.split(), records, **options)


def test_words_keep_numbers_and_classes_whole():
    text = 'F1-score: 62.50%, 100.0% of "#CB" (10).'
    assert words(text) == ["f1score", ":", "62.5", ",", "100", "of", "#cb", "(", "10", ")", "."]


def test_parent_is_one_for_a_reference_that_covers_the_table():
    text = "recall is 80 and auc is 70"
    assert scored(text, text) == pytest.approx((1, 1, 1))


def test_parent_on_a_case_worked_from_its_definition():
    found = scored("the recall is 80 not auc", "the recall is 80 and 70")
    # Shared n-grams count 1. Of the others, "auc" counts 1, "80 not" and "not auc" 1/2 each,
    # "is 80 not" 1/3, "80 not auc" 2/3, "recall is 80 not" and "is 80 not auc" 2/4 each.
    precision = (5 / 6 * (3 + 1) / 5 * (2 + 1) / 4 * (1 + 1) / 3) ** (1 / 4)
    # Each of the reference's n-grams weighs the share of its words that the table has.
    of_reference = (2 / 3 * (3 / 2) / (5 / 2) * (3 / 3) / (6 / 3) * (2 / 4) / (6 / 4)) ** (1 / 4)
    recall = of_reference**0.2 * (1 / 2) ** 0.8
    assert found == pytest.approx((precision, recall, 2 / (1 / precision + 1 / recall)))


def test_parent_clips_a_repeated_word_to_the_references_count():
    found = scored("a a a a a", "a a a a")
    assert found.precision == pytest.approx((4 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** (1 / 4))


def test_parent_does_not_ask_for_what_the_table_does_not_entail():
    text = "recall 80 auc 70 so it is"
    assert scored(text, f"{text} a fine model indeed").recall == pytest.approx(1)


def test_parent_recalls_a_value_by_its_longest_common_subsequence():
    records = [(["name"], ["a", "b", "c", "d"])]
    assert scored("d a x c", "y", records, table_weight=1).recall == pytest.approx(2 / 4)


def test_parent_of_an_empty_text_is_all_but_zero():
    assert scored("", "recall is 80 here").f_score < 1e-4


def test_meteor_matches_stems_and_wordnet_synonyms():
    meteor = Meteor()
    assert meteor(["the big models fail"], ["the great model fails"]) == pytest.approx(
        100 * (1 - 0.5 * (1 / 4) ** 3)
    )
    assert meteor(["the red models fail"], ["the great model fails"]) == pytest.approx(
        100 * 3 / 4 * (1 - 0.5 * (2 / 3) ** 3)
    )
    assert meteor([""], ["the model"]) == 0


def test_meteor_without_wordnet_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv(WORDNET_VARIABLE, str(tmp_path))
    with pytest.raises(InputError, match="wordnet-base"):
        Meteor()


def test_bleurt_scores_the_reference_and_then_the_text_with_the_named_model(tmp_path):
    import torch
    import transformers

    from training.evaluation.bleurt import Bleurt

    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "good", "bad", "model"]
    (tmp_path / "vocab.txt").write_text("\n".join(vocabulary))
    transformers.BertTokenizerFast(str(tmp_path / "vocab.txt")).save_pretrained(tmp_path)
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2}
    config = transformers.BertConfig(
        vocab_size=8, num_hidden_layers=1, num_labels=1, initializer_range=0.5, **sizes
    )
    torch.manual_seed(0)
    model = transformers.BertForSequenceClassification(config).eval()
    model.save_pretrained(tmp_path)

    def by_itself(ids, first_part):
        parts = [0] * first_part + [1] * (len(ids) - first_part)
        return model(torch.tensor([ids]), token_type_ids=torch.tensor([parts])).logits.item()

    wanted = [by_itself([2, 5, 7, 3, 6, 3], 4)] * 16 + [by_itself([2, 7, 3, 5, 3], 3)]
    texts, references = ["bad"] * 16 + ["good"], ["good model"] * 16 + ["model"]
    assert Bleurt(str(tmp_path))(texts, references) == pytest.approx(100 * fmean(wanted), abs=1e-3)

    model.bert.save_pretrained(tmp_path)
    with pytest.raises(InputError, match="no trained one-score head"):
        Bleurt(str(tmp_path))


def test_the_published_t5_small_with_the_mpu_scores_14_34(data_dir):
    references = [item.narration for item in load_test(data_dir)]
    systems = read_outputs(data_dir / "narrations/published_outputs.json", len(references))
    seeds = [each.texts for each in systems if each.recipe == "t5-small" and each.mpu]
    assert round(fmean(corpus_bleu(texts, references) for texts in seeds), 2) == 14.34
