# Model-written narrations in slot form, each with the table it was written for.
- scores: accuracy 80.0 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model is usable, with clear room to improve.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, but looks better than it is because one class is more common.
  - Check how it does on each class before you rely on it.
- scores: f1 60.0 moderate
  setting: {verdict: fair, balance: balanced}
  text:
  - This model does a fair job, with clear room to improve.
  - Its <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 63.5 moderate
  setting: {verdict: fair, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model does better than guessing, but it is often wrong.
  - Its <accuracy> is <accuracy=>, so many cases end up under the wrong label.
  - Use it as a first pass, and leave the final decision to a person.
- scores: accuracy 92.7 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model does a fair job, but there is room to improve.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - Check how it does on each class before you rely on it.
- scores: accuracy 95.1 moderate, precision 91.4 high
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model is usable, and it is nearly always right when it flags a case.
  - Its <precision> is <precision=>, so nearly all of what it flags is really <pos>.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - Study the cases it gets wrong to see where it can improve.
- scores: accuracy 90.3 moderate, f1 74.6 high
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model does a fair job overall, with room to improve.
  - Its <f1>, which weighs misses and false alarms equally, is good at <f1=>.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, but looks better than it is because one class is more common.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 68.0 moderate, f1 71.0 moderate
  setting: {verdict: fair, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model gets most cases right, but has clear room to improve.
  - With a <accuracy> of <accuracy=>, it gives many cases the wrong label.
  - The <f1>, which combines misses and false alarms in one number, is moderate at <f1=>.
  - Use it to support a person's decision rather than to replace it.
- scores: accuracy 78.7 high, f1 67.7 moderate
  setting: {verdict: fair, balance: imbalanced}
  text:
  - This model is usable, but it has clear room to improve.
  - Its <f1> is a moderate <f1=>, a figure that weighs misses and false alarms equally.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
  - Study the cases it gets wrong to see where it can improve.
- scores: recall 61.4 moderate, auc 86.3 high
  setting: {verdict: fair, balance: balanced, classes: 2}
  text:
  - This model is usable, but it misses many <pos> cases.
  - Its <recall> is only <recall=>, so many <pos> cases slip past it.
  - A <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 63.8 moderate, auc 99.2 high
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model nearly always ranks cases in the right order, but its final answers are often wrong.
  - Its <accuracy> is only <accuracy=>, so many cases end up under the wrong label.
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones.
  - Study the cases it gets wrong to see where it can improve.
- scores: accuracy 73.5 moderate, f1 66.3 moderate
  setting: {verdict: fair, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This is a fair model that gets most cases right.
  - Its <accuracy> is <accuracy=>, so some cases end up under the wrong label.
  - The <f1>, which weighs misses and false alarms equally, is only moderate at <f1=>.
  - Use it as a first pass, and leave the final decision to a person.
- scores: accuracy 95.4 high, f1 65.3 moderate
  setting: {verdict: fair, balance: imbalanced}
  text:
  - This model does a fair job, with clear room to improve.
  - The <f1>, which weighs misses and false alarms equally, is only moderate at <f1=>.
  - Do not lean on the <accuracy> of <accuracy=>, which looks better than it is because one class is more common.
  - Have a person check its answers where a mistake would be costly.
- scores: precision 63.2 moderate, f2 89.0 high
  setting: {verdict: fair, balance: imbalanced, classes: 2}
  text:
  - This model is usable, but it raises many false alarms.
  - Its <precision> is only <precision=>, so many of the cases it flags are really <neg>.
  - The <f2>, which weighs misses more heavily than false alarms, is high at <f2=>.
  - Have a person check a flagged case before acting on it.
- scores: precision 65.0 moderate, f2 61.0 moderate
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model does a fair job, but many of its flags are wrong.
  - With a <precision> of <precision=>, many of the cases it flags turn out to be <neg>.
  - Its <f2>, which gives extra weight to missed <pos> cases, is moderate at <f2=>.
  - Use it as a first pass, and leave the final decision to a person.
- scores: accuracy 92.5 high, f1 71.1 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model is usable, though there is clear room to improve.
  - Its <f1>, which combines misses and false alarms in one number, is moderate at <f1=>.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, but looks better than it is because one class is more common.
  - Study the cases it gets wrong to see where it can improve.
- scores: accuracy 90.1 high, f1 66.7 moderate
  setting: {verdict: fair, balance: unknown}
  text:
  - This model gets nearly all cases right, yet it has clear room to improve.
  - The <f1>, which weighs misses and false alarms equally, is only moderate at <f1=>.
  - Its <accuracy> is high at <accuracy=>, but read that with care, as the class balance is not known.
  - Check how it does on each class before you rely on it.
- scores: accuracy 80.1 moderate, f1 69.3 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This is a fair model that leaves clear room to improve.
  - Its <f1> is a moderate <f1=>, a figure that weighs misses and false alarms equally.
  - It gets most cases right, but its <accuracy> of <accuracy=> is helped by one class being more common.
  - Use it to support a person's decision rather than to replace it.
- scores: f1 64.1 moderate, f2 70.2 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 2}
  text:
  - This model is usable, with clear room to improve.
  - Its <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - When misses count more than false alarms, it earns a moderate <f2> of <f2=>.
  - Study the cases it gets wrong to see where it can improve.
- scores: f2 62.0 moderate, auc 64.1 moderate
  setting: {verdict: fair, balance: unknown}
  text:
  - This model does better than guessing, but has clear room to improve.
  - With a <auc> of <auc=>, it often ranks a <neg> case above a <pos> one.
  - The <f2>, which weighs misses more heavily than false alarms, is only moderate at <f2=>.
  - Use it as a first pass, and leave the final decision to a person.
- scores: accuracy 65.6 moderate, f1 72.6 moderate, f2 82.4 high
  setting: {verdict: fair, balance: balanced, classes: 2}
  text:
  - This model is usable, but it often gives the wrong answer.
  - Its <accuracy> is only <accuracy=>, so many cases end up under the wrong label.
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - When misses count more than false alarms, it earns a high <f2> of <f2=>.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 66.0 moderate, recall 68.0 moderate, specificity 64.0 moderate
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model does a fair job, but it misses many <pos> cases and wrongly flags many <neg> ones.
  - Its <specificity> is <specificity=>, so many <neg> cases are flagged by mistake.
  - With a <recall> of <recall=>, it finds most <pos> cases but misses many others.
  - Its <accuracy> of <accuracy=> means that many of its answers are wrong.
  - Use it to support a person's decision rather than to replace it.
- scores: precision 98.2 high, recall 65.4 moderate, auc 97.0 high
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model raises hardly any false alarms, but it misses many <pos> cases.
  - Its <recall> is only <recall=>, so many <pos> cases go unnoticed.
  - With a <precision> of <precision=>, nearly all of what it flags is really <pos>.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
  - Study the cases it gets wrong to see where it can improve.
- scores: accuracy 78.0 high, recall 89.0 high, f1 70.0 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 2}
  text:
  - This model finds most <pos> cases, but has room to improve overall.
  - Its <recall> is <recall=>, so few <pos> cases slip past it.
  - The <f1>, which weighs misses and false alarms equally, is only moderate at <f1=>.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 73.7 moderate, precision 66.3 moderate, recall 99.8 high
  setting: {verdict: fair, balance: balanced}
  text:
  - This model finds nearly all <pos> cases, at the price of many false alarms.
  - With a <recall> of <recall=>, it misses hardly any <pos> cases.
  - Its <precision> is only <precision=>, so many of the cases it flags are really <neg>.
  - Overall it gets most cases right, with a moderate <accuracy> of <accuracy=>.
  - Have a person check a flagged case before acting on it.
- scores: accuracy 77.0 high, recall 68.0 moderate, f2 67.0 moderate
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model gets most cases right, but it misses many <pos> cases.
  - Its <recall> is <recall=>, so many <pos> cases slip past it.
  - The <f2>, which gives extra weight to missed <pos> cases, is moderate at <f2=>.
  - Its <accuracy> of <accuracy=> means that most answers are right, though the class balance is not known.
- scores: accuracy 61.0 moderate, precision 75.0 high, specificity 96.0 high, auc 70.0 moderate
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model leaves nearly all <neg> cases alone, but overall it is often wrong.
  - Its <accuracy> is only <accuracy=>, so many cases end up under the wrong label.
  - With a <specificity> of <specificity=>, it flags hardly any <neg> cases by mistake.
  - Its <precision> is <precision=>, so most of what it flags is really <pos>.
  - A moderate <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
- scores: accuracy 84.0 high, precision 72.0 moderate, recall 83.0 high, f1 77.0 high
  setting: {verdict: fair, balance: imbalanced}
  text:
  - This model finds most <pos> cases, but raises some false alarms along the way.
  - It misses few <pos> cases (<recall> <recall=>), while some of what it flags is really <neg> (<precision> <precision=>).
  - The <f1>, which weighs misses and false alarms equally, is good at <f1=>.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 75.9 high, precision 77.8 high, recall 67.5 moderate, f1 72.3 moderate
  setting: {verdict: fair, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model is usually right when it flags a case, but it misses many <pos> cases.
  - Its <recall> is only <recall=>, so many <pos> cases go unnoticed.
  - A <precision> of <precision=> means that most of its flags are correct.
  - It gets most cases right (<accuracy> <accuracy=>), while its <f1> is a moderate <f1=>.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 87.3 high, precision 90.2 high, specificity 97.0 high, f2 68.8 moderate
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model raises hardly any false alarms, but has room to improve overall.
  - The <f2>, which weighs misses more heavily than false alarms, is only moderate at <f2=>.
  - Nearly all of its flags are correct (<precision> <precision=>), and hardly any <neg> cases are flagged by mistake (<specificity> <specificity=>).
  - Its <accuracy> of <accuracy=> means that most answers are right, though the class balance is not known.
- scores: accuracy 72.7 moderate, precision 69.4 moderate, recall 79.3 high, f1 74.0 high
  setting: {verdict: fair, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model finds most <pos> cases, at the price of many false alarms.
  - Its <precision> is <precision=>, so many of the cases it flags are really <neg>.
  - With a <recall> of <recall=>, it lets few <pos> cases through.
  - Some of its answers are wrong (<accuracy> <accuracy=>), though its <f1> is good at <f1=>.
  - Have a person check a flagged case before acting on it.
- scores: accuracy 76.0 high, precision 76.0 high, recall 69.0 moderate, f1 72.0 moderate
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This is a usable model, though it lets many <pos> cases through.
  - It misses many <pos> cases (<recall> <recall=>), but most of what it flags is really <pos> (<precision> <precision=>).
  - The <f1>, which combines misses and false alarms in one number, is moderate at <f1=>.
  - Its <accuracy> is <accuracy=>, so most cases get the right label.
  - Study the cases it gets wrong to see where it can improve.
- scores: precision 59.8 moderate, recall 98.4 high, specificity 88.2 high, auc 99.1 high
  setting: {verdict: fair, balance: imbalanced, classes: 2}
  text:
  - This model misses hardly any <pos> cases, but many of its flags are wrong.
  - Its <precision> is only <precision=>, so many of the cases it flags are really <neg>.
  - It finds nearly all <pos> cases (<recall> <recall=>) and leaves most <neg> cases alone (<specificity> <specificity=>).
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
  - Have a person check a flagged case before acting on it.
- scores: accuracy 87.9 high, precision 60.5 moderate, recall 83.6 high, f1 70.2 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 2}
  text:
  - This model catches most <pos> cases, but raises many false alarms.
  - With a <precision> of only <precision=>, many of its flags turn out to be wrong.
  - Its <recall> is <recall=>, so few <pos> cases slip past it.
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 65.1 moderate, precision 64.0 moderate, specificity 67.2 moderate, f1 63.5 moderate
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model does better than guessing, but it raises many false alarms.
  - Many of its flags are wrong (<precision> <precision=>), and many <neg> cases are flagged by mistake (<specificity> <specificity=>).
  - With a <accuracy> of <accuracy=>, it gives many cases the wrong label.
  - Its <f1> is a moderate <f1=>, a figure that weighs misses and false alarms equally.
  - Use it as a first pass, and leave the final decision to a person.
- scores: precision 76.7 high, recall 64.6 moderate, specificity 84.5 high, auc 83.7 high
  setting: {verdict: fair, balance: balanced, classes: 2}
  text:
  - This model raises few false alarms, but it misses many <pos> cases.
  - It lets many <pos> cases through (<recall> <recall=>), while it leaves most <neg> cases alone (<specificity> <specificity=>).
  - Its <precision> is <precision=>, so most of what it flags is really <pos>.
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 72.0 moderate, precision 72.0 moderate, f1 73.0 moderate, auc 80.0 high
  setting: {verdict: fair, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model gets most cases right, but it raises some false alarms.
  - Its <precision> is <precision=>, so some of the cases it flags are really <neg>.
  - Its <accuracy> of <accuracy=> and its <f1> of <f1=> are both moderate, which leaves room to improve.
  - A <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
  - Use it to support a person's decision rather than to replace it.
- scores: accuracy 83.1 high, precision 92.3 high, recall 59.4 moderate, f1 72.3 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model is nearly always right when it flags a case, but it misses many <pos> cases.
  - With a <recall> of only <recall=>, it lets many <pos> cases through.
  - Its <precision> is <precision=>, so hardly any of its flags are wrong.
  - The <f1>, which weighs misses and false alarms equally, is moderate at <f1=>.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 88.8 moderate, precision 71.7 moderate, recall 77.2 high, f1 74.3 high, auc 93.5 high
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This is a usable model that finds most <pos> cases but raises some false alarms.
  - It catches most <pos> cases (<recall> <recall=>), while some of what it flags is really <neg> (<precision> <precision=>).
  - Its <f1>, which combines misses and false alarms in one number, is good at <f1=>.
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 83.2 high, specificity 73.2 moderate, f1 81.7 high, f2 91.8 high, auc 99.8 high
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model is usable, but it flags some <neg> cases by mistake.
  - Its <specificity> is only <specificity=>, so some <neg> cases are wrongly flagged as <pos>.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both high.
  - A <auc> of <auc=> means that it nearly always ranks <pos> cases above <neg> ones.
  - It gets most cases right, but its <accuracy> of <accuracy=> is helped by one class being more common.
- scores: accuracy 85.8 moderate, specificity 92.0 high, f1 66.7 moderate, f2 65.0 moderate, auc 89.4 high
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model leaves nearly all <neg> cases alone, but has clear room to improve overall.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both moderate.
  - Its <specificity> is <specificity=>, so hardly any <neg> cases are flagged by mistake.
  - With a <auc> of <auc=>, it usually ranks <pos> cases above <neg> ones.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 74.0 moderate, recall 64.0 moderate, specificity 84.0 high, f1 71.0 moderate, f2 67.0 moderate
  setting: {verdict: fair, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model gets most <neg> cases right, but it misses many <pos> ones.
  - Its <recall> is only <recall=>, so many <pos> cases slip past it.
  - With a <specificity> of <specificity=>, it flags few <neg> cases by mistake.
  - Counting both misses and false alarms, it earns a moderate <f1> of <f1=> and a moderate <f2> of <f2=>.
  - Overall it gets most cases right, with a moderate <accuracy> of <accuracy=>.
- scores: accuracy 76.0 moderate, recall 80.0 high, f1 72.0 moderate, f2 77.0 high, auc 85.0 high
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model finds most <pos> cases, but leaves room to improve.
  - Its <recall> is <recall=>, so few <pos> cases go unnoticed.
  - Its <f1> is moderate at <f1=>, while its <f2>, which gives extra weight to misses, is high at <f2=>.
  - A <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, but looks better than it is because one class is more common.
- scores: accuracy 96.0 high, precision 85.2 high, specificity 99.0 high, f2 66.4 moderate, auc 97.0 high
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model raises few false alarms, but it leaves room to improve.
  - Its <f2>, which gives extra weight to missed <pos> cases, is only moderate at <f2=>.
  - Most of its flags are correct (<precision> <precision=>), and it leaves nearly all <neg> cases alone (<specificity> <specificity=>).
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones.
  - Its <accuracy> is high at <accuracy=>, but read that with care, as the class balance is not known.
- scores: accuracy 76.0 moderate, precision 85.0 high, recall 68.0 moderate, f1 76.0 moderate, auc 86.0 high
  setting: {verdict: fair, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model is usually right when it flags a case, but many <pos> cases slip past it.
  - It misses many <pos> cases (<recall> <recall=>), though few of its flags are wrong (<precision> <precision=>).
  - Its <accuracy> of <accuracy=> and its <f1> of <f1=> are both moderate, which leaves room to improve.
  - A <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
  - Study the cases it gets wrong to see where it can improve.
- scores: accuracy 83.2 moderate, precision 70.5 moderate, recall 80.7 high, specificity 84.3 high, f1 75.3 high, auc 90.7 high
  setting: {verdict: fair, balance: imbalanced, classes: 2, beats_baseline: true}
  text:
  - This model finds most <pos> cases, but some of its flags are wrong.
  - Its <precision> is <precision=>, so some of the cases it flags are really <neg>.
  - It catches most <pos> cases (<recall> <recall=>) and leaves most <neg> cases alone (<specificity> <specificity=>).
  - The <f1>, which weighs misses and false alarms equally, is good at <f1=>.
  - With a <auc> of <auc=>, it nearly always ranks <pos> cases above <neg> ones.
  - The <accuracy> of <accuracy=> looks better than it is, because one class is more common.
- scores: accuracy 63.6 moderate, precision 68.3 moderate, recall 64.3 moderate, specificity 62.8 moderate, f1 66.2 moderate, auc 68.8 moderate
  setting: {verdict: fair, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model beats guessing, but it misses many <pos> cases and raises many false alarms.
  - It lets many <pos> cases through (<recall> <recall=>) and wrongly flags many <neg> ones (<specificity> <specificity=>).
  - With a <precision> of <precision=>, many of the cases it flags turn out to be <neg>.
  - Many of its answers are wrong (<accuracy> <accuracy=>), and its <f1> is a moderate <f1=>.
  - A moderate <auc> of <auc=> means that it usually ranks <pos> cases above <neg> ones.
  - Use it as a first pass, and leave the final decision to a person.
- scores: accuracy 73.0 moderate, precision 59.0 moderate, recall 78.0 high, specificity 70.0 moderate, f1 67.0 moderate, auc 82.0 high
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model catches most <pos> cases, at the price of many false alarms.
  - Its <precision> is only <precision=>, so many of the cases it flags are really <neg>.
  - It finds most <pos> cases (<recall> <recall=>), but wrongly flags many <neg> ones (<specificity> <specificity=>).
  - The <f1>, which combines misses and false alarms in one number, is moderate at <f1=>.
  - It gets most cases right (<accuracy> <accuracy=>) and usually ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Have a person check a flagged case before acting on it.
- scores: accuracy 86.0 high, precision 69.0 moderate, recall 85.0 high, specificity 86.0 high, f1 76.0 high, auc 93.0 high
  setting: {verdict: fair, balance: unknown, classes: 2}
  text:
  - This model misses few <pos> cases, but many of its flags are wrong.
  - A <precision> of <precision=> means that many of the cases it flags are really <neg>.
  - It finds most <pos> cases (<recall> <recall=>) and flags few <neg> cases by mistake (<specificity> <specificity=>).
  - Its <f1>, which weighs misses and false alarms equally, is good at <f1=>.
  - It gets most cases right (<accuracy> <accuracy=>) and nearly always ranks <pos> cases above <neg> ones (<auc> <auc=>).
- scores: accuracy 74.3 high, precision 72.5 moderate, recall 76.8 high, specificity 71.8 moderate, f1 74.6 high, f2 75.9 high, auc 82.3 high
  setting: {verdict: fair, balance: balanced}
  text:
  - This model is usable, finding most <pos> cases but raising some false alarms.
  - Some of its flags are wrong (<precision> <precision=>), and some <neg> cases are flagged by mistake (<specificity> <specificity=>).
  - With a <recall> of <recall=>, it catches most <pos> cases.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both good.
  - It gets most cases right (<accuracy> <accuracy=>) and usually ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 71.7 moderate, precision 73.4 moderate, recall 64.1 moderate, specificity 78.6 high, f1 68.4 moderate, f2 65.8 moderate, auc 79.3 high
  setting: {verdict: fair, balance: balanced, classes: 2, beats_baseline: true}
  text:
  - This model does a fair job, but it misses many <pos> cases.
  - Many <pos> cases slip past it (<recall> <recall=>), while most <neg> cases are left alone (<specificity> <specificity=>).
  - Its <precision> is <precision=>, so some of the cases it flags turn out to be <neg>.
  - Its <f1> of <f1=> and its <f2> of <f2=>, which combine misses and false alarms, are both moderate.
  - It gives some cases the wrong label (<accuracy> <accuracy=>), but usually ranks <pos> cases above <neg> ones (<auc> <auc=>).
  - Use it to support a person's decision rather than to replace it.
- scores: accuracy 70.7 moderate, f1 65.9 moderate
  setting: {verdict: fair, balance: unknown, classes: 3, averaged: true}
  text:
  - This model gets most cases right, but has clear room to improve.
  - Its average <f1>, which weighs misses and wrong labels equally, is moderate at <f1=>.
  - Its <accuracy> of <accuracy=> means that some answers are wrong, and the class balance is not known.
  - Check how it does on each class before you rely on it.
- scores: precision 59.6 moderate, recall 59.6 moderate
  setting: {verdict: fair, balance: balanced, classes: 3, averaged: true}
  text:
  - This model does better than guessing, but on average it misses many cases of a class.
  - Its <recall> is <recall=>, so on average many cases of a class go unnoticed.
  - With an average <precision> of <precision=>, it is often wrong when it names a class.
  - Use it as a first pass, and leave the final decision to a person.
- scores: accuracy 65.4 moderate, f2 63.5 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 3, averaged: true}
  text:
  - This model is usable, but it often picks the wrong class.
  - Its average <f2>, which weighs misses more heavily than wrong labels, is moderate at <f2=>.
  - Many answers are wrong, and the <accuracy> of <accuracy=> may look better than it is because the classes differ in size.
  - Check how it does on each class before you rely on it.
- scores: accuracy 61.0 moderate, precision 61.0 moderate
  setting: {verdict: fair, balance: unknown, classes: 3, averaged: true}
  text:
  - This model beats guessing, but it gives many cases the wrong label.
  - Its <accuracy> is <accuracy=>, so many cases end up in the wrong class.
  - Its <precision> is <precision=>, so when it names a class it is often wrong, on average.
  - Have a person check its answers where a mistake would be costly.
- scores: accuracy 75.1 high, f1 73.8 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 10, averaged: true}
  text:
  - This is a usable model that puts most cases in the right class.
  - Averaged over the classes, its <f1> is a moderate <f1=>, a figure that weighs misses and wrong labels equally.
  - The <accuracy> of <accuracy=> may look better than it is, because the classes differ in size.
  - Look at each class on its own, since an average can hide one that lags behind.
- scores: f1 60.9 moderate, auc 89.3 high
  setting: {verdict: fair, balance: imbalanced, classes: 4, averaged: true}
  text:
  - This model does a fair job across the classes, with clear room to improve.
  - Its average <f1>, which weighs misses and wrong labels equally, is only moderate at <f1=>.
  - A <auc> of <auc=> means that, on average, it usually ranks a class's own cases above the rest.
  - Check how it does on each class before you rely on it.
- scores: specificity 92.2 high, f1 60.4 moderate, f2 60.7 moderate
  setting: {verdict: fair, balance: balanced, classes: 6, averaged: true}
  text:
  - This model is usable on average, but there is clear room to improve.
  - Its average <f1>, which combines misses and wrong labels in one number, is moderate at <f1=>.
  - When misses count more than wrong labels, it earns a moderate <f2> of <f2=> on average.
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
  - Study the cases it gets wrong to see where it can improve.
- scores: accuracy 61.0 moderate, precision 59.0 moderate, recall 61.0 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 4, averaged: true, beats_baseline: true}
  text:
  - This model does better than guessing, but it often picks the wrong class.
  - With an average <precision> of <precision=>, it is often wrong when it names a class.
  - Its <recall> is <recall=>, so on average it misses many cases of a class.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, but is helped by the classes that are more common.
  - Use it to support a person's decision rather than to replace it.
- scores: accuracy 76.0 high, precision 72.0 moderate, recall 77.0 high, specificity 95.0 high, f1 74.0 high
  setting: {verdict: fair, balance: imbalanced, classes: 6, averaged: true, beats_baseline: true}
  text:
  - This is a usable model that on average finds most cases of a class.
  - On average it misses few cases of a class (<recall> <recall=>), but when it names a class it is sometimes wrong (<precision> <precision=>).
  - Its average <f1>, which weighs misses and wrong labels equally, is good at <f1=>.
  - The <accuracy> of <accuracy=> may look better than it is, because the classes differ in size.
  - The <specificity> of <specificity=> says little, as that score comes easily when averaged over classes.
- scores: accuracy 75.9 moderate, precision 72.4 moderate, recall 79.1 high, specificity 87.9 high, f1 74.5 high
  setting: {verdict: fair, balance: imbalanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This model does a fair job, and it puts most cases in the right class.
  - On average it finds most cases of a class (<recall> <recall=>), but when it names a class it is sometimes wrong (<precision> <precision=>).
  - Averaged over the classes, its <f1> is a good <f1=>, a figure that weighs misses and wrong labels equally.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, but is helped by the classes that are more common.
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
- scores: accuracy 70.5 moderate, precision 66.5 moderate, recall 70.1 moderate, specificity 84.0 high, f1 67.8 moderate
  setting: {verdict: fair, balance: imbalanced, classes: 3, averaged: true, beats_baseline: true}
  text:
  - This model gets most cases right, but it leaves clear room to improve.
  - On average it misses some cases of a class (<recall> <recall=>), and when it names a class it is often wrong (<precision> <precision=>).
  - Its average <f1>, which weighs misses and wrong labels equally, is moderate at <f1=>.
  - The <accuracy> of <accuracy=> may look better than it is, because the classes differ in size.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 71.0 moderate, precision 70.0 moderate, specificity 97.0 high, f1 70.0 moderate, f2 69.0 moderate, auc 97.0 high
  setting: {verdict: fair, balance: imbalanced, classes: 10, averaged: true}
  text:
  - This model is usable, though it puts some cases in the wrong class.
  - With an average <precision> of <precision=>, it is usually right when it names a class.
  - Its average <f1> of <f1=> and <f2> of <f2=>, which combine misses and wrong labels, are both moderate.
  - On average it nearly always ranks a class's own cases above the rest (<auc> <auc=>).
  - The <accuracy> of <accuracy=> may look better than it is, because the classes differ in size.
  - A high <specificity> of <specificity=> comes easily when averaged over classes, and says little.
- scores: accuracy 66.0 moderate, precision 66.0 moderate, recall 67.0 moderate, specificity 93.0 high, f1 66.0 moderate, f2 66.0 moderate, auc 91.0 high
  setting: {verdict: fair, balance: imbalanced, classes: 6, averaged: true, beats_baseline: true}
  text:
  - This model does a fair job, but it gives many cases the wrong label.
  - On average it misses many cases of a class (<recall> <recall=>), and when it names a class it is often wrong (<precision> <precision=>).
  - Its average <f1> of <f1=> and <f2> of <f2=>, which combine misses and wrong labels, are both moderate.
  - Its <accuracy> of <accuracy=> beats always answering the commonest class, but is helped by the classes that are more common.
  - A <auc> of <auc=> means that, on average, it nearly always ranks a class's own cases above the rest.
  - Do not lean on the <specificity> of <specificity=>, which comes easily when averaged over classes.
- scores: accuracy 68.0 moderate, precision 67.0 moderate, recall 70.0 moderate, specificity 84.0 high, f1 68.0 moderate, f2 69.0 moderate, auc 70.0 moderate
  setting: {verdict: fair, balance: imbalanced, averaged: true}
  text:
  - This model beats guessing, but it has clear room to improve.
  - On average it finds most cases of a class (<recall> <recall=>), but when it names a class it is often wrong (<precision> <precision=>).
  - Counting both misses and wrong labels, it averages a moderate <f1> of <f1=> and a moderate <f2> of <f2=>.
  - With a moderate <auc> of <auc=> on average, it usually ranks a class's own cases above the rest.
  - The <accuracy> of <accuracy=> may look better than it is, because the classes differ in size.
  - The <specificity> of <specificity=> says little, as that score comes easily when averaged over classes.
