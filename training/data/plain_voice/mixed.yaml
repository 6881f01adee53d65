# Model-written narrations in slot form, each with the table it was written for.
- scores: recall 76.0 high, f2 55.0 low
  setting: {verdict: mixed, balance: imbalanced, classes: 2}
  text:
  - This model finds most <pos> cases, but its results are uneven overall.
  - Its <recall> is <recall=>, so it catches most of the cases that are really <pos>.
  - The <f2>, which counts misses more heavily than false alarms, is low at <f2=>.
  - Look at the cases it gets wrong before you rely on it.
- scores: accuracy 53.0 low, specificity 98.0 high
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model is uneven, clearing nearly all <neg> cases but getting about half of its answers wrong.
  - Its <accuracy> is only <accuracy=>, so about half of the cases end up under the wrong label.
  - With a <specificity> of <specificity=>, it wrongly flags hardly any <neg> cases.
  - Look at the cases it gets wrong before you rely on it.
- scores: accuracy 68.0 moderate, precision 73.0 moderate, recall 55.0 low
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model is usually right when it flags a case, but it misses many <pos> cases.
  - Its <recall> is only <recall=>, so about half of the <pos> cases slip past it.
  - With a <precision> of <precision=>, most of what it flags is really <pos>.
  - The <accuracy> is moderate at <accuracy=>, so it gets most cases right but makes many mistakes.
- scores: accuracy 52.0 low, precision 51.0 low, recall 93.0 high
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model catches nearly all <pos> cases, but it raises many false alarms.
  - Its <precision> is only <precision=>, so about half of what it flags is really <neg>.
  - With a <recall> of <recall=>, it lets hardly any <pos> cases through.
  - The <accuracy> is low at <accuracy=>, so about half of its answers are wrong.
  - Have a person check its alerts before anyone acts on them.
- scores: accuracy 61.6 low, precision 36.7 low, recall 69.8 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model finds most <pos> cases, at the price of many false alarms.
  - The <precision> is just <precision=>, so most of its alerts are really <neg> cases.
  - Its <recall> is <recall=>, so it catches most <pos> cases but misses some.
  - Do not lean on the <accuracy> of <accuracy=>, which is no better than always answering the commonest class.
- scores: accuracy 62.1 moderate, precision 55.6 low, recall 89.9 high
  setting: {verdict: mixed, balance: balanced}
  text:
  - This model catches most <pos> cases, but many of its alerts are false alarms.
  - With a <precision> of only <precision=>, about half of what it flags is really <neg>.
  - Its <recall> is high at <recall=>, so few <pos> cases slip past it.
  - An overall <accuracy> of <accuracy=> means that it gets many cases wrong.
- scores: precision 28.4 low, recall 91.7 high, auc 79.0 high
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model finds nearly all <pos> cases, but most of its alerts are false alarms.
  - Its <precision> is only <precision=>, so a flagged case is more likely to be <neg> than <pos>.
  - With a <recall> of <recall=>, it misses hardly any <pos> cases.
  - The <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
  - Have a person check its alerts before anyone acts on them.
- scores: precision 59.0 low, f1 71.7 moderate, auc 90.7 high
  setting: {verdict: mixed, balance: unknown, classes: 2}
  text:
  - This model is uneven, usually ranking cases in the right order but raising many false alarms.
  - Its <precision> is only <precision=>, so many of the cases it flags are really <neg>.
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones.
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
- scores: accuracy 39.4 low, precision 3.3 low, recall 74.2 high
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model finds most <pos> cases, but nearly all of its alerts are false alarms.
  - Its <precision> is just <precision=>, so hardly any of the cases it flags are really <pos>.
  - With a <recall> of <recall=>, it catches most of the cases that are really <pos>.
  - The <accuracy> is low at <accuracy=>, so most of its answers are wrong.
  - Do not act on its alerts without a second check.
- scores: accuracy 10.0 low, precision 3.0 low, recall 63.0 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model catches most <pos> cases, but hardly any of its alerts are right.
  - With a <precision> of only <precision=>, nearly all of what it flags is really <neg>.
  - Its <accuracy> is just <accuracy=>, so it gets nearly all cases wrong.
  - The <recall> is moderate at <recall=>, so many <pos> cases slip past it.
  - Do not act on its alerts without a second check.
- scores: accuracy 72.3 moderate, recall 58.7 low, f1 69.6 moderate
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model gets most cases right, but it misses many <pos> cases.
  - Its <recall> is only <recall=>, so it finds about half of the <pos> cases.
  - With a <accuracy> of <accuracy=>, most of its answers are right and some are wrong.
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
- scores: accuracy 19.6 low, precision 14.7 low, recall 93.0 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model catches nearly all <pos> cases, but few of its alerts are right.
  - The <precision> is just <precision=>, so most of what it flags is really <neg>.
  - Its <recall> is <recall=>, so hardly any <pos> cases go unnoticed.
  - With a <accuracy> of only <accuracy=>, it puts most cases under the wrong label.
  - Have a person check its alerts before anyone acts on them.
- scores: precision 22.0 low, specificity 60.0 moderate, auc 67.0 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2}
  text:
  - This model clears most <neg> cases, but most of its alerts are false alarms.
  - Its <precision> is only <precision=>, so few of the cases it flags are really <pos>.
  - With a <specificity> of <specificity=>, it wrongly flags many <neg> cases.
  - The <auc> is moderate at <auc=>, so it sometimes ranks cases in the wrong order.
- scores: accuracy 98.0 high, precision 85.0 high, recall 50.0 low
  setting: {verdict: mixed, balance: unknown, classes: 2}
  text:
  - This model is usually right when it flags a case, but it misses about half of the <pos> cases.
  - Its <recall> is only <recall=>, so many <pos> cases go unnoticed.
  - With a <precision> of <precision=>, few of its alerts are false alarms.
  - The <accuracy> of <accuracy=> means that nearly all answers are right, though the class balance is not known.
  - Do not assume that a case is <neg> just because it was not flagged.
- scores: precision 3.0 low, recall 95.0 high, f2 14.0 low
  setting: {verdict: mixed, balance: imbalanced, classes: 2}
  text:
  - This model finds nearly all <pos> cases, but hardly any of its alerts are right.
  - Its <precision> is just <precision=>, so nearly all of what it flags is really <neg>.
  - With a <recall> of <recall=>, it lets hardly any <pos> cases through.
  - The <f2>, which counts misses more heavily than false alarms, is low at <f2=>.
  - Do not act on its alerts without a second check.
- scores: accuracy 53.0 low, precision 31.3 low, recall 99.8 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model misses hardly any <pos> cases, at the price of many false alarms.
  - With a <precision> of only <precision=>, most of its alerts are really <neg> cases.
  - Its <recall> is <recall=>, so nearly all <pos> cases are caught.
  - The <accuracy> of <accuracy=> is no better than always answering the commonest class.
  - Have a person check its alerts before anyone acts on them.
