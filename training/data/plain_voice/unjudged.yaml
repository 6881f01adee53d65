# Model-written narrations in slot form, each with the scores of its plan.
- scores: accuracy 88.7 high, precision 88.9 high, recall 62.0 moderate, f1 88.8 high
  text: "[contradictory] <model> cannot be judged, because its scores do not agree with one another: [clash] <clash>. [check_copy] Check that the scores were copied correctly and come from the same evaluation."
- scores: accuracy 95.5 high, precision 83.7 high, recall 67.3 moderate, f1 89.5 high
  text: "[contradictory] The scores given for <model> contradict one another, so it cannot be judged: [clash] <clash>. [check_copy] Make sure that the figures come from a single evaluation and were copied correctly."
- scores: accuracy 90.0 high, precision 86.0 high, recall 62.0 moderate, f1 88.0 high
  text: "[contradictory] <model> cannot be judged on scores that contradict each other: [clash] <clash>. [check_copy] Check the scores for copying errors, and make sure they come from one evaluation."
- scores: accuracy 98.0 high, precision 48.0 low, recall 42.0 low, f1 73.0 moderate
  text: "[contradictory] <model> cannot be judged, because its scores do not agree with one another: [clash] <clash>. [check_copy] Check that the scores were copied correctly and come from the same evaluation."
- scores: accuracy 87.4 high, precision 95.1 high, recall 42.6 low, f1 94.2 high
  text: "[contradictory] The scores for <model> contradict one another, so it cannot be judged: [clash] <clash>. [check_copy] Make sure the figures were copied correctly and come from a single evaluation."
- scores: accuracy 94.9 high, precision 48.3 low, recall 68.5 moderate, f1 84.7 high
  text: "[contradictory] <model> cannot be assessed, as its scores are inconsistent: [clash] <clash>. [check_copy] Check the scores for copying errors, and confirm that they come from one evaluation."
- scores: accuracy 78.0 high, precision 78.6 high, recall 54.4 low, f1 98.1 high
  text: "[contradictory] <model> cannot be judged, as its scores do not agree with one another: [clash] <clash>. [check_copy] Check that the scores were copied correctly and belong to the same evaluation."
- scores: accuracy 89.8 high, precision 79.2 high, recall 62.9 moderate, f1 84.2 high
  text: "[contradictory] The scores for <model> contradict one another, so it cannot be judged: [clash] <clash>. [check_copy] Make sure that the figures come from a single evaluation and were copied correctly."
- scores: accuracy 94.9 high, precision 82.5 high, recall 66.4 moderate, f1 88.3 high
  text: "[contradictory] No verdict on <model> is possible, as its scores are inconsistent: [clash] <clash>. [check_copy] Check the scores for copying errors, and confirm that they come from one evaluation."
- scores: accuracy 95.7 high, precision 98.9 high, recall 67.0 moderate, f1 97.3 high
  text: "[contradictory] <model> cannot be assessed while its scores contradict each other: [clash] <clash>. [check_copy] Confirm that each score was copied correctly and comes from the same evaluation."
- scores: accuracy 77.4 high, precision 67.6 moderate, recall 55.3 low, f1 92.9 high
  text: "[contradictory] The scores given for <model> are impossible together, so it cannot be judged: [clash] <clash>. [check_copy] Check that the figures were copied correctly and were taken from one evaluation."
- scores: accuracy 88.5 high, precision 97.2 high, recall 61.8 moderate, f1 92.5 high
  text: "[contradictory] <model> cannot be judged on scores that contradict one another: [clash] <clash>. [check_copy] Check that the scores were copied correctly and come from the same evaluation."
- scores: accuracy 90.0 high, precision 67.0 moderate, recall 63.0 moderate, f1 97.0 high
  text: "[contradictory] The scores for <model> are inconsistent, so it cannot be judged: [clash] <clash>. [check_copy] Make sure that the figures were copied correctly and belong to a single evaluation."
- scores: accuracy 95.0 high, precision 89.0 high, recall 66.0 moderate, f1 91.0 high
  text: "[contradictory] No verdict on <model> is possible while its scores conflict: [clash] <clash>. [check_copy] Check the scores for copying errors, and confirm that they come from one evaluation."
- scores: accuracy 76.0 high, precision 93.0 high, recall 53.0 low, f1 84.0 high
  text: "[contradictory] <model> cannot be assessed, because its scores do not add up: [clash] <clash>. [check_copy] Confirm that each score was copied correctly and comes from the same evaluation run."
- scores: accuracy 68.7 moderate, precision 91.8 high, recall 28.5 low, f1 76.4 high
  text: "[contradictory] The scores for <model> contradict one another, which rules out a verdict: [clash] <clash>. [check_copy] Make sure that the scores were copied correctly and come from the same evaluation."
- scores: accuracy 90.0 high, precision 97.1 high, recall 63.2 moderate, f1 93.6 high
  text: "[contradictory] <model> cannot be assessed, because its scores do not add up: [clash] <clash>. [check_copy] Check the scores for copying errors, and confirm that they come from a single evaluation."
- scores: accuracy 89.5 high, precision 13.2 low, recall 62.1 moderate, f1 43.0 low
  text: "[contradictory] The scores given for <model> contradict each other: [clash] <clash>. [check_copy] Check for a copying error, and make sure the scores come from the same evaluation."
- scores: accuracy 76.0 high, precision 93.0 high, recall 53.0 low, f1 84.0 high
  text: "[contradictory] <model> cannot be assessed, because its scores do not agree with each other: [clash] <clash>. [check_copy] Make sure the scores were copied correctly and belong to the same run."
