# Model-written narrations in slot form, each with the scores of its plan.
- scores: accuracy 98.7 high, recall 80.7 high, specificity 99.6 high, auc 99.5 high
  text: "[decent] <model> does reasonably well: [finds_well] it catches <found>, while [flags_wrongly] it wrongly flags <flagged>. [over_baseline] Its <score> is above the <baseline> that comes from <constant>. [ample] Measured on <size>, its true <measure> probably lies <range>. [weigh_misses] Decide what a miss costs you, and lower the threshold if that cost is too great."
- scores: accuracy 79.9 high, precision 99.9 high, recall 75.0 high
  text: "[decent] <model> does a reasonable job: [finds_well] it finds <found>, and [calls_right] it gets <calls> right. [user_rating] You rated its <score> as <rating>, which matches the usual scale. [unknown] The input does not show <gaps>. [weigh_misses] Work out what a missed case costs, and lower the threshold if you cannot afford it."
- scores: accuracy 87.3 high, recall 74.1 high, specificity 99.6 high, auc 86.8 high
  text: "[decent] <model> performs reasonably well: [finds_well] it detects <found>, and [flags_wrongly] it raises a false alarm on <flagged>. [hard_auc] Its <score> is the same as its balanced accuracy, so the figure <likely> from hard labels. [unknown] The input does not give <gaps>. [redo_auc] Recompute the AUC from the predicted probabilities."
- scores: accuracy 82.3 high, precision 82.3 high, recall 82.3 high, f1 82.2 high
  text: "[decent] <model> does reasonably well: [gets_right] it classifies <right> correctly. [weakest_class] Its weakest class is <class>, where it <result>, and [confusion] its commonest error is to take <class> for <other>, which it does <times>. [ample] With <size>, its true <measure> probably falls <range>. [review_errors] Go through its errors and decide whether you can afford them."
- scores: accuracy 85.2 high, recall 98.4 high, specificity 84.3 high, auc 98.7 high
  text: "[decent] <model> gives reasonably good results: [finds_well] it identifies <found>, while [flags_wrongly] it mistakenly flags <flagged>. [said_imbalanced] Its <score> says little when the classes differ in size, as they do here. [unknown] The input does not state <gaps>. [weigh_alarms] Decide what a false alarm costs, and try a stricter threshold."
- scores: accuracy 77.4 high, recall 75.3 high, specificity 78.3 high, auc 76.8 high
  text: "[decent] <model> does a reasonably good job: [finds_well] it catches <found>, while [flags_wrongly] it incorrectly flags <flagged>. [hard_auc] Its <score> is identical to its balanced accuracy, so it <likely> from hard labels. [unknown] The results do not give <gaps>. [redo_auc] Compute the AUC again, using probabilities rather than labels."
- scores: f1 78.0 low, auc 86.0 high
  text: "[decent] <model> scores reasonably well: [scores] its results show <scores>. [small_test] The test covers <size>, so [test_more] try it on more <cases> before you rely on it."
- scores: accuracy 83.8 high, precision 83.8 high, recall 83.8 high, f1 83.8 high
  text: "[decent] <model> does reasonably well: [gets_right] it classifies <right> correctly. [weakest_class] Its weakest class is <class>, where it <result>, and [confusion] its commonest mistake is to label <class> as <other>, which happens <times>. [ample] On <size>, its true <measure> is probably <range>. [review_errors] Read through its errors and decide whether you can accept them."
- scores: accuracy 77.6 high, recall 77.1 high, specificity 77.7 high, auc 77.4 high
  text: "[decent] <model> performs reasonably well: [finds_well] it finds <found>, though [flags_wrongly] it wrongly flags <flagged>. [hard_auc] Its <score> matches its balanced accuracy, so the figure <likely> from hard labels. [unknown] The input does not show <gaps>. [redo_auc] Recompute the AUC from the predicted probabilities."
- scores: accuracy 76.3 high, recall 75.6 high, specificity 76.4 high, auc 76.0 high
  text: "[decent] <model> does a reasonable job: [finds_well] it detects <found>, while [flags_wrongly] it raises a false alarm on <flagged>. [hard_auc] Its <score> <likely> from hard labels, since it equals the balanced accuracy. [unknown] The results do not state <gaps>. [redo_auc] Compute the AUC again, using probabilities rather than labels."
- scores: accuracy 80.2 high, f1 77.2 high
  text: "[decent] <model> does reasonably well: [scores] it has <scores>. [loss_rises] Its held-out loss goes up after <step>, a sign of overfitting. [unknown] The input gives no indication of <gaps>. [review_errors] Look through its errors to see whether you can afford them."
- scores: accuracy 92.3 high, precision 97.6 high, recall 79.4 high, specificity 99.0 high, f1 87.6 high, auc 99.0 high
  text: "[decent] <model> gives reasonably good results: [finds_well] it picks up <found>, and [calls_right] it is correct in <calls>. [over_baseline] Its <score> beats the <baseline> you would get by <constant>. [goal_unmet] No threshold delivers <goal>, so [improve] try better features, more data or another kind of model."
- scores: f1 83.0 high, auc 98.9 high
  text: "[decent] <model> performs reasonably well: [scores] it records <scores>. [small_test] The test set contains <size>, so [test_more] try it on more <cases> before relying on it."
- scores: accuracy 84.3 high, f1 81.3 high
  text: "[decent] <model> does fairly well: [scores] its results show <scores>. [loss_rises] Held-out loss increases after <step>, which suggests that it overfits. [unknown] The input does not reveal <gaps>. [review_errors] Go through its mistakes and judge whether they are acceptable for your use."
- scores: accuracy 92.0 high, precision 90.0 high, recall 84.4 high, specificity 95.6 high, f1 87.1 high
  text: "[decent] <model> does reasonably well: [finds_well] it finds <found>, and [calls_right] it gets <calls> right. [over_baseline] Its <score> beats the <baseline> you would get by <constant>. That said, [slice] where <slice>, it <result>, compared with <elsewhere> elsewhere. [inspect_slice] Find out what sets that group apart before using the model there."
- scores: accuracy 98.4 high, recall 78.4 high, specificity 99.6 high, auc 89.0 high
  text: "[decent] <model> performs reasonably well: [finds_well] it catches <found>, while [flags_wrongly] it wrongly flags <flagged>. [hard_auc] Its <score> matches its balanced accuracy, so the figure <likely> from hard labels. [unknown] The input does not give <gaps>. [redo_auc] Recompute the AUC from the predicted probabilities."
- scores: accuracy 86.5 high, precision 99.5 high, recall 74.3 high
  text: "[decent] <model> does a reasonable job: [finds_well] it picks up <found>, and [calls_right] it is right in <calls>. [user_rating] You rated its <score> as <rating>, in line with the usual scale. [unknown] The input does not state <gaps>. [weigh_misses] Decide what a miss costs you, and lower the threshold if that cost is too great."
- scores: accuracy 78.0 high, precision 78.6 high, recall 76.3 high
  text: "[decent] <model> is reasonably good: [finds_well] it identifies <found>, and [calls_right] it gets <calls> right. [user_rating] You marked its <score> as <rating>, which matches the usual scale. [unknown] The input does not tell us <gaps>. [weigh_misses] Work out what a missed case costs, and lower the threshold if that is too much."
- scores: accuracy 77.1 high, auc 85.3 high
  text: "[decent] <model> does reasonably well: [scores] it records <scores>. That said, [training_gap] its <measure> falls from <trained> on the training data to <held_out> on unseen cases. [unknown] The input does not state <gaps>. [regularise] Regularise the model more strongly, or train it on more data."
- scores: accuracy 76.0 low, auc 83.0 high
  text: "[decent] <model> performs reasonably well: [scores] it has <scores>. That said, [under_baseline] its <score> falls short of the <baseline> you would get by <constant>. [ample] Judging by <size>, its true <measure> is likely to be <range>. [review_errors] Look through its mistakes to see whether you can accept them."