- scores: precision 83.0 high, recall 22.5 low, f1 35.4 low
  setting: {verdict: mixed, balance: imbalanced, classes: 2}
  text:
  - This model is usually right when it flags a case, but it misses most <pos> cases.
  - Its <recall> is only <recall=>, so it finds few of the cases that are really <pos>.
  - With a <precision> of <precision=>, most of what it flags is really <pos>.
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - Do not assume that a case is <neg> just because it was not flagged.
- scores: accuracy 53.2 low, recall 99.4 high, f2 65.1 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model catches nearly all <pos> cases, but about half of its answers are wrong.
  - Its <accuracy> is only <accuracy=>, which is no better than always answering the commonest class.
  - With a <recall> of <recall=>, it misses hardly any <pos> cases.
  - The <f2>, which counts misses more heavily than false alarms, is moderate at <f2=>.
- scores: accuracy 70.0 moderate, precision 60.0 moderate, recall 10.0 low
  setting: {verdict: mixed, balance: unknown, classes: 2}
  text:
  - This model gets most cases right, but it finds hardly any <pos> cases.
  - Its <recall> is just <recall=>, so nearly all <pos> cases slip past it.
  - The <precision> is moderate at <precision=>, so many of its alerts are false alarms.
  - With a <accuracy> of <accuracy=>, most of its answers are right and some are wrong.
  - Do not assume that a case is <neg> just because it was not flagged.
- scores: accuracy 50.4 low, precision 49.9 low, recall 94.9 high, f1 65.4 moderate
  setting: {verdict: mixed, balance: balanced}
  text:
  - This model finds nearly all <pos> cases, but about half of its alerts are false alarms.
  - Its <precision> is only <precision=>, so about half of what it flags is really <neg>.
  - With a <recall> of <recall=>, it lets hardly any <pos> cases through.
  - The <accuracy> is low at <accuracy=>, so it gets about half of the cases wrong.
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
- scores: accuracy 83.1 high, precision 92.3 high, f2 32.2 low, auc 90.8 high
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model is nearly always right when it flags a case, but its results are uneven overall.
  - The <f2>, which counts misses more heavily than false alarms, is only <f2=>.
  - Its <precision> is <precision=>, so hardly any of its alerts are false alarms.
  - It gets most cases right (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
- scores: accuracy 91.8 low, precision 25.8 low, recall 93.3 high, f1 40.4 low
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model catches nearly all <pos> cases, but most of its alerts are false alarms.
  - It misses hardly any <pos> cases (<recall> <recall=>), but most of what it flags is really <neg> (<precision> <precision=>).
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - Do not lean on the <accuracy> of <accuracy=>, which is no better than always answering the commonest class.
  - Have a person check its alerts before anyone acts on them.
- scores: accuracy 75.0 high, precision 9.0 low, recall 91.0 high, f1 17.0 low
  setting: {verdict: mixed, balance: imbalanced, classes: 2}
  text:
  - This model finds nearly all <pos> cases, at the price of many false alarms.
  - Its <precision> is just <precision=>, so hardly any of the cases it flags are really <pos>.
  - With a <recall> of <recall=>, it misses hardly any <pos> cases.
  - The <f1> is low at <f1=>, so it does not keep both misses and false alarms down.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 71.7 low, specificity 73.9 moderate, f1 25.8 low, auc 68.5 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model clears most <neg> cases, but its results are uneven overall.
  - The <f1>, which weighs misses and false alarms equally, is only <f1=>.
  - Its <accuracy> of <accuracy=> is no better than always answering the commonest class.
  - With a <specificity> of <specificity=>, it wrongly flags some <neg> cases.
  - The <auc> is moderate at <auc=>, so it sometimes ranks cases in the wrong order.
- scores: accuracy 82.0 low, precision 58.0 low, recall 79.0 high, f1 67.0 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model finds most <pos> cases, but it raises many false alarms.
  - It misses few <pos> cases (<recall> <recall=>), but about half of what it flags is really <neg> (<precision> <precision=>).
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: precision 35.1 low, recall 12.2 low, specificity 94.8 high, auc 62.8 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2}
  text:
  - This model clears nearly all <neg> cases, but it misses most <pos> ones.
  - Its <recall> is just <recall=>, so it finds few of the cases that are really <pos>.
  - With a <precision> of only <precision=>, most of its alerts are false alarms.
  - The <specificity> is high at <specificity=>, so hardly any <neg> cases are wrongly flagged.
  - A <auc> of <auc=> means that it often ranks cases in the wrong order.
- scores: accuracy 44.4 low, f1 20.8 low, f2 38.8 low, auc 80.5 high
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model is uneven, usually ranking cases in the right order but getting many answers wrong.
  - Its <accuracy> is only <accuracy=>, so more than half of the cases end up under the wrong label.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones, so a different cut-off may help.
- scores: accuracy 33.0 low, precision 4.0 low, recall 90.0 high, f1 8.0 low
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model catches nearly all <pos> cases, but nearly all of its alerts are false alarms.
  - It lets hardly any <pos> cases through (<recall> <recall=>), but hardly any of its alerts are right (<precision> <precision=>).
  - Its <accuracy> is only <accuracy=>, so most of its answers are wrong.
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - Do not act on its alerts without a second check.
- scores: accuracy 63.6 moderate, precision 35.0 low, recall 82.7 high, f1 49.2 low
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model catches most <pos> cases, but most of its alerts are false alarms.
  - Its <precision> is only <precision=>, so a flagged case is more likely to be <neg> than <pos>.
  - With a <recall> of <recall=>, it lets few <pos> cases through.
  - The <f1> is low at <f1=>, so it does not keep both misses and false alarms down.
  - The <accuracy> is moderate at <accuracy=>, so it gets most cases right but makes many mistakes.
- scores: accuracy 79.2 low, specificity 80.0 high, f2 69.3 moderate, auc 86.4 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model clears most <neg> cases, but its overall result looks better than it is.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - Its <specificity> is <specificity=>, so few <neg> cases are wrongly flagged.
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones.
  - The <f2>, which counts misses more heavily than false alarms, is moderate at <f2=>.
- scores: accuracy 82.3 low, specificity 84.0 high, f1 10.8 low, auc 64.5 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model clears most <neg> cases, but its results are uneven overall.
  - The <f1> is just <f1=>, so it does not keep both misses and false alarms down.
  - Do not lean on the <accuracy> of <accuracy=>, which is no better than always answering the commonest class.
  - Its <specificity> is high at <specificity=>, so it wrongly flags few <neg> cases.
  - A <auc> of <auc=> means that it often ranks cases in the wrong order.
- scores: precision 74.2 high, recall 50.9 low, specificity 81.1 high, f2 54.3 low
  setting: {verdict: mixed, balance: unknown, classes: 2}
  text:
  - This model clears most <neg> cases, but it misses about half of the <pos> ones.
  - It finds about half of the <pos> cases (<recall> <recall=>), while it wrongly flags few <neg> cases (<specificity> <specificity=>).
  - Its <precision> is <precision=>, so most of what it flags is really <pos>.
  - The <f2>, which counts misses more heavily than false alarms, is low at <f2=>.
  - Do not assume that a case is <neg> just because it was not flagged.
