"""The one vocabulary of metrics and splits: what tools and people call them, and what they mean."""

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from runtale import translations

Direction = Literal["maximize", "minimize"]


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


@dataclass(frozen=True)
class Metric:
    """Each spelling is a term, then after `|` other ways to write it. The first is the default."""

    key: str
    meaning: str  # completes "It is ..."
    spellings: tuple[str, ...]
    low: float = 0.0
    high: float = 1.0
    higher_is_better: bool = True
    averaged: bool = False  # has macro, weighted and micro forms


@dataclass(frozen=True)
class MetricName:
    """What a name such as "val_f1_macro" or "Recall (fraud)" says."""

    key: str
    term: str
    split: str | None = None
    subject: str = ""  # the rest of the name, as typed: a class or a model
    negated: bool = False  # scikit-learn's "neg_log_loss"


# fmt: off
_METRICS = (
    Metric("accuracy", "the share of all cases that the model gets right",
           ("accuracy|acc|accuracy rate|top 1 accuracy|top 1 acc|acc 1|top 1|micro accuracy|"
            "correctly classified|accuracies|accuracy top 1",)),
    Metric("precision", "the share of the flagged cases that really belong to the class",
           ("precision|prec|pre|precisions", "PPV",
            "positive predictive value|pos pred value"), averaged=True),
    Metric("recall", "the share of a class's real cases that the model finds",
           ("recall|rec|recalls", "sensitivity|sens|sen|sensivity", "TPR",
            "true positive rate|tp rate", "hit rate"), averaged=True),
    Metric("specificity", "the share of the other cases that the model rightly leaves unflagged",
           ("specificity|spec|spe", "TNR", "true negative rate|tn rate", "selectivity"),
           averaged=True),
    Metric("f1", "a blend of precision and recall, which is high only when both are",
           ("F1 score|f1|f 1|f1 measure|fb1", "F1-score", "F-score|f meas|fscore", "F-measure"),
           averaged=True),
    Metric("f2", "a blend of precision and recall in which recall counts for more",
           ("F2 score|f2|f2 measure", "F2-score"), averaged=True),
    Metric("auc", "how often a real case is ranked above another case; guessing scores a half",
           ("AUC|area under curve|area under the curve|c statistic", "AUROC|aucroc curve",
            "ROC AUC|roc|roc area|area under roc|area under roc curve|area under the roc curve|"
            "area under receiver operating characteristic curve",
            "ROC-AUC", "AUC-ROC"), averaged=True),
    Metric("balanced_accuracy",
           "the share of cases found, averaged so that rare and common classes count the same",
           ("balanced accuracy|balanced acc|bal accuracy|bal acc|bacc|macro accuracy",)),
    Metric("mcc",
           "the correlation between the answers and the truth: 0 is guessing and 1 is no errors",
           ("MCC", "Matthews correlation|matthews|matthews corrcoef|matthews corr|matthews corr "
            "coef|matthews correlation coefficient|matthew correlation coefficient"), low=-1.0),
    Metric("kappa", "the agreement with the truth beyond luck: 0 is guessing and 1 is no errors",
           ("kappa|kap|kappa statistic", "Cohen's kappa|cohen kappa"), low=-1.0),
    Metric("pr_auc",
           "the precision averaged over all thresholds; guessing scores the share of positive "
           "cases, not a half",
           ("PR AUC|auc pr|prc|prc auc|prc area|precision recall auc|area under pr curve|area "
            "under precision recall curve|area under the precision recall curve",
            "AUPRC|aupr|auc prc|area under pr", "average precision|ap|mean average precision"),
           averaged=True),
    Metric("log_loss",
           "a penalty for confident mistakes, not an error rate: 0 is best and lower is better",
           ("log loss|cross entropy|logarithmic loss|cross entropy loss|mlogloss|mn log loss",),
           high=math.inf, higher_is_better=False),
    Metric("brier", "the mean squared error of the probabilities: 0 is best and lower is better",
           ("Brier score|brier|brier score loss|brier class",), high=2.0, higher_is_better=False),
    Metric("npv", "the share of the unflagged cases that are really negative",
           ("NPV", "negative predictive value|neg pred value")),
    Metric("fpr", "the share of the negative cases that are wrongly flagged; lower is better",
           ("false positive rate|fp rate|fall out|false alarm rate", "FPR"),
           higher_is_better=False),
    Metric("fnr", "the share of the positive cases that are missed; lower is better",
           ("false negative rate|fn rate|miss rate", "FNR"), higher_is_better=False),
    Metric("error_rate", "the share of all cases that the model gets wrong; lower is better",
           ("error rate|misclassification rate|classification error|misclassification error|"
            "oob prediction error",), higher_is_better=False),
    Metric("top5_accuracy",
           "how often the right class is among the model's five best answers, which is easier "
           "than being right", ("top-5 accuracy|top 5 acc|acc 5|top 5",)),
    Metric("hamming_loss", "the share of all yes-or-no label decisions that are wrong",
           ("Hamming loss",), higher_is_better=False),
    Metric("multilabel_accuracy",
           "either the share of cases with every label right, or the share of single decisions "
           "that are right, which rare labels make easy",
           ("multi-label accuracy|subset accuracy|exact match ratio",)),
)
VALIDATION = vocabulary("val valid validation dev eval evaluation cv oof oob")
TEST, TRAINING = vocabulary("test testing holdout"), vocabulary("train training trn tr")
_SPLIT_WORDS = {
    **dict.fromkeys(TRAINING, "training"),
    **dict.fromkeys(VALIDATION, "validation"),
    **dict.fromkeys(("cv", "cross", "oof", "oob"), "cross-validation"),
    **dict.fromkeys((*TEST, "predict"), "test"),
    **{word: split for split, names in translations.SPLITS.items() for word in names.split()},
}
_FILLERS = frozenset((
    "score", "scores", "avg", "average", "averaged", "mean", "overall", "total", "final", "best",
    "model", "classifier", "classification", "metric", "metrics", "value", "result", "results",
    "the", "of", "on", "for", "in", "is", "set", "data", "dataset", "validated", "percent", "pct",
    "binary", "multiclass", "categorical", "sparse", "ovr", "ovo", "per", "curve", "estimate",
    *translations.FILLERS.split(),
))
_JOINERS, _WEIGHTED = vocabulary(translations.JOINERS), vocabulary(translations.WEIGHTED)
# These turn a metric's name into the name of something else: its spread, a setting, a variant.
_OTHER_QUANTITIES = frozenset((
    "std", "stdev", "stddev", "stderr", "sd", "se", "sem", "deviation", "var", "variance", "ci",
    "interval", "lower", "upper", "min", "max", "threshold", "top", "at", "rank", "pvalue", "null",
    "diff", "difference", "delta", "gap", "drop", "gain", "improvement", "loss", "error", "time",
    "weight", "target", "goal", "required", "mixed", "samples", "beta", "split", "param", "nir",
    "balanced", "partial", "adjusted", "expected", "geometric", "normalized", "norm", "false",
))
# fmt: on