- scores: accuracy 95.0 high, precision 27.0 low, recall 66.0 moderate, f1 61.0 moderate
  text: "[contradictory] <model> cannot be judged, because its scores do not fit together: [clash] <clash>. [check_copy] Check that the figures were copied correctly and belong to the same evaluation."
- scores: accuracy 95.1 high, precision 28.3 low, recall 70.0 moderate, f1 64.1 moderate
  text: "[contradictory] The scores for <model> contradict each other, so it cannot be judged: [clash] <clash>. [check_copy] Make sure the scores come from a single evaluation and were copied correctly."
- scores: accuracy 64.2 low, precision 4.5 low, recall 66.7 moderate, specificity 64.1 moderate, f1 8.5 low
  text: "[unproven] <model> has not been tested enough to judge: [uncertain] with <size>, its true <measure> could be anywhere <range>. [false_alarms] It raises <alarms> against <hits>, and [misses] it fails to find <missed>. [under_baseline] Its <score> is below the <baseline> you would get by <constant>. [test_more] Test it on more <cases> before you rely on it."
- scores: accuracy 36.0 low, precision 35.0 low, recall 34.0 low, f1 32.0 low
  text: "[unproven] There is too little evidence to judge <model>: [uncertain] with <size>, its true <measure> could lie anywhere <range>. [gets_right] It gets <right> right. [untested_class] The test has no cases of <classes>, so [test_more] test it on more <cases> before relying on it."
- scores: accuracy 45.8 low, precision 4.5 low, recall 60.0 moderate, specificity 45.2 low, f1 8.5 low
  text: "[unproven] The test is not enough to judge <model>: [uncertain] with <size> to go on, its true <measure> could be anywhere <range>. [false_alarms] It gives <alarms> against <hits>, and [misses] it misses <missed>. [under_baseline] Its <score> falls below the <baseline> from <constant>. [test_more] Gather more <cases> and test it again before relying on it."
- scores: accuracy 96.0 high, precision 63.0 moderate, recall 64.7 moderate, f1 63.7 moderate
  text: "[unproven] <model> needs more testing before it can be judged, because [uncertain] with <size> its true <measure> could be anywhere <range>. [gets_right] It classifies <right> correctly. [untested_class] There are no test cases of <classes>, so [test_more] evaluate it on more <cases> before you depend on it."
- scores: accuracy 83.3 low, precision 50.0 low, recall 100.0 high, specificity 80.0 high, f1 66.7 moderate
  text: "[unproven] It is too early to judge <model>: [uncertain] with <size>, its true <measure> could be anywhere <range>. [finds_well] It catches <found>. [at_baseline] Its <score> proves little, since <constant> scores <baseline>. [test_more] Test it on more <cases> before relying on it."
- scores: accuracy 54.2 low, precision 0.0 low, recall 0.0 low, specificity 86.7 high, f1 0.0 low
  text: "[unproven] The test is not enough to judge <model>: [uncertain] with <size>, its true <measure> could lie anywhere <range>. [calls_wrong] It gets <calls> wrong, and [finds_badly] it finds <found>. [under_baseline] Its <score> falls short of the <baseline> of <constant>. [test_more] Test it on more <cases> before drawing conclusions."
- scores: accuracy 20.0 low, precision 8.0 low, recall 8.0 low, f1 8.0 low
  text: "[unproven] <model> needs more testing before it can be judged: [uncertain] on <size>, its true <measure> could be anywhere <range>. [under_baseline] Its <score> is lower than the <baseline> you would get by <constant>. [untested_class] The test includes no cases of <classes>, so [test_more] evaluate the model on more <cases> before you rely on it."
- scores: accuracy 12.0 low, precision 5.0 low, recall 4.0 low, f1 4.0 low
  text: "[unproven] <model> has not been tested enough for a verdict: [uncertain] given <size>, its true <measure> might be anywhere <range>. [under_baseline] Its <score> trails the <baseline> of <constant>. [untested_class] There are no test cases of <classes>, so [test_more] gather more <cases> and test it again before relying on it."
- scores: accuracy 98.0 low, precision 55.6 low, recall 71.4 moderate, specificity 98.6 high, f1 62.5 moderate
  text: "[unproven] It is too early to judge <model>: [uncertain] with <size>, its true <measure> could be anywhere <range>. [misses] It misses <missed>. [at_baseline] Its <score> says little, since <constant> would score <baseline>. [test_more] Test it on more <cases> before you rely on it."
- scores: accuracy 66.7 low, precision 28.6 low, recall 40.0 low, specificity 73.7 moderate, f1 33.3 low
  text: "[unproven] <model> needs more testing before it can be judged: [uncertain] with <size>, its true <measure> could lie anywhere <range>. [false_alarms] It produces <alarms> against <hits>, and [finds_badly] it catches <found>. [under_baseline] Its <score> is below the <baseline> that comes from <constant>. [test_more] Evaluate it on more <cases> before depending on it."
- scores: accuracy 100.0 high, precision 100.0 high, recall 100.0 high, f1 100.0 high
  text: "[unproven] <model> has not been tested enough for a verdict: [untested_class] the test set contains no cases of <classes>. [gets_right] It gets <right> right; [uncertain] with <size>, its true <measure> could be anywhere <range>. [test_more] Gather more <cases> and test it again before relying on it."
- scores: accuracy 83.3 low, precision 50.0 low, recall 100.0 high, specificity 80.0 high, f1 66.7 moderate
  text: "[unproven] There is too little evidence to judge <model>: [uncertain] with <size>, its true <measure> could be anywhere <range>. [finds_well] It finds <found>. [at_baseline] Its <score> proves little when <constant> scores <baseline>. [test_more] Test the model on more <cases> before you rely on it."
