"""What a column's name says about it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from runtale.errors import InputError
from runtale.metrics import (
    ERRORS,
    FAMILIES,
    LOSSES,
    TEST,
    TRAINING,
    VAGUE,
    VALIDATION,
    Direction,
    vocabulary,
)
from runtale.quantities import FOOTPRINTS, MODIFIERS, SETTINGS, SPEEDS, STEPS, TIMES
from runtale.redaction import clean
from runtale.wording import named

SUMMARIES = vocabulary("mean avg average median macro best overall")
_QUALIFIERS = VALIDATION | TEST | TRAINING | SUMMARIES | {"final", "total"}
_LEADING_MODIFIERS = vocabulary("use lambda weight w alpha beta coef stop take")
_COUNTS = vocabulary("n num nb max min")
# What is known only once a run has ended.
_HINDSIGHT = vocabulary(
    "best last current actual stopped completed trained reached achieved converged diverged solved "
    "observed measured used taken elapsed done optimal"
)
_WORD = re.compile(r"[^\W_]+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_PART = re.compile(r"(?:^|_)(?:(?:fold|split|class|cv|seed|run|label)_?\d+|\d+_fold)(?:_|$)")


def key_of(name: str) -> str:
    """One spelling for "Start Time", "start_time" and "START-TIME"."""
    plain = unicodedata.normalize("NFKD", name[:300].casefold())
    plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    return "_".join(_WORD.findall(unicodedata.normalize("NFC", plain)))


@dataclass(frozen=True)
class Name:
    text: str

    @cached_property
    def key(self) -> str:
        return key_of(self.text)

    @cached_property
    def words(self) -> frozenset[str]:
        """Generous: "valAcc1", "val_acc1" and "VALACC1" all hold "val" and "acc"."""
        words = {*self.key.split("_"), *key_of(_CAMEL.sub(" ", self.text[:300])).split("_")}
        words |= {word.rstrip("0123456789") for word in words if len(word) > 2}
        for word in list(words):
            for qualifier in _QUALIFIERS:
                for rest in (word.removeprefix(qualifier), word.removesuffix(qualifier)):
                    if rest != word and len(rest) > 1 and _family({rest}) is not None:
                        words |= {qualifier, rest}
        if re.search(r"(^|_)(top_?\d+|r_2|r_squared|f_1|f_score|f_measure)(_|$)", self.key):
            words.add("top1" if "top" in self.key else "f1")
        if re.search(r"(^|[\W_])[pr]@\d", self.text[:300], re.IGNORECASE):
            words.add("precision")
        return frozenset(words - {""})

    @cached_property
    def metric_family(self) -> int | None:
        """Where its metric stands among likely objectives; None if it names no metric."""
        words = self.words
        if self._modifies_metric():
            return None
        if words & VAGUE and words - VAGUE - _QUALIFIERS - {"function"}:
            words -= VAGUE  # clip_value and target_update say nothing
        return _family(words)

    @property
    def is_metric(self) -> bool:
        return self.metric_family is not None

    @property
    def is_validation(self) -> bool:
        return self.is_metric and bool(self.words & VALIDATION) and not self.words & TEST

    @property
    def mentions_metric(self) -> bool:
        return _family(self.words - VAGUE) is not None

    def _modifies_metric(self) -> bool:
        """True of "loss_weight" and "lambda_loss", but not of "clip_score" or "f1_at_threshold"."""
        parts = key_of(_CAMEL.sub(" ", self.text[:300].partition("@")[0])).split("_")
        parts = parts[: parts.index("at")] if "at" in parts else parts
        if (
            re.match("min_(split|gain|impurity)", self.key)
            or parts[:1] == ["use"]
            or parts[-1:] == ["steps"]
        ):
            return True
        if self.words & SUMMARIES or not parts:
            return False
        if _family(parts[-1:]) is not None:
            return parts[0] in _LEADING_MODIFIERS
        return not MODIFIERS.isdisjoint(parts)

    @property
    def direction(self) -> Direction | None:
        words = self.words
        if words & SPEEDS or "per_sec" in self.key:
            return "maximize"
        if words & {"rank", "ranking"}:
            return "maximize" if "reciprocal" in words else "minimize"
        ways = [way for way, family in FAMILIES if way and words & family]
        if not ways:
            return "minimize" if words & (TIMES | FOOTPRINTS | STEPS) else None
        # In "accuracy_error" and "dice_loss", the loss is what is measured.
        lower = words & (FAMILIES[ERRORS][1] | FAMILIES[LOSSES][1]) or ways[0] == "minimize"
        negated = "neg" in words or ("negative" in words and "predictive" not in words)
        negated = negated or bool(
            re.search(r"(?i)(?<![a-z\d])(1 ?- ?|(1|one).?minus.?)[a-z]", self.text)
        )
        return "minimize" if bool(lower) != negated else "maximize"

    @property
    def is_resource(self) -> bool:
        """A time, a speed or a size: what a run used, not how well it did."""
        words = self.words
        if re.search(r"(^|_)(param|parameter)s?_count|per_sec|_(mb|gb|kb)$", self.key):
            return True
        if words & (MODIFIERS | {"max", "min", "mixed"}) and not words & (FOOTPRINTS | TIMES):
            return False
        limit = words & (MODIFIERS | {"steps", "step"}) or self.key.startswith("max_time")
        return bool(words & (TIMES | SPEEDS | FOOTPRINTS)) and not limit

    @property
    def is_setting(self) -> bool:
        symbol = re.fullmatch(r"[^\W\d_y]_?\d*", self.key)  # C, k, x1, λ
        return bool(self.words & SETTINGS or symbol)

    @property
    def may_be_setting(self) -> bool:
        """A size or a count: chosen in "window_size" and "n_iter", measured in "n_support"."""
        is_count = self.key.partition("_")[0] in _COUNTS
        return self.is_setting or is_count or bool(self.words & MODIFIERS)

    @property
    def is_hindsight(self) -> bool:
        if self.words & {"use", "load", "save", "restore", "keep", "drop", "for"}:
            return False
        if self.words & STEPS:
            return bool(self.words & (_HINDSIGHT | {"final", "stop", "run", "ran", "to", "global"}))
        return bool(self.words & (_HINDSIGHT - {"last", "used"}))

    @property
    def is_part(self) -> bool:
        """One fold's, class's or seed's share of a score."""
        return _PART.search(self.key) is not None


