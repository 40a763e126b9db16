"""Writes values.json with SciPy and statsmodels, apart from the product: python test/reference/values.py"""

import json
from pathlib import Path

import numpy as np
import scipy
import statsmodels
from scipy import optimize, special, stats
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint


def tango(fixed, broken, n, confidence):
    """Neither library has Tango's interval, so the restricted likelihood is maximised numerically, not in closed form."""

    def score(delta):
        def loss(q):
            rest = max(0.0, 1 - 2 * q - delta)
            return -(special.xlogy(fixed, q + delta) + special.xlogy(broken, q) + special.xlogy(n - fixed - broken, rest))

        bounds = (max(0, -delta), (1 - delta) / 2)
        q = optimize.minimize_scalar(loss, bounds=bounds, method="bounded", options={"xatol": 1e-13}).x
        return (fixed - broken - n * delta) / np.sqrt(n * (2 * q + delta * (1 - delta)))

    z = stats.norm.ppf((1 + confidence) / 2)
    estimate = (fixed - broken) / n
    return [
        optimize.brentq(lambda delta: score(delta) - z, -0.9999, estimate - 1e-6),
        optimize.brentq(lambda delta: score(delta) + z, estimate + 1e-6, 0.9999),
    ]


def percentile(sums, sizes):
    interval = stats.bootstrap(
        (np.array(sums), np.array(sizes)),
        lambda s, n, axis: s.sum(axis=axis) / n.sum(axis=axis),
        paired=True,
        vectorized=True,
        method="percentile",
        n_resamples=400_000,
        batch=10_000,
        rng=np.random.default_rng(1),
    ).confidence_interval
    return {"sums": sums, "sizes": sizes, "bounds": list(interval)}


p_values = [0.004, 0.2, 0.0011, 0.0062, 0.9, 0.0085, 0.00625]
values = {
    "origin": f"SciPy {scipy.__version__} and statsmodels {statsmodels.__version__}, by values.py",
    "wilson": [
        [k, n, c, *proportion_confint(k, n, 1 - c, "wilson")]
        for k, n, c in [(3, 20, 0.95), (0, 250, 0.95), (97, 97, 0.95), (713, 956, 0.99), (1, 100000, 0.9)]
    ],
    "tango": [
        [*case, *tango(*case)]
        for case in [(16, 0, 80, 0.95), (0, 0, 8, 0.95), (40, 22, 956, 0.95), (3, 9, 97, 0.99), (2.5, 0.75, 14.2, 0.9)]
    ],
    "signTest": [
        [a, b, stats.binomtest(a, a + b, alternative="greater").pvalue]
        for a, b in [(6, 0), (1, 1), (0, 4), (3, 9), (32, 5), (130, 87), (501000, 499000), (500000, 500000)]
    ],
    "t": [[c, df, stats.t.ppf((1 + c) / 2, df)] for c, df in [(0.95, 1), (0.95, 7), (0.99, 34), (0.9, 1000000)]],
    "holm": {"p": p_values, "level": 0.025, "rejected": multipletests(p_values, 0.025, "holm")[0].tolist()},
    "percentile": [
        percentile([5, -2, 9, 0, 14, 3, 1, 7, -1, 22, 4], [12, 30, 17, 9, 41, 25, 8, 19, 33, 52, 14]),
        percentile([1] * 90 + [-1] * 35 + [0] * 475, [1] * 600),
    ],
}
Path(__file__).with_name("values.json").write_text(json.dumps(values) + "\n")