- scores: accuracy 83.3 high, precision 100.0 high, recall 50.0 low, specificity 100.0 high, f1 66.7 moderate
  text: "[unproven] The test is not enough to judge <model>: [uncertain] given <size>, its true <measure> could be anywhere <range>. [finds_badly] It detects <found>, and [gets_right] it gets <right> right overall. [test_more] Add more <cases> to the test set before relying on the model."
- scores: accuracy 96.0 low, precision 32.0 low, recall 33.3 low, f1 32.7 low
  text: "[unproven] The test is not enough to judge <model>: [uncertain] with <size>, its true <measure> could be anywhere <range>. [at_baseline] Its <score> tells you little, as <constant> would score <baseline>. [untested_class] There are no test cases of <classes>, so [test_more] try it on more <cases> before you rely on it."
- scores: f1 24.4 low
  text: "[unproven] It is too early to judge <model>, because [small_test] the test set contains <size>. [scores] It has <scores>. [test_more] Evaluate it on more <cases> before you rely on it."
- scores: accuracy 75.0 low, precision 50.0 low, recall 100.0 high, specificity 66.7 moderate, f1 66.7 moderate
  text: "[unproven] <model> needs more testing before it can be judged: [uncertain] with <size>, its true <measure> could lie anywhere <range>. [finds_well] It catches <found>. [at_baseline] Its <score> proves little, since <constant> would get <baseline>. [test_more] Collect more <cases> and test it again before relying on it."
- scores: accuracy 50.0 low, precision 33.3 low, recall 20.0 low, specificity 71.4 moderate, f1 25.0 low
  text: "[unproven] There is too little evidence to judge <model>: [uncertain] on <size>, its true <measure> could be anywhere <range>. [false_alarms] It gives <alarms> against <hits>, and [finds_badly] it catches <found>. [under_baseline] Its <score> is under the <baseline> you would get by <constant>. [test_more] Run it on more <cases> before you depend on it."
- scores: accuracy 92.0 high, precision 54.0 low, recall 54.0 low, f1 54.0 low
  text: "[unproven] <model> has had too limited a test for a verdict: [uncertain] given <size>, its true <measure> could be anywhere <range>. [gets_right] It is right on <right>. [untested_class] The test includes no cases of <classes>. [test_more] Test it on more <cases> before you trust it."
- scores: accuracy 83.3 moderate, precision 100.0 high, recall 20.0 low, specificity 100.0 high, f1 33.3 low
  text: "[unproven] <model> needs more testing before it can be judged: [uncertain] with <size>, its true <measure> could be anywhere <range>. [finds_badly] It finds <found>; [gets_right] overall it gets <right> right. [test_more] Collect more <cases> and test again before relying on it."
- scores: accuracy 28.0 low, precision 9.7 low, recall 33.3 low, f1 15.1 low
  text: "[unproven] The test is not enough to judge <model>: [uncertain] with <size>, its true <measure> could lie anywhere <range>. [under_baseline] Its <score> is below the <baseline> from <constant>. [untested_class] There are no test cases of <classes>, so [test_more] try it on more <cases> before depending on it."
- scores: accuracy 80.0 low, precision 26.7 low, recall 33.3 low, f1 29.6 low
  text: "[unproven] It is too early to judge <model>: [uncertain] on <size>, its true <measure> could lie anywhere <range>. [at_baseline] Its <score> means little when <constant> scores <baseline>. [untested_class] The test set has no examples of <classes>. [test_more] Evaluate it on more <cases> before you depend on it."
- scores: auc 86.4 high
  text: "[unproven] <model> needs more testing before it can be judged: [small_test] the test set contains <size>. [scores] It records <scores>. [test_more] Try it on more <cases> before you rely on it."
- scores: accuracy 100.0 high, precision 57.1 low, recall 57.1 low, f1 57.1 low
  text: "[unproven] The test is not enough to judge <model>: [uncertain] with <size>, its true <measure> could lie anywhere <range>. [gets_right] It classifies <right> correctly. [untested_class] There are no test cases for <classes>, so [test_more] test it on more <cases> before trusting it."
- scores: accuracy 52.0 low, precision 3.0 low, recall 50.0 low, specificity 52.0 low, f1 6.0 low
  text: "[unproven] There is too little evidence to judge <model>: [uncertain] with <size>, its true <measure> might be anywhere <range>. [calls_wrong] It is wrong on <calls>, and [finds_badly] it detects <found>. [under_baseline] Its <score> falls short of the <baseline> of <constant>. [test_more] Gather more <cases> and retest it before relying on it."
- scores: accuracy 60.0 low, precision 40.3 low, recall 41.5 low, f1 38.6 low
  text: "[unproven] <model> has had too limited a test for a verdict: [uncertain] given <size>, its true <measure> could be anywhere <range>. [under_baseline] Its <score> is under the <baseline> you would get by <constant>. [untested_class] The test includes no cases of <classes>. [test_more] Run it on more <cases> before you trust it."
- scores: f1 57.0 low, auc 84.0 high
  text: "[unproven] It is too early to judge <model>, because [small_test] the test set contains <size>. [scores] The model has <scores>. [test_more] Evaluate it on more <cases> before you rely on it."
- scores: accuracy 84.0 high, precision 46.2 low, recall 50.0 low, f1 47.9 low
  text: "[unproven] The test is not enough to judge <model>: [uncertain] with <size>, its true <measure> might be anywhere <range>. [gets_right] It is correct on <right>. [untested_class] The test set has no examples of <classes>. [test_more] Run it on more <cases> before trusting it."