def _family(words: Iterable[str]) -> int | None:
    return next((i for i, (_, known) in enumerate(FAMILIES) if not known.isdisjoint(words)), None)


def find_column(wanted: object, short_names: dict[str, str]) -> str:
    """The column that a user means, by its name in the file or without its prefix."""
    name = clean(wanted).strip()
    if name in short_names:
        return name
    key = key_of(name)
    for matches in (
        [column for column, short in short_names.items() if short == name],
        [column for column in short_names if key and key_of(column) == key],
        [column for column, short in short_names.items() if key and key_of(short) == key],
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(f'"{name}" could be {named(matches)}. Give the full name.')
    close = get_close_matches(name[:100], [column[:100] for column in short_names], n=3)
    hint = f"Did you mean {named(close, last='or')}?" if close else ""
    raise InputError(
        f'There is no column "{name}". '
        + (hint or f"Choose among {named(filter(None, short_names), most=20)}.")
    )


_KINDS = re.compile(
    r"(?is)(?:(?P<setting>params?|parameters?|config|hparams?|hyper[_ ]?param(?:eter)?s?|hps?"
    r"|misc.vals)|(?P<metric>metrics?|summary(?:.metrics)?|results?|last.result)"
    r"|(?P<attribute>user.?attr(?:s|ibutes?))"
    r"|(?P<record>tags?(?=\.)|system.attrs|distributions|info(?=\.)))[_./: ]+(?=.)"
)
Prefixes = dict[
    str, tuple[str | None, str]
]  # column -> its prefix's kind, and the rest of its name


def find_prefixes(header: Iterable[str]) -> Prefixes:
    matches = filter(None, map(_KINDS.match, header))
    return {match.string: (match.lastgroup, match.string[match.end() :]) for match in matches}
