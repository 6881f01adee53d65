"""Words for the numbers that stand beside scores: spreads, times, sizes, steps and settings."""

from runtale.metrics import vocabulary

SPREADS = vocabulary("std stdev stddev sd sem stderr variance var ci iqr")
TIMES = vocabulary(
    "time times duration runtime walltime elapsed latency seconds secs sec minutes mins hours ms "
    "tiempo tempo zeit dauer durée время"
)
FOOTPRINTS = vocabulary(
    "memory mem vram ram flops gflops mflops tflops flos macs params parameters mb gb mib gib "
    "bytes energy kwh emissions co2 usd cost tokens"
)
SPEEDS = vocabulary("throughput speed sps fps speedup qps")
STEPS = vocabulary("epoch epochs step steps iter iters iteration iterations updates round rounds")
# These turn a metric or a time into a setting: loss_weight, score_threshold, time_limit.
MODIFIERS = vocabulary(
    "weight weights coef coeff coefficient lambda alpha beta gamma factor scale scaling threshold "
    "thresh thr margin type function func mode smoothing multiplier mult limit budget window "
    "interval freq frequency every patience tolerance tol penalty clip length len horizon lag "
    "lags dim size use decay temperature timeout constraint shift capacity discount delta"
)
SETTINGS = (MODIFIERS - vocabulary("length len size window interval frequency")) | vocabulary(
    "lr learning learningrate eta batch batchsize bs dropout drop momentum wd layers layer units "
    "neurons nodes hidden depth width heads filters filter kernel stride strides channels "
    "estimators trees leaves leaf neighbors neighbours optimizer optimiser activation seed "
    "epsilon eps l1 l2 reg regularization subsample colsample warmup embed embedding emb "
    "scheduler degree components clusters topics features augmentation aug noise sigma tau rho "
    "ratio fraction split folds kfold lora bpe vocab mtry accumulation epochs rounds iterations "
    "steps timesteps episodes resolution frac probability prob"
)