- scores: accuracy 96.0 high, precision 100.0 high, recall 67.0 moderate, specificity 100.0 high, f1 80.0 high
  text: "[unproven] There is not enough evidence to judge <model>: [uncertain] with <size> in the test, its true <measure> could be anywhere <range>. [misses] It fails to find <missed>. [gets_right] Overall it gets <right> right. [test_more] Collect more <cases> and test it again before relying on it."
- scores: accuracy 92.0 low, precision 100.0 high, recall 17.0 low, specificity 100.0 high, f1 29.0 low
  text: "[unproven] <model> needs more testing before it can be judged: [uncertain] given <size>, its true <measure> could fall anywhere <range>. [finds_badly] It catches <found>. [gets_right] Across the test it is right on <right>. [test_more] Try it on more <cases> before putting it to use."
- scores: accuracy 25.0 low, precision 0.0 low, recall 0.0 low, specificity 27.3 low, f1 0.0 low
  text: "[unproven] The test is not enough to judge <model>: [uncertain] with <size>, its true <measure> could lie anywhere <range>. [calls_wrong] It gets <calls> wrong, and [misses] it fails to find <missed>. [under_baseline] Its <score> is lower than the <baseline> you would get by <constant>. [test_more] Try it on more <cases> before you rely on it."
- scores: accuracy 20.0 low, precision 11.7 low, recall 10.2 low, f1 10.3 low
  text: "[unproven] <model> needs more testing before it can be judged: [uncertain] on <size>, its true <measure> might be anywhere <range>. [under_baseline] Its <score> is under the <baseline> that comes from <constant>. [untested_class] The test set has no examples of <classes>, so [test_more] evaluate the model on more <cases> before trusting it."
- scores: accuracy 92.0 high, precision 66.0 moderate, recall 66.8 moderate, f1 66.3 moderate
  text: "[unproven] There has been too little testing to judge <model>: [uncertain] with <size>, its true <measure> might lie anywhere <range>. [gets_right] It labels <right> correctly. [untested_class] The test includes no cases of <classes>, so [test_more] run the model on more <cases> before relying on it."
- scores: accuracy 86.6 high
  text: "[unsettled] <model> cannot be judged from these scores, because [accuracy_alone] its <score> could hide a class that it fails on. [unknown] The input does not show <gaps>. [improving] Its <measure> was still rising when training ended, <range>, so [train_longer] try training for longer."
- scores: accuracy 69.2 moderate
  text: "[unsettled] These scores are not enough to judge <model>: [accuracy_alone] its <score> does not rule out a failing class, and [unknown] the input does not give <gaps>. [improving] Its <measure> was still improving at the end of the run, <range>, so [train_longer] let it train for longer."
- scores: accuracy 78.8 high
  text: "[unsettled] There is not enough here to judge <model>: [accuracy_alone] its <score> could conceal a class that it gets wrong. [unknown] The results do not show <gaps>. [improving] Its <measure> was still climbing when training stopped, <range>, so [train_longer] try a longer training run."
- scores: accuracy 94.2 high, precision 94.2 high, recall 94.2 high, f1 94.2 high
  text: "[unsettled] <model> cannot be judged on these scores alone: [micro] its main scores are the same <value>, which suggests micro averaging over the classes. [unknown] The input does not give <gaps>, so [get_matrix] get a confusion matrix or scores for each class before deciding."
- scores: accuracy 98.3 high, precision 98.3 high, recall 98.3 high, f1 98.3 high
  text: "[unsettled] These scores do not settle how good <model> is: [micro] its main scores each come to <value>, which points to a single average over the classes. [unknown] The input does not show <gaps>. [get_matrix] Look at a confusion matrix or per-class scores before making a decision."
- scores: accuracy 89.8 high
  text: "[unsettled] <model> cannot be assessed from these scores: [accuracy_alone] its <score> could mask a failure on one class, and [unknown] the input does not show <gaps>. [loss_rises] Its held-out loss starts to rise after <step>, a sign of overfitting. [get_matrix] Get scores by class or a confusion matrix before you decide."
- scores: recall 91.1 high
  text: "[unsettled] These scores are not enough to judge <model>: [one_sided] its <score> does not account for <errors>. [unknown] The input does not show <gaps>, so [get_matrix] get a confusion matrix or per-class scores before you decide."
- scores: accuracy 75.2 high
  text: "[unsettled] <model> cannot be judged from these scores: [accuracy_alone] its <score> could hide a class that it fails on, and [unknown] the input does not reveal <gaps>. [loss_rises] Its held-out loss climbs after <step>, a sign of overfitting. [get_matrix] Look at a confusion matrix or scores by class before deciding."
- scores: accuracy 87.8 high
  text: "[unsettled] These scores do not settle how good <model> is: [accuracy_alone] its <score> could conceal a failing class. [unknown] The results do not show <gaps>. [loss_rises] Held-out loss starts to rise after <step>, which is a sign of overfitting. [get_matrix] Get a confusion matrix or scores by class before deciding."
- scores: accuracy 90.5 high, precision 90.5 high, recall 90.5 high, f1 90.5 high
  text: "[unsettled] <model> cannot be judged on these scores alone: [micro] its main scores are the same <value>, which suggests a single average over the classes. [unknown] The input does not show <gaps>, so [get_matrix] ask for a confusion matrix or per-class scores before deciding."