CATALOGUE = {metric.key: metric for metric in _METRICS}
LETTERS = {"p": "precision", "r": "recall", "f": "F-score"}  # as papers abbreviate them
AVERAGES = ("macro", "weighted", "micro")
SPLITS = ("training", "validation", "cross-validation", "test")  # the most trustworthy last
_LONGEST_NAME = 120
_LONGEST_ALIAS = 7  # words
# Too short or too common to mean a metric inside a longer name.
_ONLY_ALONE = frozenset(("pre", "rec", "sen", "spe", "spec", "ap", "kap", "roc", "top1", "top5"))
_BASELINE_WORDS = frozenset(
    ("majority", "frequent", "random", "guess", "chance", "zero", "r", "constant")
)
_MODEL = re.compile(
    r"(?i)model|baseline|classifier|forest|regression|boost|tree|bayes|neighbo|bert|net\b|ensemble|"
    r"logistic|dummy|\b(?:sv[mc]|k-?nn|[cr]nn|lstm|mlp|rf|lr|nb|xgb|l?gbm|lightgbm|gpt|ours)\b"
)
_AT_ONE = re.compile(r"(?i)(?<![a-z])([pr])(?:recision|ecall)? ?@ ?1(?!\d|\.\d)")
_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+|[^\W_]+")