- scores: accuracy 79.9 high, recall 75.5 high, specificity 99.3 high, auc 87.4 high
  text: "[decent] <model> does a reasonable job: [finds_well] it detects <found>, and [flags_wrongly] it raises a false alarm on <flagged>. [hard_auc] Its <score> equals its balanced accuracy, so the figure <likely> from hard labels rather than probabilities. [unknown] The input does not show <gaps>. [redo_auc] Calculate the AUC again using the model's probabilities."
- scores: accuracy 77.8 high, auc 85.9 high
  text: "[decent] <model> gives reasonably good results: [scores] it has <scores>. [training_gap] On the training data its <measure> is <trained>, compared with <held_out> on held-out data. [unknown] The input does not give <gaps>. [regularise] Try regularising the model more strongly or adding training data."
- scores: accuracy 82.3 high, precision 81.2 high, recall 81.7 high, f1 81.5 high
  text: "[decent] <model> does reasonably well: [over_baseline] its <score> beats the <baseline> you would get by <constant>. [weakest_class] It does least well on <class>, where it <result>, and [confusion] its commonest error is mistaking <class> for <other>, which happens <times>. [ample] Based on <size>, its true <measure> probably lies <range>. [review_errors] Review its errors and decide whether they are acceptable for your use."
- scores: accuracy 84.8 high, precision 84.8 high, recall 84.9 high, f1 84.8 high
  text: "[decent] <model> performs reasonably well: [gets_right] it classifies <right> correctly. [weakest_class] Its weakest class is <class>, where it <result>, and [confusion] its commonest error is to label <class> as <other>, which happens <times>. [ample] On <size>, its true <measure> is likely to lie <range>. [review_errors] Read through its errors and decide whether you can accept them."
- scores: accuracy 76.6 high, recall 75.7 high, specificity 77.6 high, auc 76.6 high
  text: "[decent] <model> does reasonably well: [finds_well] it catches <found>, though [flags_wrongly] it wrongly flags <flagged>. [hard_auc] Its <score> matches its balanced accuracy, so it <likely> from hard labels. [unknown] The input does not state <gaps>. [redo_auc] Recompute the AUC from the predicted probabilities."
- scores: accuracy 98.0 high, precision 84.0 high, recall 87.0 high, f1 85.0 high
  text: "[decent] <model> performs reasonably well: [over_baseline] its <score> is above the <baseline> you would get by <constant>. [weakest_class] Its weakest class is <class>, where it <result>. [untested_class] The test includes no cases of <classes>. [uncertain] With <size>, its true <measure> could be anywhere <range>, so [test_more] test it on more <cases> before you rely on it."
- scores: accuracy 77.5 high, recall 75.9 high, specificity 79.1 high, auc 77.5 high
  text: "[decent] <model> does a reasonable job: [finds_well] it picks up <found>, though [flags_wrongly] it raises a false alarm on <flagged>. [hard_auc] Its <score> equals its balanced accuracy, which means it <likely> from hard labels. [unknown] The input does not show <gaps>. [redo_auc] Work out the AUC again from the probabilities."
- scores: f1 74.0 low, auc 96.0 high
  text: "[decent] <model> gives reasonably good results: [scores] it has <scores>. [small_test] The test covers <size>, so [test_more] evaluate it on more <cases> before relying on it."
- scores: accuracy 85.9 high, f1 82.9 high
  text: "[decent] <model> is reasonably good: [scores] it has <scores>. That said, [loss_rises] its held-out loss climbs after <step>, which is a sign of overfitting. [unknown] The input does not report <gaps>. [review_errors] Go through its mistakes and decide whether you can afford them."
- scores: accuracy 77.0 high, f1 84.0 high
  text: "[decent] <model> does reasonably well: [scores] it has <scores>. That said, [training_gap] its <measure> drops from <trained> on the training data to <held_out> on held-out data. [unknown] The input does not report <gaps>. [regularise] Try regularising it more strongly or adding training data."
- scores: accuracy 77.3 high, auc 85.7 high
  text: "[decent] <model> performs reasonably well: [scores] it records <scores>. [training_gap] Its <measure> drops from <trained> on the training data to <held_out> on held-out data. [unknown] The input does not state <gaps>. [regularise] Try regularising it more strongly or adding training data."
- scores: accuracy 78.0 high, precision 77.9 high, recall 78.0 high, f1 77.9 high
  text: "[decent] <model> does a reasonable job: [gets_right] it classifies <right> correctly. [weakest_class] Its weakest class is <class>, where it <result>, and [confusion] its commonest error is to mistake <class> for <other>, which happens <times>. [ample] Given <size>, its true <measure> is probably <range>. [review_errors] Go through its errors and decide whether you can accept them."
- scores: accuracy 98.6 high, recall 75.8 high, specificity 99.9 high, auc 87.8 high
  text: "[decent] <model> gives reasonable results: [finds_well] it detects <found>, and [flags_wrongly] it wrongly flags <flagged>. [hard_auc] Its <score> matches its balanced accuracy, so it <likely> from hard labels. [unknown] The input does not state <gaps>. [redo_auc] Recompute the AUC from the predicted probabilities."
- scores: accuracy 76.3 high, auc 85.3 high
  text: "[decent] <model> is reasonably good: [scores] it shows <scores>. [training_gap] It reaches <trained> <measure> on the training data, against <held_out> on held-out data. [unknown] The input does not mention <gaps>. [regularise] Try adding training data or strengthening the regularisation."
- scores: accuracy 78.0 high, precision 78.2 high, recall 78.1 high
  text: "[decent] <model> performs fairly well: [finds_well] it identifies <found>, and [calls_right] it is right on <calls>. [training_gap] Its <measure> falls from <trained> in training to <held_out> on unseen data. [unknown] The input does not report <gaps>. [regularise] Try stronger regularisation, or train it on more data."
- scores: accuracy 87.2 high, recall 75.1 high, specificity 99.7 high, auc 87.4 high
  text: "[decent] <model> does reasonably well: [finds_well] it catches <found>, while [flags_wrongly] it raises a false alarm on <flagged>. [hard_auc] Its <score> is the same as its balanced accuracy, so it <likely> from hard labels. [unknown] You have not given <gaps>. [redo_auc] Calculate the AUC again using the probabilities."
- scores: accuracy 76.0 high, auc 86.0 high
  text: "[decent] <model> performs reasonably well: [scores] it has <scores>. [training_gap] Its <measure> is <trained> on the training data but <held_out> on held-out data. [unknown] The input does not tell us <gaps>. [regularise] Try regularising it more strongly or training it on more data."
- scores: accuracy 77.6 high, recall 76.2 high, specificity 78.0 high, auc 77.1 high
  text: "[decent] <model> does a reasonable job: [finds_well] it catches <found>, though [flags_wrongly] it wrongly flags <flagged>. [hard_auc] Its <score> matches its balanced accuracy, so the figure <likely> from hard labels. [unknown] The input does not report <gaps>. [redo_auc] Recompute the AUC from the predicted probabilities."
- scores: accuracy 87.3 high, precision 83.6 high, recall 91.8 high, specificity 83.0 high, f1 87.5 high
  text: "[decent] <model> does reasonably well: [finds_well] it identifies <found>, but [flags_wrongly] it mistakenly flags <flagged>. [gets_right] Overall it gets <right> right. [slice] In cases where <slice>, it <result>, against <elsewhere> in the rest of the data. [weigh_alarms] Work out what a false alarm costs you, and try raising the threshold."
- scores: accuracy 85.6 high, precision 81.9 high, recall 87.8 high, f1 83.9 high
  text: "[decent] <model> gives reasonable results: [over_baseline] its <score> beats the <baseline> you would get by <constant>. [weakest_class] It is weakest on <class>, where it <result>. [confusion] Its commonest error is to label <class> as <other>, which happens <times>. [uncertain] Given <size>, its true <measure> could lie anywhere <range>. [more_examples] Study its mistakes on <classes>, and collect more training examples there."