- scores: accuracy 68.4 moderate, precision 68.4 moderate, recall 68.4 moderate, f1 68.4 moderate
  text: "[unsettled] There is not enough here to judge <model>: [micro] its main scores each come to <value>, which points to micro averaging over the classes. [unknown] The results do not reveal <gaps>. [get_matrix] Break the scores down by class, or get a confusion matrix, before deciding."
- scores: accuracy 82.0 high
  text: "[unsettled] These scores leave it open how good <model> is: [unknown] the input does not show <gaps>, and [said_imbalanced] its <score> says little when the classes are imbalanced. [get_matrix] Get a confusion matrix or a score for each class before deciding."
- scores: accuracy 95.2 high, precision 95.2 high, recall 95.2 high, f1 95.2 high
  text: "[unsettled] These scores are not enough to assess <model>: [micro] its main scores are identical at <value>, which suggests that the classes were pooled into one average. [unknown] The input does not report <gaps>, so [get_matrix] get scores by class or a confusion matrix before you decide."
- scores: accuracy 83.0 high
  text: "[unsettled] <model> cannot be judged from these scores, because [accuracy_alone] its <score> could mask a class that it fails on. [unknown] The results do not show <gaps>. [improving] Its <measure> was still rising when training ended, <range>, so [train_longer] try a longer training run."
- scores: accuracy 71.7 moderate
  text: "[unsettled] It is not possible to judge <model> from these scores: [accuracy_alone] its <score> does not rule out a failing class, and [unknown] the input does not show <gaps>. [loss_rises] After <step> its held-out loss rises, a sign of overfitting. [get_matrix] Check a confusion matrix or per-class scores before you decide."
- scores: accuracy 86.3 high
  text: "[unsettled] These scores do not support a verdict on <model>: [accuracy_alone] its <score> could be hiding poor results on one class. [unknown] The input does not report <gaps>. [loss_rises] Its held-out loss turns upwards after <step>, a sign of overfitting. [get_matrix] Get a confusion matrix or per-class scores before you decide."
- scores: accuracy 86.8 high
  text: "[unsettled] These scores alone cannot show how good <model> is: [accuracy_alone] its <score> could hide a failing class, and [unknown] the input does not report <gaps>. [improving] Its <measure> was still improving at the end of training, <range>, so [train_longer] try training it for longer."
- scores: accuracy 94.7 high, precision 94.7 high, recall 94.7 high, f1 94.7 high
  text: "[unsettled] <model> cannot be assessed from these scores, as [micro] its main scores share one value, <value>, which points to a single average over the classes. [unknown] The input gives no indication of <gaps>. [get_matrix] Get per-class scores or a confusion matrix before reaching a verdict."
- scores: accuracy 83.4 high
  text: "[unsettled] These scores are not enough to judge <model>: [accuracy_alone] its <score> could hide a class that it fails on, and [unknown] the input does not show <gaps>. [improving] Its <measure> was still rising when training ended, <range>, so [train_longer] try a longer training run."
- scores: recall 84.9 high
  text: "[unsettled] <model> cannot be judged on these scores alone: [one_sided] its <score> does not account for <errors>. [unknown] The input does not show <gaps>, so [get_matrix] get a confusion matrix or scores for each class before deciding."
- scores: accuracy 84.4 high
  text: "[unsettled] It is not possible to judge <model> from these scores: [accuracy_alone] on its own, its <score> could conceal a failing class. [unknown] The input does not give <gaps>. [improving] The model's <measure> was still climbing at the end of the run, <range>, so [train_longer] try training it for longer."
- scores: accuracy 67.7 moderate, precision 67.7 moderate, recall 67.7 moderate, f1 67.7 moderate
  text: "[unsettled] These scores do not settle how good <model> is: [micro] its main scores each come to <value>, which suggests micro-averaging and leaves individual classes hidden. [unknown] The input does not give <gaps>, so [get_matrix] get a confusion matrix or a breakdown by class before deciding."
- scores: precision 70.5 moderate
  text: "[unsettled] These scores are not enough to judge <model>, because [one_sided] its <score> does not account for <errors>. [get_matrix] Get a confusion matrix or per-class scores before you decide."
- scores: accuracy 84.2 high, precision 84.2 high, recall 84.2 high, f1 84.2 high
  text: "[unsettled] <model> cannot be judged on these scores alone: [micro] its main scores each come to <value>, which suggests they are micro averages. [unknown] The input does not show <gaps>, so [get_matrix] get a confusion matrix or scores by class before deciding."
- scores: accuracy 90.8 high, precision 90.8 high, recall 90.8 high, f1 90.8 high
  text: "[unsettled] It is not possible to judge <model> from these scores: [micro] its main scores share the value <value>, which points to micro averaging. [unknown] The input does not tell us <gaps>. [get_matrix] Get scores for each class, or a confusion matrix, before deciding."
- scores: accuracy 85.8 high
  text: "[unsettled] These scores do not settle how good <model> is: [accuracy_alone] its <score> could conceal a class that it handles badly, and [unknown] the input does not give <gaps>. [improving] Its <measure> was still rising when training stopped, <range>, so [train_longer] try a longer training run."
- scores: recall 95.5 high
  text: "[unsettled] These scores are not sufficient to assess <model>: [one_sided] its <score> cannot reveal <errors>. [ample] On <size>, its true <measure> is probably <range>. [get_matrix] Ask for a confusion matrix or scores by class before you decide."
- scores: recall 97.0 high
  text: "[unsettled] <model> cannot be assessed from the scores given, since [one_sided] its <score> takes no account of <errors>. [get_matrix] Check a confusion matrix or the scores for each class before deciding."
