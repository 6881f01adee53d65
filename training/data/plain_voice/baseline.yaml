# Model-written narrations in slot form, each with the table it was written for.
- scores: accuracy 40.0 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model does no better than always answering the commonest class.
  - Its <accuracy> is only <accuracy=>, so most of its answers are wrong.
  - Improve it before you use it for real decisions.
- scores: accuracy 88.0 low, f1 57.0 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model is no better than always answering the commonest class.
  - Its <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - Look at each class on its own to see where it goes wrong.
- scores: accuracy 76.4 low, f1 1.1 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model does badly, and is no better than always answering the commonest class.
  - The <f1>, which weighs misses and false alarms equally, is just <f1=>.
  - Do not lean on the <accuracy> of <accuracy=>, which looks better than it is because one class is more common.
  - It needs more work before anyone relies on its answers.
- scores: accuracy 37.0 low, f1 20.0 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model gets most cases wrong, and does no better than always answering the commonest class.
  - With a <accuracy> of <accuracy=>, most cases end up under the wrong label.
  - Its <f1>, which combines misses and false alarms in one number, is only <f1=>.
  - Do not act on its answers without a second check.
- scores: accuracy 88.0 low, f1 29.2 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model fails to beat a simple rule of always answering the commonest class.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - Its <f1> is only <f1=>, so it does poorly at picking out <pos> cases.
  - Improve it before you use it for real decisions.
- scores: accuracy 96.5 low, f1 25.0 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model gets nearly all cases right, yet is no better than always answering the commonest class.
  - A <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - The <f1>, which weighs misses and false alarms equally, is only <f1=>.
  - Judge it by how it does on the rarer class before you rely on it.
- scores: accuracy 44.3 low, f2 10.8 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model does poorly, and is no better than always answering the commonest class.
  - Its <accuracy> is <accuracy=>, so over half of its answers are wrong.
  - The <f2>, which counts misses more heavily than false alarms, is very low at <f2=>.
  - Look at the cases it gets wrong to see what needs fixing.
- scores: accuracy 18.7 low, precision 17.9 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model is rarely right, and does no better than always answering the commonest class.
  - With a <accuracy> of just <accuracy=>, it gets most cases wrong.
  - Its <precision> is only <precision=>, so most of what it flags is really <neg>.
  - It needs more work before anyone relies on its answers.
- scores: accuracy 65.6 low, precision 18.3 low, f2 24.3 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model raises many false alarms, and is no better than always answering the commonest class.
  - Its <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - With a <precision> of only <precision=>, few of the cases it flags are really <pos>.
  - The <f2>, which gives extra weight to missed <pos> cases, is low at <f2=>.
- scores: accuracy 62.1 low, precision 28.5 low, recall 22.4 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model misses most <pos> cases, and does no better than always answering the commonest class.
  - Its <recall> is only <recall=>, so it finds few of the <pos> cases.
  - With a <precision> of <precision=>, most of its alerts are false.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - Improve it before you use it for real decisions.
- scores: accuracy 54.0 low, precision 42.0 low, f2 53.0 low, auc 57.0 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model does no better than a simple rule of always answering the commonest class.
  - With a <accuracy> of <accuracy=>, it gets about half of its answers wrong.
  - Its <precision> is <precision=>, so over half of what it flags is really <neg>.
  - The <f2>, which counts misses more heavily than false alarms, is low at <f2=>.
  - A <auc> of <auc=> means that its ranking of cases is little better than guessing.
- scores: accuracy 66.0 low, precision 33.0 low, recall 47.0 low, f1 39.0 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model is no better than always answering the commonest class, and most of its alerts are false.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - It misses about half of the <pos> cases (<recall> <recall=>), and most of what it flags is really <neg> (<precision> <precision=>).
  - Its <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - Do not act on its answers without a second check.
- scores: accuracy 79.3 low, precision 46.9 low, recall 13.3 low, specificity 96.1 high, f1 20.8 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model finds few <pos> cases, and is no better than always answering the commonest class.
  - It clears nearly all <neg> cases (<specificity> <specificity=>), but it misses most <pos> cases (<recall> <recall=>).
  - Its <precision> is <precision=>, so about half of its alerts are false.
  - The <f1>, which combines misses and false alarms in one number, is only <f1=>.
  - Do not lean on the <accuracy> of <accuracy=>, which is no better than always answering the commonest class.
