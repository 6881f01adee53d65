# Model-written narrations in slot form, each with the table it was written for.
- scores: specificity 35.0 low
  setting: {verdict: poor, balance: unknown, classes: 2}
  text:
  - This model does poorly, because it wrongly flags most <neg> cases.
  - Its <specificity> is only <specificity=>, so most <neg> cases set off a false alarm.
  - Check what it flags by hand before you act on it.
- scores: recall 53.8 low
  setting: {verdict: poor, balance: imbalanced, classes: 2}
  text:
  - This model does poorly, because it misses about half of the <pos> cases.
  - With a <recall> of <recall=>, it finds only about half of the cases that are really <pos>.
  - Do not rely on it alone to find <pos> cases.
- scores: f2 12.0 low
  setting: {verdict: poor, balance: imbalanced, classes: 2}
  text:
  - This model does a poor job of picking out the cases it is looking for.
  - Its <f2>, which counts misses more heavily than false alarms, is only <f2=>.
  - Improve it before you use it for real decisions.
- scores: f2 42.5 low
  setting: {verdict: poor, balance: imbalanced, classes: 2}
  text:
  - This model is too weak to rely on for real decisions.
  - The <f2> is low at <f2=>, on a measure that gives extra weight to missed <pos> cases.
  - Look at the cases it gets wrong to see what needs fixing.
- scores: f1 23.3 low
  setting: {verdict: poor, balance: unknown, classes: 2}
  text:
  - This model does poorly at picking out the cases it is looking for.
  - Its <f1>, which weighs misses and false alarms equally, is only <f1=>.
  - Do not act on its answers without a second check.
- scores: f2 49.9 low
  setting: {verdict: poor, balance: unknown, classes: 2}
  text:
  - This model is weak at picking out the cases it is looking for.
  - A <f2> of <f2=> is low, on a measure that counts misses more heavily than false alarms.
  - It needs more work before anyone relies on its answers.
- scores: specificity 8.0 low
  setting: {verdict: poor, balance: unknown}
  text:
  - This model does badly, because it wrongly flags nearly all <neg> cases.
  - With a <specificity> of just <specificity=>, it clears hardly any <neg> cases.
  - Do not act on its answers without a second check.
- scores: f1 57.0 low
  setting: {verdict: poor, balance: imbalanced, classes: 2}
  text:
  - This model is not reliable at picking out the cases it is looking for.
  - The <f1>, which combines misses and false alarms in one number, is low at <f1=>.
  - Look at the cases it gets wrong to see what needs fixing.
- scores: f2 37.9 low
  setting: {verdict: poor, balance: imbalanced, classes: 2}
  text:
  - This model struggles to pick out the cases it is looking for.
  - Its <f2> is only <f2=>, on a measure where a miss counts more than a false alarm.
  - Have a person check its answers until it has been improved.
- scores: accuracy 9.9 low, f1 5.9 low
  setting: {verdict: poor, balance: unknown}
  text:
  - This model does badly, and it gets nearly all cases wrong.
  - Its <accuracy> is just <accuracy=>, so hardly any of its answers are right.
  - The <f1>, which weighs misses and false alarms equally, is very low at <f1=>.
  - Improve it before you use it for real decisions.
- scores: precision 64.3 moderate, recall 58.5 low
  setting: {verdict: poor, balance: balanced}
  text:
  - This model does poorly, because it misses many of the cases it is looking for.
  - Its <recall> is only <recall=>, so it finds just over half of the <pos> cases.
  - With a <precision> of <precision=>, most of what it flags is really <pos>, though many alerts are false.
  - It needs more work before anyone relies on its answers.
- scores: recall 58.8 low, f1 71.6 moderate
  setting: {verdict: poor, balance: imbalanced, classes: 2}
  text:
  - This model is too weak to rely on, because many <pos> cases slip past it.
  - With a <recall> of <recall=>, it misses many of the cases that are really <pos>.
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - Do not act on its answers without a second check.
- scores: specificity 27.4 low, auc 62.8 moderate
  setting: {verdict: poor, balance: balanced, classes: 2}
  text:
  - This model does poorly, because most <neg> cases set off a false alarm.
  - Its <specificity> is only <specificity=>, so it wrongly flags most <neg> cases.
  - Its <auc> is moderate at <auc=>, so it usually ranks <pos> cases above <neg> ones.
  - Improve it before you use it for real decisions.
