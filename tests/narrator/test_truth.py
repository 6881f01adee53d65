"""The fact checker passes a true claim, and catches the same claim once it is falsified."""

import pytest

from benchmarks.truth import false_claims

PETS = (["cat", "dog", "fox"], [[45, 5, 0], [2, 26, 2], [12, 2, 6]], None)
FRAUD = (["ok", "fraud"], [[60, 20], [4, 16]], "fraud")
SHY = (["ok", "fraud"], [[79, 1], [12, 8]], "fraud")
CONSTANT = (["ok", "fraud"], [[90, 0], [10, 0]], "fraud")
SWAPPED = (["ok", "fraud"], [[10, 40], [45, 5]], "fraud")
COIN = (["ok", "fraud"], [[26, 24], [25, 25]], "fraud")
TINY = (["a", "b", "c"], [[2, 0, 0], [0, 0, 1], [0, 0, 0]], None)
BLIND = (["a", "b", "c"], [[30, 0, 0], [6, 0, 0], [7, 0, 0]], None)
LOST = (["a", "b", "c"], [[2, 9, 9], [9, 2, 9], [0, 0, 1]], None)
PATCHY = (["a", "b", "c"], [[50, 0, 0], [8, 2, 0], [7, 0, 3]], None)
NOISY = (["ok", "fraud"], [[50, 23], [19, 27]], "fraud")
RARE = (["ok", "fraud"], [[900, 9], [1, 3]], "fraud")
LONE = (["ok", "fraud"], [[900, 9], [0, 0]], "fraud")
PERFECT = (["a", "b", "c"], [[300, 0, 0], [0, 200, 0], [0, 0, 0]], None)

# A matrix, a sentence with a blank, what makes it true, and what makes it false.
CLAIMS = [
    (PETS, "It gets {} of the 100 cases right.", "77", "78"),
    (PETS, "It misclassifies 23 of the {} cases.", "100", "1,000"),
    (PETS, "It is {} on 77 of the 100 cases.", "right", "wrong"),
    (PETS, "It has an accuracy of {}%.", "77", "77.1"),
    (PETS, "It has a macro recall of {}%.", "68.89", "68.88"),
    (PERFECT, "It has a macro F1 score of {}%.", "100", "66.67"),
    (PETS, 'It finds 26 of the 30 "dog" cases ({}%).', "87", "86"),
    (PETS, 'It finds {} 50 "cat" cases.', "45 of the", "only 45 of the"),
    (PETS, 'It finds {} of the 50 "cat" cases.', "most", "few"),
    (PETS, 'It is right on 6 of its 8 "{}" predictions.', "fox", "dog"),
    (PETS, 'Its weakest class is "{}".', "fox", "dog"),
    (PETS, 'It does worst on "fox", where it finds {} of the 20 cases.', "6", "none"),
    (PETS, 'It does badly on "{}".', "fox", "cat"),
    (PETS, 'This model is weak on "{}".', "fox", "dog"),
    (PATCHY, "This model is weak on {}.", '"b" and "c"', '"a" and "c"'),
    (PATCHY, "This model is weak on {}.", '"c" and "b"', '"b"'),
    (RARE, 'Too few "{}" cases to judge this model.', "fraud", "ok"),
    (PETS, "It struggles with {} of the 3 classes.", "1", "2"),
    (PETS, 'Its commonest error is to take "fox" for {} times.', '"cat", 12', '"dog", 2'),
    (PETS, 'It mistakes "fox" for "cat" {} times, its commonest error.', "12", "11"),
    (
        PETS,
        "Its commonest mix-up is predicting {}, seen 12 times.",
        '"cat" when the answer is "fox"',
        '"fox" when the answer is "cat"',
    ),
    (PETS, 'Its accuracy of 77% {} the 50% of always answering "cat".', "beats", "trails"),
    (PETS, 'Its accuracy {} reliably above the 50% of always answering "cat".', "is", "is not"),
    (PETS, "Always answering {}%.", '"cat" gets 50', '"dog" gets 30'),
    (PETS, "Its true accuracy is probably between {}% and 84%.", "68", "69"),
    (PETS, "With {} cases, its true accuracy is between 68% and 84%.", "100", "20"),
    (PETS, 'It does worst on "fox". On {} such cases its true recall is unsure.', "20", "30"),
    (PETS, 'On 20 "fox" cases its true recall on them is from 15% to {}%.', "52", "84"),
    (PETS, "It {}, on a test of that size.", "mislabels 23 of the 100 cases", "is usable"),
    (PETS, "{} Review its errors on that class.", 'It does worst on "fox".', "It is usable."),
    (FRAUD, "It raises {} false alarms against 16 true ones.", "20", "4"),
    (FRAUD, 'It wrongly flags {} of the 80 "ok" cases.', "20", "60"),
    (FRAUD, 'This model over-predicts "{}".', "fraud", "ok"),
    (FRAUD, 'It is too ready to predict "{}".', "fraud", "ok"),
    (FRAUD, 'It over-predicts "fraud": it is wrong on 20 of those {} predictions.', "36", "64"),
    (SHY, 'This model misses {} "fraud" cases.', "most", "all"),
    (SHY, 'Do not count on this model to pick out "{}" cases.', "fraud", "ok"),
    (SHY, "This model raises {} false alarms.", "few", "many"),
    (CONSTANT, 'It answers "{}" for every case.', "ok", "fraud"),
    (SWAPPED, "Flipping its answers would give an accuracy of {}%.", "85", "15"),
    (SWAPPED, "It does {} guessing.", "worse than", "about as well as"),
    (SWAPPED, "Its balanced accuracy of 15% is {} the chance level of 50%.", "below", "around"),
    (TINY, "Its balanced accuracy is in line with the {}% expected by chance.", "50", "33"),
    (TINY, 'It finds {} of the "a" cases.', "both", "neither"),
    (TINY, 'It misses the only "{}" case.', "b", "a"),
    (TINY, 'The test has no cases of "{}".', "c", "b"),
    (TINY, "The test has no cases of {} of the 3 classes.", "1", "2"),
    (BLIND, 'It finds none of the {} cases of "b" and "c".', "13", "7"),
    (BLIND, "It finds none of the 13 cases in {} of the classes.", "2", "3"),
    (BLIND, "It finds none of the {} cases in 2 of the classes.", "13", "43"),
]

