"""Every kind of fact, as the clause that a rule writes for it. The slots are the kind's own.

Whatever differs between two facts of one kind is in their slots. So any wording that was written
for a kind is true of each of its facts.
"""

import re

BLANK = re.compile(r"<[a-z_]+>")

# A plan opens with one of these. Each also has the headline that stands above it.
VERDICTS = {
    "contradictory": (
        "<model> cannot be judged, as its scores contradict one another",
        "These scores cannot all be true",
    ),
    "withheld": (
        "<model> cannot be judged until the rest of its results have been read",
        "No verdict yet: part of these results was not read",
    ),
    "unsettled": (
        "<model> cannot be judged from these scores",
        "These scores cannot settle how good this model is",
    ),
    "unproven": (
        "<model> has not been tested enough to be judged",
        "<lack> to judge this model",
    ),
    "untried": (
        "<model> has yet to be tested on new cases",
        "These are training scores, so they cannot judge this model",
    ),
    "collapsed": ("the training of <model> has failed", "This model's training collapsed"),
    "overtrained": ("<model> overfits as training goes on", "This model overfits"),
    "useless": ("<model> is of no use as it stands", "This model gives every case one answer"),
    "inverted": ("<model> does worse than guessing", "This model does worse than guessing"),
    "guessing": (
        "<model> does about as well as guessing",
        "This model does about as well as guessing",
    ),
    "no_gain": (
        "<model> has not shown that it beats a constant answer",
        "This model does no better than always giving the commonest answer",
    ),
    "mistuned": (
        "<model> is held back by its threshold",
        "This model ranks cases well, but needs another threshold",
    ),
    "short": ("<model> does not meet your requirement", "This model falls short of your goal"),
    "patchy": (
        "<model> cannot be relied on in one part of the data",
        "This model fails where <slice>",
    ),
    "blind": ("do not rely on <model> to find <cases>", "This model misses <amount> <cases>"),
    "partial": ("<model> lets <cases> slip through", "This model misses <amount> <cases>"),
    "overcalls": ("<model> predicts <class> too readily", "This model <fault>"),
    "uneven": (
        "<model> is uneven across the classes",
        "This model is weak on <classes>",
    ),
    "weak": ("<model> is too weak to rely on", "This model scores poorly"),
    "fair": ("<model> gives middling results", "This model's scores are middling"),
    "decent": ("<model> does reasonably well", "This model scores well, with room to improve"),
    "good": ("<model> does well", "This model scores well"),
    "suspect": (
        "<model> scores so well that the result needs checking",
        "This model's scores are close to perfect",
    ),
    "rated": ("by your own ratings, <model> is <level>", "By your ratings, this model is <level>"),
    "leader": ("<model> comes first of <models>", "<model> leads"),
    "tie": ("<model> comes first of <models>, without a clear lead", "No model clearly leads"),
}