- scores: accuracy 26.0 low, precision 22.0 low, recall 67.0 moderate, f1 33.0 low
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model finds most <pos> cases, but few of its alerts are right.
  - With a <precision> of only <precision=>, most of what it flags is really <neg>.
  - Its <accuracy> is just <accuracy=>, so it puts most cases under the wrong label.
  - The <recall> is moderate at <recall=>, so it catches most <pos> cases but misses some.
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
- scores: accuracy 10.1 low, precision 2.0 low, recall 68.5 moderate, f1 3.9 low
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model catches most <pos> cases, but nearly all of its alerts are false alarms.
  - It finds most <pos> cases (<recall> <recall=>), but hardly any of the cases it flags are really <pos> (<precision> <precision=>).
  - The <accuracy> is low at <accuracy=>, so most of its answers are wrong.
  - The <f1> is just <f1=>, so it does not keep both misses and false alarms down.
  - Do not act on its alerts without a second check.
- scores: accuracy 61.0 moderate, precision 87.0 high, recall 26.0 low, specificity 96.0 high
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model raises few false alarms, but it misses most <pos> cases.
  - Most <pos> cases slip past it (<recall> <recall=>), while it clears nearly all <neg> cases (<specificity> <specificity=>).
  - Its <precision> is high at <precision=>, so most of its alerts are right.
  - With a <accuracy> of <accuracy=>, it puts many cases under the wrong label.
  - Do not assume that a case is <neg> just because it was not flagged.
- scores: accuracy 86.6 moderate, precision 82.8 high, f1 45.3 low, f2 35.6 low, auc 88.6 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model is usually right when it flags a case, but its results are uneven overall.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - With a <precision> of <precision=>, few of its alerts are false alarms.
  - The <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
  - Its <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 59.0 moderate, precision 79.0 high, recall 11.0 low, specificity 98.0 high, f1 20.0 low
  setting: {verdict: mixed, balance: unknown, classes: 2}
  text:
  - This model clears nearly all <neg> cases, but it finds few <pos> ones.
  - It misses most <pos> cases (<recall> <recall=>), though most of what it flags is really <pos> (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so hardly any <neg> cases are wrongly flagged.
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - The <accuracy> is moderate at <accuracy=>, so many of its answers are wrong.
- scores: accuracy 16.0 low, precision 4.0 low, recall 99.0 high, specificity 13.0 low, f1 7.0 low
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model catches nearly all <pos> cases, but it wrongly flags most <neg> ones.
  - It misses hardly any <pos> cases (<recall> <recall=>), but it clears few <neg> cases (<specificity> <specificity=>).
  - Its <precision> is just <precision=>, so nearly all of its alerts are false alarms.
  - The <f1> is low at <f1=>, and most of its answers are wrong (<accuracy> <accuracy=>).
  - Do not act on its alerts without a second check.
- scores: accuracy 77.9 high, precision 24.8 low, recall 24.2 low, f1 24.5 low, auc 62.1 moderate
  setting: {verdict: mixed, balance: unknown, classes: 2}
  text:
  - This model gets most cases right, but it misses most of the <pos> ones.
  - It finds few <pos> cases (<recall> <recall=>), and most of its alerts are false alarms (<precision> <precision=>).
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - Most of its answers are right (<accuracy> <accuracy=>), but it often ranks cases in the wrong order (<auc> <auc=>).
  - Do not assume that a case is <neg> just because it was not flagged.
- scores: recall 85.1 high, specificity 71.1 moderate, f1 48.8 low, f2 65.6 moderate, auc 87.1 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2}
  text:
  - This model finds most <pos> cases, but it raises some false alarms along the way.
  - It misses few <pos> cases (<recall> <recall=>), but it wrongly flags some <neg> cases (<specificity> <specificity=>).
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - The <f2>, which counts misses more heavily, is moderate at <f2=>.
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones.
- scores: accuracy 79.7 low, precision 61.4 moderate, recall 15.3 low, f2 18.0 low, auc 74.1 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model is usually right when it flags a case, but it finds few <pos> cases.
  - Most <pos> cases slip past it (<recall> <recall=>), and many of its alerts are false alarms (<precision> <precision=>).
  - The <f2>, which counts misses more heavily than false alarms, is only <f2=>.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones, so a different cut-off may help.
- scores: accuracy 86.2 high, precision 49.6 low, recall 95.0 high, specificity 84.9 high, f1 65.2 moderate
  setting: {verdict: mixed, balance: imbalanced}
  text:
  - This model catches nearly all <pos> cases, but about half of its alerts are false alarms.
  - Its <precision> is only <precision=>, so about half of the cases it flags are really <neg>.
  - It misses hardly any <pos> cases (<recall> <recall=>) and clears most <neg> cases (<specificity> <specificity=>).
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - Its <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 71.8 moderate, precision 55.6 low, recall 99.9 high, specificity 56.4 low, f1 71.5 moderate
  setting: {verdict: mixed, balance: unknown, classes: 2}
  text:
  - This model misses hardly any <pos> cases, but it raises many false alarms.
  - It finds nearly all <pos> cases (<recall> <recall=>), but it wrongly flags about half of the <neg> cases (<specificity> <specificity=>).
  - With a <precision> of only <precision=>, about half of its alerts are right.
  - The <f1> is moderate at <f1=>, and most of its answers are right (<accuracy> <accuracy=>).
  - Have a person check its alerts before anyone acts on them.
- scores: accuracy 69.4 moderate, precision 62.5 moderate, specificity 38.1 low, f1 76.8 high, auc 94.9 high
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model usually ranks cases in the right order, but it wrongly flags most <neg> cases.
  - It clears less than half of the <neg> cases (<specificity> <specificity=>), and many of its alerts are false alarms (<precision> <precision=>).
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones, so a different cut-off may help.
  - The <f1>, which weighs misses and false alarms equally, is high at <f1=>.
  - Its <accuracy> is <accuracy=>, so most of its answers are right and some are wrong.
- scores: accuracy 85.1 low, precision 59.4 moderate, recall 43.2 low, specificity 93.8 high, f1 50.0 low
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model clears nearly all <neg> cases, but it misses more than half of the <pos> ones.
  - It finds less than half of the <pos> cases (<recall> <recall=>), while it wrongly flags hardly any <neg> cases (<specificity> <specificity=>).
  - The <precision> is moderate at <precision=>, so many of its alerts are false alarms.
  - The <f1> is low at <f1=>, so it does not keep both misses and false alarms down.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 64.0 moderate, precision 72.0 moderate, recall 27.0 low, specificity 92.0 high, f1 39.0 low
  setting: {verdict: mixed, balance: unknown, classes: 2}
  text:
  - This model wrongly flags hardly any <neg> cases, but it misses most <pos> ones.
  - Its <recall> is only <recall=>, so most <pos> cases go unnoticed.
  - It clears nearly all <neg> cases (<specificity> <specificity=>), and most of its alerts are right (<precision> <precision=>).
  - The <f1> is low at <f1=>, and many of its answers are wrong (<accuracy> <accuracy=>).
  - Do not assume that a case is <neg> just because it was not flagged.
- scores: accuracy 75.9 high, precision 95.7 high, recall 56.0 low, specificity 97.3 high, f1 70.6 moderate
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model raises hardly any false alarms, but it misses many <pos> cases.
  - It finds about half of the <pos> cases (<recall> <recall=>), though nearly all of its alerts are right (<precision> <precision=>).
  - With a <specificity> of <specificity=>, it clears nearly all <neg> cases.
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - Its <accuracy> is <accuracy=>, so it gets most cases right, though the class balance is not known.
- scores: accuracy 59.0 moderate, precision 76.4 high, recall 30.6 low, specificity 89.8 high, f1 43.7 low
  setting: {verdict: mixed, balance: balanced, classes: 2}
  text:
  - This model clears most <neg> cases, but most <pos> cases slip past it.
  - It misses most <pos> cases (<recall> <recall=>), though most of what it flags is really <pos> (<precision> <precision=>).
  - Its <specificity> is high at <specificity=>, so few <neg> cases are wrongly flagged.
  - The <f1> is low at <f1=>, and many of its answers are wrong (<accuracy> <accuracy=>).
  - Look at the cases it gets wrong before you rely on it.
