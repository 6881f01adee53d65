"""The usual shapes of each tool's logs. "+" marks a hyperparameter; "^" and "v" the objective,
to be maximised or minimised."""

import re

import pytest

from tests.sources.logs import make_log, read

WANDB = "Name:name, State:finished, Notes:-, User:ada, Tags:, Created:date, Runtime:count, Sweep:x1"
MLFLOW_UI = (
    "Start Time:date, Duration:span, Run ID:hash, Name:name, Source Type:LOCAL, "
    "Source Name:train.py|tune.py, User:ada|bo, Status:FINISHED"
)
MLFLOW = (
    "run_id:hash, experiment_id:1|2, status:FINISHED, artifact_uri:path, start_time:date, "
    "end_time:date"
)
RAY = (
    "time_this_iter_s:noise, should_checkpoint:flag, done:flag, timesteps_total:, "
    "training_iteration:1|2|4|8, trial_id:hash, experiment_id:hash, date:date, timestamp:stamp, "
    "time_total_s:noise, pid:count, hostname:choice, node_ip:10.0.0.1|10.0.0.2, "
    "time_since_restore:noise, warmup_time:rate, experiment_tag:name, logdir:path"
)
SHAPES = {
    "optuna with named values": "number:row, ^ values_accuracy:score, values_latency:noise, "
    "datetime_start:date, + params_lr:rate, + params_loss:l1|l2, system_attrs_nsga2:generation:0|1,"
    "state:TrialState.COMPLETE",
    "optuna with a telling attribute": "number:row, v value_rmse:loss, params_seed:count, "
    "+ params_max_time:noise, user_attrs_n_epochs:grid, user_attrs_model:choice, state:COMPLETE",
    "optuna dashboard": "Number:row, State:COMPLETE, ^ Value:score, + Param lr:rate, "
    "+ Param depth:grid, UserAttribute f1:score",
    "optuna cut down": "^ value:score, + params_x:rate",
    "optuna without prefixes": "trial:row, ^ value:score, + max_depth:count, + subsample:rate, "
    "+ booster:choice, + reg_alpha:rate, + min_child_weight:count",
    "wandb with transformers": f"{WANDB}, + learning_rate:rate, + eval_steps:grid, "
    "+ num_train_epochs:2|3|4, output_dir:path, logging_dir:path, run_name:name, "
    "+ per_device_eval_batch_size:grid, + load_best_model_at_end:flag, + max_grad_norm:1|5, "
    "^ eval/accuracy:score, eval/loss:loss, eval/runtime:noise, eval/samples_per_second:noise, "
    "eval/steps_per_second:noise, train/epoch:2|3|4, train/global_step:grid, train/grad_norm:noise,"
    "train/learning_rate:0|1e-7, train/loss:loss, train/total_flos:grid, total_flos:grid",
    "wandb with lightning": f"{WANDB}, + data/batch_size:grid, + model/lr:rate, "
    "+ trainer/precision:16|32, model/params/total:grid, + loss_weight:rate, epoch:9|19|29, "
    "lr-Adam:rate, train_loss_epoch:loss, train_loss_step:loss, trainer/global_step:grid, "
    "v val_loss:loss",
    "wandb with keras": f"{WANDB}, + dropout:rate, + epochs:5|10, + learning_rate:rate, "
    "+ optimizer:choice, GFLOPS:grid, accuracy:score, best_epoch:1|2|3, best_val_loss:loss, "
    "epoch:4|9, loss:loss, lr:0.1|0.01, ^ val_accuracy:score, val_loss:loss",
    "wandb with strange metrics": f"{WANDB}, + alpha:rate, + mixer:grid, + weight_decay:rate, "
    "alignment:noise, gap:noise, v loss:loss, sparsity:noise, uniformity:1|2|3",
    "wandb with the metric first": "Name:name, ^ val_acc:score, State:finished, Created:date, "
    "Runtime:count, + batch_size:grid, + jitter:rate, + lr:rate, epoch:4|9, train_loss:loss",
    "wandb reinforcement learning": f"{WANDB}, + clip_coef:rate, + ent_coef:rate, "
    "+ env_id:choice, + gae_lambda:rate, + target_kl:rate, + total_timesteps:grid, seed:1|2|3, "
    "charts/SPS:count, charts/episodic_length:count, ^ charts/episodic_return:score, "
    "charts/learning_rate:rate, global_step:grid, losses/approx_kl:rate, losses/clipfrac:rate, "
    "losses/entropy:noise, losses/value_loss:loss",
    "wandb api": "name:name, + lr:rate, + layers:grid, _runtime:noise, _step:grid, "
    "_timestamp:stamp, _wandb.runtime:count, ^ test_acc:score",
    "mlflow ui": f"{MLFLOW_UI}, + alpha:rate, + l1_ratio:rate, mae:loss, ^ r2:score, rmse:loss, "
    "training_score:score, Models:choice, Dataset:",
    "mlflow with leaks among params": f"{MLFLOW}, metrics.epoch:grid, v metrics.val_rmse:loss, "
    "metrics.lr:rate, + params.max_depth:grid, + params.eval_metric:auc|logloss, "
    "params.best_iteration:count, params.output_dir:path, params.test_accuracy:score, "
    "params.run_name:name, tags.mlflow.runName:name, tags.mlflow.user:ada|bo, tags.model:choice",
    "ray before 2.7": f"v loss:loss, {RAY}, + config.lr:rate, + config.model/l1:grid, "
    "config.trial_dir:path",
    "ray with rllib": "episode_reward_max:score, episode_reward_min:score, "
    f"^ episode_reward_mean:score, episode_len_mean:noise, num_healthy_workers:1|2, {RAY}, "
    "info/learner/cur_lr:rate, + config/gamma:rate, + config/train_batch_size:grid",
    "ray's status table": "Trial name:name, status:TERMINATED, loc:choice, + lr:rate, "
    "+ momentum:rate, ^ acc:score, iter:1|4|10, total time (s):noise",
    "tensorboard": "Trial ID:hash, + num_units:grid, + dropout:0.1|0.2, + optimizer:choice, "
    "^ Accuracy (val.):score, Accuracy (train):score, Loss (val.):loss",
    "tensorboard from torch": "+ lr:rate, + bsize:grid, ^ hparam/accuracy:score, hparam/loss:loss",
    "tensorboard from lightning": "+ hidden:grid, + lr:rate, ^ hp_metric:score",
    "scikit-learn halving": "iter:0|1|2, n_resources:grid, mean_fit_time:noise, "
    "+ param_clf__C:rate, + param_clf__loss:choice, split0_test_score:score, "
    "^ mean_test_score:score, rank_test_score:rank, mean_train_score:score",
    "scikit-learn cut down": "+ param_C:rate, ^ mean_test_neg_log_loss:score",
    "scikit-learn without prefixes": "+ C:rate, + kernel:choice, ^ mean_test_score:score, "
    "std_test_score:rate, rank_test_score:rank, mean_fit_time:noise",
    "caret": "+ mtry:grid, + min.node.size:1|5, + splitrule:choice, ^ Accuracy:score, Kappa:score, "
    "AccuracySD:rate, KappaSD:rate",
    "keras tuner": "trial_id:hash, + units:grid, + learning_rate:rate, tuner/epochs:2|4|10, "
    "tuner/initial_epoch:0|2, tuner/bracket:0|1|2, tuner/round:0|1, ^ score:score, "
    "best_step:1|2|3, status:COMPLETED",
    "hyperopt": "tid:row, v loss:loss, status:ok, iteration:row, + num_leaves:count, "
    "+ colsample_bytree:rate, train_time:noise",
    "ax": "trial_index:row, arm_name:name, trial_status:COMPLETED, generation_method:Sobol|BoTorch,"
    "^ auc:score, + x1:rate, + x2:rate",
    "bayes_opt": "iter:row, ^ target:score, + feature_fraction:rate, + bagging:rate",
    "settings named like outcomes": "+ rank:4|8|16, + precision:16|32, + loss:mse|huber, "
    "+ loss_scale:rate, + score_threshold:rate, + test_size:0.1|0.2, + val_split:0.1|0.2, "
    "+ time_steps:count, + max_time:60|120, + top_k:5|10, + metric:l2|cosine, + cost:1|10|100, "
    "+ min_split_loss:rate, + target_update:grid, + memory_size:grid, + stop_words:choice, "
    "+ early_stopping:flag, + weights:uniform|distance, + n_iter:grid, + F1:8|16, ^ Test F1:score",
    "outcomes named like settings": "+ lr:rate, + layers:grid, epochs_trained:count, "
    "best_epoch:grid, Params (M):grid, model_size_mb:grid, n_parameters:grid, Rank:rank, "
    "train_time_min:noise, max_memory_gb:noise, max_val_acc:score, min_val_loss:loss, "
    "final_loss:loss, fold1:score, fold2:score, mean:score, std:rate, overfit:flag, "
    "Result:good|bad, ^ best_val_acc:score, time_per_epoch:noise, time_per_step:noise, "
    "num_errors:count, val_acc_last_epoch:score, batch_loss:loss, weighted_f1:score",
    "scores at a threshold": "+ lr:rate, + imgsz:grid, metrics/precision(B):score, "
    "^ metrics/mAP50(B):score, val/box_loss:loss, best_threshold:rate, f1_at_threshold:score",
    "unnamed outcome between settings": "+ lr:rate, gain:score, + layers:grid, ^ acc:score",
    "objective first": "^ accuracy:score, + foo:rate, + bar:noise, + baz:grid",
    "a dominant setting": "+ strong:rate, + weak:rate, + dead:noise, ^ accuracy:score",
    "an echo of a dominant setting": "+ strong:rate, + lr:rate, echo:score, ^ accuracy:score",
    "sizes that were measured": "+ C:rate, + window_size:count, ^ acc:score, n_support:count, "
    "gen_len:noise, mask_loss:loss, clip_score:score",
    "a metric that is mostly None": "+ lr:rate, ^ val_acc:score, "
    "test_acc:None|None|None|None|.1|.2|.3",
    "trading": "+ stop_loss:rate, + take_profit:rate, + lookback:count, ^ sharpe:score, "
    "max_drawdown:noise, n_trades:count, win_rate:score",
    "retrieval": "+ factors:grid, + reg:rate, ^ ndcg@10:score, recall@20:score, P@5:score",
    "camel case": "+ learningRate:rate, valloss:loss, ^ valAcc:score, bestEpoch:count, "
    "trainTime:noise, numParams:grid",
    "xgboost": "+ eta:rate, train-rmse-mean:loss, v test-rmse-mean:loss, test-rmse-std:rate",
    "symbols": "+ x0:rate, + x1:loss, + a:grid, v error:loss",
    "a person's sheet": "#:row, Date:date, Who:ada|bo, + Model:choice, + Batch Size:grid, "
    "+ Epoch:10|20|50, + Learning Rate:0.1|0.01, Train Acc (%):score, ^ Val Acc (%):score, "
    "Training time:span, Checkpoint:path, Comments:|too slow|good one",
    "spanish": "Experimento:row, + Neuronas:grid, + Épocas:10|20, + Tasa:rate, "
    "^ Exactitud:score, Pérdida:loss, Tiempo:noise",
    "translation": "+ bpe:grid, + num_layers:2|4, + embed:grid, + heads:8|16, + init_lr:rate, "
    "^ dev_bleu:score, decode_time:noise, dev_ppl:loss, num_updates:count, gpu_memory:count, "
    "num_params:count",
}


@pytest.mark.parametrize("description", SHAPES.values(), ids=SHAPES)
def test_objective_direction_and_hyperparameters(description):
    marks = re.findall(r"(?:^|,) ?([+^v]) ([^,]+):[^,:]*", description)
    frame = make_log(re.sub(r"(^|,) ?[+^v] ", r"\1", description))
    sweep = read(frame.to_csv(index=False))
    ((way, objective),) = [(mark, name) for mark, name in marks if mark != "+"]
    assert set(sweep.hyperparameters) == {name for mark, name in marks if mark == "+"}
    assert sweep.objective == objective
    assert sweep.direction == {"^": "maximize", "v": "minimize"}[way]
    assert sweep.states == ["finished"] * len(frame)
    assert set(sweep.excluded) == set(frame) - {objective, *sweep.hyperparameters}
    assert all(sweep.excluded.values())