EVIDENCE = {
    "scores": "it has <scores>",
    "gets_right": "it gets <right> right",
    "gets_wrong": "it gets <wrong> wrong",
    "finds_well": "it finds <found>",
    "finds_badly": "it finds <found>",
    "misses": "it misses <missed>",
    "calls_right": "it gets <calls> right",
    "calls_wrong": "it gets <calls> wrong",
    "false_alarms": "it raises <alarms> against <hits>",
    "flags_wrongly": "it wrongly flags <flagged>",
    "same_answer": "it answers <class> for <everything>",
    "weakest_class": "its weakest class is <class>, where it <result>",
    "failing_classes": "it does badly on <classes>",
    "confusion": "its commonest mistake is to take <class> for <other>, <times>",
    "macro_gap": "its <score> comes with <other>, which counts the classes equally",
    "near_chance": "its <score> is in line with the <chance> that guessing gets",
    "under_chance": "its <score> is below the <chance> that guessing gets",
    "flipped": "flipping its answers would give <scores>",
    "ranks_well": "its <score> shows that it ranks the cases well",
    "slice": "where <slice>, it <result>, against <elsewhere> elsewhere",
    "miscalibrated": "its probabilities are <off>, averaging <said> where the true rate is <rate>",
    "goal_unmet": "no threshold gives <goal>",
    # Accuracy
    "under_baseline": "its <score> is below the <baseline> of <constant>",
    "at_baseline": "its <score> says little, since <constant> scores <baseline>",
    "within_luck": "its <score> is within luck of the <baseline> of <constant>",
    "over_baseline": "its <score> beats the <baseline> of <constant>",
    "accuracy_hides": "its <score> does not show that weakness",
    "implied_rare": "its <score> says little, as the scores imply that <rare> are positive",
    "said_imbalanced": "its <score> says little, as the classes differ in size",
    "accuracy_alone": "its <score> could hide a class that it fails on",
    "dummy_unbeaten": "no model here beats the <score> of a dummy that ignores its input",
    # Trust
    "uncertain": "with <size>, its true <measure> could be anywhere <range>",
    "small_test": "the test holds <size>",
    "ample": "with <size>, its true <measure> probably lies <range>",
    "unknown": "the input does not show <gaps>",
    "one_sided": "its <score> is silent about <errors>",
    "micro": "its main scores are the same <value>, which points to one average over the classes",
    "hard_auc": "its <score> equals its balanced accuracy, so it <likely> from hard labels",
    "seen_data": "its <score> was measured on the data that it was trained on",
    "training_gap": "its <measure> is <trained> on the training data, against <held_out> beyond it",
    "untested_class": "the test holds no cases of <classes>",
    "clash": "<clash>",
    "read_so_far": "the part that was read gives <scores>",
    "unread": "part of the input was not read",
    "user_rating": "you rated its <score> as <rating>, which matches the usual scale",
    "rating_conflict": "you rated its <score> as <rating>, where the usual scale says <level>",
    # Several models
    "ahead": "it has <scores>, against <other> for <rival>",
    "gap_real": "the gap is too wide to be noise",
    "gap_paired": "the lead is real, as it fixes <fixed> of that model's errors and adds <broken>",
    "gap_noise": "a gap of that size could be noise",
    "gap_untested": "these scores cannot show whether the gap is noise",
    "two_recalls": "it finds <found>, against <other> for <rival>",
    # Training logs
    "stuck": "from <step> on, its scores are those of a constant answer",
    "frozen": "from <step> on, its <measure> stays at <value>, as a constant answer's would",
    "diverged": "its loss is NaN from <step> on",
    "peaked": "its <measure> peaks at <peak> and falls to <last>",
    "improving": "its <measure> was still improving at the end, <range>",
    "loss_rises": "its held-out loss rises after <step>, a sign of overfitting",
}

# A plan ends with one of these.
STEPS = {
    "check_copy": "check that the scores were copied correctly and come from one evaluation",
    "fix_input": "give the unread scores their usual names, and run it again",
    "check_swap": "check whether the labels were swapped",
    "check_training": "check that it was trained, and that the labels line up with the cases",
    "lower_threshold": "try a lower threshold or class weights",
    "weigh_alarms": "weigh what a false alarm costs, and try a stricter threshold",
    "weigh_misses": "weigh what a miss costs, and lower the threshold if that is too much",
    "move_threshold": "move the threshold to <threshold>, which would <gain>",
    "more_examples": "look at its errors on <classes>, and add training examples there",
    "inspect_slice": "find out what is different about those cases before using it there",
    "check_leak": "check for leakage, such as test cases that were also used in training",
    "test_more": "test it on more <cases> before relying on it",
    "test_held_out": "evaluate it on held-out data",
    "get_matrix": "get a confusion matrix or scores by class before deciding",
    "improve": "try better features, more data or another kind of model",
    "review_errors": "look through its errors to see whether you can afford them",
    "confirm": "confirm the result on fresh data from the setting where it will be used",
    "calibrate": "calibrate its probabilities before reading them as chances",
    "keep_peak": "use the checkpoint from <step>",
    "train_longer": "try training for longer",
    "retrain": "train it again with a lower learning rate",
    "regularise": "try stronger regularisation or more training data",
    "choose_by_cost": "choose between the leaders by cost or simplicity, or test on more cases",
    "redo_auc": "compute the AUC again from the probabilities",
}

CLAUSES = {kind: clause for kind, (clause, _) in VERDICTS.items()} | EVIDENCE | STEPS

# What may stand between two facts.
JOINS = (
    *(".", ":", ";", ", and", ", but", ", so", ", because", ", since", ", as", ", though"),
    *(", yet", ", while", ". Even so,", ". Still,", ". That said,"),
)


def marker(word: str) -> str:
    """The model's token for a kind of fact, or for a join."""
    return f"[{word}]"


_BLANKS = sorted({slot for clause in CLAUSES.values() for slot in BLANK.findall(clause)})
PLAN_TOKENS = (*map(marker, (*CLAUSES, *JOINS)), *_BLANKS)