- scores: accuracy 89.4 high, precision 48.0 low, recall 41.0 low, specificity 94.9 high, f1 44.2 low
  setting: {verdict: mixed, balance: unknown, classes: 2}
  text:
  - This model clears nearly all <neg> cases, but it finds less than half of the <pos> ones.
  - It misses many <pos> cases (<recall> <recall=>), and about half of its alerts are false alarms (<precision> <precision=>).
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - With a <specificity> of <specificity=>, it wrongly flags hardly any <neg> cases.
  - The <accuracy> of <accuracy=> means that most answers are right, though the class balance is not known.
- scores: accuracy 71.3 moderate, recall 99.2 high, specificity 43.2 low, f1 77.7 high, f2 89.3 high
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model finds nearly all <pos> cases, but it wrongly flags more than half of the <neg> ones.
  - Its <specificity> is only <specificity=>, so many <neg> cases set off a false alarm.
  - With a <recall> of <recall=>, it lets hardly any <pos> cases through.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both high.
  - The <accuracy> is moderate at <accuracy=>, so most of its answers are right and some are wrong.
- scores: accuracy 67.0 moderate, precision 98.9 high, recall 33.1 low, f1 49.6 low, auc 94.4 high
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model is nearly always right when it flags a case, but it misses most <pos> cases.
  - Most <pos> cases slip past it (<recall> <recall=>), though hardly any of its alerts are false alarms (<precision> <precision=>).
  - The <f1> is low at <f1=>, and many of its answers are wrong (<accuracy> <accuracy=>).
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones, so a different cut-off may help.
- scores: accuracy 52.9 low, precision 43.6 low, recall 88.7 high, f1 58.5 low, auc 69.6 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model catches most <pos> cases, at the price of many false alarms.
  - It misses few <pos> cases (<recall> <recall=>), but more than half of what it flags is really <neg> (<precision> <precision=>).
  - Its <accuracy> is only <accuracy=>, which is no better than always answering the commonest class.
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - The <auc> is moderate at <auc=>, so it sometimes ranks cases in the wrong order.
- scores: precision 89.9 high, recall 47.1 low, specificity 99.8 high, f2 52.0 low, auc 97.8 high
  setting: {verdict: mixed, balance: imbalanced}
  text:
  - This model raises few false alarms, but it misses about half of the <pos> cases.
  - It finds about half of the <pos> cases (<recall> <recall=>), while it clears nearly all <neg> cases (<specificity> <specificity=>).
  - Its <precision> is high at <precision=>, so most of what it flags is really <pos>.
  - The <f2>, which counts misses more heavily than false alarms, is low at <f2=>.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
- scores: accuracy 78.9 high, precision 70.7 moderate, recall 99.9 high, specificity 57.3 low, f1 82.8 high
  setting: {verdict: mixed, balance: balanced}
  text:
  - This model catches nearly all <pos> cases, but it wrongly flags many <neg> ones.
  - Its <specificity> is only <specificity=>, so about half of the <neg> cases set off a false alarm.
  - It misses hardly any <pos> cases (<recall> <recall=>), and most of its alerts are right (<precision> <precision=>).
  - The <f1> is high at <f1=>, and most of its answers are right (<accuracy> <accuracy=>).
  - Have a person check its alerts before anyone acts on them.
