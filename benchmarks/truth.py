"""Recompute what a narration says from its confusion matrix, and list what is false.

Each rule reads one sort of claim. A figure, class name, quantity word or comparison that no
rule has read is listed as unchecked, so a text cannot pass by being misunderstood.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from benchmarks.truth_figures import (
    GOOD,
    HIGH,
    NEAR,
    SMALL,
    THIN,
    Figures,
    amounts_to,
    rounds_to,
    wilson,
)

Match = re.Match[str]
Tests = Iterator[tuple[object, str]]  # Whether each part of a claim holds, and what to say if not.
Rule = Callable[[Match, Figures], Tests]
RULES: list[tuple[re.Pattern[str], Rule]] = []

# A quoted class becomes one private-use character, so its digits and words are never read.
FIRST = 0xF0000
Q = "[\U000f0000-\U000ffffd]"
QS = rf"{Q}(?:(?:,|,? and|,? or) {Q})*"
N = r"\d+(?:,\d{3})*"
P = r"(\d+(?:\.\d+)?)%"
AMOUNT = rf"{N}|all|both|none|neither|most|many|some|few"
QUANTITY = (
    "none|neither|no|all|both|only|every|each|any|most|mostly|many|few|fewer|some|several|half|"
    "always|never|nothing|everything|majority|minority|once|twice|double|zero|one|two|three|four|"
    "five|six|seven|eight|nine|ten|eleven|twelve|dozens?|hundreds?|thousands?|third|quarter|"
    "almost|nearly"
)
GAP = rf"(?:(?!(?:{QUANTITY})\b)[a-z'-]+ ){{0,7}}?"  # Words that hide no quantity.
ABOVE = r"above|beat(?:s|ing)?|exceeds?|improves? on|ahead of|tops|(?:better|higher|more) than"
BELOW = r"below|under|trails?|short of|(?:worse|lower|less) than"
LEVEL = (
    r"in line with|level with|on a par with|close (?:enough )?to|around|match(?:es)?|"
    r"is about(?! as| level)"
)
FINDS = r"(?:finds|catches|detects|identifies|spots|picks up)"
MISSES = r"(?:misses|overlooks|fails to (?:find|catch|detect))"
GUESS = r"(?:an? |the level of |answering at |picking at )?(?:random )?(?:guess\w*|chance|random)"
SHARE = (  # "only 3 of the 11 X cases (27%)", "both of its X predictions", "the only X case"
    rf"(?:(?P<only>only )?(?P<part>{AMOUNT})(?: of)?(?: the| its| those)?(?: (?P<whole>{N}))?"
    rf"|(?:the|its) only)(?: (?P<cls>{Q}))?(?: (?P<noun>case|prediction)s?|(?<=\d)(?![\d%]|[.,]\d))"
    rf"(?: of (?P<group>{QS})| in (?P<number>{N}) of the classes)?"
    r"(?: (?P<how>right|wrong|correctly|incorrectly|wrongly))?(?: \((?P<percent>[\d.]+)%\))?"
)
CLAIMLIKE = re.compile(
    rf'"[^"]*"|{Q}|(?<![a-z\d])\d+(?:[.,]\d+)*%?|\b(?:{QUANTITY}|{ABOVE}|{BELOW}|{LEVEL}|little|'
    r"luck|chance|guess\w*|worst|weakest|poorest|hardest|commonest|best|strongest)\b"
)
IDIOMS = (  # These use such words without saying anything about the matrix.
    r"no (?:practical )?use|no leakage|each (?:label|false alarm|miss)|labels match|"
    r"more than you can|wrong way a?round"
)


def rule(pattern: str) -> Callable[[Rule], Rule]:
    def add(check: Rule) -> Rule:
        RULES.append((re.compile(rf"(?<![\w.,])(?:{pattern})(?![a-z])"), check))
        return check

    return add


def named(text: str) -> list[int]:
    return [ord(mark) - FIRST for mark in re.findall(Q, text)]


def subject(m: Match) -> int:
    """The last class named, in the claim or before it: what "them" or "such cases" means."""
    return named(m.string[: m.end()])[-1]


def before(m: Match) -> str:
    """The claim's sentence, up to the claim."""
    return m.string[: m.start()].rpartition(". ")[2]


def percent(written: str, share: float) -> tuple[bool, str]:
    return rounds_to(written, share), f"it is {share:.3%}"


