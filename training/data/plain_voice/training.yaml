# Model-written narrations in slot form, each with the scores of its plan.
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] Training has broken down for <model>: [diverged] its loss is NaN from <step> onwards. [scores] The results show <scores>. [retrain] Lower the learning rate and train it again."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] The training of <model> has failed: [stuck] from <step> on, its scores are those of a constant answer. [scores] It has <scores>. [retrain] Train it again with a lower learning rate."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] <model> has failed in training: [stuck] its scores match those of a constant answer from <step> onwards. [scores] Its results show <scores>. [retrain] Retrain it with a lower learning rate."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] The training run for <model> has collapsed: [stuck] from <step> onwards, it scores the same as a constant answer. [scores] The evaluation gives <scores>. [retrain] Reduce the learning rate and run the training again."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] <model> has not trained properly: [stuck] its scores from <step> on are what a constant answer would get. [scores] It records <scores>. [retrain] Start the training again with a lower learning rate."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] Training has failed for <model>, as [stuck] it has scored like a constant answer since <step>. [scores] The results give it <scores>. [retrain] Rerun the training with a smaller learning rate."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] <model> broke down during training: [stuck] from <step> on, its scores are the same as a constant answer's. [scores] It has <scores>. [retrain] Train it again, using a lower learning rate."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] The training of <model> has broken down: [stuck] it scores as a constant answer would from <step> onwards. [scores] Its evaluation shows <scores>. [retrain] Lower the learning rate and retrain it."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] The training of <model> has failed: [stuck] from <step> onwards, it scores the same as a constant answer. [scores] It has <scores>. [retrain] Retrain it with a lower learning rate."
- scores: accuracy 50.0 low
  text: "[collapsed] Training has broken down for <model>: [diverged] its loss is NaN from <step> onwards. [scores] Its results show <scores>. [retrain] Lower the learning rate and train it again."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] Training has broken down for <model>: [stuck] from <step> onwards, its scores are those of a constant answer. [scores] It has <scores>. [retrain] Retrain it with a lower learning rate."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] <model> has failed to train properly: [diverged] its loss is NaN from <step> onwards. [scores] It records <scores>. [retrain] Lower the learning rate and train it again."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] Training has broken down for <model>: [diverged] its loss turns to NaN at <step>. [scores] It has <scores>. [retrain] Lower the learning rate and train it again."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] <model> has failed to train: [diverged] its loss is NaN from <step> onwards. [scores] Its results show <scores>. [retrain] Retrain it with a lower learning rate."
- scores: accuracy 50.0 low
  text: "[collapsed] The training run for <model> has failed, as [diverged] the loss becomes NaN at <step>. [scores] The model has <scores>. [retrain] Run the training again with a lower learning rate."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] <model> broke down during training: [stuck] its scores match those of a constant answer from <step> onwards. [scores] It records <scores>. [retrain] Reduce the learning rate and retrain it."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] Training has broken down for <model>: [stuck] from <step> onwards, it scores as a constant answer would. [scores] It has <scores>. [retrain] Retrain it with a lower learning rate."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] <model> has failed to train: [stuck] its scores match those of a constant answer from <step> onwards. [scores] The results show <scores>. [retrain] Lower the learning rate and train it again."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] Training has broken down for <model>: [diverged] its loss turns to NaN at <step>. [scores] It records <scores>. [retrain] Lower the learning rate and train it again."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] <model> has failed to train: [diverged] from <step> onwards, its loss is NaN. [scores] It shows <scores>. [retrain] Retrain it with a smaller learning rate."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] The training run for <model> has collapsed: [stuck] from <step> onwards, it scores the same as a constant answer. [scores] It has <scores>. [retrain] Run the training again at a lower learning rate."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] The training of <model> has broken down: [diverged] its loss becomes NaN at <step>. [scores] Its results show <scores>. [retrain] Reduce the learning rate and retrain it."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] <model> did not train properly: [diverged] its loss has been NaN since <step>. [scores] It has <scores>. [retrain] Restart training with a lower learning rate."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] Training has broken down for <model>: [diverged] its loss turns to NaN at <step> and stays there. [scores] It has <scores>. [retrain] Lower the learning rate and train it again."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] The training run for <model> has failed: [diverged] the loss is NaN from <step> onwards. [scores] The model has <scores>. [retrain] Retrain it with a smaller learning rate."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] <model> did not train properly, as [diverged] its loss has been NaN since <step>. [scores] Its results show <scores>. [retrain] Restart training with a lower learning rate."
- scores: accuracy 50.0 low
  text: "[collapsed] Training has broken down for <model>: [diverged] its loss turns to NaN at <step> and stays there. [scores] It reports <scores>. [retrain] Lower the learning rate and train it again."
- scores: accuracy 50.0 low, f1 10.0 low
  text: "[collapsed] <model> has failed in training: [diverged] from <step> onwards, its loss is NaN. [scores] The results show <scores>. [retrain] Retrain it with a lower learning rate."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] The training run for <model> has broken down: [stuck] from <step> onwards, it scores the same as a constant answer. [scores] It records <scores>. [retrain] Run the training again with a lower learning rate."
- scores: accuracy 52.0 low, f1 0.0 low
  text: "[collapsed] Training has failed for <model>: [stuck] its scores match those of a constant answer from <step> on. [scores] It has <scores>. [retrain] Reduce the learning rate and retrain it."
- scores: accuracy 74.9 high, f1 71.9 moderate
  text: "[overtrained] <model> overfits as training goes on: [peaked] its <measure> peaks at <peak> and then falls to <last>. [unknown] The input does not give <gaps>. [keep_peak] Go back to the checkpoint from <step>."