# A sentence, a matrix of which it is true, and one of which it is false.
VERDICTS = [
    ("Too few test cases to judge this model.", TINY, RARE),
    ("There is too little evidence.", RARE, (["a", "b"], [[400, 9], [9, 400]], "b")),
    ("One tested class is not enough to judge this model.", LONE, RARE),
    ("This model gives every case one answer.", CONSTANT, SHY),
    ("Its accuracy says little.", CONSTANT, PETS),
    ("The margin could be luck.", SHY, PETS),
    ("This model does about as well as guessing.", COIN, PETS),
    ("This model scores well.", PERFECT, COIN),
    ("This model scores poorly.", COIN, PERFECT),
    ("This model is weak on some classes.", PATCHY, PETS),
    ("This model is weak on some classes.", BLIND, LOST),
    ("Review its errors on the weak classes.", PATCHY, PETS),
    ('This model over-predicts "fraud".', FRAUD, NOISY),
    ("It makes errors that matter.", PETS, PERFECT),
]


def caught(text, matrix):
    """Whether a rule refuted the text, as opposed to failing to read it."""
    return any(not message.startswith("unchecked") for message in false_claims(text, *matrix))


@pytest.mark.parametrize(("matrix", "sentence", "true", "false"), CLAIMS)
def test_a_claim_passes_only_while_true(matrix, sentence, true, false):
    assert false_claims(sentence.format(true), *matrix) == []
    assert caught(sentence.format(false), matrix)


@pytest.mark.parametrize(("sentence", "fitting", "unfitting"), VERDICTS)
def test_a_verdict_passes_only_where_it_fits(sentence, fitting, unfitting):
    assert false_claims(sentence, *fitting) == []
    assert caught(sentence, unfitting)


@pytest.mark.parametrize(
    "sentence",
    ["It took 12 epochs.", "Several labels look odd.", 'It likes "cat".', 'It likes "owl".'],
)
def test_what_no_rule_reads_is_reported(sentence):
    (message,) = false_claims(sentence, *PETS)
    assert message.startswith("unchecked: ")


def test_a_class_name_holds_no_numbers_or_quantity_words():
    matrix = (["All 7", "2"], [[3, 1], [0, 4]], "2")
    assert false_claims('It finds 3 of the 4 "All 7" cases.', *matrix) == []
    assert false_claims('It finds 3 of the 4 "2" cases.', *matrix) == [
        'finds 3 of the 4 "2" cases: it is 4 of 4'
    ]