- scores: accuracy 50.0 low, f1 41.0 low
  setting: {verdict: poor, balance: unknown}
  text:
  - This model does poorly, and it gets about half of its answers wrong.
  - Its <accuracy> is <accuracy=>, so only about half of the cases get the right label.
  - The <f1>, which combines misses and false alarms in one number, is low at <f1=>.
  - Look at the cases it gets wrong to see what needs fixing.
- scores: precision 9.3 low, specificity 67.5 moderate
  setting: {verdict: poor, balance: imbalanced, classes: 2}
  text:
  - This model does poorly, because nearly all of its alerts are false.
  - Its <precision> is just <precision=>, so hardly any of the cases it flags are really <pos>.
  - With a <specificity> of <specificity=>, it clears most <neg> cases but raises many false alarms.
  - Check what it flags by hand before you act on it.
- scores: accuracy 68.5 moderate, f1 10.8 low
  setting: {verdict: poor, balance: unknown, classes: 2}
  text:
  - This model does a poor job of picking out the cases it is looking for.
  - Its <f1>, which weighs misses and false alarms equally, is very low at <f1=>.
  - The <accuracy> of <accuracy=> means that most answers are right, though the class balance is not known.
  - Have a person check its answers until it has been improved.
- scores: precision 24.0 low, auc 70.9 moderate
  setting: {verdict: poor, balance: imbalanced}
  text:
  - This model is unreliable, because most of its alerts are false.
  - With a <precision> of only <precision=>, few of the cases it flags are really <pos>.
  - Its <auc> is <auc=>, so it usually ranks a <pos> case above a <neg> one.
  - Check what it flags by hand before you act on it.
- scores: accuracy 50.0 low, f1 60.3 moderate
  setting: {verdict: poor, balance: unknown}
  text:
  - This model is unreliable, because about half of its answers are wrong.
  - With a <accuracy> of <accuracy=>, it gets only about half of the cases right.
  - Its <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - It needs more work before anyone relies on its answers.
- scores: accuracy 69.7 moderate, specificity 70.9 moderate, f2 36.9 low
  setting: {verdict: poor, balance: imbalanced, classes: 2}
  text:
  - This model struggles to pick out the cases it is looking for.
  - The <f2>, which counts misses more heavily than false alarms, is low at <f2=>.
  - Its <specificity> is <specificity=>, so it clears most <neg> cases but raises some false alarms.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - Improve it before you use it for real decisions.
- scores: accuracy 62.0 moderate, precision 35.3 low, recall 48.1 low
  setting: {verdict: poor, balance: unknown}
  text:
  - This model does poorly, because it misses many <pos> cases and raises many false alarms.
  - Its <precision> is only <precision=>, so most of what it flags is really <neg>.
  - With a <recall> of <recall=>, it misses about half of the <pos> cases.
  - The <accuracy> is moderate at <accuracy=>, which means that many answers are wrong.
- scores: accuracy 66.2 moderate, precision 12.6 low, recall 45.9 low, f1 19.8 low
  setting: {verdict: poor, balance: imbalanced, classes: 2}
  text:
  - This model does badly, because most of its alerts are false and many <pos> cases slip past it.
  - With a <precision> of just <precision=>, few of the cases it flags are really <pos>.
  - Its <recall> is <recall=>, so it finds under half of the <pos> cases.
  - The <f1>, which weighs misses and false alarms equally, is only <f1=>.
  - A <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 29.5 low, precision 31.9 low, recall 32.7 low, f1 32.3 low
  setting: {verdict: poor, balance: unknown}
  text:
  - This model does badly, and it gets most cases wrong.
  - It misses most <pos> cases (<recall> <recall=>), and most of its alerts are false (<precision> <precision=>).
  - Its <accuracy> is only <accuracy=>, so most cases end up under the wrong label.
  - The <f1>, which combines misses and false alarms in one number, is low at <f1=>.
  - Do not act on its answers without a second check.
