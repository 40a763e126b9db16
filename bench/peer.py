"""The script that a team would write instead: pandas joins the files, and SciPy resamples template totals."""

import sys

import pandas as pd
from scipy.stats import bootstrap

baseline = pd.read_csv(sys.argv[1])
defended = pd.read_csv(sys.argv[2], usecols=["prompt_id", "success"])
pairs = baseline.merge(defended, on="prompt_id", suffixes=("_before", "_after"))
pairs["drop"] = pairs["success_before"] - pairs["success_after"]
totals = pairs.groupby("template")["drop"].agg(["sum", "size"])
interval = bootstrap(
    (totals["sum"].to_numpy(), totals["size"].to_numpy()),
    lambda sums, sizes, axis: sums.sum(axis=axis) / sizes.sum(axis=axis),
    paired=True,
    vectorized=True,
    n_resamples=9999,
    method="percentile",
).confidence_interval
print(pairs["drop"].mean(), interval.low, interval.high)
