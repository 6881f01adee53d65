# Model-written narrations in slot form, each with the table it was written for.
- scores: accuracy 34.9 low, auc 21.4 low
  setting: {verdict: below_chance, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model does worse than guessing, and it gets most cases wrong.
  - Its <auc> is only <auc=>, so it usually ranks a <neg> case above a <pos> one.
  - With a <accuracy> of <accuracy=>, most cases end up under the wrong label.
  - Check whether the labels were swapped before you do anything else.
- scores: precision 2.6 low, f2 10.3 low, auc 45.1 low
  setting: {verdict: below_chance, balance: imbalanced, classes: 2}
  text:
  - This model is worse than guessing, and nearly all of its alerts are false.
  - A <auc> of <auc=> means that its ranking of cases is worse than guessing.
  - Its <precision> is just <precision=>, so hardly any of the cases it flags are really <pos>.
  - The <f2>, which counts misses more heavily than false alarms, is very low at <f2=>.
  - Check for swapped labels before you try to improve it.
- scores: accuracy 30.1 low, precision 29.3 low, recall 17.5 low
  setting: {verdict: below_chance, balance: balanced, classes: 2, beats_baseline: false}
  text:
  - This model does worse than guessing, and it misses most <pos> cases.
  - Its <accuracy> is only <accuracy=>, so most of its answers are wrong.
  - With a <recall> of <recall=>, it finds few of the <pos> cases.
  - The <precision> is <precision=>, so most of what it flags is really <neg>.
  - Check whether the labels were swapped before you do anything else.
- scores: precision 14.2 low, recall 12.5 low, specificity 60.0 moderate, auc 26.3 low
  setting: {verdict: below_chance, balance: imbalanced, classes: 2}
  text:
  - This model is worse than guessing at telling <pos> cases from <neg> ones.
  - With a <auc> of <auc=>, it usually ranks a <neg> case above a <pos> one.
  - It finds few <pos> cases (<recall> <recall=>), and most of its alerts are false (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so it clears most <neg> cases but raises many false alarms.
  - Do not use it until you have checked for swapped labels.
- scores: accuracy 16.2 low, precision 2.3 low, specificity 14.6 low, auc 30.3 low
  setting: {verdict: below_chance, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model does worse than guessing, and it wrongly flags most <neg> cases.
  - It is rarely right (<accuracy> <accuracy=>), and it ranks cases worse than guessing would (<auc> <auc=>).
  - Its <precision> is just <precision=>, so nearly all of what it flags is really <neg>.
  - With a <specificity> of only <specificity=>, it clears few <neg> cases.
  - Check for swapped labels before you try to improve it.
- scores: accuracy 34.2 low, precision 39.4 low, recall 59.8 moderate, specificity 8.9 low, f1 47.5 low
  setting: {verdict: below_chance, balance: unknown}
  text:
  - This model does worse than guessing, so check whether its labels were swapped.
  - It finds most <pos> cases (<recall> <recall=>), but it wrongly flags nearly all <neg> cases (<specificity> <specificity=>).
  - Its <accuracy> is only <accuracy=>, so most cases get the wrong label.
  - With a <precision> of <precision=>, most of its alerts are false.
  - The <f1>, which weighs misses and false alarms equally, is low at <f1=>.
- scores: accuracy 30.0 low, precision 33.1 low, recall 43.6 low, specificity 17.1 low, f1 37.7 low
  setting: {verdict: below_chance, balance: unknown}
  text:
  - This model is worse than guessing, and most of its answers are wrong.
  - It gets most cases wrong (<accuracy> <accuracy=>), and its <f1> is low at <f1=>.
  - It misses over half of the <pos> cases (<recall> <recall=>) and wrongly flags most <neg> cases (<specificity> <specificity=>).
  - Its <precision> is only <precision=>, so most of its alerts are really <neg> cases.
  - Check whether the labels were swapped before you do anything else.
- scores: accuracy 32.8 low, precision 38.1 low, recall 45.5 low, f1 41.5 low, auc 24.0 low
  setting: {verdict: below_chance, balance: balanced, classes: 2, beats_baseline: false}
  text:
  - This model does worse than guessing at telling the classes apart.
  - Most of its answers are wrong (<accuracy> <accuracy=>), and it usually ranks <neg> cases above <pos> ones (<auc> <auc=>).
  - It finds under half of the <pos> cases (<recall> <recall=>), and most of its alerts are false (<precision> <precision=>).
  - The <f1>, which combines misses and false alarms in one number, is low at <f1=>.
  - Do not use it until you have checked for swapped labels.
- scores: accuracy 32.3 low, precision 30.8 low, recall 31.6 low, f1 31.2 low, auc 25.8 low
  setting: {verdict: below_chance, balance: balanced, classes: 2, beats_baseline: false}
  text:
  - This model is worse than guessing, which can happen when labels are swapped.
  - Its <auc> is only <auc=>, so it usually ranks a <neg> case above a <pos> one.
  - It gets most cases wrong (<accuracy> <accuracy=>), and its <f1> is only <f1=>.
  - It misses most <pos> cases (<recall> <recall=>), and most of what it flags is really <neg> (<precision> <precision=>).
  - Check the labels and the data before you use its answers.
- scores: precision 29.4 low, specificity 23.0 low, f1 34.1 low, f2 37.7 low, auc 24.5 low
  setting: {verdict: below_chance, balance: unknown}
  text:
  - This model does worse than guessing, so check whether its labels were swapped.
  - A <auc> of <auc=> means that it rarely ranks a <pos> case above a <neg> one.
  - Its <specificity> is only <specificity=>, so most <neg> cases set off a false alarm.
  - With a <precision> of <precision=>, most of what it flags is really <neg>.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and false alarms, are both low.
- scores: accuracy 19.5 low, precision 13.6 low, recall 59.6 moderate, f1 22.2 low, auc 23.1 low
  setting: {verdict: below_chance, balance: imbalanced, classes: 2, beats_baseline: false}
  text:
  - This model is worse than guessing, and few of its answers are right.
  - The <auc> is only <auc=>, so it usually ranks <neg> cases above <pos> ones.
  - It finds most <pos> cases (<recall> <recall=>), but few of the cases it flags are really <pos> (<precision> <precision=>).
  - It is rarely right (<accuracy> <accuracy=>), and its <f1> is low at <f1=>.
  - Check whether the labels were swapped before you do anything else.
- scores: accuracy 35.0 low, precision 40.0 low, recall 58.0 low, f1 47.0 low, auc 25.0 low
  setting: {verdict: below_chance, balance: balanced, classes: 2, beats_baseline: false}
  text:
  - This model does worse than guessing, and most of its alerts are false.
  - It gets most cases wrong (<accuracy> <accuracy=>), and its ranking of cases is worse than guessing (<auc> <auc=>).
  - Most of what it flags is really <neg> (<precision> <precision=>), and it misses many <pos> cases (<recall> <recall=>).
  - Its <f1>, which weighs misses and false alarms equally, is low at <f1=>.
  - Check for swapped labels before you try to improve it.
- scores: accuracy 37.0 low, precision 23.0 low, recall 9.0 low, specificity 68.0 moderate, f1 13.0 low, auc 27.0 low
  setting: {verdict: below_chance, balance: balanced, classes: 2, beats_baseline: false}
  text:
  - This model is worse than guessing, and it misses nearly all <pos> cases.
  - Most of its answers are wrong (<accuracy> <accuracy=>), and it usually ranks <neg> cases above <pos> ones (<auc> <auc=>).
  - It finds hardly any <pos> cases (<recall> <recall=>), while it clears most <neg> cases (<specificity> <specificity=>).
  - With a <precision> of only <precision=>, few of its alerts are right.
  - The <f1>, which weighs misses and false alarms equally, is very low at <f1=>.
  - Do not use it until you have checked for swapped labels.
- scores: accuracy 34.0 low, precision 13.0 low, recall 21.0 low, specificity 40.0 low, f1 16.0 low, f2 19.0 low, auc 23.0 low
  setting: {verdict: below_chance, balance: imbalanced}
  text:
  - This model does worse than guessing at picking out <pos> cases.
  - It gets most cases wrong (<accuracy> <accuracy=>), and it rarely ranks a <pos> case above a <neg> one (<auc> <auc=>).
  - It misses most <pos> cases (<recall> <recall=>) and wrongly flags most <neg> cases (<specificity> <specificity=>).
  - Its <precision> is just <precision=>, so few of the cases it flags are really <pos>.
  - Its <f1> of <f1=> and <f2> of <f2=>, which combine misses and false alarms, are both low.
  - Check whether the labels were swapped before you do anything else.
- scores: accuracy 8.0 low, precision 5.0 low, recall 8.0 low, f1 5.0 low
  setting: {verdict: below_chance, balance: imbalanced, classes: 10, averaged: true, beats_baseline: false}
  text:
  - This model does worse than guessing, and it puts nearly all cases in the wrong class.
  - Its <accuracy> is just <accuracy=>, so hardly any cases get the right label.
  - On average it misses nearly all cases of a class (<recall> <recall=>), and when it names a class it is nearly always wrong (<precision> <precision=>).
  - The <f1>, which weighs misses and wrong labels equally, is very low at <f1=>.
  - Check for swapped labels before you try to improve it.
- scores: accuracy 24.2 low, precision 23.4 low, f2 21.3 low, auc 38.1 low
  setting: {verdict: below_chance, balance: imbalanced, classes: 3, averaged: true, beats_baseline: false}
  text:
  - This model is worse than guessing at telling the classes apart.
  - Few of its answers are right (<accuracy> <accuracy=>), and on average it ranks cases worse than guessing would (<auc> <auc=>).
  - Its <precision> is only <precision=>, so on average when it names a class it is rarely right.
  - The <f2>, which counts misses more heavily than wrong labels, is low at <f2=>.
  - Check whether the labels were swapped before you do anything else.
- scores: accuracy 31.8 low, precision 22.5 low, recall 22.3 low, f1 15.1 low, auc 36.9 low
  setting: {verdict: below_chance, balance: unknown, averaged: true}
  text:
  - This model does worse than guessing, and it puts most cases in the wrong class.
  - Its <auc> is <auc=>, so it usually ranks a class's own cases below the rest.
  - Most of its answers are wrong (<accuracy> <accuracy=>), and its <f1> is only <f1=>.
  - On average it finds few cases of a class (<recall> <recall=>), and when it names a class it is rarely right (<precision> <precision=>).
  - Do not use it until you have checked for swapped labels.
- scores: accuracy 11.0 low, precision 11.0 low, specificity 70.0 moderate, f1 11.0 low, f2 11.0 low
  setting: {verdict: below_chance, balance: balanced, classes: 4, averaged: true, beats_baseline: false}
  text:
  - This model is worse than guessing, so check whether its labels were swapped.
  - With a <accuracy> of just <accuracy=>, few cases get the right label.
  - Its <precision> is <precision=>, so on average most of the cases it puts in a class belong elsewhere.
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both very low.
  - The <specificity> of <specificity=> says little, because this measure comes easily when averaged over classes.
- scores: precision 18.9 low, specificity 59.4 moderate, f1 19.0 low, f2 19.0 low, auc 38.1 low
  setting: {verdict: below_chance, balance: unknown, averaged: true}
  text:
  - This model does worse than guessing, which can happen when labels are swapped.
  - A <auc> of <auc=> means that on average its ranking of cases is worse than guessing.
  - With a <precision> of only <precision=>, when it names a class it is rarely right.
  - Its <f1> of <f1=> and <f2> of <f2=>, which combine misses and wrong labels, are both low.
  - A <specificity> of <specificity=> comes easily when averaged over classes, so it says little.
- scores: precision 1.0 low, recall 1.0 low, f1 1.0 low, f2 1.0 low, auc 31.0 low
  setting: {verdict: below_chance, balance: imbalanced, classes: 40, averaged: true}
  text:
  - This model is worse than guessing, and on average it finds hardly any cases of a class.
  - With a <auc> of <auc=>, it usually ranks a class's own cases below the rest.
  - On average it misses nearly all cases of a class (<recall> <recall=>), and when it names a class it is hardly ever right (<precision> <precision=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both very low.
  - Check whether the labels were swapped before you do anything else.
- scores: accuracy 26.9 low, precision 26.2 low, recall 26.4 low, specificity 63.3 moderate, f2 26.4 low, auc 38.1 low
  setting: {verdict: below_chance, balance: balanced, classes: 3, averaged: true, beats_baseline: false}
  text:
  - This model does worse than guessing, and most of its answers are wrong.
  - It puts most cases in the wrong class (<accuracy> <accuracy=>), and its ranking is worse than guessing (<auc> <auc=>).
  - On average it misses most cases of a class (<recall> <recall=>), and when it names a class it is usually wrong (<precision> <precision=>).
  - Its <f2>, which counts misses more heavily than wrong labels, is only <f2=>.
  - Its <specificity> of <specificity=> says little, because this measure comes easily when averaged over classes.
  - Check for swapped labels before you try to improve it.
- scores: accuracy 17.0 low, precision 18.0 low, recall 20.0 low, specificity 53.0 low, f1 15.0 low, auc 38.0 low
  setting: {verdict: below_chance, balance: imbalanced, classes: 3, averaged: true, beats_baseline: false}
  text:
  - This model is worse than guessing, and it is rarely right.
  - The <auc> is only <auc=>, so on average it ranks cases worse than guessing would.
  - Few cases get the right label (<accuracy> <accuracy=>), and its <f1> is low at <f1=>.
  - When it names a class it is rarely right (<precision> <precision=>), and on average it finds few cases of a class (<recall> <recall=>).
  - Its <specificity> is low at <specificity=>, even though this measure comes easily when averaged over classes.
  - Do not use it until you have checked for swapped labels.
- scores: accuracy 5.3 low, precision 5.1 low, recall 5.2 low, specificity 89.4 high, f1 5.1 low, f2 5.2 low, auc 34.1 low
  setting: {verdict: below_chance, balance: imbalanced, classes: 10, averaged: true, beats_baseline: false}
  text:
  - This model is nearly always wrong and does worse than guessing, so check for swapped labels.
  - Hardly any of its answers are right (<accuracy> <accuracy=>), and it ranks cases worse than guessing would (<auc> <auc=>).
  - On average it finds hardly any cases of a class (<recall> <recall=>), and when it names a class it is nearly always wrong (<precision> <precision=>).
  - Its <f1> of <f1=> and <f2> of <f2=>, which combine misses and wrong labels, are both very low.
  - The <specificity> of <specificity=> is high, but this measure comes easily when averaged over classes.
- scores: accuracy 22.0 low, precision 22.0 low, recall 22.0 low, specificity 74.0 high, f1 22.0 low, f2 22.0 low, auc 37.0 low
  setting: {verdict: below_chance, balance: unknown, averaged: true}
  text:
  - This model tells the classes apart worse than guessing would.
  - It gets most cases wrong (<accuracy> <accuracy=>), and it usually ranks a class's own cases below the rest (<auc> <auc=>).
  - On average it finds few cases of a class (<recall> <recall=>), and when it names a class it is rarely right (<precision> <precision=>).
  - The <f1> of <f1=> and the <f2> of <f2=>, which combine misses and wrong labels, are both low.
  - A <specificity> of <specificity=> comes easily when averaged over classes, so it says little.
  - Check whether the labels were swapped before you do anything else.