- scores: accuracy 68.0 moderate, precision 8.0 low, specificity 68.0 moderate, f1 15.0 low
  setting: {verdict: poor, balance: unknown}
  text:
  - This model is unreliable, because hardly any of its alerts are right.
  - Its <precision> is only <precision=>, so nearly all of what it flags is really <neg>.
  - The <f1>, which weighs misses and false alarms equally, is very low at <f1=>.
  - With a <specificity> of <specificity=>, it wrongly flags many <neg> cases.
  - Its <accuracy> is <accuracy=>, so it gets most cases right but makes many mistakes.
- scores: recall 35.0 low, f1 46.0 low, f2 39.0 low, auc 72.0 moderate
  setting: {verdict: poor, balance: imbalanced}
  text:
  - This model does poorly, because it misses most <pos> cases.
  - Its <recall> is only <recall=>, so most <pos> cases go unnoticed.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - A <auc> of <auc=> means that it usually ranks a <pos> case above a <neg> one.
  - Do not rely on it alone to find <pos> cases.
- scores: accuracy 60.2 moderate, precision 31.3 low, recall 58.2 low, f1 40.7 low, auc 63.3 moderate
  setting: {verdict: poor, balance: imbalanced}
  text:
  - This model does poorly, because most of its alerts are false.
  - Most of what it flags is really <neg> (<precision> <precision=>), and it misses many <pos> cases (<recall> <recall=>).
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - With a modest <auc> of <auc=>, it usually ranks a <pos> case above a <neg> one.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: precision 21.6 low, recall 38.9 low, specificity 72.6 moderate, f1 27.8 low, auc 58.9 low
  setting: {verdict: poor, balance: imbalanced}
  text:
  - This model does badly, because it misses most <pos> cases and most of its alerts are false.
  - With a <precision> of only <precision=>, few of the cases it flags are really <pos>.
  - It clears most <neg> cases (<specificity> <specificity=>), but it misses most <pos> cases (<recall> <recall=>).
  - Its <f1>, which combines misses and false alarms in one number, is only <f1=>.
  - A <auc> of <auc=> means that its ranking of cases is little better than guessing.
- scores: accuracy 56.5 low, precision 17.2 low, recall 55.9 low, specificity 56.6 low, f2 38.5 low, auc 58.8 low
  setting: {verdict: poor, balance: unknown, classes: 2}
  text:
  - This model is weak at telling <pos> cases from <neg> ones.
  - Its <precision> is just <precision=>, so most of its alerts are really <neg> cases.
  - It finds about half of the <pos> cases (<recall> <recall=>) and clears about half of the <neg> cases (<specificity> <specificity=>).
  - The <f2>, which counts misses more heavily than false alarms, is low at <f2=>.
  - With a <accuracy> of <accuracy=>, it gets about half of its answers wrong.
  - Its <auc> is <auc=>, so it ranks cases little better than guessing would.
- scores: recall 22.0 low
  setting: {verdict: poor, balance: imbalanced, averaged: true}
  text:
  - This model does poorly, because on average it misses most cases of a class.
  - Its <recall> is only <recall=>, so on average it finds few of the cases in a class.
  - Look at each class on its own to see where it goes wrong.
- scores: auc 57.0 low
  setting: {verdict: poor, balance: balanced, classes: 40, averaged: true}
  text:
  - This model is weak at telling the classes apart.
  - Its <auc> is only <auc=>, so on average it ranks cases little better than guessing would.
  - Improve it before you use it for real decisions.
- scores: accuracy 12.6 low, f1 12.5 low
  setting: {verdict: poor, balance: balanced, classes: 40, averaged: true}
  text:
  - This model does badly, and it puts most cases in the wrong class.
  - Its <accuracy> is just <accuracy=>, so few cases get the right label.
  - The <f1>, which weighs misses and wrong labels equally, is very low at <f1=> on average.
  - Do not act on its answers without a second check.