- scores: accuracy 88.0 high, f1 74.0 high
  text: "[decent] <model> is reasonably good: [scores] it has <scores>. [training_gap] Its <measure> reaches <trained> on the training set, compared with <held_out> on held-out data. [unknown] The input does not state <gaps>. [regularise] Add regularisation or more training data to narrow the gap."
- scores: accuracy 83.9 high, precision 83.8 high, recall 83.9 high, f1 83.8 high
  text: "[decent] <model> performs reasonably well: [gets_right] it classifies <right> correctly. [weakest_class] It does least well on <class>, where it <result>, and [confusion] its commonest mistake is to read <class> as <other>, which happens <times>. [ample] Based on <size>, its true <measure> probably lies <range>. [review_errors] Go through its errors and decide whether you can accept them."
- scores: recall 76.7 high, specificity 78.6 high
  text: "[decent] <model> does a reasonable job: [finds_well] it catches <found>, though [flags_wrongly] it raises a false alarm on <flagged>. [unknown] The input does not report <gaps>. [weigh_misses] Consider what each miss costs, and lower the threshold if that is more than you can accept."
- scores: accuracy 87.3 high, precision 84.1 high, recall 91.0 high, specificity 83.9 high, f1 87.4 high
  text: "[decent] <model> gives reasonably good results: [finds_well] it picks up <found>, but [flags_wrongly] it mistakenly flags <flagged>. [gets_right] Overall it is right on <right>. [slice] When <slice>, it <result>, compared with <elsewhere> elsewhere. [weigh_alarms] Weigh what false alarms cost you, and try raising the threshold."
- scores: accuracy 85.3 high, precision 85.6 high, recall 80.5 high, specificity 89.2 high, f1 82.9 high
  text: "[decent] <model> works reasonably well: [finds_well] it detects <found>, and [calls_right] it is right in <calls>. [gets_right] Overall it gets <right> right. [slice] For cases where <slice>, it <result>, against <elsewhere> elsewhere, so [inspect_slice] find out how that group differs before using the model there."
- scores: accuracy 78.7 high, recall 77.5 high, specificity 79.8 high, auc 78.6 high
  text: "[decent] The results for <model> are reasonably good: [finds_well] it identifies <found>, but [flags_wrongly] it incorrectly flags <flagged>. [hard_auc] Its <score> is identical to its balanced accuracy, so it <likely> from hard labels. [unknown] The input does not give <gaps>. [redo_auc] Work out the AUC again from probabilities rather than labels."
- scores: accuracy 73.8 moderate, precision 71.8 moderate, recall 68.7 moderate, f1 69.8 moderate
  text: "[fair] <model> gives middling results: [gets_wrong] it gets <wrong> wrong. [weakest_class] It is weakest on <class>, where it <result>. [over_baseline] Its <score> beats the <baseline> from <constant>. [confusion] The commonest mix-up is <class> taken for <other>, which happens <times>. [more_examples] Study its mistakes on <classes>, and add training examples there."
- scores: accuracy 73.3 moderate, precision 69.2 moderate, recall 69.6 moderate, f1 69.4 moderate
  text: "[fair] <model> does a middling job: [gets_wrong] it misclassifies <wrong>. [weakest_class] Its weakest results are on <class>, where it <result>. [over_baseline] Overall, its <score> is above the <baseline> from <constant>. [uncertain] With <size>, its true <measure> could lie anywhere <range>. [more_examples] Examine its errors on <classes>, and give it more training examples there."
- scores: accuracy 92.0 low, precision 59.0 moderate, recall 72.0 moderate, specificity 94.0 high, f1 65.0 moderate
  text: "[fair] <model> does a passable job: [misses] it overlooks <missed>, and [calls_wrong] it gets <calls> wrong. [at_baseline] Its <score> tells you little, as <constant> would score <baseline>. [ample] With <size>, its true <measure> is probably <range>. [weigh_alarms] Work out what a false alarm costs you, and try a stricter threshold."
- scores: accuracy 76.0 high, f1 65.0 moderate
  text: "[fair] <model> is middling: [scores] it has <scores>. [said_imbalanced] With imbalanced classes, its <score> tells you little, and [unknown] the input does not show <gaps>. [review_errors] Look through its mistakes to see whether they are ones you can accept."
- scores: accuracy 85.4 high, precision 71.6 moderate, recall 84.0 high, specificity 86.0 high, f1 77.3 high
  text: "[fair] The results for <model> are middling: [calls_wrong] it is wrong in <calls>, but [finds_well] it catches <found>. [over_baseline] Its <score> improves on the <baseline> from <constant>. [slice] On cases where <slice>, it <result>, against <elsewhere> elsewhere. [weigh_alarms] Weigh what a false alarm costs you, and try a stricter threshold."
- scores: accuracy 61.9 moderate, precision 61.8 moderate, recall 61.9 moderate, f1 61.8 moderate
  text: "[fair] <model> leaves clear room for improvement: [gets_wrong] it is wrong on <wrong>. [weakest_class] Its weakest class is <class>, where it <result>. [over_baseline] The model's <score> beats the <baseline> you would get by <constant>. [confusion] Its commonest confusion is to take <class> for <other>, which happens <times>. [more_examples] Check what it gets wrong on <classes>, and add training examples there."
- scores: accuracy 84.7 high, precision 77.4 high, recall 97.6 high, specificity 72.0 moderate, f1 86.3 high, auc 96.6 high
  text: "[fair] <model> gives middling results: [flags_wrongly] it wrongly flags <flagged>. [finds_well] It catches <found>, and [gets_right] it gets <right> right overall. [goal_unmet] No threshold meets your goal of <goal>. [weigh_alarms] Work out what a false alarm costs you, and try a stricter threshold."
- scores: accuracy 83.3 moderate, precision 92.5 high, recall 84.1 high, specificity 81.2 high, f1 88.1 high
  text: "[fair] <model> turns in a middling result: [calls_wrong] it gets <calls> wrong, though [finds_well] it finds <found>. [within_luck] Luck could explain the gap between its <score> and the <baseline> of <constant>. [uncertain] With <size>, its true <measure> could be anywhere <range>, so [test_more] test it on more <cases> before you depend on it."
- scores: accuracy 70.0 moderate, precision 65.9 moderate, recall 65.7 moderate, f1 64.8 moderate
  text: "[fair] <model> gives middling results: [gets_wrong] it gets <wrong> wrong. [weakest_class] It does least well on <class>, where it <result>. [over_baseline] Its <score> is better than the <baseline> of <constant>. [uncertain] With <size>, its true <measure> might be anywhere <range>. [more_examples] Go through its errors on <classes>, and add training examples there."
- scores: accuracy 95.3 high, precision 68.6 moderate, recall 93.0 high
  text: "[fair] <model> does a middling job: [calls_wrong] it is wrong in <calls>, though [finds_well] it catches <found>. [implied_rare] Its <score> says little, since the scores imply that <rare> are positive. [user_rating] You consider its <score> to be <rating>, which matches the usual scale. [weigh_alarms] Weigh what a false alarm costs, and try a stricter threshold."
- scores: accuracy 80.0 high, precision 71.0 moderate, recall 98.3 high, specificity 63.3 moderate, f1 82.5 high, auc 95.8 high
  text: "[fair] <model> does a passable job: [calls_wrong] it gets <calls> wrong, though [finds_well] it catches <found>. [gets_right] Overall, it gets <right> right. [goal_unmet] No threshold achieves <goal>. [weigh_alarms] Weigh the cost of a false alarm, and try a stricter threshold."
- scores: accuracy 76.6 high, f1 73.6 moderate
  text: "[fair] <model> is middling: [scores] it has <scores>. [improving] Its <measure> was still improving when training stopped, <range>. [unknown] The input does not show <gaps>. [train_longer] Train the model for longer to see whether it improves further."
