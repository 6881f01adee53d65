# Model-written narrations in slot form, each with the table it was written for.
- scores: accuracy 46.9 low, recall 33.3 low
  setting: {verdict: chance, balance: balanced, classes: 2, beats_baseline: false}
  text:
  - This model is no better than guessing, and it misses most <pos> cases.
  - Its <accuracy> is <accuracy=>, so about half of its answers are wrong.
  - With a <recall> of only <recall=>, most <pos> cases slip past it.
  - Do not use its answers to make decisions.
- scores: accuracy 50.5 low, f1 52.4 low
  setting: {verdict: chance, balance: balanced, classes: 2, beats_baseline: false}
  text:
  - This model does no better than guessing.
  - With a <accuracy> of <accuracy=>, it gets only about half of the cases right.
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - Check the data and the way it was trained before going further.
- scores: accuracy 47.8 low, precision 49.7 low, recall 55.0 low, f1 52.2 low
  setting: {verdict: chance, balance: balanced, classes: 2, beats_baseline: false}
  text:
  - This model is no better than guessing at telling <pos> cases from <neg> ones.
  - Its <accuracy> is <accuracy=>, so about half of the cases get the wrong label.
  - It finds about half of the <pos> cases (<recall> <recall=>), and about half of its alerts are false (<precision> <precision=>).
  - The <f1>, which combines misses and false alarms in one number, is low at <f1=>.
  - Do not use its answers to make decisions.
- scores: specificity 83.2 high, f1 19.4 low, f2 19.3 low, auc 52.7 low
  setting: {verdict: chance, balance: imbalanced}
  text:
  - This model does no better than guessing at picking out <pos> cases.
  - Its <auc> is <auc=>, so it ranks a <pos> case above a <neg> one only about half of the time.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - With a <specificity> of <specificity=>, it correctly clears most <neg> cases.
  - Check whether its inputs hold the information needed to tell the classes apart.
- scores: accuracy 26.0 low, specificity 19.0 low, f1 18.0 low, auc 52.0 low
  setting: {verdict: chance, balance: imbalanced, classes: 2}
  text:
  - This model is no better than guessing, and it wrongly flags most <neg> cases.
  - A <auc> of <auc=> means that its ranking of cases is close to guessing.
  - Its <specificity> is only <specificity=>, so it clears few <neg> cases.
  - Most of its answers are wrong (<accuracy> <accuracy=>), and its <f1> is low at <f1=>.
  - Check the data and the way it was trained before going further.