def words(name: str) -> list[str]:
    """The lower-case words of a name in any style: "evalF1_macro" has eval, f1 and macro."""
    return [word.casefold() for word in _WORD.findall(_unaccented(name[:200]))]


def _unaccented(name: str) -> str:
    """Letter for letter, so that places in it are places in the composed name."""
    if name.isascii():
        return name
    letters = unicodedata.normalize("NFC", name)
    return "".join(unicodedata.normalize("NFD", c)[0] if c < "\u0250" else c for c in letters)


def _aliases() -> dict[str, tuple[Metric, str]]:
    found: dict[str, tuple[Metric, str]] = {}
    for metric in _METRICS:
        for spelling in metric.spellings:
            for alias in spelling.split("|"):
                found.setdefault("".join(words(alias)), (metric, spelling.split("|")[0]))
        for alias in filter(None, translations.METRICS.get(metric.key, "").split("|")):
            found["".join(words(alias))] = metric, metric.spellings[0].split("|")[0]
    return found


_ALIASES = _aliases()


def _family(keys: str, others: str) -> frozenset[str]:
    """The names of these metrics of the catalogue, and of others that a sweep may optimise."""
    ours = {alias for alias, (metric, _) in _ALIASES.items() if metric.key in keys.split()}
    return vocabulary(others) | (ours - _ONLY_ALONE)


# The likeliest objective first. A direction of None means "either way".
VAGUE = vocabulary("value result results metric outcome target y")
FAMILIES: list[tuple[Direction | None, frozenset[str]]] = [
    (None, vocabulary("objective fitness")),
    ("maximize", _family("accuracy balanced_accuracy top5_accuracy multilabel_accuracy",
        "acuracy accuarcy 准确率 正解率 정확도 "
        "bleu sacrebleu chrf rouge rougel rougelsum meteor cider bertscore comet map iou miou dice "
        "jaccard ndcg hit hits hitrate top1 top5 psnr ssim reward rewards rew return returns "
        "sharpe silhouette coherence faithfulness relevancy")),
    ("maximize", _family("f1 f2 auc pr_auc mcc kappa",
        "fbeta roc ap mrr r2 pearson spearman spearmanr corr correlation em exact nmi "
        "ari success win winrate gini profit concordance cindex elbo likelihood loglik explained")),
    ("minimize", _family("brier error_rate",
        "rmse mse mae mape smape rmsle msle mase nrmse rms error err errors wer cer eer ter fid "
        "lpips perplexity ppl ece crps regret aic bic rss sse deviance inertia bpc bpb drawdown "
        "misclassification ошибка")),
    ("minimize", _family("log_loss hamming_loss", "loss losses nll perdida verlust perte 损失")),
    ("maximize", _family("precision recall specificity npv",
        "score scores quality performance lb leaderboard coverage "
        "rsq rsquared")),  # R's tuners choose by the RMSE beside it
    (None, VAGUE),
    ("minimize", _family("fpr fnr", "fp fn fdr")),
    ("maximize", vocabulary("tp tn correct")),
]  # fmt: skip
ERRORS, LOSSES = 3, 4  # their places in that list


def metric_for(key: str) -> Metric:
    """The catalogue's entry for a score's key, with or without an average in front."""
    average, _, rest = key.partition("_")
    return CATALOGUE[rest if average in AVERAGES else key]


def default_term(key: str) -> str:
    """The term for a score that the user did not name: "macro F1 score" for "macro_f1"."""
    metric = metric_for(key)
    average = key.removesuffix(metric.key).replace("_", " ")
    return average + metric.spellings[0].split("|")[0]


def split_of(name: str) -> str | None:
    """Which part of the data a name or a heading speaks of, if it says."""
    said = words(name[:_LONGEST_NAME])
    named = [_SPLIT_WORDS[word] for word in said if word in _SPLIT_WORDS]
    # "CV-Train" is the training side of the folds.
    if "cross-validation" in named and ("cv", "train") not in pairwise(said):
        return "cross-validation"
    # "Evaluation on the training set" is about training data.
    return next((split for split in reversed(named) if split != "validation"), None) or (
        "validation" if named else None
    )