- scores: accuracy 74.0 moderate, f1 71.0 moderate
  text: "[fair] The results for <model> are middling: [scores] it records <scores>. [loss_rises] Its held-out loss climbs after <step>, which is a sign of overfitting. [unknown] The input does not give <gaps>. [review_errors] Go through its mistakes to see whether you can afford them."
- scores: f1 59.0 moderate
  text: "[fair] <model> leaves clear room for improvement: [scores] it has <scores>. [review_errors] Review its errors and decide whether they are acceptable for your purpose."
- scores: accuracy 72.4 moderate, f1 69.4 moderate
  text: "[fair] <model> gives middling results: [scores] its results show <scores>. [loss_rises] After <step> its held-out loss starts to rise, a sign of overfitting. [unknown] The input does not report <gaps>. [review_errors] Look at the cases it gets wrong and decide whether you can afford them."
- scores: accuracy 68.7 moderate, precision 69.6 moderate, recall 68.9 moderate, f1 68.2 moderate
  text: "[fair] <model> turns in a middling result: [gets_wrong] it misclassifies <wrong>. [weakest_class] It is weakest on <class>, where it <result>. [over_baseline] Its <score> beats the <baseline> from <constant>. [confusion] The commonest error is mistaking <class> for <other>, which happens <times>. [more_examples] Review its errors on <classes>, and add training examples there."
- scores: accuracy 72.8 moderate, precision 66.5 moderate, recall 67.3 moderate, f1 66.8 moderate
  text: "[fair] <model> gives middling results: [gets_wrong] it is wrong on <wrong>. [weakest_class] Its weakest class is <class>, where it <result>. [over_baseline] The model's <score> beats the <baseline> from <constant>. [confusion] It mistakes <class> for <other> <times>, its commonest error. [more_examples] Look into its errors on <classes>, and add training data there."
- scores: accuracy 74.2 high, f1 71.2 moderate
  text: "[fair] <model> does a middling job: [scores] it has <scores>. [improving] Its <measure> was still rising when training stopped, <range>. [unknown] The input does not state <gaps>. [train_longer] Try letting it train for longer."
- scores: accuracy 94.0 high, f1 70.0 moderate
  text: "[fair] <model> does a passable job: [scores] it has <scores>. [said_imbalanced] Its <score> means little, because the classes are imbalanced. [unknown] The input does not state <gaps>. [review_errors] Review its errors to see whether they are acceptable for your use."
- scores: accuracy 66.5 moderate, f1 63.5 moderate
  text: "[fair] <model> is middling: [scores] it has <scores>. [improving] Its <measure> was still going up at the end of training, <range>. [unknown] The input does not give <gaps>. [train_longer] Try a longer training run."
- scores: accuracy 73.8 moderate, auc 85.3 high
  text: "[fair] The results for <model> are middling: [scores] it has <scores>. [training_gap] Its <measure> is <trained> on training data but <held_out> on unseen data. [unknown] You have not given <gaps>. [regularise] Try more training data or stronger regularisation."
- scores: accuracy 67.1 moderate, f1 74.8 moderate
  text: "[fair] <model> leaves clear room for improvement: [scores] it records <scores>. [over_baseline] Its <score> is reliably above the <baseline> of <constant>. [ample] Going by <size>, its true <measure> is probably <range>. [review_errors] Review its mistakes to see whether you can live with them."
- scores: accuracy 78.0 high, precision 76.0 high, recall 73.0 moderate, f1 74.0 high
  text: "[fair] <model> gives middling results: [gets_wrong] it is wrong on <wrong>. [weakest_class] It performs worst on <class>, where it <result>. [over_baseline] Its <score> is better than the <baseline> of <constant>. [ample] Based on <size>, its true <measure> is likely to be <range>. [more_examples] Study its mistakes on <classes>, and collect more training examples there."
- scores: accuracy 73.9 moderate, f1 70.9 moderate
  text: "[fair] <model> turns in a middling result: [scores] it shows <scores>. [improving] Its <measure> was still getting better at the end of training, <range>. [unknown] The input does not give <gaps>. [train_longer] Try letting it train for longer."
- scores: accuracy 75.1 high, f1 72.1 moderate
  text: "[fair] <model> gives middling results: [scores] it has <scores>. [improving] Its <measure> was still getting better when training stopped, moving <range>. [unknown] The input does not give <gaps>. [train_longer] Try a longer training run."
- scores: accuracy 85.0 high, precision 77.0 high, recall 100.0 high, specificity 69.8 moderate, f1 87.0 high
  text: "[fair] <model> does a middling job: [flags_wrongly] it raises a false alarm on <flagged>, though [finds_well] it catches <found>. [gets_right] Overall it is right on <right>. [ample] On <size>, its true <measure> is probably <range>. [weigh_alarms] Decide what a false alarm costs, and try a stricter threshold."
- scores: accuracy 75.0 high, f1 72.0 moderate
  text: "[fair] <model> does a passable job: [scores] it has <scores>. [improving] Its <measure> was still improving when the run ended, going <range>. [unknown] The input does not state <gaps>. [train_longer] Let it train for longer."
- scores: accuracy 77.8 high, precision 74.9 high, recall 73.7 moderate, f1 74.0 high
  text: "[fair] <model> is middling: [gets_wrong] it misclassifies <wrong>. [weakest_class] Its weakest results are on <class>, where it <result>. [over_baseline] The model's <score> is above the <baseline> from <constant>. [confusion] Its commonest mix-up is predicting <other> when the answer is <class>, seen <times>. [more_examples] Examine its errors on <classes>, and gather more training examples there."
- scores: accuracy 61.3 moderate, precision 59.6 moderate, recall 60.5 moderate, f1 60.0 moderate
  text: "[fair] The results for <model> are middling: [gets_wrong] it is wrong on <wrong>. [weakest_class] It performs worst on <class>, where it <result>. [over_baseline] Its <score> is higher than the <baseline> you would get by <constant>. [confusion] The commonest confusion is <class> being taken for <other>, which occurs <times>. [more_examples] Look into its errors on <classes>, and add more training examples there."
- scores: accuracy 61.6 moderate, recall 92.5 high
  text: "[fair] <model> leaves clear room for improvement: [finds_well] it picks up <found>. [scores] It records <scores>, and [unknown] the input does not tell us <gaps>. [weigh_misses] Decide what a missed case costs you, and lower the threshold if that is too much."
- scores: accuracy 73.3 moderate, precision 71.3 moderate, recall 72.6 moderate, f1 71.8 moderate
  text: "[fair] <model> gives middling results: [gets_wrong] it is wrong on <wrong>. [weakest_class] Its weakest class is <class>, where it <result>. [over_baseline] Its <score> is above the <baseline> of <constant>. [confusion] The commonest mix-up is <class> taken for <other>, which happens <times>. [more_examples] Study its errors on <classes>, and add training examples there."
- scores: accuracy 76.7 high, f1 73.7 moderate
  text: "[fair] <model> turns in a middling result: [scores] it has <scores>. [improving] Its <measure> was still improving when training stopped, <range>. [unknown] The input does not state <gaps>. [train_longer] Try giving it more training time."
- scores: accuracy 73.8 moderate, f1 70.8 moderate
  text: "[fair] <model> gives middling results: [scores] it reports <scores>. [improving] At the end of training its <measure> was still rising, <range>. [unknown] The input does not mention <gaps>. [train_longer] See whether a longer training run helps."
- scores: accuracy 86.7 high, precision 72.3 moderate, recall 85.9 high, specificity 87.0 high, f1 78.5 high
  text: "[fair] <model> does a middling job: [calls_wrong] it gets <calls> wrong, though [finds_well] it catches <found>. [over_baseline] Its <score> improves on the <baseline> of <constant>. [slice] Where <slice>, it <result>, against <elsewhere> in the rest of the data. [weigh_alarms] Consider the cost of a false alarm, and try a stricter threshold."