- scores: accuracy 77.2 low, precision 7.3 low, recall 42.4 low, specificity 78.5 high, f1 12.5 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model is no better than always answering the commonest class, and nearly all of its alerts are false.
  - With a <precision> of just <precision=>, hardly any of the cases it flags are really <pos>.
  - It finds under half of the <pos> cases (<recall> <recall=>), while it clears most <neg> cases (<specificity> <specificity=>).
  - The <f1>, which weighs misses and false alarms equally, is very low at <f1=>.
  - Its <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 53.3 low, precision 38.5 low, recall 54.2 low, specificity 52.8 low, f1 45.0 low, auc 54.9 low
  setting: {verdict: baseline, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model gets about half of the cases wrong, and is no better than always answering the commonest class.
  - Its <accuracy> is <accuracy=>, so only about half of its answers are right.
  - It misses about half of the <pos> cases (<recall> <recall=>) and wrongly flags about half of the <neg> cases (<specificity> <specificity=>).
  - With a <precision> of <precision=>, most of what it flags is really <neg>.
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - Its <auc> is <auc=>, so it ranks cases little better than guessing would.
- scores: accuracy 26.8 low, specificity 69.9 moderate
  setting: {verdict: baseline, balance: imbalanced, classes: 4, averaged: true, beats_baseline: false}
  text:
  - This model puts most cases in the wrong class, and is no better than always answering the commonest class.
  - Its <accuracy> is only <accuracy=>, so most of its answers are wrong.
  - The <specificity> of <specificity=> says little, because this measure comes easily when averaged over classes.
  - Look at each class on its own to see where it goes wrong.
- scores: accuracy 53.4 low, f1 32.0 low
  setting: {verdict: baseline, balance: imbalanced, classes: 6, averaged: true, beats_baseline: false}
  text:
  - This model does no better than always answering the commonest class.
  - With a <accuracy> of <accuracy=>, it puts about half of the cases in the wrong class.
  - The <f1>, which weighs misses and wrong labels equally, is only <f1=> on average.
  - Check which classes it confuses before you try to improve it.
- scores: accuracy 57.4 low, f1 48.1 low
  setting: {verdict: baseline, balance: imbalanced, classes: 6, averaged: true, beats_baseline: false}
  text:
  - This model makes many mistakes, and is no better than always answering the commonest class.
  - Its <accuracy> is <accuracy=>, so many cases end up under the wrong label.
  - Averaged over the classes, the <f1> is low at <f1=>, weighing misses and wrong labels equally.
  - Improve it before you use it for real decisions.
- scores: accuracy 3.6 low, f1 3.6 low
  setting: {verdict: baseline, balance: imbalanced, classes: 40, averaged: true, beats_baseline: false}
  text:
  - This model is nearly always wrong, and does no better than always answering the commonest class.
  - With a <accuracy> of just <accuracy=>, hardly any cases get the right label.
  - Its <f1>, which combines misses and wrong labels in one number, averages only <f1=>.
  - It needs more work before anyone relies on its answers.
- scores: accuracy 46.2 low, precision 35.5 low, recall 38.0 low
  setting: {verdict: baseline, balance: imbalanced, classes: 3, averaged: true, beats_baseline: false}
  text:
  - This model fails to beat a simple rule of always answering the commonest class.
  - Its <accuracy> is <accuracy=>, so it gets over half of the cases wrong.
  - With a <precision> of <precision=>, on average when it names a class it is usually wrong.
  - The <recall> is only <recall=>, so on average it misses most cases of a class.
  - Look at each class on its own to see where it goes wrong.
- scores: accuracy 22.6 low, recall 21.8 low, f1 12.6 low
  setting: {verdict: baseline, balance: imbalanced, classes: 6, averaged: true, beats_baseline: false}
  text:
  - This model does badly, and is no better than always answering the commonest class.
  - The <accuracy> is only <accuracy=>, so few cases get the right label.
  - With a <recall> of <recall=>, on average it finds few cases of a class.
  - Its <f1>, which weighs misses and wrong labels equally, is very low at <f1=>.
  - Do not act on its answers without a second check.
- scores: accuracy 50.9 low, precision 39.0 low, recall 51.3 low
  setting: {verdict: baseline, balance: imbalanced, classes: 6, averaged: true, beats_baseline: false}
  text:
  - This model is right about half of the time, which is no better than always answering the commonest class.
  - Its <accuracy> is <accuracy=>, so about half of the cases end up under the wrong label.
  - With a <precision> of <precision=>, on average most of the cases it puts in a class belong elsewhere.
  - On average it finds about half of the cases in a class (<recall> <recall=>).
- scores: accuracy 47.0 low, precision 41.9 low, recall 58.7 low, f1 39.0 low
  setting: {verdict: baseline, balance: imbalanced, classes: 3, averaged: true, beats_baseline: false}
  text:
  - This model struggles to tell the classes apart, and does no better than always answering the commonest class.
  - It gets under half of the cases right (<accuracy> <accuracy=>), and its <f1> is low at <f1=>.
  - When it names a class, it is wrong more than half of the time on average (<precision> <precision=>).
  - Its <recall> is <recall=>, so on average it misses many cases of a class.
  - Check which classes it confuses before you try to improve it.
- scores: accuracy 24.0 low, precision 11.4 low, recall 19.7 low, specificity 87.2 high, f1 11.9 low
  setting: {verdict: baseline, balance: imbalanced, classes: 10, averaged: true, beats_baseline: false}
  text:
  - This model gets most cases wrong, and is no better than always answering the commonest class.
  - With a <accuracy> of only <accuracy=>, few of its answers are right.
  - On average it finds few cases of a class (<recall> <recall=>), and when it names a class it is rarely right (<precision> <precision=>).
  - The <f1>, which weighs misses and wrong labels equally, is just <f1=>.
  - Its <specificity> of <specificity=> is high, but this measure comes easily when averaged over classes.
