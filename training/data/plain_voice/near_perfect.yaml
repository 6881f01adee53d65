# Model-written narrations in slot form, each with the table it was written for.
- scores: f2 99.2 high
  setting: {verdict: near_perfect, balance: unknown, classes: 2}
  text:
  - This model scores so highly that the result deserves a second look.
  - Its <f2>, which weighs misses more heavily than false alarms, is very high at <f2=>.
  - Before you rely on it, check that the answers did not leak into its inputs.
- scores: accuracy 99.7 high
  setting: {verdict: near_perfect, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model is nearly always right, which is unusual enough to check.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, though it is helped by one class being more common.
  - Rule out a leak, such as test cases that were seen in training.
- scores: auc 99.1 high
  setting: {verdict: near_perfect, balance: balanced, classes: 2}
  text:
  - This model tells the classes apart so well that the result should be checked.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
  - Make sure that the test cases were kept out of the training data.
- scores: auc 99.2 high
  setting: {verdict: near_perfect, balance: imbalanced, classes: 2}
  text:
  - This model does extremely well, so well that a leak should be ruled out.
  - With a <auc> of <auc=>, it hardly ever ranks a <neg> case above a <pos> one.
  - Test it on fresh data to confirm that the result is real.
- scores: accuracy 99.7 high, f1 99.7 high
  setting: {verdict: near_perfect, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model makes hardly any mistakes, which is unusual enough to check.
  - Its <accuracy> is <accuracy=>, so nearly all cases get the right label.
  - The <f1>, which weighs misses and false alarms equally, is very high at <f1=>.
  - Rule out a leak, such as test cases that were seen in training.
- scores: accuracy 99.7 high, f1 99.6 high
  setting: {verdict: near_perfect, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model scores so highly that the result deserves a second look.
  - Its <f1>, which combines misses and false alarms in one number, is very high at <f1=>.
  - It gets nearly all cases right, though its <accuracy> of <accuracy=> is helped by one class being more common.
  - Make sure that the test cases were kept out of the training data.
- scores: accuracy 98.9 high, f1 98.9 high, f2 99.6 high
  setting: {verdict: near_perfect, balance: unknown, classes: 2}
  text:
  - This model gets nearly all cases right, so the test itself deserves a second look.
  - Its <f1>, which weighs misses and false alarms equally, is very high at <f1=>.
  - When misses count more than false alarms, it earns a very high <f2> of <f2=>.
  - Its <accuracy> of <accuracy=> means that hardly any answers are wrong, though the class balance is not known.
  - Before you rely on it, check that the answers did not leak into its inputs.
- scores: accuracy 99.8 high, precision 99.8 high, recall 99.7 high
  setting: {verdict: near_perfect, balance: balanced}
  text:
  - This model finds nearly all <pos> cases and raises hardly any false alarms, which is unusual enough to check.
  - Its <recall> is <recall=>, so hardly any <pos> cases slip past it.
  - With a <precision> of <precision=>, nearly all of what it flags is really <pos>.
  - Its <accuracy> of <accuracy=> means that hardly any answers are wrong.
  - Rule out a leak, such as test cases that were seen in training.
- scores: accuracy 99.7 high, precision 99.8 high, recall 99.7 high, f1 99.7 high
  setting: {verdict: near_perfect, balance: balanced, classes: 2}
  text:
  - This model does extremely well, so well that a leak should be ruled out.
  - It finds nearly all <pos> cases (<recall> <recall=>), and hardly any of its flags are wrong (<precision> <precision=>).
  - Nearly all of its answers are right (<accuracy> <accuracy=>), and its <f1> is very high at <f1=>.
  - Make sure that the test cases were kept out of the training data.
- scores: accuracy 99.7 high, precision 99.7 high, specificity 99.9 high, f2 99.4 high
  setting: {verdict: near_perfect, balance: imbalanced}
  text:
  - This model raises hardly any false alarms, and it scores so highly that the result should be checked.
  - Nearly all of its flags are correct (<precision> <precision=>), and hardly any <neg> cases are flagged by mistake (<specificity> <specificity=>).
  - The <f2>, which gives extra weight to missed <pos> cases, is very high at <f2=>.
  - It gets nearly all cases right, though its <accuracy> of <accuracy=> is helped by one class being more common.
  - Before you rely on it, check that the answers did not leak into its inputs.
- scores: accuracy 99.7 high, precision 99.5 high, recall 99.9 high, specificity 99.5 high, f1 99.7 high
  setting: {verdict: near_perfect, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model is hardly ever wrong, so the test itself deserves a second look.
  - It misses hardly any <pos> cases (<recall> <recall=>) and leaves nearly all <neg> cases alone (<specificity> <specificity=>).
  - Its <precision> is <precision=>, so nearly all of what it flags is really <pos>.
  - It gets nearly all cases right (<accuracy> <accuracy=>), and its <f1> is very high at <f1=>.
  - Rule out a leak, such as test cases that were seen in training.
- scores: f2 98.0 high
  setting: {verdict: near_perfect, balance: balanced, classes: 4, averaged: true}
  text:
  - On average this model scores so highly that the result deserves a second look.
  - Its average <f2>, which weighs misses more heavily than wrong labels, is very high at <f2=>.
  - Make sure that the test cases were kept out of the training data.
- scores: f1 99.9 high
  setting: {verdict: near_perfect, balance: imbalanced, classes: 6, averaged: true}
  text:
  - This model does extremely well on average, so well that a leak should be ruled out.
  - Its average <f1>, which weighs misses and wrong labels equally, is very high at <f1=>.
  - Test it on fresh data to confirm that the result is real.
- scores: recall 98.2 high, f1 98.2 high
  setting: {verdict: near_perfect, balance: imbalanced, classes: 40, averaged: true}
  text:
  - On average this model finds nearly all cases of a class, which is unusual enough to check.
  - Its <recall> is <recall=>, so on average it misses hardly any cases of a class.
  - Its average <f1>, which combines misses and wrong labels in one number, is very high at <f1=>.
  - Rule out a leak, such as test cases that were seen in training.
- scores: accuracy 99.9 high, f1 99.8 high
  setting: {verdict: near_perfect, balance: imbalanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This model nearly always picks the right class, so the test itself deserves a second look.
  - Its average <f1>, which weighs misses and wrong labels equally, is very high at <f1=>.
  - It gets nearly all cases right, though its <accuracy> of <accuracy=> mainly reflects the classes that are more common.
  - Before you rely on it, check that the answers did not leak into its inputs.
- scores: accuracy 99.9 high, f1 99.9 high
  setting: {verdict: near_perfect, balance: unknown, averaged: true}
  text:
  - This model makes hardly any mistakes, which is unusual enough to check.
  - Its <accuracy> is <accuracy=>, so nearly all cases end up in the right class.
  - Averaged over the classes, its <f1> is a very high <f1=>, a figure that weighs misses and wrong labels equally.
  - Make sure that the test cases were kept out of the training data.
- scores: specificity 99.0 high, f2 99.0 high
  setting: {verdict: near_perfect, balance: balanced, classes: 3, averaged: true}
  text:
  - This model scores so highly that the result should be checked.
  - When misses count more than wrong labels, it earns a very high <f2> of <f2=> on average.
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
  - Rule out a leak, such as test cases that were seen in training.
- scores: precision 99.5 high, specificity 99.8 high, f2 99.5 high
  setting: {verdict: near_perfect, balance: balanced, classes: 3, averaged: true}
  text:
  - This model does so well on average that the result deserves a second look.
  - With an average <precision> of <precision=>, it is nearly always right when it names a class.
  - Its average <f2>, which gives extra weight to missed cases, is very high at <f2=>.
  - The <specificity> of <specificity=> says little, as that score comes easily when averaged over classes.
  - Before you rely on it, check that the answers did not leak into its inputs.
- scores: accuracy 98.0 high, recall 98.0 high, f1 98.0 high
  setting: {verdict: near_perfect, balance: unknown, averaged: true}
  text:
  - This model puts nearly all cases in the right class, which is unusual enough to check.
  - With a <recall> of <recall=>, on average it finds nearly all cases of a class.
  - Its average <f1>, which weighs misses and wrong labels equally, is very high at <f1=>.
  - Its <accuracy> of <accuracy=> means that hardly any answers are wrong, though the class balance is not known.
  - Make sure that the test cases were kept out of the training data.
- scores: accuracy 99.7 high, precision 99.7 high, specificity 99.9 high, auc 99.9 high
  setting: {verdict: near_perfect, balance: balanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This model hardly ever picks the wrong class, so the test itself deserves a second look.
  - It gets nearly all cases right (<accuracy> <accuracy=>), and on average it nearly always ranks a class's own cases first (<auc> <auc=>).
  - Its average <precision> is <precision=>, so when it names a class it is hardly ever wrong.
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
  - Rule out a leak, such as test cases that were seen in training.
- scores: accuracy 99.9 high, precision 99.9 high, recall 99.9 high, f1 99.9 high
  setting: {verdict: near_perfect, balance: balanced, classes: 10, averaged: true}
  text:
  - This model does extremely well, so well that a leak should be ruled out.
  - Its <accuracy> is <accuracy=>, so hardly any cases end up under the wrong label.
  - On average it finds nearly all cases of a class (<recall> <recall=>), and when it names a class it is nearly always right (<precision> <precision=>).
  - Its average <f1>, which combines misses and wrong labels in one number, is very high at <f1=>.
  - Test it on fresh data to confirm that the result is real.
- scores: recall 99.8 high, specificity 99.9 high, f1 99.7 high, f2 99.8 high
  setting: {verdict: near_perfect, balance: imbalanced, classes: 3, averaged: true}
  text:
  - On average this model misses hardly any cases of a class, which is unusual enough to check.
  - Its <recall> is <recall=>, so on average it finds nearly all cases of a class.
  - Its average <f1> of <f1=> and <f2> of <f2=>, which combine misses and wrong labels, are both very high.
  - The <specificity> of <specificity=> says little, as that score comes easily when averaged over classes.
  - Before you rely on it, check that the answers did not leak into its inputs.
- scores: accuracy 98.0 high, precision 98.0 high, recall 98.0 high, specificity 99.0 high, f1 98.0 high
  setting: {verdict: near_perfect, balance: balanced, classes: 3, averaged: true}
  text:
  - This model is nearly always right, so the test itself deserves a second look.
  - It puts nearly all cases in the right class (<accuracy> <accuracy=>), and its average <f1> is very high at <f1=>.
  - On average it misses hardly any cases of a class (<recall> <recall=>), and when it names a class it is hardly ever wrong (<precision> <precision=>).
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
  - Make sure that the test cases were kept out of the training data.
- scores: recall 98.4 high, specificity 99.2 high, f1 98.4 high, f2 98.4 high, auc 99.3 high
  setting: {verdict: near_perfect, balance: balanced, classes: 3, averaged: true}
  text:
  - This model scores so highly on average that a leak should be ruled out.
  - With a <recall> of <recall=>, on average it misses hardly any cases of a class.
  - Counting both misses and wrong labels, it averages a very high <f1> of <f1=> and a very high <f2> of <f2=>.
  - A <auc> of <auc=> means that, on average, it nearly always ranks a class's own cases above the rest.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 98.2 high, precision 98.2 high, recall 98.2 high, specificity 99.8 high, f1 98.2 high
  setting: {verdict: near_perfect, balance: unknown, classes: 10, averaged: true}
  text:
  - This model gives hardly any cases the wrong label, which is unusual enough to check.
  - On average it finds nearly all cases of a class (<recall> <recall=>), and when it names a class it is nearly always right (<precision> <precision=>).
  - Nearly all of its answers are right (<accuracy> <accuracy=>), and its average <f1> is very high at <f1=>.
  - The <specificity> of <specificity=> says little, as that score comes easily when averaged over classes.
  - Rule out a leak, such as test cases that were seen in training.
- scores: accuracy 98.7 high, precision 98.7 high, recall 98.6 high, specificity 99.3 high, f1 98.6 high, auc 99.2 high
  setting: {verdict: near_perfect, balance: unknown, classes: 3, averaged: true}
  text:
  - This model tells the classes apart so well that the result should be checked.
  - On average it misses hardly any cases of a class (<recall> <recall=>), and when it names a class it is nearly always right (<precision> <precision=>).
  - It gets nearly all cases right (<accuracy> <accuracy=>), and its average <f1> is very high at <f1=>.
  - On average it nearly always ranks a class's own cases above the rest (<auc> <auc=>).
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
  - Before you rely on it, check that the answers did not leak into its inputs.