@rule(
    rf"(?P<verb>{FINDS}|{MISSES}|gets|labels|classifies|misclassifies|mislabels|"
    r"(?:right|correct|wrong|mistaken|wrong answer|false alarm) [io]n|"
    rf"(?:wrongly|mistakenly|incorrectly) flags) {SHARE}(?! as)"
)
def share(m: Match, f: Figures) -> Tests:
    verb = m["verb"]
    if m["noun"] == "prediction":
        hits, whole = f.hits[subject(m)], f.answers[subject(m)]
    elif m["group"] or m["number"]:
        group = named(m["group"]) if m["group"] else (f.present & (f.hits == 0)).nonzero()[0]
        hits, whole = f.hits[group].sum(), f.cases[group].sum()
        yield not m["number"] or amounts_to(m["number"], len(group)), f"it is {len(group)} classes"
    elif m["cls"] or re.match(f"{FINDS}|{MISSES}", verb) or before(m).endswith("where it "):
        hits, whole = f.hits[subject(m)], f.cases[subject(m)]
    else:
        hits, whole = f.right, f.total
    if re.search("flags|alarm", verb):
        yield subject(m) != f.positive, "an alarm on the positive class is a true one"
    failing = re.search(r"mis|overlook|fail|wrong|incorrect|alarm", f"{verb} {m['how']}")
    part = whole - hits if failing else hits
    size = m["whole"] or (str(whole) if m["part"] else "1")
    holds = amounts_to(m["part"] or "1", part, whole) and amounts_to(size, whole)
    yield holds, f"it is {part} of {whole}"
    yield not m["only"] or part < HIGH * whole, "that is too many for 'only'"
    if m["percent"]:
        yield percent(m["percent"], part / max(whole, 1))


@rule(rf"({N}) false alarms? (?:against|for|alongside) ({N}) true (?:ones?|alarms?)")
def alarms(m: Match, f: Figures) -> Tests:
    c = subject(m) if f.positive is None else f.positive
    false, true = f.answers[c] - f.hits[c], f.hits[c]
    yield amounts_to(m[1], false) and amounts_to(m[2], true), f"{false} false, {true} true"


@rule(rf"(balanced )?accuracy (?:of|is) {P}")
def accuracy(m: Match, f: Figures) -> Tests:
    if re.search("flip|invert|revers|swapping|opposite", before(m)):
        yield f.size == 2, "only two classes can be flipped"
        yield percent(m[2], 1 - (f.balanced if m[1] else f.accuracy))
    else:
        yield percent(m[2], f.balanced if m[1] else f.accuracy)


@rule(rf"macro (precision|recall|f1)(?: score)? (?:of|is) {P}")
def macro(m: Match, f: Figures) -> Tests:
    means = f.macro(m[1])
    yield any(rounds_to(m[2], mean) for mean in means), f"it is {means[0]:.3%}"


@rule(rf"the {P} {GAP}always answering {Q}|always answering {Q} {GAP}{P}")
def baseline(m: Match, f: Figures) -> Tests:
    yield f.cases[subject(m)] == f.cases.max(), "another constant answer scores more"
    yield percent(m[1] or m[2], f.cases[subject(m)] / f.total)


@rule(rf"the {P} {GAP}(?:chance|guess\w*|random(?: guess\w*)?)|chance level of {P}")
def chance(m: Match, f: Figures) -> Tests:
    yield percent(m[1] or m[2], f.chance)


@rule(
    rf"(balanced )?accuracy(?: of {P})? ({GAP}(?:{ABOVE}|{BELOW}|{LEVEL}|reach)) "
    rf"the (?:chance level of )?{P}(?=( {GAP}always)?)"
)
def comparison(m: Match, f: Figures) -> Tests:
    ours, link = f.balanced if m[1] else f.accuracy, m[3]
    theirs = f.baseline if m[5] else f.chance
    denied, why = bool(re.search(r"\bnot\b|n't", link)), f"it is {ours:.2%} against {theirs:.2%}"
    if "reliably" in link and re.search(ABOVE, link) and m[5]:
        yield f.clear_of_baseline() != denied, why
    elif re.search(LEVEL, link):
        low, high = wilson(f.right, f.total)
        yield (low <= theirs <= high if m[5] else f.like_guessing()) != denied, why
    else:
        # The figures as printed must bear the comparison out too: 62.6% does not beat 63%.
        for gap in (ours - theirs, float(m[2] or 100 * ours) - float(m[4])):
            sign = -1 if re.search(BELOW, link) else 1
            holds = gap > -1e-12 if link.endswith("reach") else sign * gap > 1e-12
            yield holds != denied, why