- scores: accuracy 72.2 moderate, f1 69.2 moderate
  text: "[fair] <model> does a passable job: [scores] it records <scores>. [improving] Its <measure> was still on the rise at the end, <range>. [unknown] The input does not tell us <gaps>. [train_longer] Try training it for longer."
- scores: accuracy 70.0 moderate, f1 65.0 moderate
  text: "[fair] <model> is middling: [scores] it has <scores>. [over_baseline] Its <score> is ahead of the <baseline> that <constant> would get, and [ample] on <size>, its true <measure> probably falls <range>. [review_errors] Review its mistakes to see whether you can live with them."
- scores: accuracy 98.3 high, auc 100.0 high
  text: "[good] <model> performs well: [scores] it has <scores>. [said_imbalanced] Its <score> carries little weight, given that the classes are imbalanced, and [unknown] the input does not give <gaps>. [check_leak] Rule out leakage, such as test cases that also appear in the training data."
- scores: accuracy 93.1 high, precision 97.4 high, recall 88.0 high, specificity 97.8 high, f1 92.4 high, auc 98.9 high
  text: "[good] <model> does well: [finds_well] it finds <found>, and [calls_right] it is right in <calls>. [gets_right] Overall, it classifies <right> correctly. [miscalibrated] Its probabilities run <off>, averaging <said> where the true rate is <rate>, so [calibrate] calibrate the probabilities before you treat them as chances."
- scores: accuracy 91.3 high, f1 88.3 high
  text: "[good] <model> scores well: [scores] its results show <scores>. [loss_rises] Its held-out loss climbs after <step>, which is a sign of overfitting. [unknown] The input does not say anything about <gaps>. [confirm] Confirm the result on fresh data from the setting where the model will be used."
- scores: accuracy 94.9 high, precision 93.7 high, recall 96.2 high, specificity 93.7 high, f1 94.9 high
  text: "[good] <model> performs well: [finds_well] it picks up <found>, and [calls_right] it gets <calls> right. [gets_right] Overall, it is right on <right>. [slice] Where <slice>, it <result>, compared with <elsewhere> elsewhere, so [inspect_slice] find out what sets that group apart before using the model there."
- scores: accuracy 89.8 high, precision 97.4 high, recall 89.7 high
  text: "[good] <model> does well: [finds_well] it finds <found>, and [calls_right] it gets <calls> right. [user_rating] You rated its <score> as <rating>, in line with the usual scale. [unknown] The input does not show <gaps>, so [confirm] confirm the result on fresh data from the setting where it will be used."
- scores: accuracy 97.0 high, recall 97.0 high, specificity 97.0 high, auc 100.0 high
  text: "[good] <model> performs well: [finds_well] it catches <found>, while [flags_wrongly] it wrongly flags <flagged>. [said_imbalanced] Its <score> is a poor guide, as the classes differ in size. [unknown] The results do not show <gaps>. [confirm] Check that the result holds on fresh data from where it will be used."
- scores: accuracy 85.6 high, precision 87.5 high, recall 85.3 high, f1 85.9 high
  text: "[good] <model> does well: [gets_right] it labels <right> correctly. [weakest_class] Its weakest class is <class>, where it <result>; [confusion] its commonest error is mistaking <class> for <other>, which it does <times>. [uncertain] With <size>, its true <measure> could be anywhere <range>, so [test_more] evaluate it on more <cases> before you rely on it."
- scores: accuracy 97.0 high, precision 96.1 high, recall 98.2 high, f1 97.1 high
  text: "[good] <model> performs well: [over_baseline] its <score> is above the <baseline> you would get by <constant>. [weakest_class] It is weakest on <class>, where it <result>, and [confusion] its commonest error is to take <class> for <other>, which happens <times>. [ample] With <size>, its true <measure> is likely to lie <range>. [confirm] Confirm the result on fresh data from its intended setting."
- scores: accuracy 90.0 high, recall 100.0 high, specificity 86.0 high, auc 100.0 high
  text: "[good] <model> gives good results: [finds_well] it identifies <found>, though [flags_wrongly] it mistakenly flags <flagged>. [over_baseline] Its <score> improves on the <baseline> of <constant>. [confirm] Repeat the test on fresh data from the setting where you plan to use it."
- scores: accuracy 89.7 high, recall 88.5 high, specificity 89.7 high, auc 89.1 high
  text: "[good] <model> does a good job: [finds_well] it picks up <found>, while [flags_wrongly] it incorrectly flags <flagged>. [hard_auc] Its <score> is the same as its balanced accuracy, so it <likely> from hard labels. [unknown] The results do not show <gaps>. [redo_auc] Recalculate the AUC from the model's probabilities."
- scores: accuracy 88.6 high, f1 92.5 high
  text: "[good] <model> does well: [scores] it has <scores>. [training_gap] Its <measure> drops from <trained> on the training data to <held_out> on held-out data. [unknown] The input does not show <gaps>. [regularise] Try stronger regularisation or more training data."
- scores: accuracy 88.8 high, auc 95.5 high
  text: "[good] <model> performs well: [scores] it has <scores>. [training_gap] Its <measure> is <trained> on the training data, against <held_out> on held-out data. [unknown] The input does not show <gaps>. [regularise] Try stronger regularisation or more training data."
- scores: accuracy 95.0 high, precision 99.2 high, recall 90.3 high, specificity 99.4 high, f1 94.5 high, auc 99.7 high
  text: "[good] <model> does well: [finds_well] it catches <found>, and [calls_right] it is correct in <calls>. [gets_right] Overall, it classifies <right> correctly. [miscalibrated] Its probabilities are <off>, averaging <said> against a true rate of <rate>, so [calibrate] calibrate the model before treating its outputs as real chances."
- scores: f1 94.0 high, auc 97.0 high
  text: "[good] <model> does well on this test: [scores] it has <scores>. [small_test] The test set contains <size>, so [test_more] evaluate the model on more <cases> before relying on it."
- scores: accuracy 99.9 high, precision 98.6 high, recall 100.0 high, f1 99.3 high, auc 100.0 high
  text: "[good] <model> performs well: [finds_well] it detects <found>, and [calls_right] it gets <calls> right. [implied_rare] Its <score> tells you little, because the scores suggest that <rare> are positive. [unknown] The input does not show <gaps>. [check_leak] Rule out leakage, such as test cases that also appear in the training data."
- scores: auc 85.1 high
  text: "[good] <model> gives good results: [scores] it has <scores>. That said, [small_test] the result rests on <size>, so [test_more] test it on more <cases> before you trust it."
- scores: accuracy 88.3 high, auc 94.7 high
  text: "[good] <model> does a good job: [scores] it records <scores>. That said, [training_gap] its <measure> is <trained> in training but <held_out> on held-out data. [unknown] The input does not tell us <gaps>. [regularise] See whether stronger regularisation or more training data improves the held-out score."
- scores: accuracy 99.0 high, precision 100.0 high, recall 98.0 high, f1 99.0 high, auc 100.0 high
  text: "[good] <model> does well: [finds_well] it spots <found>, and [calls_right] it is right in <calls>. [said_imbalanced] Its <score> tells you little, because the classes are imbalanced. [unknown] The input does not state <gaps>. [check_leak] Make sure there is no leakage, such as training cases reused in the test."
- scores: accuracy 93.0 high, recall 94.0 high, specificity 93.0 high, auc 98.0 high
  text: "[good] <model> performs well: [finds_well] it finds <found>, while [flags_wrongly] it mistakenly flags <flagged>. [gets_right] Overall, it gets <right> right, and [ample] with <size>, its true <measure> is likely to lie <range>. [confirm] Repeat the test on fresh data from the setting where you plan to use it."
- scores: accuracy 98.1 high, recall 98.4 high
  text: "[good] <model> performs well: [finds_well] it catches <found>. [said_imbalanced] Its <score> is a poor guide, as you say the classes are imbalanced. [unknown] The input does not state <gaps>. [check_leak] Rule out leakage, such as test cases that also appear in the training data."