- scores: accuracy 74.3 high
  text: "[unsettled] The scores given are not enough to judge <model>, because [unknown] the input does not show <gaps>. [said_imbalanced] Its <score> is a poor guide when the classes differ in size, so [get_matrix] get a confusion matrix or per-class scores before you decide."
- scores: accuracy 93.2 high
  text: "[unsettled] It is not possible to judge <model> from these scores: [accuracy_alone] its <score> could conceal a class that it fails on, and [unknown] the input does not give <gaps>. [loss_rises] Its held-out loss goes up after <step>, a sign of overfitting. [get_matrix] Produce a confusion matrix or per-class scores before deciding."
- scores: precision 85.0 high
  text: "[unsettled] <model> cannot be judged on these scores alone: [one_sided] its <score> does not account for <errors>, and [unknown] the input does not show <gaps>. [get_matrix] Ask for a confusion matrix or scores by class before deciding."
- scores: accuracy 77.0 high
  text: "[unsettled] These scores are not enough to judge <model>: [accuracy_alone] its <score> could conceal a class that it handles badly, and [unknown] the input does not state <gaps>. [improving] Its <measure> was still improving when training stopped, <range>, so [train_longer] try a longer training run."
- scores: recall 74.7 high
  text: "[unsettled] It is not possible to judge <model> on these scores: [one_sided] its <score> does not account for <errors>. [ample] Based on <size>, its true <measure> probably lies <range>. [get_matrix] Get a confusion matrix or per-class scores before you decide."
- scores: accuracy 78.3 high, precision 78.3 high, recall 78.3 high, f1 78.3 high
  text: "[unsettled] These scores do not settle how good <model> is: [micro] its main scores are each <value>, which suggests a single average over the classes. [unknown] The input does not give <gaps>. [get_matrix] Look at per-class scores or a confusion matrix before drawing a conclusion."
- scores: recall 99.9 high
  text: "[unsettled] <model> cannot be assessed on these scores alone, because [one_sided] its <score> does not reveal <errors>. [unknown] The input does not state <gaps>. [get_matrix] Produce a confusion matrix or per-class scores before deciding."
- scores: precision 99.6 high
  text: "[unsettled] It takes more than these scores to judge <model>: [one_sided] its <score> takes no account of <errors>, and [unknown] the input does not give <gaps>. [get_matrix] Get a confusion matrix or scores for each class before you decide."
- scores: accuracy 82.9 high
  text: "[unsettled] These scores do not support a verdict on <model>: [accuracy_alone] a failing class could be hidden behind its <score>, and [unknown] the input does not show <gaps>. [loss_rises] Its held-out loss climbs after <step>, which is a sign of overfitting. [get_matrix] Get per-class scores or a confusion matrix before deciding."
- scores: recall 99.7 high
  text: "[unsettled] It is not clear from these scores how good <model> is, since [one_sided] its <score> ignores <errors>. [unknown] You have not stated <gaps>. [get_matrix] Look at a confusion matrix or scores by class before making a decision."
- scores: accuracy 73.9 moderate, precision 73.9 moderate, recall 73.9 moderate, f1 73.9 moderate
  text: "[unsettled] These scores are not enough to judge <model>: [micro] its main scores each come to <value>, which suggests a single average over the classes. [unknown] The input does not give <gaps>. [get_matrix] Get a confusion matrix or per-class scores before you decide."
- scores: recall 100.0 high
  text: "[unsettled] No verdict on <model> is possible from these scores: [one_sided] its <score> does not tell you about <errors>. [unknown] The input does not state <gaps>. [get_matrix] Look at a confusion matrix or scores by class before deciding."
- scores: recall 100.0 high
  text: "[unsettled] These scores do not settle how good <model> is, because [one_sided] its <score> takes no account of <errors>. [get_matrix] Produce a confusion matrix or per-class scores before making a decision."
- scores: accuracy 76.0 high
  text: "[unsettled] These scores are not enough to judge <model>: [accuracy_alone] its <score> could conceal a class that it fails on, and [unknown] the input does not state <gaps>. [loss_rises] Its held-out loss climbs after <step>, which is a sign of overfitting. [get_matrix] Look at a confusion matrix or scores by class before deciding."
- scores: accuracy 82.0 high
  text: "[unsettled] <model> cannot be judged on these scores alone: [accuracy_alone] its <score> could mask a failing class, and [unknown] the input does not report <gaps>. [improving] Its <measure> was still rising when training ended, <range>, so [train_longer] try a longer training run."
- scores: accuracy 88.6 high
  text: "[unsettled] These scores do not settle how good <model> is: [accuracy_alone] its <score> does not rule out a failing class. [unknown] The input does not state <gaps>. [improving] Its <measure> was still climbing at the end of the run, <range>, so [train_longer] try letting it train for longer."
- scores: accuracy 89.0 high
  text: "[unsettled] It takes more than these scores to judge <model>: [accuracy_alone] a class that it fails on could be hidden behind its <score>, and [unknown] the input does not show <gaps>. [improving] Its <measure> was still going up at the end, <range>, so [train_longer] try extending the training."
- scores: ""
  text: "[unsettled] No verdict on <model> can be drawn from these scores: [scores] it has <scores>, and [unknown] the input does not give <gaps>. [get_matrix] Get scores for each class or a confusion matrix before making a decision."
- scores: accuracy 82.1 high
  text: "[unsettled] <model> cannot be assessed from these scores: [accuracy_alone] its <score> could hide poor results on one class, and [unknown] the input does not include <gaps>. [loss_rises] After <step> its held-out loss goes up, a sign of overfitting. [get_matrix] Ask for a confusion matrix or per-class scores before deciding."