- scores: accuracy 71.6 moderate, precision 48.0 low, recall 94.6 high, f1 63.7 moderate, auc 91.6 high
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model finds nearly all <pos> cases, but it raises many false alarms.
  - It lets hardly any <pos> cases through (<recall> <recall=>), but about half of what it flags is really <neg> (<precision> <precision=>).
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - It gets most cases right (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Have a person check its alerts before anyone acts on them.
- scores: accuracy 79.6 high, precision 80.6 high, recall 21.9 low, specificity 98.3 high, f1 34.5 low
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model raises few false alarms, but it finds few of the <pos> cases.
  - It misses most <pos> cases (<recall> <recall=>), while it wrongly flags hardly any <neg> cases (<specificity> <specificity=>).
  - With a <precision> of <precision=>, most of its alerts are right.
  - The <f1> is only <f1=>, even though most of its answers are right (<accuracy> <accuracy=>).
  - Do not assume that a case is <neg> just because it was not flagged.
- scores: accuracy 56.9 low, precision 18.7 low, recall 57.3 low, f1 28.2 low, auc 60.0 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model misses many <pos> cases, and most of its alerts are false alarms.
  - It finds about half of the <pos> cases (<recall> <recall=>), and few of its alerts are right (<precision> <precision=>).
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - The <accuracy> of <accuracy=> is no better than always answering the commonest class.
  - A <auc> of <auc=> means that it often ranks cases in the wrong order.
- scores: accuracy 83.5 high, precision 10.9 low, recall 62.8 moderate, specificity 84.1 high, f1 18.6 low, auc 82.6 high
  setting: {verdict: mixed, balance: imbalanced}
  text:
  - This model clears most <neg> cases, but few of its alerts are right.
  - Its <precision> is just <precision=>, so most of what it flags is really <neg>.
  - It misses many <pos> cases (<recall> <recall=>), while it wrongly flags few <neg> cases (<specificity> <specificity=>).
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 86.2 low, precision 55.2 low, recall 87.0 high, specificity 86.1 high, f1 67.5 moderate, f2 78.0 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model finds most <pos> cases, but about half of its alerts are false alarms.
  - With a <precision> of only <precision=>, many of the cases it flags are really <neg>.
  - It misses few <pos> cases (<recall> <recall=>) and clears most <neg> cases (<specificity> <specificity=>).
  - The <f1> is moderate at <f1=>, while the <f2>, which counts misses more heavily, is high at <f2=>.
  - Its <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 66.0 moderate, precision 59.0 moderate, recall 94.0 high, specificity 40.0 low, f1 73.0 moderate, auc 82.0 high
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model catches nearly all <pos> cases, but it wrongly flags most <neg> ones.
  - It misses hardly any <pos> cases (<recall> <recall=>), but most <neg> cases set off a false alarm (<specificity> <specificity=>).
  - The <precision> is moderate at <precision=>, so many of the cases it flags are really <neg>.
  - The <f1> is moderate at <f1=>, and many of its answers are wrong (<accuracy> <accuracy=>).
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones, so a different cut-off may help.
- scores: accuracy 78.8 high, precision 56.6 low, recall 74.6 high, specificity 80.3 high, f1 64.4 moderate, f2 70.2 moderate
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model gets most cases right, but many of its alerts are false alarms.
  - Its <precision> is only <precision=>, so about half of what it flags is really <neg>.
  - It finds most <pos> cases (<recall> <recall=>) and clears most <neg> cases (<specificity> <specificity=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both moderate.
  - The <accuracy> of <accuracy=> means that most answers are right, though the class balance is not known.
- scores: accuracy 78.4 high, precision 99.9 high, recall 55.9 low, specificity 99.9 high, f1 71.7 moderate, f2 61.3 moderate
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model raises hardly any false alarms, but it misses about half of the <pos> cases.
  - Its <recall> is only <recall=>, so many <pos> cases slip past it.
  - Nearly all of its alerts are right (<precision> <precision=>), and it clears nearly all <neg> cases (<specificity> <specificity=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both moderate.
  - With a <accuracy> of <accuracy=>, it puts most cases under the right label.
- scores: accuracy 52.9 low, precision 72.0 moderate, specificity 94.8 high, f1 21.6 low, f2 15.2 low, auc 63.5 moderate
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model clears nearly all <neg> cases, but its results are uneven overall.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - About half of its answers are wrong (<accuracy> <accuracy=>), and it often ranks cases in the wrong order (<auc> <auc=>).
  - It wrongly flags hardly any <neg> cases (<specificity> <specificity=>), and most of its alerts are right (<precision> <precision=>).
  - Look at the cases it gets wrong before you rely on it.
- scores: accuracy 59.0 low, precision 58.0 low, recall 84.0 high, specificity 31.0 low, f1 69.0 moderate, auc 64.0 moderate
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model finds most <pos> cases, but it wrongly flags most <neg> ones.
  - It misses few <pos> cases (<recall> <recall=>), but most <neg> cases set off a false alarm (<specificity> <specificity=>).
  - With a <precision> of only <precision=>, about half of what it flags is really <neg>.
  - Many of its answers are wrong (<accuracy> <accuracy=>), and it often ranks cases in the wrong order (<auc> <auc=>).
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
- scores: accuracy 60.0 low, precision 92.0 high, recall 20.0 low, specificity 98.0 high, f2 23.0 low, auc 82.0 high
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model raises hardly any false alarms, but it misses most <pos> cases.
  - It finds few <pos> cases (<recall> <recall=>), though nearly all of its alerts are right (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so it clears nearly all <neg> cases.
  - The <f2>, which counts misses more heavily than false alarms, is low at <f2=>.
  - Many of its answers are wrong (<accuracy> <accuracy=>), though it usually ranks <pos> cases above <neg> ones (<auc> <auc=>).
- scores: precision 50.5 low, recall 93.5 high, specificity 48.7 low, f1 65.6 moderate, f2 79.9 high, auc 85.3 high
  setting: {verdict: mixed, balance: unknown, classes: 2}
  text:
  - This model misses hardly any <pos> cases, but about half of its alerts are false alarms.
  - It finds nearly all <pos> cases (<recall> <recall=>), but it wrongly flags about half of the <neg> cases (<specificity> <specificity=>).
  - Its <precision> is low at <precision=>, so about half of what it flags is really <neg>.
  - The <f1> is moderate at <f1=>, while the <f2>, which counts misses more heavily, is high at <f2=>.
  - The <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
- scores: accuracy 58.2 low, precision 27.9 low, recall 66.7 moderate, specificity 56.1 low, f1 39.3 low, auc 66.0 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model finds most <pos> cases, but most of its alerts are false alarms.
  - It misses some <pos> cases (<recall> <recall=>), and most of what it flags is really <neg> (<precision> <precision=>).
  - With a <specificity> of only <specificity=>, it wrongly flags about half of the <neg> cases.
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - Its <accuracy> of <accuracy=> is no better than always answering the commonest class.
  - The <auc> is moderate at <auc=>, so it often ranks cases in the wrong order.
- scores: accuracy 75.1 low, precision 27.2 low, specificity 82.9 high, f1 30.2 low, f2 32.3 low, auc 64.7 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model clears most <neg> cases, but most of its alerts are false alarms.
  - It wrongly flags few <neg> cases (<specificity> <specificity=>), yet most of what it flags is really <neg> (<precision> <precision=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - Do not lean on the <accuracy> of <accuracy=>, which is no better than always answering the commonest class.
  - A <auc> of <auc=> means that it often ranks cases in the wrong order.
- scores: accuracy 60.0 moderate, precision 6.4 low, recall 81.7 high, specificity 59.3 moderate, f1 11.9 low, auc 79.0 high
  setting: {verdict: mixed, balance: imbalanced}
  text:
  - This model catches most <pos> cases, but hardly any of its alerts are right.
  - Its <precision> is just <precision=>, so nearly all of what it flags is really <neg>.
  - It misses few <pos> cases (<recall> <recall=>), but it wrongly flags many <neg> cases (<specificity> <specificity=>).
  - The <f1> is low at <f1=>, so it does not keep both misses and false alarms down.
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 85.9 high, precision 26.6 low, specificity 90.7 high, f1 30.4 low, f2 33.1 low, auc 74.9 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2}
  text:
  - This model clears nearly all <neg> cases, but most of its alerts are false alarms.
  - It wrongly flags hardly any <neg> cases (<specificity> <specificity=>), yet most of what it flags is really <neg> (<precision> <precision=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - The <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
  - Its <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 59.9 moderate, precision 54.8 low, recall 98.6 high, specificity 23.7 low, f1 70.4 moderate, auc 85.2 high
  setting: {verdict: mixed, balance: balanced}
  text:
  - This model finds nearly all <pos> cases, but it clears few <neg> ones.
  - Its <specificity> is only <specificity=>, so most <neg> cases are wrongly flagged.
  - It misses hardly any <pos> cases (<recall> <recall=>), but about half of its alerts are false alarms (<precision> <precision=>).
  - The <f1> is moderate at <f1=>, and many of its answers are wrong (<accuracy> <accuracy=>).
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones, so a different cut-off may help.
- scores: accuracy 79.0 high, precision 24.9 low, recall 76.9 high, specificity 79.2 high, f1 37.6 low, f2 54.2 low, auc 86.3 high
  setting: {verdict: mixed, balance: imbalanced}
  text:
  - This model catches most <pos> cases, but it raises many false alarms.
  - Its <precision> is only <precision=>, so few of the cases it flags are really <pos>.
  - It finds most <pos> cases (<recall> <recall=>) and clears most <neg> cases (<specificity> <specificity=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - A <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 55.6 low, precision 83.4 high, recall 11.7 low, specificity 97.8 high, f1 20.5 low, f2 14.1 low, auc 71.8 moderate
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model is usually right when it flags a case, but most <pos> cases slip past it.
  - Its <recall> is just <recall=>, so it finds few of the cases that are really <pos>.
  - Most of its alerts are right (<precision> <precision=>), and it clears nearly all <neg> cases (<specificity> <specificity=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - About half of its answers are wrong (<accuracy> <accuracy=>), though it usually ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Do not assume that a case is <neg> just because it was not flagged.
- scores: accuracy 84.0 low, precision 37.0 low, recall 77.0 high, specificity 85.0 high, f1 50.0 low, f2 63.0 moderate, auc 89.0 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model finds most <pos> cases, at the price of many false alarms.
  - The <precision> is just <precision=>, so most of its alerts are really <neg> cases.
  - It misses few <pos> cases (<recall> <recall=>) and wrongly flags few <neg> cases (<specificity> <specificity=>).
  - The <f1> is low at <f1=>, while the <f2>, which counts misses more heavily, is moderate at <f2=>.
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones.
  - Do not lean on the <accuracy> of <accuracy=>, which is no better than always answering the commonest class.
- scores: accuracy 72.0 moderate, precision 65.3 moderate, recall 94.8 high, specificity 48.8 low, f1 77.4 high, f2 87.0 high, auc 87.1 high
  setting: {verdict: mixed, balance: balanced, classes: 2}
  text:
  - This model catches nearly all <pos> cases, but it wrongly flags about half of the <neg> ones.
  - Its <specificity> is only <specificity=>, so many <neg> cases set off a false alarm.
  - It misses hardly any <pos> cases (<recall> <recall=>), but many of its alerts are false alarms (<precision> <precision=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both high.
  - It gets most cases right (<accuracy> <accuracy=>) and usually ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Have a person check its alerts before anyone acts on them.
- scores: accuracy 64.4 moderate, precision 98.1 high, recall 30.3 low, specificity 99.4 high, f1 46.3 low, f2 35.1 low, auc 92.1 high
  setting: {verdict: mixed, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model is nearly always right when it flags a case, but most <pos> cases go unnoticed.
  - With a <recall> of only <recall=>, it lets most <pos> cases through.
  - Hardly any of its alerts are false alarms (<precision> <precision=>), and it clears nearly all <neg> cases (<specificity> <specificity=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - Many of its answers are wrong (<accuracy> <accuracy=>), though it nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
- scores: accuracy 52.2 low, precision 16.0 low, recall 99.7 high, specificity 47.4 low, f1 27.5 low, f2 48.6 low, auc 97.0 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model misses hardly any <pos> cases, but most of its alerts are false alarms.
  - It finds nearly all <pos> cases (<recall> <recall=>), but few of the cases it flags are really <pos> (<precision> <precision=>).
  - Its <specificity> is low at <specificity=>, so about half of the <neg> cases are wrongly flagged.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - The <accuracy> of <accuracy=> is no better than always answering the commonest class.
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones, so a different cut-off may help.
- scores: accuracy 66.9 moderate, precision 42.8 low, recall 94.8 high, specificity 57.5 low, f1 59.0 low, f2 76.2 high, auc 90.0 high
  setting: {verdict: mixed, balance: unknown}
  text:
  - This model catches nearly all <pos> cases, at the price of many false alarms.
  - More than half of its alerts are false alarms (<precision> <precision=>), and it wrongly flags many <neg> cases (<specificity> <specificity=>).
  - Its <recall> is high at <recall=>, so hardly any <pos> cases slip past it.
  - The <f1> is low at <f1=>, while the <f2>, which counts misses more heavily, is high at <f2=>.
  - Many of its answers are wrong (<accuracy> <accuracy=>), though it nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
- scores: accuracy 97.2 moderate, precision 73.5 moderate, recall 37.1 low, specificity 99.5 high, f1 49.3 low, f2 41.2 low, auc 94.4 high
  setting: {verdict: mixed, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model clears nearly all <neg> cases, but it misses most <pos> ones.
  - Most <pos> cases slip past it (<recall> <recall=>), though most of its alerts are right (<precision> <precision=>).
  - With a <specificity> of <specificity=>, it wrongly flags hardly any <neg> cases.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
- scores: accuracy 75.2 high, auc 89.2 high
  setting: {verdict: mixed, balance: unknown, classes: 3, averaged: true}
  text:
  - This model is uneven, getting most cases right overall but failing on at least one class.
  - Its <accuracy> is <accuracy=>, so most cases end up under the right label.
  - A <auc> of <auc=> means that on average it usually ranks a class's own cases above the rest.
  - Check the results for each class before you rely on it.
- scores: accuracy 54.0 low, precision 46.0 low, auc 64.0 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 3, averaged: true, beats_baseline: false}
  text:
  - This model is uneven, and many of its answers are wrong.
  - Its <precision> is only <precision=>, so on average when it names a class it is wrong about half of the time.
  - The <accuracy> of <accuracy=> is no better than always answering the commonest class.
  - The <auc> is moderate at <auc=>, so on average it often ranks cases in the wrong order.
- scores: accuracy 65.7 low, precision 56.3 low, recall 64.4 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 3, averaged: true, beats_baseline: false}
  text:
  - On average this model finds most cases of a class, but when it names a class it is often wrong.
  - Its <precision> is only <precision=>, so on average about half of the cases it assigns to a class belong there.
  - The <recall> is moderate at <recall=>, so on average it misses many cases of a class.
  - Do not lean on the <accuracy> of <accuracy=>, which is no better than always answering the commonest class.
- scores: accuracy 77.9 high, precision 46.6 low, recall 87.8 high
  setting: {verdict: mixed, balance: imbalanced, classes: 4, averaged: true}
  text:
  - On average this model finds most cases of a class, but when it names a class it is often wrong.
  - With a <precision> of only <precision=>, on average about half of the cases it assigns to a class belong elsewhere.
  - Its <recall> is high at <recall=>, so on average it misses few cases of a class.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - Check the results for each class before you rely on it.
- scores: accuracy 60.3 moderate, precision 50.7 low, recall 60.1 moderate
  setting: {verdict: mixed, balance: unknown, classes: 3, averaged: true}
  text:
  - This model gets most cases right, but on average when it names a class it is often wrong.
  - Its <precision> is only <precision=>, so on average about half of the cases it assigns to a class belong there.
  - With a <recall> of <recall=>, on average it misses many cases of a class.
  - The <accuracy> is moderate at <accuracy=>, so many cases end up under the wrong label.
- scores: accuracy 66.7 moderate, recall 66.7 moderate, auc 79.0 high
  setting: {verdict: mixed, balance: unknown, classes: 3, averaged: true}
  text:
  - This model is uneven, with at least one class failing behind the averages.
  - Its <recall> is <recall=>, so on average it finds most cases of a class but misses some.
  - The <accuracy> is moderate at <accuracy=>, so it gets most cases right but makes many mistakes.
  - With a <auc> of <auc=>, on average it usually ranks a class's own cases above the rest.
  - Check the results for each class before you rely on it.
- scores: accuracy 65.0 low, precision 34.0 low, recall 66.0 moderate, auc 91.0 high
  setting: {verdict: mixed, balance: imbalanced, classes: 6, averaged: true, beats_baseline: false}
  text:
  - This model usually ranks cases in the right order, but on average when it names a class it is usually wrong.
  - On average it finds most cases of a class (<recall> <recall=>), but when it names a class it is usually wrong (<precision> <precision=>).
  - Its <accuracy> of <accuracy=> is no better than always answering the commonest class.
  - A <auc> of <auc=> means that on average it nearly always ranks a class's own cases above the rest.
- scores: accuracy 27.3 low, specificity 72.3 moderate, f1 25.4 low, auc 62.8 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 4, averaged: true, beats_baseline: false}
  text:
  - This model is uneven, and most of its answers are wrong.
  - Its <accuracy> is only <accuracy=>, which is no better than always answering the commonest class.
  - The <f1>, which weighs misses and wrong labels equally, is low at <f1=>.
  - The <auc> is moderate at <auc=>, so on average it often ranks cases in the wrong order.
  - The <specificity> of <specificity=> says little, because it comes easily when averaged over classes.
- scores: accuracy 60.1 low, precision 51.1 low, recall 74.2 high, f1 52.2 low
  setting: {verdict: mixed, balance: imbalanced, classes: 3, averaged: true, beats_baseline: false}
  text:
  - On average this model finds most cases of a class, but when it names a class it is often wrong.
  - Its <precision> is only <precision=>, so on average about half of the cases it assigns to a class belong elsewhere.
  - With a <recall> of <recall=>, on average it picks up most cases of a class.
  - The <f1>, which weighs misses and wrong labels equally, is low at <f1=>.
  - Do not lean on the <accuracy> of <accuracy=>, which is no better than always answering the commonest class.
- scores: precision 55.6 low, f1 64.5 moderate, f2 76.8 high, auc 97.3 high
  setting: {verdict: mixed, balance: imbalanced, classes: 3, averaged: true}
  text:
  - This model usually ranks cases in the right order, but on average when it names a class it is often wrong.
  - With a <precision> of only <precision=>, on average about half of the cases it assigns to a class belong there.
  - The <f1> is moderate at <f1=>, while the <f2>, which counts misses more heavily, is high at <f2=>.
  - A <auc> of <auc=> means that on average it nearly always ranks a class's own cases above the rest.
  - Check the results for each class before you rely on it.
- scores: accuracy 15.8 low, precision 15.2 low, recall 15.5 low, specificity 90.6 high, f1 15.4 low
  setting: {verdict: mixed, balance: unknown, classes: 10, averaged: true}
  text:
  - This model is not reliable, because it gets most cases wrong.
  - On average it finds few cases of a class (<recall> <recall=>), and when it names a class it is rarely right (<precision> <precision=>).
  - The <f1> is low at <f1=>, and most of its answers are wrong (<accuracy> <accuracy=>).
  - The <specificity> of <specificity=> says little, because it comes easily when averaged over classes.
  - Look at the cases it gets wrong before you rely on it.
- scores: accuracy 51.0 low, recall 50.0 low, specificity 75.0 high, f1 49.0 low, auc 66.0 moderate
  setting: {verdict: mixed, balance: balanced, classes: 3, averaged: true}
  text:
  - This model is uneven, and it gets about half of the cases wrong.
  - Its <recall> is only <recall=>, so on average it misses about half of the cases of a class.
  - The <f1> is low at <f1=>, and about half of its answers are wrong (<accuracy> <accuracy=>).
  - The <auc> is moderate at <auc=>, so on average it often ranks cases in the wrong order.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: precision 36.6 low, recall 55.1 low, specificity 87.2 high, f1 41.0 low, auc 85.2 high
  setting: {verdict: mixed, balance: unknown, classes: 6, averaged: true}
  text:
  - This model usually ranks cases in the right order, but on average when it names a class it is usually wrong.
  - On average it misses many cases of a class (<recall> <recall=>), and when it names a class it is usually wrong (<precision> <precision=>).
  - The <f1>, which weighs misses and wrong labels equally, is low at <f1=>.
  - With a <auc> of <auc=>, on average it usually ranks a class's own cases above the rest.
  - The <specificity> of <specificity=> says little, because it comes easily when averaged over classes.
- scores: precision 48.0 low, recall 55.0 low, f1 50.0 low, f2 53.0 low, auc 83.0 high
  setting: {verdict: mixed, balance: unknown, classes: 4, averaged: true}
  text:
  - This model usually ranks cases in the right order, but on average it misses about half of the cases of a class.
  - On average it misses many cases of a class (<recall> <recall=>), and when it names a class it is often wrong (<precision> <precision=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both low.
  - A <auc> of <auc=> means that on average it usually ranks a class's own cases above the rest.
  - Check the results for each class before you rely on it.
- scores: accuracy 98.4 high, precision 98.4 high, recall 98.3 high, f1 98.3 high, auc 99.3 high
  setting: {verdict: mixed, balance: balanced, classes: 3, averaged: true}
  text:
  - This model is uneven, getting nearly all cases right overall but failing on at least one class.
  - On average it misses hardly any cases of a class (<recall> <recall=>), and when it names a class it is nearly always right (<precision> <precision=>).
  - The <f1> is high at <f1=>, and nearly all of its answers are right (<accuracy> <accuracy=>).
  - With a <auc> of <auc=>, on average it nearly always ranks a class's own cases above the rest.
  - Check the results for each class before you rely on it.
- scores: accuracy 7.0 low, precision 7.0 low, recall 7.0 low, specificity 98.0 high, f1 7.0 low
  setting: {verdict: mixed, balance: imbalanced, averaged: true}
  text:
  - This model is not reliable, because it gets nearly all cases wrong.
  - On average it finds hardly any cases of a class (<recall> <recall=>), and when it names a class it is hardly ever right (<precision> <precision=>).
  - Its <accuracy> is just <accuracy=>, so nearly all cases end up under the wrong label.
  - The <f1>, which weighs misses and wrong labels equally, is low at <f1=>.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 56.2 low, precision 55.6 low, recall 56.5 low, f1 55.8 low, auc 98.3 high
  setting: {verdict: mixed, balance: balanced, classes: 40, averaged: true}
  text:
  - This model usually ranks cases in the right order, but about half of its answers are wrong.
  - On average it misses many cases of a class (<recall> <recall=>), and when it names a class it is often wrong (<precision> <precision=>).
  - The <f1> is low at <f1=>, and about half of the cases end up under the wrong label (<accuracy> <accuracy=>).
  - A <auc> of <auc=> means that on average it nearly always ranks a class's own cases above the rest.
  - Have a person check its answers before anyone acts on them.
- scores: precision 54.5 low, recall 55.6 low, f1 54.9 low, f2 55.3 low, auc 93.1 high
  setting: {verdict: mixed, balance: imbalanced, classes: 10, averaged: true}
  text:
  - This model usually ranks cases in the right order, but on average it misses many cases of a class.
  - Its <recall> is only <recall=>, so on average it finds about half of the cases of a class.
  - With a <precision> of <precision=>, on average about half of the cases it assigns to a class belong elsewhere.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both low.
  - The <auc> is high at <auc=>, so on average it nearly always ranks a class's own cases above the rest.
- scores: accuracy 96.0 high, precision 96.0 high, specificity 99.2 high, f1 96.0 high, f2 96.1 high, auc 99.9 high
  setting: {verdict: mixed, balance: balanced, classes: 6, averaged: true, beats_baseline: true}
  text:
  - This model is uneven, with at least one class failing behind the averages.
  - It gets nearly all cases right (<accuracy> <accuracy=>) and nearly always ranks a class's own cases above the rest (<auc> <auc=>).
  - Its <precision> is <precision=>, so on average when it names a class it is nearly always right.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both high.
  - The <specificity> of <specificity=> says little, because it comes easily when averaged over classes.
  - Check the results for each class before you rely on it.
- scores: accuracy 38.1 low, precision 37.7 low, recall 38.0 low, specificity 93.1 high, f1 37.8 low, auc 81.6 high
  setting: {verdict: mixed, balance: balanced, classes: 10, averaged: true, beats_baseline: true}
  text:
  - This model usually ranks cases in the right order, but most of its answers are wrong.
  - On average it misses most cases of a class (<recall> <recall=>), and when it names a class it is usually wrong (<precision> <precision=>).
  - The <f1> is low at <f1=>, and most cases end up under the wrong label (<accuracy> <accuracy=>).
  - With a <auc> of <auc=>, on average it usually ranks a class's own cases above the rest.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 26.0 low, precision 25.4 low, recall 26.2 low, specificity 91.8 high, f1 25.7 low, auc 70.3 moderate
  setting: {verdict: mixed, balance: unknown, classes: 10, averaged: true}
  text:
  - This model is uneven, and it gets most cases wrong.
  - On average it misses most cases of a class (<recall> <recall=>), and when it names a class it is rarely right (<precision> <precision=>).
  - Most of its answers are wrong (<accuracy> <accuracy=>), though it usually ranks a class's own cases above the rest (<auc> <auc=>).
  - The <f1>, which weighs misses and wrong labels equally, is only <f1=>.
  - The <specificity> of <specificity=> says little, because it comes easily when averaged over classes.
- scores: accuracy 51.6 low, precision 50.9 low, recall 51.1 low, specificity 83.8 high, f1 50.8 low, auc 75.5 high
  setting: {verdict: mixed, balance: balanced, classes: 4, averaged: true, beats_baseline: true}
  text:
  - This model is uneven, usually ranking cases in the right order but getting about half of its answers wrong.
  - On average it misses many cases of a class (<recall> <recall=>), and when it names a class it is often wrong (<precision> <precision=>).
  - About half of its answers are wrong (<accuracy> <accuracy=>), though it usually ranks a class's own cases above the rest (<auc> <auc=>).
  - The <f1>, which weighs misses and wrong labels equally, is low at <f1=>.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 49.5 low, precision 49.1 low, recall 49.3 low, specificity 89.9 high, f1 49.1 low, f2 49.2 low
  setting: {verdict: mixed, balance: balanced, classes: 6, averaged: true, beats_baseline: true}
  text:
  - This model is not reliable, because it gets about half of the cases wrong.
  - Its <accuracy> is only <accuracy=>, so about half of the cases end up under the wrong label.
  - On average it misses many cases of a class (<recall> <recall=>), and when it names a class it is often wrong (<precision> <precision=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both low.
  - The <specificity> of <specificity=> says little, because it comes easily when averaged over classes.
- scores: accuracy 9.0 low, precision 8.0 low, recall 8.0 low, specificity 98.0 high, f1 8.0 low, auc 68.0 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 40, averaged: true, beats_baseline: true}
  text:
  - This model is uneven, and nearly all of its answers are wrong.
  - On average it finds hardly any cases of a class (<recall> <recall=>), and when it names a class it is nearly always wrong (<precision> <precision=>).
  - The <f1> is just <f1=>, and hardly any of its answers are right (<accuracy> <accuracy=>).
  - The <auc> is moderate at <auc=>, so on average it sometimes ranks cases in the wrong order.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 37.2 low, precision 36.4 low, recall 37.0 low, specificity 78.6 high, f1 36.6 low, auc 69.5 moderate
  setting: {verdict: mixed, balance: imbalanced, classes: 4, averaged: true, beats_baseline: false}
  text:
  - This model is uneven, and most of its answers are wrong.
  - Its <accuracy> is only <accuracy=>, which is no better than always answering the commonest class.
  - On average it misses most cases of a class (<recall> <recall=>), and when it names a class it is usually wrong (<precision> <precision=>).
  - The <f1>, which weighs misses and wrong labels equally, is low at <f1=>.
  - A <auc> of <auc=> means that on average it sometimes ranks cases in the wrong order.
  - The <specificity> of <specificity=> says little, because it comes easily when averaged over classes.
- scores: accuracy 5.7 low, recall 7.2 low, specificity 97.2 high, f1 6.3 low, f2 6.8 low, auc 62.0 moderate
  setting: {verdict: mixed, balance: unknown, averaged: true}
  text:
  - This model is not reliable, because it gets nearly all cases wrong.
  - Its <recall> is just <recall=>, so on average it misses nearly all cases of a class.
  - Hardly any of its answers are right (<accuracy> <accuracy=>), and it often ranks cases in the wrong order (<auc> <auc=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both low.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 21.7 low, precision 21.2 low, recall 21.7 low, f1 21.4 low, f2 21.6 low, auc 87.5 high
  setting: {verdict: mixed, balance: balanced, classes: 40, averaged: true, beats_baseline: true}
  text:
  - This model usually ranks cases in the right order, but few of its answers are right.
  - On average it finds few cases of a class (<recall> <recall=>), and when it names a class it is rarely right (<precision> <precision=>).
  - Most of its answers are wrong (<accuracy> <accuracy=>), though it usually ranks a class's own cases above the rest (<auc> <auc=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both low.
  - Have a person check its answers before anyone acts on them.
- scores: accuracy 86.6 moderate, precision 69.6 moderate, recall 81.7 high, specificity 90.1 high, f1 74.3 high, f2 78.3 high, auc 90.2 high
  setting: {verdict: mixed, balance: imbalanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This model is uneven, getting most cases right overall but failing on at least one class.
  - On average it finds most cases of a class (<recall> <recall=>), and when it names a class it is usually right (<precision> <precision=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both high.
  - With a <auc> of <auc=>, on average it nearly always ranks a class's own cases above the rest.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - The <specificity> of <specificity=> says little, because it comes easily when averaged over classes.
- scores: accuracy 52.9 low, precision 52.9 low, recall 53.5 low, specificity 76.4 high, f1 53.0 low, f2 53.2 low, auc 67.7 moderate
  setting: {verdict: mixed, balance: balanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This model is uneven, and about half of its answers are wrong.
  - On average it misses many cases of a class (<recall> <recall=>), and when it names a class it is often wrong (<precision> <precision=>).
  - It gets about half of the cases right (<accuracy> <accuracy=>) and sometimes ranks cases in the wrong order (<auc> <auc=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both low.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 39.7 low, precision 35.1 low, recall 37.2 low, specificity 92.6 high, f1 36.0 low, f2 36.7 low, auc 78.1 high
  setting: {verdict: mixed, balance: unknown, averaged: true}
  text:
  - This model is uneven, usually ranking cases in the right order but getting most answers wrong.
  - On average it misses most cases of a class (<recall> <recall=>), and when it names a class it is usually wrong (<precision> <precision=>).
  - Most of its answers are wrong (<accuracy> <accuracy=>), though it usually ranks a class's own cases above the rest (<auc> <auc=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both low.
  - The <specificity> of <specificity=> says little, because it comes easily when averaged over classes.
  - Have a person check its answers before anyone acts on them.
- scores: accuracy 79.0 high, precision 44.0 low, recall 72.0 moderate, specificity 88.0 high, f1 51.0 low, f2 60.0 moderate, auc 94.0 high
  setting: {verdict: mixed, balance: unknown, classes: 4, averaged: true}
  text:
  - This model gets most cases right, but on average when it names a class it is often wrong.
  - On average it finds most cases of a class (<recall> <recall=>), but when it names a class it is often wrong (<precision> <precision=>).
  - The <f1> is low at <f1=>, while the <f2>, which counts misses more heavily, is moderate at <f2=>.
  - It gets most cases right (<accuracy> <accuracy=>) and nearly always ranks a class's own cases above the rest (<auc> <auc=>).
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
  - Check the results for each class before you rely on it.