- scores: accuracy 98.5 high, precision 98.5 high, recall 98.5 high, f1 98.5 high
  text: "[good] <model> does a good job: [gets_right] it is correct on <right>. [weakest_class] Its weakest class is <class>, where it <result>, and [confusion] its commonest error is mistaking <class> for <other>, which it does <times>. [ample] With <size>, its true <measure> is likely to be <range>. [check_leak] Check for leakage, for example test cases that were also in the training set."
- scores: accuracy 92.7 high, precision 97.4 high, recall 87.5 high, specificity 97.7 high, f1 92.1 high, auc 98.8 high
  text: "[good] <model> works well: [finds_well] it identifies <found>, and [calls_right] it is correct in <calls>. [gets_right] Overall it classifies <right> correctly. [miscalibrated] Its probabilities are <off>, at <said> on average where the true rate is <rate>, so [calibrate] calibrate its probabilities before you treat them as chances."
- scores: accuracy 88.9 high, recall 92.9 high, specificity 88.7 high, auc 90.8 high
  text: "[good] <model> gives good results: [finds_well] it detects <found>, while [flags_wrongly] it incorrectly flags <flagged>. [hard_auc] Its <score> is equal to its balanced accuracy, so it <likely> from predicted labels rather than probabilities. [unknown] The input does not state <gaps>. [redo_auc] Recompute the AUC from the predicted probabilities."
- scores: accuracy 90.0 high, precision 85.0 high, recall 91.0 high
  text: "[good] <model> does well: [finds_well] it picks up <found>, and [calls_right] it gets <calls> right. [training_gap] Its <measure> drops from <trained> on the training data to <held_out> on held-out data. [unknown] The input does not show <gaps>. [regularise] Try regularising it more strongly or training it on more data."
- scores: auc 99.0 high
  text: "[good] <model> performs well: [scores] it has <scores>. That said, [small_test] the test set contains <size>. [check_leak] Check for leakage, such as cases shared between the training and test sets."
- scores: accuracy 98.3 high, precision 98.5 high, recall 98.4 high, f1 98.5 high
  text: "[good] <model> does well: [gets_right] it classifies <right> correctly. [weakest_class] Its weakest class is <class>, where it <result>, and [confusion] its commonest mistake is taking <class> for <other>, which happens <times>. [ample] Given <size>, its true <measure> is probably <range>. [check_leak] Make sure there is no leakage, such as test cases reused from training."
- scores: accuracy 98.4 high, precision 97.2 high, recall 98.3 high, f1 97.7 high
  text: "[good] <model> gives good results: [over_baseline] its <score> beats the <baseline> you would get by <constant>. [weakest_class] On its weakest class, <class>, it <result>; [confusion] its commonest error is mistaking <class> for <other>, which happens <times>. [ample] With <size>, its true <measure> is likely to be <range>. [confirm] Confirm the result on fresh data from the setting where you will use it."
- scores: accuracy 89.4 high, recall 93.3 high, specificity 89.3 high, auc 91.3 high
  text: "[good] <model> works well: [finds_well] it identifies <found>, though [flags_wrongly] it mistakenly flags <flagged>. [hard_auc] Its <score> is equal to its balanced accuracy, so it <likely> from hard labels. [unknown] The input does not tell us <gaps>. [redo_auc] Recalculate the AUC using the probabilities."
- scores: accuracy 93.0 high, precision 88.1 high, recall 99.3 high, specificity 86.8 high, f1 93.4 high, auc 99.4 high
  text: "[good] <model> performs well: [finds_well] it finds <found>, and [calls_right] it is correct in <calls>. [gets_right] Overall it classifies <right> correctly. [miscalibrated] Its probabilities are <off>, averaging <said> against a true rate of <rate>, so [calibrate] calibrate the model before treating its outputs as chances."
- scores: accuracy 95.7 high, precision 94.0 high, recall 96.6 high, f1 95.3 high
  text: "[good] <model> performs well: [over_baseline] its <score> beats the <baseline> you would get by <constant>. [weakest_class] It is weakest on <class>, where it <result>, and [confusion] its commonest error is to label <class> as <other>, which happens <times>. [ample] On <size>, its true <measure> is probably <range>. [confirm] Confirm the result on fresh data from its intended setting."
- scores: accuracy 92.0 high, precision 87.3 high, recall 89.8 high, specificity 93.1 high, f1 88.5 high
  text: "[good] <model> gives good results: [finds_well] it catches <found>, and [calls_right] it is right on <calls>. [over_baseline] Its <score> exceeds the <baseline> of <constant>. [slice] When <slice>, it <result>, compared with <elsewhere> elsewhere, so [inspect_slice] find out what sets that group apart before using the model there."
- scores: accuracy 92.1 high, f1 85.1 high
  text: "[good] <model> does a good job: [scores] it has <scores>. [said_imbalanced] With the classes imbalanced, its <score> tells you little. [unknown] The input does not mention <gaps>. [confirm] Verify the result on new data from the setting where it will run."
- scores: accuracy 96.2 high, auc 99.4 high
  text: "[good] <model> performs well: [scores] it has <scores>. [said_imbalanced] Its <score> is a poor guide, because the classes are imbalanced. [unknown] The input does not state <gaps>. [confirm] Check that the result holds on fresh data from the setting where it will run."
- scores: accuracy 93.0 high, precision 97.7 high, recall 87.8 high, specificity 98.0 high, f1 92.5 high, auc 98.7 high
  text: "[good] <model> does a good job: [finds_well] it catches <found>, and [calls_right] it is correct on <calls>. [gets_right] Overall it classifies <right> correctly. [miscalibrated] Its probabilities run <off>, averaging <said> when the true rate is <rate>, so [calibrate] calibrate the model before you treat its outputs as chances."
- scores: accuracy 94.0 high, f1 91.0 high
  text: "[good] <model> gives good results: [scores] it has <scores>. [loss_rises] Its held-out loss starts to climb after <step>, which is a sign of overfitting. [unknown] The input does not give <gaps>. [confirm] Verify the result on fresh data from where the model will be used."
- scores: accuracy 96.0 high, precision 96.1 high, recall 96.0 high, f1 96.0 high
  text: "[good] <model> works well: [gets_right] it is right on <right>. [weakest_class] It is least successful on <class>, where it <result>, and [confusion] its commonest error is mistaking <class> for <other>, which it does <times>. [ample] Going by <size>, its true <measure> is likely to be <range>. [confirm] Confirm the result with fresh data from the setting it is meant for."
- scores: accuracy 94.9 high, precision 90.7 high, recall 93.0 high, specificity 95.8 high, f1 91.8 high
  text: "[good] <model> performs well overall: [finds_well] it detects <found>, and [calls_right] it is right on <calls>. [over_baseline] Its <score> improves on the <baseline> from <constant>. [slice] When <slice>, it <result>, against <elsewhere> in the remaining data. [inspect_slice] Investigate what is different about that part of the data before using it there."
- scores: accuracy 96.0 high, precision 93.0 high, recall 96.0 high
  text: "[good] <model> is doing well: [finds_well] it picks up <found>, and [calls_right] it gets <calls> right. [user_rating] You rated its <score> as <rating>, in line with the usual scale. [unknown] The input does not state <gaps>. [confirm] Check the result against fresh data from the setting where you plan to use it."
- scores: accuracy 95.7 high, precision 95.5 high, recall 95.8 high, f1 95.6 high
  text: "[good] <model> performs well: [over_baseline] its <score> beats the <baseline> you would get by <constant>. [weakest_class] Its weakest class is <class>, where it <result>, and [confusion] its commonest error is to label <class> as <other>, which happens <times>. [ample] On <size>, its true <measure> is probably <range>. [confirm] Confirm the result on fresh data from where it will be used."