- scores: recall 42.6 low, specificity 71.2 moderate
  setting: {verdict: poor, balance: balanced, classes: 3, averaged: true}
  text:
  - This model does poorly, because on average it misses over half of the cases in a class.
  - With a <recall> of <recall=>, on average it finds under half of the cases in a class.
  - Its <specificity> of <specificity=> says little, because this measure comes easily when averaged over classes.
  - Look at each class on its own to see where it goes wrong.
- scores: accuracy 45.1 low, f1 44.0 low
  setting: {verdict: poor, balance: balanced, classes: 6, averaged: true}
  text:
  - This model does poorly, and it gets over half of its answers wrong.
  - With a <accuracy> of <accuracy=>, it puts under half of the cases in the right class.
  - Averaged over the classes, the <f1> is low at <f1=>, weighing misses and wrong labels equally.
  - Check which classes it confuses before you try to improve it.
- scores: accuracy 41.0 low, f1 41.0 low
  setting: {verdict: poor, balance: unknown, averaged: true}
  text:
  - This model is unreliable, because it is wrong more than half of the time.
  - Its <accuracy> is only <accuracy=>, so under half of its answers are right.
  - The <f1>, which combines misses and wrong labels in one number, is only <f1=> on average.
  - Have a person check its answers until it has been improved.
- scores: accuracy 15.3 low, f1 15.2 low
  setting: {verdict: poor, balance: unknown, averaged: true}
  text:
  - This model does badly, and few of its answers are right.
  - With a <accuracy> of just <accuracy=>, it puts most cases in the wrong class.
  - Its <f1>, which weighs misses and wrong labels equally, averages only <f1=> across the classes.
  - It needs more work before anyone relies on its answers.
- scores: accuracy 57.0 low, f1 56.3 low
  setting: {verdict: poor, balance: balanced, classes: 4, averaged: true, beats_baseline: true}
  text:
  - This model is too weak to rely on, because it makes many mistakes.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, but many answers are wrong.
  - The <f1>, which weighs misses and wrong labels equally, is low at <f1=> on average.
  - Check which classes it confuses before you try to improve it.
- scores: accuracy 27.8 low, f1 27.5 low
  setting: {verdict: poor, balance: imbalanced, classes: 10, averaged: true, beats_baseline: true}
  text:
  - This model does poorly, and it puts most cases in the wrong class.
  - The <accuracy> of <accuracy=> is better than always answering the commonest class, yet most answers are wrong.
  - Its <f1>, which combines misses and wrong labels in one number, averages only <f1=>.
  - Look at each class on its own to see where it goes wrong.
- scores: accuracy 53.9 low, precision 53.6 low, recall 53.6 low
  setting: {verdict: poor, balance: balanced, averaged: true}
  text:
  - This model does poorly, and it puts about half of the cases in the wrong class.
  - Its <accuracy> is <accuracy=>, so only about half of its answers are right.
  - With a <recall> of <recall=>, on average it misses about half of the cases in a class.
  - When it names a class, it is right about half of the time on average (<precision> <precision=>).
- scores: accuracy 61.1 moderate, precision 55.5 low, recall 53.9 low
  setting: {verdict: poor, balance: unknown, averaged: true}
  text:
  - This model is weak at telling the classes apart and makes many mistakes.
  - Its <recall> is <recall=>, so on average it finds only about half of the cases in a class.
  - With a <precision> of <precision=>, when it names a class it is often wrong.
  - The <accuracy> of <accuracy=> means that most answers are right, though the class balance is not known.
- scores: accuracy 52.4 low, precision 51.8 low, recall 52.6 low
  setting: {verdict: poor, balance: unknown, classes: 4, averaged: true}
  text:
  - This model is unreliable, because about half of its answers are wrong.
  - With a <accuracy> of <accuracy=>, it puts only about half of the cases in the right class.
  - Its <precision> is <precision=>, so on average about half of the cases it puts in a class belong elsewhere.
  - On average, about half of the cases in a class are missed (<recall> <recall=>).
  - Check which classes it confuses before you try to improve it.