- scores: accuracy 39.4 low, precision 2.7 low, recall 60.4 moderate, f1 5.2 low, auc 49.4 low
  setting: {verdict: chance, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model is no better than guessing, and nearly all of its alerts are false.
  - With a <auc> of <auc=>, it ranks cases no better than guessing would.
  - It finds most <pos> cases (<recall> <recall=>), but hardly any of the cases it flags are really <pos> (<precision> <precision=>).
  - The <f1>, which weighs misses and false alarms equally, is just <f1=>.
  - Its <accuracy> is only <accuracy=>, so most of its answers are wrong.
- scores: precision 30.0 low, recall 55.0 low, specificity 47.0 low, f2 47.0 low, auc 51.0 low
  setting: {verdict: chance, balance: imbalanced, classes: 2}
  text:
  - This model tells <pos> cases from <neg> ones no better than guessing would.
  - The <auc> is <auc=>, so its ranking of cases is close to guessing.
  - It finds about half of the <pos> cases (<recall> <recall=>) and wrongly flags about half of the <neg> cases (<specificity> <specificity=>).
  - Its <precision> is only <precision=>, so most of what it flags is really <neg>.
  - The <f2>, which counts misses more heavily than false alarms, is low at <f2=>.
- scores: accuracy 53.1 low, recall 49.2 low, specificity 54.3 low, f2 41.6 low, auc 52.5 low
  setting: {verdict: chance, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model does no better than guessing, and about half of its answers are wrong.
  - Its <auc> of <auc=> shows that it ranks cases little better than guessing would.
  - It misses about half of the <pos> cases (<recall> <recall=>) and clears only about half of the <neg> cases (<specificity> <specificity=>).
  - The <accuracy> of <accuracy=> is no better than always answering the commonest class.
  - Its <f2>, which gives extra weight to missed <pos> cases, is only <f2=>.
- scores: accuracy 70.0 moderate, precision 27.3 low, recall 6.8 low, specificity 93.3 high, f1 10.9 low
  setting: {verdict: chance, balance: unknown, classes: 2}
  text:
  - This model is no better than guessing, and it misses nearly all <pos> cases.
  - It clears nearly all <neg> cases (<specificity> <specificity=>), but it finds hardly any <pos> cases (<recall> <recall=>).
  - With a <precision> of <precision=>, most of its alerts are false.
  - The <f1>, which weighs misses and false alarms equally, is very low at <f1=>.
  - Its <accuracy> of <accuracy=> means that most answers are right, though the class balance is not known.
- scores: accuracy 52.9 low, precision 53.8 low, recall 41.5 low, specificity 64.4 moderate, f1 46.8 low
  setting: {verdict: chance, balance: balanced, classes: 2}
  text:
  - This model does little better than guessing at telling the classes apart.
  - With a <accuracy> of <accuracy=>, it gets about half of its answers wrong.
  - It finds under half of the <pos> cases (<recall> <recall=>), while it clears most <neg> cases (<specificity> <specificity=>).
  - Its <precision> is <precision=>, so only about half of what it flags is really <pos>.
  - The <f1>, which combines misses and false alarms in one number, is low at <f1=>.
- scores: accuracy 69.0 moderate, precision 14.5 low, recall 19.9 low, f1 16.8 low, auc 48.1 low
  setting: {verdict: chance, balance: imbalanced, classes: 2}
  text:
  - This model does no better than guessing, and it finds few <pos> cases.
  - Its <auc> is <auc=>, so it ranks cases no better than guessing would.
  - It misses most <pos> cases (<recall> <recall=>), and few of the cases it flags are really <pos> (<precision> <precision=>).
  - The <f1>, which weighs misses and false alarms equally, is only <f1=>.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 50.1 low, precision 48.0 low, recall 42.9 low, specificity 56.7 low, f1 45.3 low
  setting: {verdict: chance, balance: unknown, classes: 2}
  text:
  - This model is no better than guessing, so its answers should not guide decisions.
  - Its <accuracy> is <accuracy=>, so it is right only about half of the time.
  - It misses over half of the <pos> cases (<recall> <recall=>) and wrongly flags many <neg> cases (<specificity> <specificity=>).
  - With a <precision> of <precision=>, about half of its alerts are false.
  - Its <f1>, which weighs misses and false alarms equally, is low at <f1=>.
- scores: accuracy 57.3 low, precision 29.2 low, recall 35.9 low, specificity 65.7 moderate, f1 32.2 low, auc 51.2 low
  setting: {verdict: chance, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model is no better than guessing at picking out <pos> cases.
  - A <auc> of <auc=> means that it ranks a <pos> case above a <neg> one about half of the time.
  - It misses most <pos> cases (<recall> <recall=>), and most of its alerts are false (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so it clears most <neg> cases but raises many false alarms.
  - The <accuracy> of <accuracy=> is no better than always answering the commonest class, and the <f1> is low at <f1=>.
  - Check the data and the way it was trained before going further.
- scores: accuracy 60.4 low, precision 29.4 low, recall 22.7 low, f1 25.6 low, f2 23.8 low, auc 49.3 low
  setting: {verdict: chance, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model does no better than guessing, and most <pos> cases slip past it.
  - With a <auc> of <auc=>, its ranking of cases is no better than guessing.
  - It finds few <pos> cases (<recall> <recall=>), and most of what it flags is really <neg> (<precision> <precision=>).
  - Its <f1> of <f1=> and <f2> of <f2=>, which combine misses and false alarms, are both low.
  - Do not lean on the <accuracy> of <accuracy=>, which is no better than always answering the commonest class.
  - Check whether its inputs hold the information needed to tell the classes apart.
- scores: accuracy 51.4 low, precision 52.2 low, recall 56.3 low, specificity 46.4 low, f1 54.2 low, auc 51.9 low
  setting: {verdict: chance, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model is barely better than guessing, and gets about half of the cases wrong.
  - Its <auc> is <auc=>, so its ranking of cases is close to guessing.
  - It is right about half of the time (<accuracy> <accuracy=>), and its <f1> is low at <f1=>.
  - It finds about half of the <pos> cases (<recall> <recall=>) and wrongly flags over half of the <neg> cases (<specificity> <specificity=>).
  - The <precision> is <precision=>, so about half of what it flags is really <neg>.
  - Do not use its answers to make decisions.
- scores: accuracy 81.4 high, recall 9.7 low, specificity 90.4 high, f1 10.4 low, f2 10.0 low, auc 50.2 low
  setting: {verdict: chance, balance: imbalanced, classes: 2}
  text:
  - This model is no better than guessing, and it finds hardly any <pos> cases.
  - The <auc> of <auc=> shows that it ranks cases no better than guessing would.
  - It misses nearly all <pos> cases (<recall> <recall=>), while it clears nearly all <neg> cases (<specificity> <specificity=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both very low.
  - Its <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: precision 10.5 low, recall 51.3 low, specificity 51.1 low, f1 17.4 low, f2 28.8 low, auc 51.7 low
  setting: {verdict: chance, balance: imbalanced, classes: 2}
  text:
  - This model does no better than guessing, and most of its alerts are false.
  - Its <auc> is <auc=>, so it ranks a <pos> case above a <neg> one only about half of the time.
  - With a <precision> of just <precision=>, few of the cases it flags are really <pos>.
  - It misses about half of the <pos> cases (<recall> <recall=>) and wrongly flags about half of the <neg> cases (<specificity> <specificity=>).
  - Both the <f1> of <f1=> and the <f2> of <f2=> are low, so it does poorly on <pos> cases.
  - Check the data and the way it was trained before going further.
- scores: accuracy 86.7 high, precision 12.3 low, recall 6.7 low, specificity 95.0 high, f1 8.7 low, f2 7.4 low
  setting: {verdict: chance, balance: unknown, classes: 2}
  text:
  - This model does no better than guessing, and nearly all <pos> cases slip past it.
  - It finds hardly any <pos> cases (<recall> <recall=>), though it clears nearly all <neg> cases (<specificity> <specificity=>).
  - Its <precision> is only <precision=>, so most of what it flags is really <neg>.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both very low.
  - A <accuracy> of <accuracy=> is high, but it can mislead when the class balance is not known.
  - Do not use its answers to make decisions.
- scores: accuracy 58.4 low, precision 8.4 low, recall 38.6 low, specificity 60.2 moderate, f1 13.8 low, f2 22.5 low, auc 49.1 low
  setting: {verdict: chance, balance: imbalanced, classes: 2}
  text:
  - This model is no better than guessing, and hardly any of its alerts are right.
  - With a <auc> of <auc=>, it ranks cases no better than guessing would.
  - It misses most <pos> cases (<recall> <recall=>), and nearly all of what it flags is really <neg> (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so many <neg> cases set off a false alarm.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - Its <accuracy> is <accuracy=>, so many cases end up under the wrong label.
- scores: accuracy 53.0 low, precision 34.0 low, recall 43.0 low, specificity 58.0 low, f1 38.0 low, f2 41.0 low, auc 51.0 low
  setting: {verdict: chance, balance: unknown, classes: 2}
  text:
  - This model is no better than guessing at telling the classes apart.
  - It gets about half of the cases right (<accuracy> <accuracy=>), and its ranking is close to guessing (<auc> <auc=>).
  - It finds under half of the <pos> cases (<recall> <recall=>) and wrongly flags many <neg> cases (<specificity> <specificity=>).
  - With a <precision> of <precision=>, most of its alerts are really <neg> cases.
  - Its <f1> of <f1=> and <f2> of <f2=>, which combine misses and false alarms, are both low.
  - Check whether its inputs hold the information needed to tell the classes apart.
- scores: accuracy 50.0 low, precision 46.0 low, recall 40.0 low, specificity 58.0 low, f1 43.0 low, f2 41.0 low, auc 49.0 low
  setting: {verdict: chance, balance: balanced}
  text:
  - This model does no better than guessing, and only about half of its answers are right.
  - It is wrong about half of the time (<accuracy> <accuracy=>), and it ranks cases no better than guessing (<auc> <auc=>).
  - It misses most <pos> cases (<recall> <recall=>), and over half of its alerts are false (<precision> <precision=>).
  - With a <specificity> of <specificity=>, it wrongly flags many <neg> cases.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
  - Do not use its answers to make decisions.
- scores: accuracy 74.0 low, precision 16.0 low, recall 20.0 low, specificity 82.0 high, f1 18.0 low, f2 19.0 low, auc 53.0 low
  setting: {verdict: chance, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model is little better than guessing, and it misses most <pos> cases.
  - A <auc> of <auc=> means that its ranking of cases is close to guessing.
  - It finds few <pos> cases (<recall> <recall=>), and few of its alerts are right (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so it correctly clears most <neg> cases.
  - Both the <f1> of <f1=> and the <f2> of <f2=> are low, so it does poorly on <pos> cases.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 40.9 low, precision 3.0 low, recall 62.6 moderate, specificity 40.3 low, f1 5.7 low, f2 12.6 low, auc 52.1 low
  setting: {verdict: chance, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model does no better than guessing, and nearly all of what it flags is really <neg>.
  - Its <auc> is <auc=>, so its ranking of cases is close to guessing.
  - With a <precision> of just <precision=>, nearly all of its alerts are false.
  - It finds most <pos> cases (<recall> <recall=>), but it wrongly flags most <neg> cases (<specificity> <specificity=>).
  - Its <f1> of <f1=> and <f2> of <f2=>, which combine misses and false alarms, are both very low.
  - The <accuracy> is only <accuracy=>, so over half of its answers are wrong.
- scores: accuracy 2.4 low, precision 2.3 low, recall 2.3 low
  setting: {verdict: chance, balance: unknown, classes: 40, averaged: true}
  text:
  - This model is no better than guessing, and it puts nearly all cases in the wrong class.
  - Its <accuracy> is just <accuracy=>, so hardly any of its answers are right.
  - With a <recall> of <recall=>, on average it misses nearly all cases of a class.
  - The <precision> is only <precision=>, so when it names a class it is nearly always wrong.
  - Check the data and the way it was trained before going further.
- scores: accuracy 3.0 low, precision 3.1 low, recall 3.1 low, f1 3.1 low, auc 50.0 low
  setting: {verdict: chance, balance: unknown, averaged: true}
  text:
  - This model does no better than guessing, and hardly any of its answers are right.
  - Its <auc> is <auc=>, so on average it ranks cases no better than guessing would.
  - Nearly all of its answers are wrong (<accuracy> <accuracy=>), and its <f1> is very low at <f1=>.
  - On average it finds hardly any cases of a class (<recall> <recall=>), and when it names a class it is hardly ever right (<precision> <precision=>).
  - Do not use its answers to make decisions.
- scores: accuracy 41.9 low, precision 32.5 low, recall 34.8 low, specificity 59.2 moderate, f1 23.5 low
  setting: {verdict: chance, balance: imbalanced, classes: 3, averaged: true, beats_baseline: false}
  text:
  - This model tells the classes apart no better than guessing would.
  - The <accuracy> of <accuracy=> is no better than always answering the commonest class.
  - On average it misses most cases of a class (<recall> <recall=>), and when it names a class it is usually wrong (<precision> <precision=>).
  - Its <f1>, which weighs misses and wrong labels equally, is only <f1=>.
  - A <specificity> of <specificity=> comes easily when averaged over classes, so it says little.
- scores: accuracy 17.1 low, precision 17.1 low, recall 17.3 low, f1 17.2 low, auc 50.3 low
  setting: {verdict: chance, balance: unknown, classes: 4, averaged: true}
  text:
  - This model is no better than guessing, and it gets most cases wrong.
  - A <auc> of <auc=> means that it ranks a class's own cases above the rest only about half of the time.
  - Few of its answers are right (<accuracy> <accuracy=>), and its <f1> is low at <f1=>.
  - On average it finds few cases of a class (<recall> <recall=>), and when it names a class it is rarely right (<precision> <precision=>).
  - Check whether its inputs hold the information needed to tell the classes apart.
- scores: accuracy 17.1 low, precision 16.3 low, recall 16.9 low, specificity 83.4 high, f1 16.6 low
  setting: {verdict: chance, balance: balanced, classes: 6, averaged: true, beats_baseline: false}
  text:
  - This model does no better than guessing, and it puts most cases in the wrong class.
  - Its <accuracy> is only <accuracy=>, so few cases get the right label.
  - When it names a class it is rarely right (<precision> <precision=>), and on average it misses most cases of a class (<recall> <recall=>).
  - The <f1>, which combines misses and wrong labels in one number, is just <f1=>.
  - Its <specificity> of <specificity=> is high, but this measure comes easily when averaged over classes.