- scores: accuracy 88.7 high, recall 87.5 high, specificity 88.7 high, auc 88.1 high
  text: "[good] <model> does a good job: [finds_well] it detects <found>, though [flags_wrongly] it wrongly flags <flagged>. [hard_auc] Its <score> matches its balanced accuracy, so it <likely> from hard labels. [unknown] The input does not include <gaps>. [redo_auc] Recompute the AUC from the predicted probabilities."
- scores: accuracy 98.0 high, auc 99.9 high
  text: "[good] <model> gives good results: [scores] it has <scores>. [said_imbalanced] Its <score> tells you little, because the classes are imbalanced, and [unknown] the input does not give <gaps>. [check_leak] Rule out leakage, such as test cases that were also in the training data."
- scores: accuracy 98.1 high, auc 99.9 high
  text: "[good] <model> scores well: [scores] it records <scores>. [said_imbalanced] With classes of unequal size, its <score> says little. [unknown] The input does not mention <gaps>. [check_leak] Look for leakage, such as cases shared between the training and test sets."
- scores: accuracy 91.7 high, precision 97.3 high, recall 85.2 high, specificity 97.8 high, f1 90.9 high, auc 98.5 high
  text: "[good] <model> works well: [finds_well] it identifies <found>, and [calls_right] it is correct in <calls>. [gets_right] Overall it gets <right> right. [miscalibrated] Its probabilities are <off>, averaging <said> where the actual rate is <rate>. [calibrate] Calibrate the model before treating its outputs as chances."
- scores: accuracy 94.7 high, precision 91.2 high, recall 98.6 high, specificity 90.8 high, f1 94.8 high, auc 99.0 high
  text: "[good] <model> performs well: [finds_well] it spots <found>, and [calls_right] it gets <calls> right. [gets_right] In total it labels <right> correctly. [miscalibrated] Its probabilities run <off>, averaging <said> when the true rate is <rate>. [calibrate] Calibrate it before you read its outputs as chances."
- scores: accuracy 89.0 high, auc 95.0 high
  text: "[good] <model> does well: [scores] it reports <scores>. [training_gap] Its <measure> drops from <trained> on the training data to <held_out> on held-out data. [unknown] The input does not give <gaps>. [regularise] Consider stronger regularisation or a larger training set."
- scores: accuracy 90.1 high, recall 89.2 high, specificity 90.7 high, auc 90.0 high
  text: "[good] The results for <model> are good: [finds_well] it catches <found>, while [flags_wrongly] it wrongly flags <flagged>. [hard_auc] Its <score> <likely> from hard labels, since it equals its balanced accuracy. [unknown] The input does not state <gaps>. [redo_auc] Calculate the AUC again using the probabilities."
- scores: accuracy 75.3 moderate, precision 75.8 high, recall 74.6 high
  text: "[rated] By your own ratings, <model> is <level>: [rating_conflict] you rated its <score> as <rating>, though the usual scale would call it <level>. [finds_well] It finds <found>, and [calls_right] it gets <calls> right. [unknown] The input does not show <gaps>. [weigh_misses] Weigh the cost of a miss, and lower the threshold if it is more than you can accept."
- scores: accuracy 94.9 high, precision 80.9 low, recall 59.7 moderate
  text: "[rated] Going by your ratings, <model> is <level>: [rating_conflict] you called its <score> <rating>, where the usual scale says <level>. [misses] It misses <missed>. [implied_rare] The scores imply that <rare> are positive, so its <score> says little. [calls_right] It is right in <calls>, so [lower_threshold] try a lower threshold or class weights."
- scores: accuracy 95.1 low, precision 89.9 high, recall 94.7 high
  text: "[rated] On your own ratings, <model> comes out as <level>: [rating_conflict] you marked its <score> as <rating>, whereas the usual scale puts it at <level>. [finds_well] It detects <found>, and [calls_right] it is correct in <calls>. [unknown] The input does not give <gaps>. [confirm] Check the result on fresh data from the setting where it will run."
- scores: accuracy 77.0 moderate, precision 93.0 high, recall 77.0 high
  text: "[rated] Your ratings mark <model> as <level>: [rating_conflict] you rated its <score> as <rating>, although it counts as <level> on the usual scale. [finds_well] It picks up <found>, and [calls_right] it is right in <calls>. [unknown] The results do not state <gaps>. [weigh_misses] Consider what each miss costs, and lower the threshold if that is too much."
- scores: accuracy 77.2 high, precision 60.8 low, recall 78.3 high
  text: "[rated] Judged by your own ratings, <model> is <level>: [rating_conflict] you rate its <score> as <rating>, while the usual scale rates it <level>. [calls_wrong] It gets <calls> wrong, though [finds_well] it finds <found>. [unknown] The input does not include <gaps>. [weigh_alarms] Decide what a false alarm costs you, and try raising the threshold."
- scores: accuracy 94.6 high, precision 91.3 low, recall 95.4 high
  text: "[rated] By your own ratings, <model> is <level>: [rating_conflict] you rated its <score> as <rating>, though the usual scale would call it <level>. [finds_well] It finds <found>, and [calls_right] it gets <calls> right. [unknown] The input does not state <gaps>. [confirm] Check the result on new data from the setting where it will run."
- scores: accuracy 95.0 high, precision 71.0 moderate, recall 96.0 low
  text: "[rated] Going by your ratings, <model> is <level>: [rating_conflict] you marked its <score> as <rating>, whereas the usual scale rates it as <level>. [calls_wrong] It gets <calls> wrong, though [finds_well] it detects <found>. [implied_rare] Its <score> is a poor guide, since the scores imply that <rare> are positive. [weigh_alarms] Consider what false alarms cost you, and try a stricter threshold."
- scores: accuracy 95.1 high, precision 95.4 low, recall 95.1 high
  text: "[rated] Going by your own ratings, <model> is <level>: [rating_conflict] you rated its <score> as <rating>, where the usual scale would call it <level>. [finds_well] It finds <found>, and [calls_right] it gets <calls> right. [unknown] The input does not show <gaps>. [confirm] Confirm the result on fresh data from the setting where it will be used."
- scores: accuracy 75.7 high, precision 14.6 high, recall 80.5 high
  text: "[rated] <model> is <level> according to your own ratings: [rating_conflict] you rated its <score> as <rating> when the usual scale says <level>. [calls_wrong] It gets <calls> wrong, though [finds_well] it catches <found>. [implied_rare] The scores suggest that <rare> are positive, so its <score> means little. [weigh_alarms] Weigh the cost of its false alarms, and try a stricter threshold."
- scores: accuracy 95.3 high, precision 83.0 high, recall 95.2 moderate
  text: "[rated] By your own ratings, <model> is <level>: [rating_conflict] you rated its <score> as <rating>, where the usual scale says <level>. [finds_well] It finds <found>, and [calls_right] it is right in <calls>. [implied_rare] The scores suggest that <rare> are positive, which makes its <score> a weak guide. [weigh_alarms] Consider what a false alarm costs, and try a stricter threshold."
- scores: accuracy 86.8 moderate, precision 99.1 high, recall 74.5 high
  text: "[rated] Going by your ratings, <model> is <level>: [rating_conflict] you rated its <score> as <rating>, though the usual scale calls it <level>. [finds_well] It catches <found>, and [calls_right] it gets <calls> right. [unknown] The input does not give <gaps>. [weigh_misses] Consider what a miss costs, and lower the threshold if the cost is too great."
- scores: accuracy 90.2 low, precision 48.7 low, recall 38.3 low
  text: "[rated] According to your ratings, <model> is <level>: [rating_conflict] you marked its <score> as <rating>, where the usual scale would say <level>. [finds_badly] It detects <found>, and [calls_wrong] it is wrong in <calls>. [implied_rare] Its <score> tells you little, since the scores imply that <rare> are positive. [improve] Try better features, more data or a different kind of model."
- scores: accuracy 95.3 high, precision 98.6 high, recall 95.4 moderate
  text: "[rated] On your ratings, <model> counts as <level>: [rating_conflict] you rated its <score> as <rating>, whereas the usual scale rates it <level>. [finds_well] It picks up <found>, and [calls_right] it is right in <calls>. [unknown] The input does not show <gaps>. [confirm] Check that the result holds on fresh data from where it will be used."