- scores: accuracy 34.1 low, precision 33.5 low, recall 34.4 low
  setting: {verdict: poor, balance: balanced, classes: 10, averaged: true, beats_baseline: true}
  text:
  - This model does poorly, and it gets most cases wrong.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, but most answers are wrong.
  - The <precision> is only <precision=>, so when it names a class it is usually wrong.
  - With a <recall> of <recall=>, on average it misses most cases of a class.
  - Improve it before you use it for real decisions.
- scores: accuracy 56.8 low, precision 36.1 low, recall 65.1 moderate, f1 44.2 low
  setting: {verdict: poor, balance: unknown, classes: 10, averaged: true}
  text:
  - This model is unreliable, because when it names a class it is usually wrong on average.
  - Its <precision> is only <precision=>, so on average most of the cases it puts in a class belong elsewhere.
  - With a <recall> of <recall=>, on average it finds most cases of a class.
  - The <accuracy> is <accuracy=>, so it gets about half of its answers wrong.
  - Its <f1>, which weighs misses and wrong labels equally, is low at <f1=>.
- scores: accuracy 35.9 low, precision 35.3 low, recall 36.0 low, f1 35.5 low
  setting: {verdict: poor, balance: imbalanced, classes: 40, averaged: true, beats_baseline: true}
  text:
  - This model struggles to tell the classes apart and gets most cases wrong.
  - A <accuracy> of <accuracy=> beats always answering the commonest class, yet most cases get the wrong label.
  - On average it misses most cases of a class (<recall> <recall=>), and when it names a class it is usually wrong (<precision> <precision=>).
  - The <f1>, which combines misses and wrong labels in one number, is low at <f1=>.
  - Look at each class on its own to see where it goes wrong.
- scores: accuracy 8.9 low, precision 4.5 low, recall 5.4 low, f1 4.9 low
  setting: {verdict: poor, balance: imbalanced, classes: 40, averaged: true}
  text:
  - This model does badly, and it puts nearly all cases in the wrong class.
  - Its <accuracy> is just <accuracy=>, so hardly any cases get the right label.
  - On average it finds hardly any cases of a class (<recall> <recall=>), and when it names a class it is nearly always wrong (<precision> <precision=>).
  - The <f1>, which weighs misses and wrong labels equally, is very low at <f1=>.
  - It needs more work before anyone relies on its answers.
- scores: accuracy 13.7 low, precision 13.4 low, recall 13.7 low, f1 13.6 low
  setting: {verdict: poor, balance: unknown, classes: 40, averaged: true}
  text:
  - This model does badly and is rarely right.
  - With a <accuracy> of only <accuracy=>, most cases end up under the wrong label.
  - On average it finds few cases of a class (<recall> <recall=>), and when it names a class it is rarely right (<precision> <precision=>).
  - Its <f1>, which combines misses and wrong labels in one number, is just <f1=>.
  - Do not act on its answers without a second check.
- scores: accuracy 40.8 low, precision 40.6 low, recall 41.2 low, f1 40.8 low
  setting: {verdict: poor, balance: balanced, classes: 4, averaged: true}
  text:
  - This model does poorly, and it puts over half of the cases in the wrong class.
  - Its <accuracy> is <accuracy=>, so under half of the cases get the right label.
  - On average it finds under half of the cases in a class (<recall> <recall=>).
  - When it names a class, it is wrong more than half of the time on average (<precision> <precision=>).
  - The <f1>, which weighs misses and wrong labels equally, is only <f1=>.
- scores: accuracy 53.9 low, precision 53.6 low, recall 54.2 low, f1 53.8 low
  setting: {verdict: poor, balance: unknown, classes: 10, averaged: true}
  text:
  - This model is too weak to rely on, because it gets about half of the cases wrong.
  - It is right about half of the time (<accuracy> <accuracy=>), and its <f1> is low at <f1=>.
  - With a <recall> of <recall=>, on average it finds about half of the cases in a class.
  - Its <precision> is <precision=>, so when it names a class it is wrong about half of the time.
  - Have a person check its answers until it has been improved.