- scores: accuracy 60.2 moderate
  text: "[overtrained] <model> starts to overfit as training continues: [peaked] its <measure> reaches <peak> before dropping to <last>. [unknown] The results do not show <gaps>. [keep_peak] Use the checkpoint from <step> rather than the final one."
- scores: accuracy 67.8 moderate, f1 64.8 moderate
  text: "[overtrained] <model> overfits as training goes on: [peaked] its <measure> peaks at <peak> and then drops to <last>. [unknown] The input does not show <gaps>. [keep_peak] Go back to the checkpoint from <step>."
- scores: accuracy 66.4 moderate
  text: "[overtrained] <model> was trained past its best: [peaked] its <measure> reaches <peak> before falling to <last>. [unknown] The results do not state <gaps>. [keep_peak] Use the checkpoint from <step> rather than the final one."
- scores: accuracy 78.3 high
  text: "[overtrained] <model> starts to overfit during training: [peaked] its <measure> falls from a peak of <peak> to <last>. [unknown] The input gives no indication of <gaps>. [keep_peak] Keep the checkpoint saved at <step>."
- scores: accuracy 78.2 high, f1 75.2 high
  text: "[overtrained] <model> overfits as training continues: [peaked] its <measure> reaches a peak of <peak> and then drops to <last>. [unknown] The input does not give <gaps>. [keep_peak] Go back to the checkpoint from <step>."
- scores: accuracy 62.9 moderate
  text: "[overtrained] <model> overfits later in training: [peaked] its <measure> reaches <peak> and then drops to <last>. [unknown] The input does not give <gaps>. [keep_peak] Go back to the checkpoint from <step>."
- scores: accuracy 79.6 high, f1 76.6 high
  text: "[overtrained] <model> starts to overfit as training continues: [peaked] its <measure> falls from a peak of <peak> to <last>. [unknown] The input does not state <gaps>. [keep_peak] Keep the checkpoint from <step> rather than the final one."
- scores: accuracy 71.2 moderate
  text: "[overtrained] <model> has been trained for too long and overfits: [peaked] its <measure> peaks at <peak> before falling to <last>. [unknown] The input does not report <gaps>. [keep_peak] Roll back to the checkpoint from <step>."
- scores: accuracy 55.4 low, f1 52.4 low
  text: "[overtrained] <model> overfits as training continues: [peaked] its <measure> reaches <peak> before dropping to <last>. [unknown] The input does not give <gaps>. [keep_peak] Go back to the checkpoint from <step>."
- scores: accuracy 81.1 high, f1 78.1 high
  text: "[overtrained] <model> starts to overfit during training: [peaked] its <measure> peaks at <peak> and ends at <last>. [unknown] The input does not tell us <gaps>. [keep_peak] Use the checkpoint saved at <step>."
- scores: accuracy 71.5 moderate, f1 68.5 moderate
  text: "[overtrained] <model> overfits in the later part of training: [peaked] its <measure> falls from a peak of <peak> to <last>. [unknown] The input does not show <gaps>. [keep_peak] Keep the checkpoint from <step> rather than the final one."
- scores: accuracy 53.6 low, f1 50.6 low
  text: "[overtrained] <model> was trained for too long and has overfitted: [peaked] its <measure> rises to <peak> but finishes at <last>. [unknown] The input does not state <gaps>. [keep_peak] Restore the checkpoint from <step>."
- scores: accuracy 64.9 moderate, f1 61.9 moderate
  text: "[overtrained] <model> overfits in the later part of training: [peaked] its <measure> reaches <peak> before dropping to <last>. [unknown] The input does not give <gaps>. [keep_peak] Go back to the checkpoint from <step>."
- scores: accuracy 79.8 high, f1 76.8 high
  text: "[overtrained] <model> starts to overfit as training continues: [peaked] its <measure> falls from a peak of <peak> to <last>. [unknown] You have not given <gaps>. [keep_peak] Keep the checkpoint saved at <step>."
- scores: accuracy 66.4 moderate, f1 63.4 moderate
  text: "[overtrained] <model> has been trained for too long: [peaked] its <measure> tops out at <peak> and ends at <last>. [unknown] The input does not report <gaps>. [keep_peak] Restore the checkpoint from <step>."
- scores: accuracy 61.8 moderate
  text: "[overtrained] <model> overfits later in training: [peaked] its <measure> reaches <peak> before dropping to <last>. [unknown] The input does not give <gaps>. [keep_peak] Go back to the checkpoint from <step>."
- scores: accuracy 63.5 moderate, f1 60.5 moderate
  text: "[overtrained] <model> has been trained for too long: [peaked] its <measure> peaks at <peak> and ends at <last>. [unknown] The input does not report <gaps>. [keep_peak] Keep the checkpoint saved at <step>."
- scores: accuracy 66.1 moderate
  text: "[overtrained] <model> starts to overfit as training continues: [peaked] its <measure> falls from a peak of <peak> to <last>. [unknown] The input does not tell us <gaps>. [keep_peak] Roll back to the checkpoint from <step>."
- scores: accuracy 58.3 low, f1 55.3 low
  text: "[overtrained] <model> overfits later in training: [peaked] its <measure> reaches <peak> before dropping to <last>. [unknown] The input does not give <gaps>. [keep_peak] Go back to the checkpoint from <step>."
- scores: accuracy 68.5 moderate, f1 65.5 moderate
  text: "[overtrained] <model> starts to overfit as training continues: [peaked] its <measure> falls from a peak of <peak> to <last>. [unknown] The input does not include <gaps>. [keep_peak] Keep the checkpoint from <step> rather than the last one."
- scores: accuracy 64.3 moderate
  text: "[overtrained] Longer training makes <model> overfit: [peaked] its <measure> is best at <peak> and then drops to <last>. [unknown] The input does not report <gaps>. [keep_peak] Use the checkpoint saved at <step>."
