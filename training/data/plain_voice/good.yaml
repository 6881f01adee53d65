# Model-written narrations in slot form, each with the table it was written for.
- scores: accuracy 91.0 high
  setting: {verdict: good, balance: balanced}
  text:
  - This is a dependable model that gets nearly all cases right.
  - Its <accuracy> is <accuracy=>, and the classes are balanced, so that figure can be taken at face value.
  - Confirm the result on fresh data before you put it to use.
- scores: f2 96.9 high
  setting: {verdict: good, balance: balanced}
  text:
  - This model does a good job, going by the one score given.
  - Its <f2>, which weighs misses more heavily than false alarms, is very high at <f2=>.
  - Keep checking it on new cases once it is in use.
- scores: f2 88.8 high
  setting: {verdict: good, balance: balanced}
  text:
  - This model does well on the one score given.
  - When misses count more than false alarms, it earns a high <f2> of <f2=>.
  - Look at its misses and false alarms separately before you put it to use.
- scores: accuracy 85.9 high
  setting: {verdict: good, balance: unknown, classes: 2}
  text:
  - This model does well and gets most cases right.
  - Its <accuracy> of <accuracy=> means that few answers are wrong, though the class balance is not known.
  - Check how it does on each class before you rely on it.
- scores: accuracy 82.8 high, recall 92.7 high
  setting: {verdict: good, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This is a good model that finds nearly all <pos> cases.
  - Its <recall> is <recall=>, so hardly any <pos> cases slip past it.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, though it is helped by one class being more common.
  - Confirm the result on fresh data before you put it to use.
- scores: recall 97.0 high, f2 89.0 high
  setting: {verdict: good, balance: imbalanced, classes: 2}
  text:
  - This model does well and misses hardly any <pos> cases.
  - With a <recall> of <recall=>, it finds nearly all cases that are <pos>.
  - The <f2>, which weighs misses more heavily than false alarms, is high at <f2=>.
  - Look at its misses and false alarms separately before you put it to use.
- scores: accuracy 99.3 high, f1 89.5 high
  setting: {verdict: good, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This is a strong model that makes hardly any mistakes overall.
  - Its <f1>, which weighs misses and false alarms equally, is high at <f1=>.
  - The <accuracy> of <accuracy=> is helped by one class being more common.
  - Keep checking it on new cases once it is in use.
- scores: specificity 86.9 high, f1 84.6 high
  setting: {verdict: good, balance: balanced, classes: 2}
  text:
  - This model does a good job and leaves most <neg> cases alone.
  - Its <f1>, which combines misses and false alarms in one number, is high at <f1=>.
  - Its <specificity> is <specificity=>, so few <neg> cases are flagged by mistake.
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 98.0 high, f1 97.9 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This is a dependable model that is nearly always right.
  - Its <accuracy> is <accuracy=>, so hardly any cases end up under the wrong label.
  - The <f1>, which weighs misses and false alarms equally, is very high at <f1=>.
  - Keep checking it on new cases once it is in use.
- scores: precision 97.9 high, auc 99.8 high
  setting: {verdict: good, balance: balanced, classes: 2}
  text:
  - This is a strong model that raises hardly any false alarms.
  - Its <precision> is <precision=>, so nearly all of what it flags is really <pos>.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 94.0 high, auc 97.0 high
  setting: {verdict: good, balance: imbalanced}
  text:
  - This model does a good job of telling the classes apart.
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones.
  - The <accuracy> of <accuracy=> is helped by one class being more common.
  - Check how it does on each class before you rely on it.
- scores: precision 90.4 high, recall 95.7 high
  setting: {verdict: good, balance: imbalanced, classes: 2}
  text:
  - This is a strong model that finds nearly all <pos> cases and raises hardly any false alarms.
  - Its <recall> is <recall=>, so hardly any <pos> cases go unnoticed.
  - With a <precision> of <precision=>, it is nearly always right when it flags a case.
  - Keep checking it on new cases once it is in use.
- scores: recall 97.2 high, specificity 91.5 high
  setting: {verdict: good, balance: imbalanced, classes: 2}
  text:
  - This model does well on both <pos> and <neg> cases.
  - With a <recall> of <recall=>, it lets hardly any <pos> cases through.
  - Its <specificity> is <specificity=>, so nearly all <neg> cases are rightly left alone.
  - Confirm the result on fresh data before you put it to use.
- scores: recall 99.2 high, f2 96.1 high
  setting: {verdict: good, balance: balanced, classes: 2}
  text:
  - This is a good model that catches nearly all <pos> cases.
  - A <recall> of <recall=> means that hardly any <pos> cases are missed.
  - Its <f2>, which gives extra weight to missed <pos> cases, is very high at <f2=>.
  - Look at its misses and false alarms separately before you put it to use.
- scores: precision 80.0 high, auc 81.0 high
  setting: {verdict: good, balance: unknown, classes: 2}
  text:
  - This model does well, and it is usually right when it flags a case.
  - Its <precision> is <precision=>, so most of what it flags is really <pos>.
  - A <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 97.6 high, precision 98.2 high, recall 96.9 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This is a dependable model that misses hardly any <pos> cases and raises hardly any false alarms.
  - With a <recall> of <recall=>, it finds nearly all <pos> cases.
  - Its <precision> is <precision=>, so nearly all of its flags are correct.
  - Overall it gives nearly all cases the right label, with a <accuracy> of <accuracy=>.
  - Keep checking it on new cases once it is in use.
- scores: accuracy 88.7 high, precision 79.0 high, recall 92.7 high
  setting: {verdict: good, balance: unknown}
  text:
  - This model finds nearly all <pos> cases, and most of its flags are correct.
  - Its <recall> is <recall=>, so hardly any <pos> cases slip past it.
  - A <precision> of <precision=> means that most of the cases it flags are really <pos>.
  - Its <accuracy> of <accuracy=> means that few answers are wrong, though the class balance is not known.
- scores: specificity 92.1 high, f1 91.2 high, auc 97.1 high
  setting: {verdict: good, balance: balanced, classes: 2}
  text:
  - This is a strong model that tells the classes apart well.
  - Its <f1>, which weighs misses and false alarms equally, is high at <f1=>.
  - With a <specificity> of <specificity=>, it flags hardly any <neg> cases by mistake.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 92.0 high, precision 98.0 high, recall 87.0 high
  setting: {verdict: good, balance: balanced, classes: 2}
  text:
  - This model finds most <pos> cases and raises hardly any false alarms.
  - With a <precision> of <precision=>, nearly all of what it flags is really <pos>.
  - Its <recall> is <recall=>, so few <pos> cases slip past it.
  - Its <accuracy> of <accuracy=> means that nearly all of its answers are right.
  - Keep checking it on new cases once it is in use.
- scores: accuracy 93.0 high, precision 88.0 high, f1 94.0 high
  setting: {verdict: good, balance: balanced, classes: 2}
  text:
  - This is a reliable model that gets nearly all cases right.
  - Its <accuracy> is <accuracy=>, so hardly any cases get the wrong label.
  - With a <precision> of <precision=>, few of the cases it flags are really <neg>.
  - The <f1>, which combines misses and false alarms in one number, is high at <f1=>.
- scores: accuracy 95.8 high, recall 91.6 high, auc 99.8 high
  setting: {verdict: good, balance: unknown}
  text:
  - This model does well, and hardly any <pos> cases slip past it.
  - Its <recall> is <recall=>, so it finds nearly all <pos> cases.
  - With a <auc> of <auc=>, it hardly ever ranks a <neg> case above a <pos> one.
  - Its <accuracy> is high at <accuracy=>, but read that with care, as the class balance is not known.
- scores: accuracy 87.8 high, f1 86.4 high, auc 95.1 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This is a dependable model that makes few mistakes.
  - With a <accuracy> of <accuracy=>, it gives most cases the right label.
  - Its <f1> is a high <f1=>, a figure that weighs misses and false alarms equally.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
  - Confirm the result on fresh data before you put it to use.
- scores: recall 97.6 high, f1 88.0 high, f2 93.5 high
  setting: {verdict: good, balance: balanced, classes: 2}
  text:
  - This model does a good job and finds nearly all <pos> cases.
  - With a <recall> of <recall=>, it misses hardly any <pos> cases.
  - The <f1>, which weighs misses and false alarms equally, is high at <f1=>.
  - When misses count more than false alarms, it earns a high <f2> of <f2=>.
  - Keep checking it on new cases once it is in use.
- scores: accuracy 97.9 high, precision 98.3 high, recall 97.2 high
  setting: {verdict: good, balance: unknown, classes: 2}
  text:
  - This model catches nearly all <pos> cases, and hardly any of its flags are wrong.
  - Its <recall> is <recall=>, so hardly any <pos> cases go unnoticed.
  - A <precision> of <precision=> means that nearly all of the cases it flags are really <pos>.
  - Its <accuracy> of <accuracy=> means that hardly any answers are wrong, though the class balance is not known.
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 92.1 high, precision 82.0 high, recall 84.2 high
  setting: {verdict: good, balance: unknown}
  text:
  - This is a good model that finds most <pos> cases and raises few false alarms.
  - With a <recall> of <recall=>, it lets few <pos> cases through.
  - Its <precision> is <precision=>, so most of what it flags is really <pos>.
  - Its <accuracy> is high at <accuracy=>, but read that with care, as the class balance is not known.
- scores: accuracy 81.5 high, precision 79.1 high, specificity 81.9 high, auc 89.7 high
  setting: {verdict: good, balance: unknown}
  text:
  - This model gets most cases right and raises few false alarms.
  - Most of its flags are correct (<precision> <precision=>), and most <neg> cases are left alone (<specificity> <specificity=>).
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones.
  - Its <accuracy> of <accuracy=> means that most answers are right, though the class balance is not known.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 98.0 high, precision 97.0 high, recall 94.0 high, f1 96.0 high
  setting: {verdict: good, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This is a strong model that misses hardly any <pos> cases and raises hardly any false alarms.
  - It finds nearly all <pos> cases (<recall> <recall=>), and nearly all of its flags are correct (<precision> <precision=>).
  - The <f1>, which weighs misses and false alarms equally, is very high at <f1=>.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, though it is helped by one class being more common.
- scores: precision 80.9 high, recall 92.4 high, specificity 79.3 high, f1 86.3 high
  setting: {verdict: good, balance: balanced, classes: 2}
  text:
  - This model finds nearly all <pos> cases, at the price of some false alarms.
  - It misses hardly any <pos> cases (<recall> <recall=>), and most of what it flags is really <pos> (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so most <neg> cases are rightly left alone.
  - Its <f1>, which combines misses and false alarms in one number, is high at <f1=>.
  - Keep checking it on new cases once it is in use.
- scores: precision 98.0 high, f1 82.0 high, f2 75.0 high, auc 97.0 high
  setting: {verdict: good, balance: unknown, classes: 2}
  text:
  - This is a good model that is nearly always right when it flags a case.
  - Its <precision> is <precision=>, so hardly any of the cases it flags are really <neg>.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both good.
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones.
  - Look at its misses and false alarms separately before you put it to use.
- scores: accuracy 92.6 high, specificity 91.1 high, f1 87.0 high, f2 92.7 high
  setting: {verdict: good, balance: imbalanced, classes: 2}
  text:
  - This model does well and leaves nearly all <neg> cases alone.
  - Counting both misses and false alarms, it earns a high <f1> of <f1=> and a high <f2> of <f2=>.
  - Its <specificity> is <specificity=>, so hardly any <neg> cases are flagged by mistake.
  - The <accuracy> of <accuracy=> is helped by one class being more common.
- scores: accuracy 94.5 high, precision 76.2 high, recall 96.3 high, f1 85.1 high
  setting: {verdict: good, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model misses hardly any <pos> cases, though it raises some false alarms.
  - With a <recall> of <recall=>, it finds nearly all <pos> cases.
  - Its <precision> is <precision=>, so it is usually right when it flags a case.
  - The <f1>, which weighs misses and false alarms equally, is high at <f1=>.
  - The <accuracy> of <accuracy=> is helped by one class being more common.
- scores: accuracy 83.0 high, recall 77.0 high, specificity 89.0 high, auc 92.0 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This is a good model that finds most <pos> cases and leaves most <neg> cases alone.
  - It misses some <pos> cases (<recall> <recall=>) and flags few <neg> cases by mistake (<specificity> <specificity=>).
  - It gets most cases right (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 87.0 high, precision 77.0 high, specificity 88.0 high, f1 81.0 high, f2 84.0 high
  setting: {verdict: good, balance: imbalanced}
  text:
  - This model does a good job, and most of its flags are correct.
  - Most of what it flags is really <pos> (<precision> <precision=>), and few <neg> cases are flagged by mistake (<specificity> <specificity=>).
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both high.
  - It gets most cases right, but its <accuracy> of <accuracy=> is helped by one class being more common.
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 92.3 high, precision 86.1 high, recall 99.8 high, specificity 85.6 high, f1 92.5 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This is a strong model that catches nearly all <pos> cases and raises few false alarms.
  - Its <recall> is <recall=>, so hardly any <pos> cases slip past it.
  - Most of its flags are correct (<precision> <precision=>), and it leaves most <neg> cases alone (<specificity> <specificity=>).
  - It gets nearly all cases right (<accuracy> <accuracy=>), and its <f1> is high at <f1=>.
  - Keep checking it on new cases once it is in use.
- scores: accuracy 99.6 high, precision 97.8 high, recall 99.8 high, specificity 99.6 high, f1 98.8 high
  setting: {verdict: good, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model does very well on both <pos> and <neg> cases.
  - It finds nearly all <pos> cases (<recall> <recall=>) and flags hardly any <neg> cases by mistake (<specificity> <specificity=>).
  - With a <precision> of <precision=>, nearly all of what it flags is really <pos>.
  - Its <f1>, which weighs misses and false alarms equally, is very high at <f1=>.
  - It gets nearly all cases right, though its <accuracy> of <accuracy=> is helped by one class being more common.
- scores: accuracy 87.5 high, precision 89.9 high, recall 85.2 high, specificity 90.0 high, f1 87.5 high
  setting: {verdict: good, balance: balanced}
  text:
  - This is a dependable model that misses few <pos> cases and raises few false alarms.
  - It catches most <pos> cases (<recall> <recall=>), and most of what it flags is really <pos> (<precision> <precision=>).
  - With a <specificity> of <specificity=>, it leaves nearly all <neg> cases alone.
  - Few of its answers are wrong (<accuracy> <accuracy=>), and its <f1> is high at <f1=>.
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 98.1 high, recall 96.5 high, f1 96.8 high, f2 96.6 high, auc 99.8 high
  setting: {verdict: good, balance: imbalanced, classes: 2}
  text:
  - This is a reliable model that finds nearly all <pos> cases.
  - A <recall> of <recall=> means that hardly any <pos> cases are missed.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both very high.
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones.
  - The <accuracy> of <accuracy=> is helped by one class being more common.
- scores: accuracy 95.9 high, precision 99.7 high, recall 92.0 high, specificity 99.7 high, f1 95.7 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model raises hardly any false alarms and finds nearly all <pos> cases.
  - Nearly all of its flags are correct (<precision> <precision=>), and hardly any <neg> cases are flagged by mistake (<specificity> <specificity=>).
  - With a <recall> of <recall=>, it lets hardly any <pos> cases through.
  - Nearly all of its answers are right (<accuracy> <accuracy=>), and its <f1> is very high at <f1=>.
  - Keep checking it on new cases once it is in use.
- scores: accuracy 97.9 high, precision 97.6 high, f1 98.0 high, f2 98.2 high, auc 99.8 high
  setting: {verdict: good, balance: unknown, classes: 2}
  text:
  - This is a strong model that is hardly ever wrong.
  - Its <precision> is <precision=>, so nearly all of what it flags is really <pos>.
  - Counting both misses and false alarms, it earns a very high <f1> of <f1=> and a very high <f2> of <f2=>.
  - It gets nearly all cases right (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 88.7 high, recall 99.6 high, specificity 74.5 high, f2 95.9 high, auc 99.0 high
  setting: {verdict: good, balance: balanced}
  text:
  - This model catches nearly all <pos> cases, though it flags some <neg> cases by mistake.
  - It misses hardly any <pos> cases (<recall> <recall=>) and leaves most <neg> cases alone (<specificity> <specificity=>).
  - The <f2>, which weighs misses more heavily than false alarms, is very high at <f2=>.
  - It gets most cases right (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Have a person check its answers where a mistake would be costly.
- scores: precision 93.1 high, recall 97.0 high, specificity 93.2 high, f1 95.0 high, f2 96.2 high, auc 99.1 high
  setting: {verdict: good, balance: unknown, classes: 2}
  text:
  - This is a dependable model that finds nearly all <pos> cases and raises hardly any false alarms.
  - Hardly any <pos> cases slip past it (<recall> <recall=>), and nearly all of its flags are correct (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so nearly all <neg> cases are rightly left alone.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both very high.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
- scores: accuracy 87.2 high, precision 99.3 high, recall 74.6 high, specificity 99.5 high, f2 78.5 high, auc 98.9 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model raises hardly any false alarms, though it misses some <pos> cases.
  - Nearly all of what it flags is really <pos> (<precision> <precision=>), and it leaves nearly all <neg> cases alone (<specificity> <specificity=>).
  - With a <recall> of <recall=>, it finds most <pos> cases but misses some others.
  - Its <f2>, which gives extra weight to missed <pos> cases, is good at <f2=>.
  - It makes few mistakes (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
- scores: precision 98.5 high, recall 77.6 high, specificity 99.4 high, f1 86.8 high, f2 81.1 high, auc 99.0 high
  setting: {verdict: good, balance: unknown}
  text:
  - This model finds most <pos> cases, and it is nearly always right when it flags a case.
  - Hardly any of its flags are wrong (<precision> <precision=>), though some <pos> cases slip past it (<recall> <recall=>).
  - With a <specificity> of <specificity=>, it flags hardly any <neg> cases by mistake.
  - Counting both misses and false alarms, it earns a high <f1> of <f1=> and a high <f2> of <f2=>.
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones.
- scores: precision 88.8 high, recall 92.3 high, specificity 89.9 high, f1 90.5 high, f2 91.6 high, auc 97.2 high
  setting: {verdict: good, balance: balanced}
  text:
  - This is a good model that finds nearly all <pos> cases and raises few false alarms.
  - It misses hardly any <pos> cases (<recall> <recall=>), and few of its flags are wrong (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so few <neg> cases are flagged by mistake.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both high.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
  - Keep checking it on new cases once it is in use.
- scores: accuracy 98.7 high, precision 97.3 high, recall 87.8 high, specificity 99.8 high, f1 92.3 high, auc 99.8 high
  setting: {verdict: good, balance: unknown}
  text:
  - This is a strong model that catches most <pos> cases and raises hardly any false alarms.
  - It lets few <pos> cases through (<recall> <recall=>), and nearly all of what it flags is really <pos> (<precision> <precision=>).
  - A <specificity> of <specificity=> means that hardly any <neg> cases are wrongly flagged.
  - The <f1>, which weighs misses and false alarms equally, is high at <f1=>.
  - It gets nearly all cases right (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
- scores: accuracy 97.7 high, precision 97.5 high, recall 97.9 high, specificity 97.4 high, f1 97.7 high, auc 99.8 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This is a reliable model that makes hardly any mistakes.
  - It finds nearly all <pos> cases (<recall> <recall=>) and leaves nearly all <neg> cases alone (<specificity> <specificity=>).
  - With a <precision> of <precision=>, it is nearly always right when it flags a case.
  - Hardly any of its answers are wrong (<accuracy> <accuracy=>), and its <f1> is very high at <f1=>.
  - With a <auc> of <auc=>, it hardly ever ranks a <neg> case above a <pos> one.
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 78.2 high, precision 77.3 high, recall 79.7 high, specificity 76.8 high, f1 78.5 high, f2 79.2 high, auc 86.5 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model does a good job, though it makes some mistakes.
  - It finds most <pos> cases (<recall> <recall=>) and leaves most <neg> cases alone (<specificity> <specificity=>).
  - Its <precision> is <precision=>, so most of what it flags is really <pos>.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both good.
  - It gets most cases right (<accuracy> <accuracy=>) and usually ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 95.9 high, precision 89.4 high, recall 92.6 high, specificity 96.9 high, f1 90.9 high, f2 91.9 high, auc 99.0 high
  setting: {verdict: good, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model finds nearly all <pos> cases, and few of its flags are wrong.
  - Hardly any <pos> cases go unnoticed (<recall> <recall=>), and most of what it flags is really <pos> (<precision> <precision=>).
  - With a <specificity> of <specificity=>, it leaves nearly all <neg> cases alone.
  - Counting both misses and false alarms, it earns a high <f1> of <f1=> and a high <f2> of <f2=>.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, though it is helped by one class being more common.
- scores: accuracy 85.0 high, precision 93.0 high, recall 78.0 high, specificity 93.0 high, f1 85.0 high, f2 81.0 high, auc 94.0 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This is a good model that raises hardly any false alarms, though it misses some <pos> cases.
  - It finds most <pos> cases (<recall> <recall=>), and nearly all of its flags are correct (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so hardly any <neg> cases are flagged by mistake.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both high.
  - It makes few mistakes (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
- scores: accuracy 88.7 high, precision 81.1 high, recall 99.6 high, specificity 78.7 high, f1 89.4 high, f2 95.3 high, auc 99.3 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model misses hardly any <pos> cases, at the price of some false alarms.
  - With a <recall> of <recall=>, it catches nearly all <pos> cases.
  - Most of its flags are correct (<precision> <precision=>), though some <neg> cases are flagged by mistake (<specificity> <specificity=>).
  - Its <f1> is high at <f1=>, and its <f2>, which gives extra weight to misses, is very high at <f2=>.
  - It gets most cases right (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Keep checking it on new cases once it is in use.
- scores: accuracy 89.2 high, precision 94.4 high, recall 83.3 high, specificity 95.1 high, f1 88.5 high, f2 85.3 high, auc 96.8 high
  setting: {verdict: good, balance: unknown, classes: 2}
  text:
  - This is a dependable model that finds most <pos> cases and raises hardly any false alarms.
  - It misses few <pos> cases (<recall> <recall=>) and leaves nearly all <neg> cases alone (<specificity> <specificity=>).
  - A <precision> of <precision=> means that nearly all of the cases it flags are really <pos>.
  - Counting both misses and false alarms, it earns a high <f1> of <f1=> and a high <f2> of <f2=>.
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones.
  - Its <accuracy> of <accuracy=> means that few answers are wrong, though the class balance is not known.
- scores: accuracy 97.5 high, precision 98.5 high, recall 96.4 high, specificity 98.6 high, f1 97.4 high, f2 96.8 high, auc 99.8 high
  setting: {verdict: good, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model does very well and gives nearly all cases the right label.
  - It catches nearly all <pos> cases (<recall> <recall=>), and hardly any of its flags are wrong (<precision> <precision=>).
  - Its <specificity> is <specificity=>, so nearly all <neg> cases are rightly left alone.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both very high.
  - It makes hardly any mistakes (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 83.0 high, f1 83.0 high
  setting: {verdict: good, balance: unknown, classes: 10, averaged: true}
  text:
  - This is a good model that puts most cases in the right class.
  - Its average <f1>, which weighs misses and wrong labels equally, is high at <f1=>.
  - Its <accuracy> of <accuracy=> means that few answers are wrong, though the class balance is not known.
  - Look at each class on its own, since an average can hide one that lags behind.
- scores: specificity 98.0 high, auc 88.0 high
  setting: {verdict: good, balance: balanced, classes: 40, averaged: true}
  text:
  - On average this model does a good job of telling the classes apart.
  - A <auc> of <auc=> means that, on average, it usually ranks a class's own cases above the rest.
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
  - Check how it does on each class before you rely on it.
- scores: recall 94.7 high, auc 99.9 high
  setting: {verdict: good, balance: balanced, classes: 6, averaged: true}
  text:
  - This is a strong model that on average finds nearly all cases of a class.
  - Its <recall> is <recall=>, so on average it misses hardly any cases of a class.
  - With an average <auc> of <auc=>, it nearly always ranks a class's own cases above the rest.
  - Look at each class on its own, since an average can hide one that lags behind.
- scores: accuracy 97.0 high, f1 97.0 high
  setting: {verdict: good, balance: unknown, averaged: true}
  text:
  - This is a dependable model that nearly always picks the right class.
  - Its <accuracy> is <accuracy=>, so hardly any cases end up under the wrong label.
  - Its average <f1>, which combines misses and wrong labels in one number, is very high at <f1=>.
  - Confirm the result on fresh data before you put it to use.
- scores: specificity 90.0 high, f1 80.0 high
  setting: {verdict: good, balance: unknown, averaged: true}
  text:
  - This model does well on average across the classes.
  - Averaged over the classes, its <f1> is a high <f1=>, a figure that weighs misses and wrong labels equally.
  - The <specificity> of <specificity=> says little, as that score comes easily when averaged over classes.
  - Check how it does on each class before you rely on it.
- scores: accuracy 76.9 high, precision 76.8 high, recall 76.7 high
  setting: {verdict: good, balance: balanced, classes: 6, averaged: true, beats_baseline: true}
  text:
  - This model does a good job, though it puts some cases in the wrong class.
  - With a <accuracy> of <accuracy=>, it gives most cases the right label.
  - Its <recall> is <recall=>, so on average it finds most cases of a class.
  - With an average <precision> of <precision=>, it is usually right when it names a class.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 97.9 high, precision 97.9 high, recall 97.8 high
  setting: {verdict: good, balance: balanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This is a reliable model that hardly ever picks the wrong class.
  - Its <accuracy> is <accuracy=>, so nearly all cases end up in the right class.
  - With a <recall> of <recall=>, on average it finds nearly all cases of a class.
  - Its average <precision> is <precision=>, so when it names a class it is nearly always right.
  - Keep checking it on new cases once it is in use.
- scores: accuracy 74.8 high, precision 74.6 high, recall 74.7 high, f1 74.5 high
  setting: {verdict: good, balance: balanced, classes: 40, averaged: true}
  text:
  - This model does well and usually picks the right class.
  - Its <accuracy> is <accuracy=>, so most cases get the right label while some get the wrong one.
  - On average it finds most cases of a class (<recall> <recall=>), and when it names a class it is usually right (<precision> <precision=>).
  - Its average <f1>, which weighs misses and wrong labels equally, is good at <f1=>.
  - Look at each class on its own, since an average can hide one that lags behind.
- scores: accuracy 89.2 high, specificity 94.6 high, f1 89.0 high, auc 95.7 high
  setting: {verdict: good, balance: unknown, classes: 3, averaged: true}
  text:
  - This is a dependable model that gives few cases the wrong label.
  - It puts most cases in the right class (<accuracy> <accuracy=>), and its average <f1> is high at <f1=>.
  - On average it nearly always ranks a class's own cases above the rest (<auc> <auc=>).
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 79.0 high, precision 79.0 high, recall 79.0 high, f1 79.0 high, auc 93.0 high
  setting: {verdict: good, balance: balanced, averaged: true}
  text:
  - This is a good model that gets most cases right.
  - On average it misses few cases of a class (<recall> <recall=>), and when it names a class it is usually right (<precision> <precision=>).
  - Most of its answers are right (<accuracy> <accuracy=>), and its average <f1> is good at <f1=>.
  - A <auc> of <auc=> means that, on average, it nearly always ranks a class's own cases above the rest.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 98.0 high, recall 98.0 high, f1 95.0 high, f2 96.0 high, auc 99.0 high
  setting: {verdict: good, balance: imbalanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This model does very well, and on average it misses hardly any cases of a class.
  - Its <recall> is <recall=>, so on average it finds nearly all cases of a class.
  - Its average <f1> of <f1=> and <f2> of <f2=>, which combine misses and wrong labels, are both very high.
  - With an average <auc> of <auc=>, it nearly always ranks a class's own cases above the rest.
  - It gets nearly all cases right, though its <accuracy> of <accuracy=> mainly reflects the classes that are more common.
- scores: accuracy 85.3 high, precision 78.9 high, recall 87.8 high, specificity 92.6 high, f1 82.4 high, auc 95.0 high
  setting: {verdict: good, balance: imbalanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This is a good model that on average finds most cases of a class.
  - On average it misses few cases of a class (<recall> <recall=>), and when it names a class it is usually right (<precision> <precision=>).
  - Its average <f1>, which weighs misses and wrong labels equally, is high at <f1=>.
  - On average it nearly always ranks a class's own cases above the rest (<auc> <auc=>).
  - The <accuracy> of <accuracy=> may look better than it is, because the classes differ in size.
  - The <specificity> of <specificity=> says little, as that score comes easily when averaged over classes.
- scores: accuracy 93.0 high, precision 93.0 high, recall 93.0 high, specificity 98.0 high, f1 93.0 high, auc 99.0 high
  setting: {verdict: good, balance: unknown, averaged: true}
  text:
  - This is a strong model that puts nearly all cases in the right class.
  - On average it finds nearly all cases of a class (<recall> <recall=>), and when it names a class it is nearly always right (<precision> <precision=>).
  - Hardly any of its answers are wrong (<accuracy> <accuracy=>), and its average <f1> is high at <f1=>.
  - With an average <auc> of <auc=>, it nearly always ranks a class's own cases above the rest.
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
  - Look at each class on its own, since an average can hide one that lags behind.
- scores: accuracy 94.2 high, precision 94.3 high, recall 94.4 high, specificity 97.1 high, f1 94.3 high, auc 97.4 high
  setting: {verdict: good, balance: balanced, averaged: true}
  text:
  - This model tells the classes apart well, and it makes hardly any mistakes.
  - It gets nearly all cases right (<accuracy> <accuracy=>), and its average <f1> is high at <f1=>.
  - On average it misses hardly any cases of a class (<recall> <recall=>), and when it names a class it is hardly ever wrong (<precision> <precision=>).
  - A <auc> of <auc=> means that, on average, it nearly always ranks a class's own cases above the rest.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 95.9 high, recall 95.9 high, specificity 98.0 high, f1 95.9 high, f2 95.9 high, auc 98.0 high
  setting: {verdict: good, balance: balanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This is a reliable model that nearly always picks the right class.
  - It makes hardly any mistakes (<accuracy> <accuracy=>), and on average it finds nearly all cases of a class (<recall> <recall=>).
  - Counting both misses and wrong labels, it averages a very high <f1> of <f1=> and a very high <f2> of <f2=>.
  - On average it nearly always ranks a class's own cases above the rest (<auc> <auc=>).
  - The <specificity> of <specificity=> says little, as that score comes easily when averaged over classes.
  - Keep checking it on new cases once it is in use.
- scores: accuracy 74.3 high, precision 74.2 high, specificity 87.1 high, f1 74.2 high, f2 74.2 high, auc 84.2 high
  setting: {verdict: good, balance: balanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This model does a good job, though it sometimes picks the wrong class.
  - It gets most cases right (<accuracy> <accuracy=>), and on average it usually ranks a class's own cases above the rest (<auc> <auc=>).
  - Its average <precision> is <precision=>, so when it names a class it is usually right.
  - Its average <f1> of <f1=> and <f2> of <f2=>, which combine misses and wrong labels, are both good.
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 93.0 high, precision 82.0 high, recall 93.0 high, f1 87.0 high, f2 90.0 high, auc 97.0 high
  setting: {verdict: good, balance: imbalanced, averaged: true}
  text:
  - This model does well, and on average it finds nearly all cases of a class.
  - On average it misses hardly any cases of a class (<recall> <recall=>), and when it names a class it is usually right (<precision> <precision=>).
  - Its average <f1> of <f1=> and <f2> of <f2=>, which combine misses and wrong labels, are both high.
  - With an average <auc> of <auc=>, it nearly always ranks a class's own cases above the rest.
  - The <accuracy> of <accuracy=> may look better than it is, because the classes differ in size.
  - Check how it does on each class before you rely on it.
- scores: accuracy 90.9 high, precision 84.0 high, recall 90.5 high, specificity 97.6 high, f1 87.0 high, f2 89.1 high, auc 99.3 high
  setting: {verdict: good, balance: unknown, classes: 6, averaged: true}
  text:
  - This is a dependable model that gets nearly all cases right.
  - On average it finds nearly all cases of a class (<recall> <recall=>), and when it names a class it is usually right (<precision> <precision=>).
  - Counting both misses and wrong labels, it averages a high <f1> of <f1=> and a high <f2> of <f2=>.
  - A <auc> of <auc=> means that, on average, it nearly always ranks a class's own cases above the rest.
  - Its <accuracy> is high at <accuracy=>, but read that with care, as the class balance is not known.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 97.5 high, precision 97.1 high, recall 97.5 high, specificity 99.1 high, f1 97.3 high, f2 97.4 high, auc 99.6 high
  setting: {verdict: good, balance: unknown, classes: 4, averaged: true}
  text:
  - This model does very well, and it puts hardly any cases in the wrong class.
  - On average it misses hardly any cases of a class (<recall> <recall=>), and when it names a class it is nearly always right (<precision> <precision=>).
  - Its average <f1> of <f1=> and <f2> of <f2=>, which combine misses and wrong labels, are both very high.
  - It gets nearly all cases right (<accuracy> <accuracy=>), and on average it nearly always ranks a class's own cases first (<auc> <auc=>).
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
  - Confirm the result on fresh data before you put it to use.
- scores: accuracy 97.1 high, precision 95.1 high, recall 97.3 high, specificity 98.5 high, f1 96.2 high, f2 96.9 high, auc 99.5 high
  setting: {verdict: good, balance: imbalanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This is a strong model that on average misses hardly any cases of a class.
  - On average it finds nearly all cases of a class (<recall> <recall=>), and when it names a class it is hardly ever wrong (<precision> <precision=>).
  - Counting both misses and wrong labels, it averages a very high <f1> of <f1=> and a very high <f2> of <f2=>.
  - On average it nearly always ranks a class's own cases above the rest (<auc> <auc=>).
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, but is helped by the classes that are more common.
  - The <specificity> of <specificity=> says little, as that score comes easily when averaged over classes.