- scores: accuracy 97.4 high, precision 97.8 low, recall 74.8 high
  text: "[rated] Going by your ratings, <model> is <level>: [rating_conflict] you described its <score> as <rating>, though the usual scale calls it <level>. [finds_well] It detects <found>, and [calls_right] it is correct in <calls>. [implied_rare] Its <score> tells you little, since the scores suggest that <rare> are positive. [weigh_misses] Decide what a miss costs, and lower the threshold if that is too much."
- scores: accuracy 95.2 high, precision 94.9 low, recall 95.7 high
  text: "[rated] On your own ratings, <model> comes out as <level>: [rating_conflict] you marked its <score> as <rating>, though on the usual scale it counts as <level>. [finds_well] It finds <found>, and [calls_right] it is right on <calls>. [unknown] The input does not report <gaps>. [confirm] Repeat the test on fresh data from the setting where it will be used."
- scores: accuracy 94.5 high, precision 97.9 high, recall 74.8 moderate
  text: "[rated] Going by your ratings, <model> is <level>, though [rating_conflict] you call its <score> <rating> where the usual scale says <level>. [finds_well] It picks up <found>, and [calls_right] it gets <calls> right. [implied_rare] Its <score> tells you little, because the scores imply that <rare> are positive. [weigh_misses] Lower the threshold if misses are costly for you."
- scores: accuracy 99.0 low, precision 82.0 high, recall 81.0 high
  text: "[rated] By your own ratings, <model> is <level>, though [rating_conflict] you rated its <score> as <rating> where the usual scale would say <level>. [finds_well] It detects <found>, and [calls_right] it is right on <calls>. [implied_rare] Do not read much into its <score>, as the scores imply that <rare> are positive. [weigh_misses] Weigh the cost of a miss, and lower the threshold if you need to."
- scores: accuracy 77.0 high, precision 93.0 moderate, recall 77.0 high
  text: "[rated] Your own ratings make <model> <level>, but [rating_conflict] you marked its <score> as <rating> where the usual scale gives <level>. [finds_well] It identifies <found>, and [calls_right] it gets <calls> right. [unknown] The input does not report <gaps>. [weigh_misses] Check what a miss would cost, and lower the threshold if that is too much."
- scores: accuracy 69.0 moderate, precision 91.0 low, recall 41.0 low
  text: "[rated] According to your ratings, <model> is <level>, though [rating_conflict] you put its <score> down as <rating> where the usual scale says <level>. [finds_badly] It catches <found>, but [calls_right] it is correct on <calls>. [unknown] The input does not give <gaps>. [lower_threshold] Experiment with a lower threshold or class weights."
- scores: accuracy 95.0 high, precision 51.0 high, recall 94.0 high
  text: "[rated] Going by your ratings, <model> is <level>: [rating_conflict] you rated its <score> as <rating>, though the usual scale would call it <level>. [calls_wrong] It is wrong in <calls>, but [finds_well] it catches <found>. [implied_rare] Its <score> means little, since the scores suggest that <rare> are positive. [weigh_alarms] Decide what a false alarm costs you, and try a stricter threshold."
- scores: accuracy 78.0 high, precision 6.0 moderate, recall 71.0 moderate
  text: "[rated] On your own ratings, <model> is <level>: [rating_conflict] you marked its <score> as <rating>, but on the usual scale it is <level>. [calls_wrong] It gets <calls> wrong, and [misses] it fails to catch <missed>. [implied_rare] The scores imply that <rare> are positive, so its <score> tells you little. [weigh_alarms] Weigh what each false alarm costs, and try a stricter threshold."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, f1 100.0 high
  text: "[suspect] <model> scores so well that the result needs checking: [gets_right] it gets <right> right. [uncertain] With <size>, its true <measure> could be anywhere <range>. [check_leak] Look for leakage, such as test cases that also appear in the training data."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, specificity 100.0 high, f1 100.0 high
  text: "[suspect] The scores of <model> are good enough to be suspicious: [gets_right] it classifies <right> correctly. [uncertain] Given <size>, its true <measure> could lie anywhere <range>. [check_leak] Rule out leakage, such as an overlap between the training and test sets."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, f1 100.0 high, auc 100.0 high
  text: "[suspect] <model> does so well that you should check the result: [scores] it has <scores>. [check_leak] Check for leakage, such as test cases that were also used in training, before trusting the scores."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, specificity 100.0 high, f1 100.0 high
  text: "[suspect] <model> scores suspiciously well: [gets_right] it gets <right> right. [check_leak] Check for leakage, such as overlap between the training and test sets."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, f1 100.0 high
  text: "[suspect] <model> scores so well that the result needs checking: [gets_right] it classifies <right> correctly. [uncertain] With <size> to go on, its true <measure> could be anywhere <range>. [check_leak] Look for leakage, such as test cases that were also used in training."
- scores: accuracy 99.9 high, precision 100.0 high, recall 99.7 high, f1 99.8 high, auc 100.0 high
  text: "[suspect] The results for <model> are so good that they need checking: [scores] it has <scores>. [ample] Going by <size>, its true <measure> probably lies <range>. [check_leak] Check for data leakage, for example test cases that were also in the training set."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, f1 100.0 high
  text: "[suspect] <model> scores so well that you should check the result: [gets_right] it classifies <right> correctly. [uncertain] Given <size>, its true <measure> could lie anywhere <range>. [check_leak] Look for leakage, such as overlap between the training and test cases."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, f1 100.0 high
  text: "[suspect] The result for <model> is so good that it needs checking: [gets_right] it gets <right> right. [check_leak] Make sure there is no leakage, such as test cases that were also used in training."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, f1 100.0 high
  text: "[suspect] <model> scores so well that the result needs checking: [gets_right] it classifies <right> correctly. [check_leak] Look for leakage, such as test cases that also appear in the training data."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, f1 100.0 high
  text: "[suspect] <model> scores suspiciously well: [gets_right] it gets <right> right. [uncertain] With <size>, its true <measure> could be anywhere <range>. [check_leak] Rule out leakage, such as test cases that were also used in training."
- scores: accuracy 99.9 high, f1 99.9 high
  text: "[suspect] <model> scores so well that you should verify the result: [scores] it has <scores>. [ample] On <size>, its true <measure> is likely to lie <range>. [check_leak] Check for leakage, for example test cases that were also in the training set."
- scores: accuracy 99.9 high, recall 100.0 high
  text: "[suspect] The results for <model> are so good that they need checking: [scores] it has <scores>. [check_leak] Look for leakage, such as overlap between the training and test data."
- scores: accuracy 99.9 high, precision 100.0 high, recall 99.8 high, specificity 100.0 high, f1 99.9 high
  text: "[suspect] <model> does so well that the result deserves a check: [gets_right] it is right on <right>. [ample] With <size>, its true <measure> probably lies <range>. [check_leak] Rule out leakage, for instance test cases that it saw during training."
- scores: accuracy 100.0 high, precision 100.0 high, recall 99.9 high, specificity 100.0 high, f1 100.0 high
  text: "[suspect] <model> scores well enough to raise doubts about the test: [gets_right] it is right on <right>. [ample] Measured on <size>, its true <measure> probably lies <range>. [check_leak] Look for leakage, such as test cases that also appear in the training data."
- scores: recall 100.0 high, specificity 99.5 high
  text: "[suspect] The results for <model> are so good that they need checking: [scores] it records <scores>. [unknown] The input does not show <gaps>. [check_leak] Rule out leakage, such as overlap between the training and test sets."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, f1 100.0 high
  text: "[suspect] <model> scores suspiciously well: [gets_right] it is right on <right>. [ample] Measured on <size>, its true <measure> is probably <range>. [check_leak] Check for leakage, for example test cases that also appear in the training data."