- scores: accuracy 50.1 low, precision 43.5 low, f2 48.4 low, auc 69.4 moderate
  setting: {verdict: poor, balance: unknown, classes: 3, averaged: true}
  text:
  - This model does poorly, and only about half of its answers are right.
  - Its <accuracy> is <accuracy=>, so about half of the cases end up under the wrong label.
  - With a <precision> of <precision=>, on average over half of the cases it puts in a class belong elsewhere.
  - The <f2>, which counts misses more heavily than wrong labels, is low at <f2=>.
  - A <auc> of <auc=> means that it usually ranks a class's own cases above the rest.
- scores: accuracy 57.8 low, precision 57.3 low, recall 58.0 low, f1 57.4 low
  setting: {verdict: poor, balance: balanced, classes: 40, averaged: true}
  text:
  - This model makes too many mistakes to be relied on.
  - With a <accuracy> of <accuracy=>, it gets over half of the cases right but makes many mistakes.
  - On average it misses many cases of a class (<recall> <recall=>), and when it names a class it is often wrong (<precision> <precision=>).
  - The <f1>, which weighs misses and wrong labels equally, is low at <f1=>.
  - Check which classes it confuses before you try to improve it.
- scores: accuracy 34.4 low, precision 29.1 low, recall 40.0 low, specificity 73.5 moderate, f1 28.9 low
  setting: {verdict: poor, balance: unknown, classes: 4, averaged: true}
  text:
  - This model is weak at telling the classes apart and gets most cases wrong.
  - Most of its answers are wrong (<accuracy> <accuracy=>), and its <f1> is low at <f1=>.
  - Its <precision> is only <precision=>, so on average when it names a class it is usually wrong.
  - With a <recall> of <recall=>, on average it misses most cases of a class.
  - The <specificity> of <specificity=> says little, because this measure comes easily when averaged over classes.
- scores: accuracy 31.0 low, precision 29.7 low, recall 30.8 low, f1 30.0 low, auc 61.8 moderate
  setting: {verdict: poor, balance: balanced, classes: 4, averaged: true, beats_baseline: true}
  text:
  - This model does poorly, and most of its answers are wrong.
  - The <accuracy> of <accuracy=> beats always answering the commonest class, but most cases get the wrong label.
  - On average it misses most cases of a class (<recall> <recall=>), and when it names a class it is usually wrong (<precision> <precision=>).
  - Its <f1>, which weighs misses and wrong labels equally, is only <f1=>.
  - The <auc> is moderate at <auc=>, so it usually ranks a class's own cases above the rest.
- scores: accuracy 45.2 low, precision 26.9 low, recall 40.2 low, specificity 72.6 moderate, f2 26.5 low, auc 66.7 moderate
  setting: {verdict: poor, balance: unknown, classes: 4, averaged: true}
  text:
  - This model is unreliable and puts over half of the cases in the wrong class.
  - Its <accuracy> is only <accuracy=>, so over half of its answers are wrong.
  - When it names a class it is usually wrong (<precision> <precision=>), and on average it misses most cases of a class (<recall> <recall=>).
  - The <f2>, which counts misses more heavily than wrong labels, is only <f2=>.
  - Its <auc> is <auc=>, so it usually ranks a class's own cases above the rest.
  - A <specificity> of <specificity=> comes easily when averaged over classes, so it says little.
- scores: accuracy 26.9 low, precision 31.8 low, recall 38.0 low, specificity 58.2 low, f1 18.0 low, f2 19.5 low, auc 66.7 moderate
  setting: {verdict: poor, balance: unknown, averaged: true}
  text:
  - This model does badly, and it puts most cases in the wrong class.
  - With a <accuracy> of only <accuracy=>, it gets most of its answers wrong.
  - On average it misses most cases of a class (<recall> <recall=>), and when it names a class it is usually wrong (<precision> <precision=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both low.
  - Its <specificity> is low at <specificity=>, even though this measure comes easily when averaged over classes.
  - With a modest <auc> of <auc=>, it usually ranks a class's own cases above the rest.