def without_qualifiers(name: str) -> list[str]:
    """The words of a name that are neither a split nor mere padding."""
    return [word for word in words(name) if word not in _FILLERS and word not in _SPLIT_WORDS]


def looks_like_model(name: str) -> bool:
    return _MODEL.search(name[:200].replace("_", " ")) is not None


def is_baseline(model: str) -> bool:
    """Whether a model's name says that it ignores its input."""
    said = set(words(model)) - {"classifier", "class", "baseline", "model", "most"}
    return "dummy" in said or (bool(said) and said <= _BASELINE_WORDS)


def mentions_metric(name: str) -> bool:
    """Whether any part of a name is a metric's, even if the whole names something else."""
    return _longest_alias(words(name)) is not None


def identify(name: str) -> MetricName | None:
    """The metric that a name stands for, if it names nothing else."""
    found = find_metric(name)
    return found if found and not found.subject else None


@lru_cache(maxsize=4096)
def find_metric(name: str) -> MetricName | None:
    """The metric in a name that may also name a class or a model."""
    if len(name) > _LONGEST_NAME:
        return None
    name = _AT_ONE.sub(lambda at: "precision" if at[1] in "Pp" else "recall", name)
    name = unicodedata.normalize("NFC", name)
    spans = list(_WORD.finditer(_unaccented(name)))
    parts = ["weighted" if (word := s[0].casefold()) in _WEIGHTED else word for s in spans]
    alias = _longest_alias(parts)
    if alias is None:
        return None
    start, end = alias
    squashed = "".join(parts[start:end])
    metric, term = _ALIASES[squashed]
    rest = [index for index in range(len(parts)) if not start <= index < end]
    average = next((parts[index] for index in rest if parts[index] in AVERAGES), None)
    # "Macro average precision" is a precision, and "average_precision_macro" is not.
    if squashed == "averageprecision" and start and parts[start - 1] in AVERAGES:
        metric, term = _ALIASES["precision"]
    if average and not metric.averaged:
        return None
    extra = [i for i in rest if parts[i] not in AVERAGES and without_qualifiers(parts[i])]
    extra = [i for i in extra if parts[i] not in _JOINERS or i == len(parts) - 1]
    negated = not metric.higher_is_better and start - 1 in extra and parts[start - 1] == "neg"
    extra = [i for i in extra if not (negated and i == start - 1)]
    echo = _ALIASES.get("".join(parts[index] for index in extra))
    if echo and echo[0] is metric:  # "Recall (sensitivity)" names one metric twice
        extra = []
        term = echo[1] if rest[-1] < start else term
    elif echo or (extra and (squashed in _ONLY_ALONE or "@" in name)):
        return None
    if any(parts[index] in _OTHER_QUANTITIES for index in extra):
        return None
    term = _as_hyphenated(metric, term, name)
    side = [index for index in extra if index < start] or extra
    return MetricName(
        key=f"{average}_{metric.key}" if average else metric.key,
        term=f"{average} {term}" if average else term,
        split=split_of(" ".join(parts[index] for index in rest)),
        subject=_subject(name, spans[side[0]].start(), spans[side[-1]].end()) if side else "",
        negated=negated,
    )


def _longest_alias(parts: list[str]) -> tuple[int, int] | None:
    runs = (
        (start, start + length)
        for length in range(min(len(parts), _LONGEST_ALIAS), 0, -1)
        for start in range(len(parts) - length + 1)
    )
    return next((run for run in runs if "".join(parts[run[0] : run[1]]) in _ALIASES), None)


def _as_hyphenated(metric: Metric, term: str, name: str) -> str:
    """The spelling "F1-score" rather than "F1 score", if that is how the user wrote it."""
    hyphenated = term.replace(" ", "-")
    typed = hyphenated in metric.spellings and hyphenated.casefold() in name.casefold()
    return hyphenated if typed else term


def _subject(name: str, start: int, end: int) -> str:
    subject = name[start:end]
    return subject + ")" * (subject.count("(") - subject.count(")"))
