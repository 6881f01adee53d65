# Model-written narrations in slot form, each with the table it was written for.
- scores: recall 68.0 moderate
  setting: {verdict: unclear, balance: imbalanced}
  text:
  - This model cannot be judged from the scores given here.
  - Its <recall> is <recall=>, so it catches most <pos> cases but misses some.
  - Ask for a full count of right and wrong answers in each class before you rely on it.
- scores: recall 73.0 moderate
  setting: {verdict: unclear, balance: imbalanced, classes: 2}
  text:
  - The quality of this model cannot be judged from what is reported.
  - A <recall> of <recall=> means that it finds most <pos> cases, but it says nothing about false alarms.
  - Check the results for each class before you rely on it.
- scores: accuracy 14.9 low
  setting: {verdict: unclear, balance: imbalanced, classes: 2}
  text:
  - This model cannot be judged from what is reported here.
  - Its <accuracy> is only <accuracy=>, so most of its answers are wrong.
  - Ask for a full count of right and wrong answers in each class before you rely on it.
- scores: specificity 99.7 high
  setting: {verdict: unclear, balance: balanced, classes: 2}
  text:
  - This model cannot be judged from the scores given here.
  - A <specificity> of <specificity=> means that it clears nearly all <neg> cases, but it says nothing about missed <pos> cases.
  - Check the results for each class before you rely on it.
- scores: specificity 82.0 high
  setting: {verdict: unclear, balance: imbalanced, classes: 2}
  text:
  - What is reported here is not enough to judge this model.
  - Its <specificity> is <specificity=>, so few <neg> cases are wrongly flagged.
  - Ask for a full count of right and wrong answers in each class before you rely on it.
- scores: recall 99.2 high
  setting: {verdict: unclear, balance: imbalanced, classes: 2}
  text:
  - This model cannot be judged from what is reported here.
  - A <recall> of <recall=> means that it finds nearly all <pos> cases, but it says nothing about false alarms.
  - Get a fuller set of results before you decide whether to use it.
- scores: specificity 83.7 high
  setting: {verdict: unclear, balance: balanced, classes: 2}
  text:
  - The quality of this model cannot be judged from what is reported.
  - A <specificity> of <specificity=> means that it clears most <neg> cases, but it says nothing about missed <pos> cases.
  - Get a fuller set of results before you decide whether to use it.
- scores: precision 95.0 high
  setting: {verdict: unclear, balance: balanced, classes: 2}
  text:
  - This model cannot be judged from the scores given here.
  - A <precision> of <precision=> means that nearly all of its alerts are right, but it says nothing about missed <pos> cases.
  - Ask for a full count of right and wrong answers in each class before you rely on it.
- scores: specificity 59.0 moderate
  setting: {verdict: unclear, balance: imbalanced, classes: 2}
  text:
  - This model cannot be judged from what is reported here.
  - The <specificity> is moderate at <specificity=>, so it wrongly flags many <neg> cases.
  - Check the results for each class before you rely on it.
- scores: recall 69.0 moderate
  setting: {verdict: unclear, balance: balanced, classes: 2}
  text:
  - What is reported here is not enough to judge this model.
  - The <recall> is moderate at <recall=>, so many <pos> cases slip past it.
  - Get a fuller set of results before you decide whether to use it.
- scores: accuracy 88.8 high
  setting: {verdict: unclear, balance: imbalanced}
  text:
  - This model cannot be judged from the scores given here.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - Check the results for each class before you rely on it.
- scores: precision 78.8 high
  setting: {verdict: unclear, balance: balanced, classes: 2}
  text:
  - The quality of this model cannot be judged from what is reported.
  - A <precision> of <precision=> means that most of its alerts are right, but it says nothing about missed <pos> cases.
  - Get a fuller set of results before you decide whether to use it.
- scores: specificity 95.7 high
  setting: {verdict: unclear, balance: imbalanced, classes: 2}
  text:
  - This model cannot be judged from what is reported here.
  - With a <specificity> of <specificity=>, it wrongly flags hardly any <neg> cases.
  - Ask for a full count of right and wrong answers in each class before you rely on it.
- scores: recall 98.1 high
  setting: {verdict: unclear, balance: unknown, classes: 2}
  text:
  - What is reported here is not enough to judge this model.
  - Its <recall> is <recall=>, so hardly any <pos> cases slip past it.
  - Ask for a full count of right and wrong answers in each class before you rely on it.
- scores: precision 90.0 high
  setting: {verdict: unclear, balance: unknown, classes: 2}
  text:
  - This model cannot be judged from what is reported here.
  - Its <precision> is <precision=>, so nearly all of what it flags is really <pos>.
  - Check the results for each class before you rely on it.
- scores: recall 81.8 high
  setting: {verdict: unclear, balance: imbalanced, classes: 4, averaged: true}
  text:
  - This model cannot be judged from the scores given here.
  - Its <recall> is <recall=>, so on average it finds most cases of a class.
  - Check the results for each class before you rely on it.
- scores: precision 72.6 moderate
  setting: {verdict: unclear, balance: imbalanced, classes: 3, averaged: true}
  text:
  - The quality of this model cannot be judged from what is reported.
  - Its <precision> is <precision=>, so on average when it names a class it is usually right.
  - Ask for a full count of right and wrong answers in each class before you rely on it.
- scores: specificity 98.4 high
  setting: {verdict: unclear, balance: imbalanced, classes: 40, averaged: true}
  text:
  - What is reported here is not enough to judge this model.
  - The <specificity> of <specificity=> says little, because it comes easily when averaged over classes.
  - Get a fuller set of results before you decide whether to use it.
- scores: specificity 99.8 high
  setting: {verdict: unclear, balance: balanced, classes: 3, averaged: true}
  text:
  - This model cannot be judged from what is reported here.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
  - Check the results for each class before you rely on it.
- scores: accuracy 96.0 high, recall 95.0 high
  setting: {verdict: unclear, balance: imbalanced, classes: 4, averaged: true}
  text:
  - This model cannot be judged from the scores given here.
  - With a <recall> of <recall=>, on average it finds nearly all cases of a class.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - Ask for a full count of right and wrong answers in each class before you rely on it.