@rule(rf"(only )?({N}) ({Q} |such )?cases?(?=[a-z ,]* true (?:accuracy|recall))")
def sample_size(m: Match, f: Figures) -> Tests:
    if not re.search(r"(?:the|its|those|all) $", before(m)):  # Else it is the end of a share.
        cases = f.cases[subject(m)] if m[3] else f.total
        yield amounts_to(m[2], cases), f"there are {cases}"
        yield not m[1] or cases <= SMALL, "that is too many for 'only'"


@rule("test of that size")
def that_size(m: Match, f: Figures) -> Tests:
    size = re.findall(rf"({N}) (?:{Q} )?(?:case|prediction)", m.string[: m.start()])[-1]
    yield amounts_to(size, f.total), f"the size named last is {size}, the test's is {f.total}"


@rule(rf"true (accuracy|recall)(?: on {Q})? {GAP}(?:between|from) {P} (?:and|to) {P}")
def interval(m: Match, f: Figures) -> Tests:
    recall = m[1] == "recall"
    low, high = wilson(*(f.hits[subject(m)], f.cases[subject(m)]) if recall else (f.right, f.total))
    yield rounds_to(m[2], low) and rounds_to(m[3], high), f"it is {low:.2%} to {high:.2%}"


@rule(
    rf"commonest {GAP}(?:predicting (?P<said>{Q}) {GAP}{Q}|{Q} {GAP}{Q}),? {GAP}({N}) times?|"
    rf"{Q} (?:for|as) {Q} ({N}) times?, its commonest"
)
def commonest(m: Match, f: Figures) -> Tests:
    true, answered = named(m[0])[:: -1 if m["said"] else 1]
    times = f.counts[true, answered]
    yield amounts_to(m[2] or m[3], times), f"it happens {times} times"
    yield true != answered and times == f.top_mistake > 0, f"the top count is {f.top_mistake}"


@rule(rf"no (?:test )?(?:cases|examples) (?:of|for) (?:({QS})|({N}) of the ({N}) classes)")
def absent(m: Match, f: Figures) -> Tests:
    empty = (~f.present).sum()
    if m[1]:
        yield not f.present[named(m[1])].any(), "the test has such cases"
    else:
        yield amounts_to(m[2], empty) and amounts_to(m[3], f.size), f"{empty} of {f.size}"


@rule(
    r"(?:(?:badly|poorly|weak) on|struggles with) "
    rf"(?:({QS})|({N}) of the ({N}) (tested )?classes)"
)
def badly(m: Match, f: Figures) -> Tests:
    sure = (f.bad & f.ranked).nonzero()[0]  # Thinly tested classes may be counted or left out.
    if m[1]:
        yield f.bad[named(m[1])].all(), "it is right at least half of the time there"
        yield set(sure) <= set(named(m[1])), "it does badly on another class too"
    else:
        holds = len(sure) <= int(m[2].replace(",", "")) <= f.bad.sum()
        whole = int(f.present.sum()) if m[4] else f.size
        yield holds and amounts_to(m[3], whole), f"{len(sure)} of {whole}"


@rule(rf"(?:errors|mistakes|wrong) on (?:({QS})|(that class)|the weak classes)")
def advice(m: Match, f: Figures) -> Tests:
    earlier = m.string[: m.start()]
    if m[1] or m[2]:
        group = named(m[1]) if m[1] else [subject(m)]
        yield (f.score[group] < 1).all() and f.present[group].all(), "it makes no mistakes there"
        yield m[1] or not re.search(f"always answering {Q}(?!.*{Q})", earlier), "that is a baseline"
    else:
        yield f.bad.sum() > 1, f"it is weak on {f.bad.sum()} of the classes"


@rule(rf"({AMOUNT}) false alarms(?! (?:against|for|alongside) \d)")
def alarming(m: Match, f: Figures) -> Tests:
    c = subject(m) if f.positive is None else f.positive
    false = f.answers[c] - f.hits[c]
    holds = f.many_false_alarms(c) if m[1] == "many" else amounts_to(m[1], false, f.answers[c])
    yield holds, f"{false} of its {f.answers[c]} alarms are false"
    blamed = re.match(
        rf"\. [^.:]*?(?:predicts?|answers?|choose|towards) ({Q})", m.string[m.end() :]
    )
    yield not blamed or named(blamed[1]) == [c], "the answers blamed are not the positive class"


def verdict(pattern: str, holds: Callable[[Figures], object], why: str) -> None:
    rule(pattern)(lambda m, f: iter([(holds(f), why)]))


def of_class(pattern: str, holds: Callable[[Figures, int], object], why: str) -> None:
    rule(pattern)(lambda m, f: iter([(holds(f, subject(m)), why)]))