- scores: precision 7.0 low, recall 82.0 high
  text: "[untried] <model> has yet to be tested on new cases: [seen_data] its <score> comes from the data it was trained on. [calls_wrong] It gets <calls> wrong. [test_held_out] Evaluate it on held-out data before drawing conclusions."
- scores: f1 23.3 low
  text: "[untried] <model> is untested on unseen data: [seen_data] its <score> was measured on its own training data. [test_held_out] Test it on cases that were held out from training."
- scores: accuracy 78.8 high
  text: "[untried] <model> has not yet been tried on new cases, as [seen_data] its <score> was computed on the training data. [test_held_out] Evaluate it on a held-out set to see how it generalises."
- scores: recall 58.7 low, specificity 98.5 high
  text: "[untried] <model> has yet to be tested on new cases: [seen_data] its <score> comes from its own training data. [finds_badly] It finds <found>. [test_held_out] Evaluate it on held-out data before drawing conclusions."
- scores: accuracy 89.5 high, precision 15.8 low, recall 90.6 high, f1 26.9 low
  text: "[untried] There is no evidence yet of how <model> handles new cases: [seen_data] its <score> was measured on the data it was trained on. [calls_wrong] It gets <calls> wrong. [test_held_out] Score it on cases that were kept out of training."
- scores: accuracy 94.9 high, precision 67.5 moderate, recall 95.3 high, f1 79.0 high, auc 98.9 high
  text: "[untried] <model> has not yet been tried on unseen cases: [seen_data] its <score> was measured on its training data. [calls_wrong] It is wrong in <calls>. [test_held_out] Run it on a held-out set before you judge it."
- scores: accuracy 91.2 high, precision 93.8 high, recall 62.1 moderate, f1 74.7 high
  text: "[untried] How <model> does on new cases is not yet known, because [seen_data] its <score> comes from the data it was trained on. [misses] It misses <missed>. [test_held_out] Test it on data that it has not seen."
- scores: accuracy 89.7 high, f1 93.2 high
  text: "[untried] <model> still needs a test on new cases: [seen_data] its <score> was measured on cases it saw in training, so [test_held_out] evaluate it on a held-out set."
- scores: accuracy 83.3 high, recall 60.5 moderate
  text: "[untried] <model> has not yet been tested on new cases: [seen_data] its <score> comes from the data it was trained on. [misses] It fails to find <missed>. [test_held_out] Evaluate it on held-out data before drawing conclusions."
- scores: accuracy 89.0 high, precision 47.0 low, recall 89.0 high, f1 62.0 moderate
  text: "[untried] <model> has yet to be tried on unseen cases: [seen_data] its <score> was measured on its own training data. [calls_wrong] It gets <calls> wrong. [test_held_out] Score it on data that was kept out of training."
- scores: accuracy 78.0 high
  text: "[untried] <model> has not yet been tested on new cases: [seen_data] its <score> comes from the data it was trained on. [test_held_out] Evaluate it on data that was kept out of training."
- scores: precision 99.3 high, recall 71.5 moderate
  text: "[untried] <model> is still untested on unseen cases, since [seen_data] its <score> was measured on its own training data. [misses] It overlooks <missed>. [test_held_out] Score it on a held-out set."
- scores: accuracy 76.3 high, recall 74.8 high
  text: "[untried] <model> has not yet been tested on new cases: [seen_data] its <score> comes from the data it was trained on. [test_held_out] Evaluate it on held-out data before drawing conclusions."
- scores: accuracy 96.0 high, recall 53.0 low, specificity 99.0 high, auc 95.0 high
  text: "[untried] <model> has yet to be tried on unseen cases, as [seen_data] its <score> was measured on its own training data. [finds_badly] It detects <found>. [test_held_out] Test it on data that was kept out of training."
- scores: precision 71.6 moderate
  text: "[untried] <model> remains untested on new data, because [seen_data] its <score> was computed on the training set. [calls_wrong] It gets <calls> wrong. [test_held_out] Score it on a held-out set before relying on it."
- scores: accuracy 52.2 low, precision 97.0 high, recall 40.4 low, f1 57.1 low
  text: "[untried] <model> has not yet been tested on unseen data: [seen_data] its <score> comes from its own training data. [finds_badly] It catches <found>. [test_held_out] Evaluate it on cases that were kept out of training."
- scores: accuracy 78.0 high, precision 78.0 high, recall 78.0 high, f1 78.0 high
  text: "[untried] <model> has not yet been tested on unseen cases: [seen_data] its <score> comes from its own training data. [test_held_out] Score it on data that it was not trained on."
- scores: accuracy 85.4 high, precision 99.5 high, recall 71.8 moderate, f1 83.4 high, auc 98.8 high
  text: "[untried] <model> is untested on new data, because [seen_data] its <score> was computed on the training set. [misses] It overlooks <missed>. [test_held_out] Measure it on a held-out set."
- scores: accuracy 88.7 high, precision 14.0 low, recall 90.0 high, f1 24.2 low
  text: "[untried] <model> has not yet been tested on unseen cases: [seen_data] its <score> comes from the data it was trained on. [calls_wrong] It is wrong in <calls>. [test_held_out] Evaluate it on data that was held out from training."
- scores: accuracy 94.9 high
  text: "[untried] <model> still needs a test on new cases, because [seen_data] its <score> was measured on its own training data. [test_held_out] Score it on cases that it has not seen in training."
- scores: accuracy 75.7 high, precision 68.4 moderate, recall 74.6 high, f1 71.4 moderate
  text: "[untried] <model> is untested on new cases: [seen_data] its <score> was computed on the same data it learned from. [calls_wrong] It gets <calls> wrong. [test_held_out] Test it on a held-out set before drawing conclusions."
- scores: accuracy 95.5 high, precision 85.9 high, recall 60.2 moderate, f1 70.8 moderate
  text: "[untried] There is no evidence yet of how <model> handles new cases: [seen_data] its <score> comes from its own training data. [misses] It fails to detect <missed>. [test_held_out] Evaluate the model on data kept out of training."
- scores: accuracy 95.3 high, precision 93.4 high, recall 95.0 high, f1 94.2 high
  text: "[withheld] <model> cannot be judged while part of its results remains unread: [read_so_far] the part that could be read shows <scores>. [fix_input] Give the unread scores their usual names, and run the report again."
- scores: auc 98.7 high
  text: "[withheld] <model> cannot be judged until the rest of its results have been read: [read_so_far] the readable part gives <scores>. [fix_input] Give the unread scores their usual names, and run the report again."
- scores: f1 77.1 high
  text: "[withheld] A verdict on <model> must wait until the rest of its results are read: [read_so_far] the readable part shows <scores>. [fix_input] Rename the unread scores to their usual names, and try again."
- scores: recall 96.0 high
  text: "[withheld] There is no verdict on <model> until the rest of its results are read: [read_so_far] what could be read shows <scores>. [fix_input] Use the standard names for the unread scores, and run the report again."
- scores: accuracy 94.0 high, f1 78.0 high
  text: "[withheld] <model> cannot be judged yet, as part of its results could not be read: [read_so_far] the part that was read gives <scores>. [fix_input] Label the unread scores with their usual names, and submit the results again."
- scores: precision 72.1 moderate, recall 77.5 high
  text: "[withheld] <model> cannot be assessed until its results are read in full: [read_so_far] the portion that could be read shows <scores>. [fix_input] Give the unread scores their standard names, and try again."
- scores: accuracy 96.0 high, recall 96.0 high, specificity 96.0 high, auc 99.0 high
  text: "[withheld] There can be no verdict on <model> until the rest of its results are read: [read_so_far] the readable part of the input gives <scores>. [fix_input] Give the unread scores their standard names, and submit the results again."
- scores: precision 89.0 high
  text: "[withheld] There can be no verdict on <model> until the rest of its results are read: [read_so_far] the readable part gives <scores>. [fix_input] Rename the unread scores to their usual names and run it again."
- scores: f1 83.0 high
  text: "[withheld] A verdict on <model> has to wait until the rest of its results are read: [read_so_far] the part that could be read shows <scores>. [fix_input] Use the usual names for the unread scores, and run it again."
- scores: recall 72.9 moderate
  text: "[withheld] <model> cannot be judged until its remaining results are read: [read_so_far] what could be read gives <scores>. [fix_input] Give the unread scores their standard names and run it again."
- scores: accuracy 89.4 high, precision 88.9 high, recall 90.0 high, f1 89.4 high
  text: "[withheld] The rest of the results must be read before <model> can be judged: [read_so_far] the readable part shows <scores>. [fix_input] Label the unread scores with their usual names, and try again."
- scores: accuracy 91.8 high, precision 98.7 high, recall 73.9 moderate, f1 84.5 high
  text: "[withheld] It is too soon to judge <model>, as part of its results could not be read: [read_so_far] the scores that were read include <scores>. [fix_input] Rename the unread scores with their standard names, and run it again."
- scores: accuracy 68.4 moderate, auc 85.3 high
  text: "[withheld] <model> cannot be judged while part of its results remains unread; [read_so_far] the readable part shows <scores>. [fix_input] Rename the unread scores to their usual names, and run the report again."
- scores: recall 75.3 high
  text: "[withheld] A verdict on <model> has to wait until the rest of its results have been read: [read_so_far] the readable part shows <scores>. [fix_input] Give the unread scores their standard names, and run it again."
- scores: accuracy 83.7 high
  text: "[withheld] <model> cannot be assessed while part of its results is unread: [read_so_far] what could be read gives <scores>. [fix_input] Change the unread scores to their usual names, and run it again."
- scores: accuracy 88.0 high, f1 86.0 high
  text: "[withheld] There is no verdict on <model> until its remaining results have been read: [read_so_far] the part that could be read shows <scores>. [fix_input] Use the usual names for the unread scores, and run it again."
- scores: precision 95.0 high, recall 95.3 high
  text: "[withheld] A verdict on <model> has to wait until the rest of its results are read: [read_so_far] the readable part shows <scores>. [fix_input] Rename the unread scores to their usual names, and run this again."
- scores: accuracy 89.1 high, f1 89.2 high
  text: "[withheld] There is no verdict on <model> while part of its results remains unread: [read_so_far] what could be read gives <scores>. [fix_input] Use the standard names for the unread scores, and try again."
- scores: accuracy 78.0 high
  text: "[withheld] <model> cannot be assessed while part of its results is unread: [read_so_far] the part that could be read shows <scores>. [fix_input] Label the unread scores with their usual names, and run it again."
- scores: accuracy 94.9 high, f1 91.7 high
  text: "[withheld] It is not possible to judge <model> until its remaining results are read: [read_so_far] the results that could be read show <scores>. [fix_input] Give the unread scores their standard names, and submit the results again."
- scores: auc 84.0 high
  text: "[withheld] A verdict on <model> must wait until the rest of its results are read: [read_so_far] the readable part shows <scores>. [fix_input] Rename the unread scores to their usual names, and run it again."