verdict(IDIOMS, lambda f: True, "")
verdict("every case one answer", lambda f: f.answers.max() == f.total, "they vary")
verdict("too few test cases", lambda f: f.total <= SMALL, "the test is not small")
verdict("one tested class", lambda f: f.present.sum() == 1, "the test has cases of other classes")
verdict(
    "too little (?:testing|evidence)",
    lambda f: f.total <= SMALL or f.cases.min() < THIN,  # One thin class may leave it unjudged.
    "every class is well tested",
)
verdict(
    r"(?:says|means|proves|tells you|counts for) little|poor guide|not much to go on|read much",
    lambda f: f.accuracy <= f.baseline + NEAR or not f.clear_of_baseline(),
    "it is well clear of a constant answer",
)
verdict(
    "luck|by chance alone|chance could explain",
    lambda f: f.accuracy > f.baseline and not f.clear_of_baseline(),
    "there is no lead that luck could explain",
)
verdict(
    rf"(?:worse than|below) {GUESS}|guessing would do better than",
    lambda f: f.balanced < f.chance,
    "it is not below chance",
)
verdict(
    rf"(?:as (?:well|good) as|on a par with|much like|apart from|at about) {GUESS}",
    Figures.like_guessing,
    "guessing would not score that",
)
verdict("close to perfect", lambda f: min(f.accuracy, f.balanced) >= HIGH, "they are not")
verdict(
    r"model (?:scores|does|performs|works|is doing) well(?! enough)",
    lambda f: min(f.accuracy, f.balanced) >= GOOD,
    "its accuracy or balanced accuracy is low",
)
verdict("scores poorly", lambda f: min(f.accuracy, f.score[f.present].mean()) < GOOD, "it does not")
verdict(
    "weak on some classes",
    Figures.weak_on_some,
    "it is weak on one class at most, or on every well-tested class",
)
verdict("uneven(?:ly)?|inconsistent|better on certain classes", Figures.uneven, "they score alike")
verdict(
    r"(?:its|makes|has|with|model's) (?:errors|mistakes)|room to improve|cases it gets wrong",
    lambda f: f.wrong,
    "it makes no mistakes",
)
of_class(
    rf"(?:weakest|worst|poorest|hardest|least well|least successful)(?: class)?,? {GAP}{Q}",
    Figures.weakest,
    "it is not the weakest class",
)
of_class(
    rf"{Q} for every case|every case as {Q}",
    lambda f, c: f.answers[c] == f.total,
    "it gives other answers",
)
of_class(rf"too few {Q} cases", lambda f, c: f.cases[c] < THIN, "it has enough of those")
of_class(
    rf"over-predicts {Q}",
    Figures.over_predicts,
    "it gives that answer little or no more often than it occurs",
)
of_class(
    rf"(?:too (?:quick|ready) to \w+|too heavily towards) {Q}|"
    rf"{Q} (?:more (?:readily )?than it should|too (?:freely|readily))",
    lambda f, c: f.answers[c] > f.cases[c],
    "it gives that answer no more often than it occurs",
)
of_class(
    r"(?:miss|missing|overlook|overlooking|lets|find|finding|catch|catching|detect|detection of|"
    rf"pick (?:up|out)) {Q} cases",
    lambda f, c: f.present[c] and f.recall[c] < HIGH,
    "it finds nearly all of them",
)
of_class(rf"more (?:{Q}|such) cases", lambda f, c: f.cases[c] <= SMALL, "it has plenty of those")


def false_claims(
    text: str, classes: Sequence[str], counts: Sequence[Sequence[int]], positive: str | None
) -> list[str]:
    """A short message for each claim in `text` that counts[true][predicted] does not bear out."""
    figures = Figures(counts, None if positive is None else list(classes).index(positive))
    marks = {f'"{name}"': chr(FIRST + index) for index, name in enumerate(classes)}
    names = {ord(mark): name for name, mark in marks.items()}
    quoted = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
    text = " ".join(re.sub(quoted, lambda m: marks[m[0]], text).lower().split())
    messages, read = [], set[int]()
    for pattern, check in RULES:
        for m in pattern.finditer(text):
            read.update(range(*m.span()))
            try:
                messages += [f"{m[0]}: {why}" for holds, why in check(m, figures) if not holds]
            except IndexError:  # "Them" or "that size", with nothing named before it.
                messages.append(f"{m[0]}: it refers to nothing")
    for m in CLAIMLIKE.finditer(text):
        if m.start() not in read:
            messages.append(f"unchecked: {m[0]} in '{text[max(m.start() - 25, 0) : m.end() + 25]}'")
    return [message.translate(names) for message in dict.fromkeys(messages)]
