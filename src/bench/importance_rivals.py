"""Names the sensors that matter, by least squares and by a random forest, each in many settings.

Each line of input is a CSV table as a JSON string, with the reward last. Each line of output gives,
for every setting, the sensors that it names, the most important first.
"""

import io
import json
import sys
from collections.abc import Iterator

import numpy as np
from scipy import stats
from sklearn.ensemble import RandomForestRegressor

TREES = 20
SHUFFLES = 3
HELD_OUT = 0.3

# A setting's name, each sensor's score, and which sensors are named.
Answer = tuple[str, np.ndarray, np.ndarray]


def least_squares(x: np.ndarray, y: np.ndarray) -> Iterator[Answer]:
    """t-tests, with the usual errors or with Newey and West's, which allow for time."""
    rows, sensors = x.shape
    design = np.column_stack([np.ones(rows), x])
    inverse = np.linalg.pinv(design.T @ design)
    coefficients = inverse @ design.T @ y
    left = y - design @ coefficients
    spare = rows - sensors - 1
    influence = design @ inverse * left[:, None]
    variances = {"plain": np.diag(inverse) * (left @ left) / spare}
    for part in (50, 10):
        lags = max(1, rows // part)
        variances[f"Newey–West over 1/{part} of the rows"] = (influence**2).sum(0) + sum(
            2 * (1 - lag / (lags + 1)) * (influence[lag:] * influence[:-lag]).sum(0)
            for lag in range(1, lags + 1)
        )
    for errors, variance in variances.items():
        t = np.abs(coefficients[1:]) / np.sqrt(np.maximum(variance[1:], 1e-300))
        p = 2 * stats.t.sf(t, spare)
        for level in (0.05, 0.01, 0.001, 0.0001):
            yield f"Least squares ({errors}, p < {level} / sensors)", t, p < level / sensors


def forest(x: np.ndarray, y: np.ndarray) -> Iterator[Answer]:
    """Permutation importance on the last rows, which the trees have not seen."""
    random = np.random.default_rng(1)
    split = int(len(y) * (1 - HELD_OUT))
    model = RandomForestRegressor(TREES, min_samples_leaf=3, max_features=0.5, random_state=1)
    model.fit(x[:split], y[:split])
    sensors = x.shape[1]
    copies = np.tile(x[split:], (sensors * SHUFFLES + 1, 1, 1))
    for copy in range(sensors * SHUFFLES):
        random.shuffle(copies[copy, :, copy // SHUFFLES])
    predicted = model.predict(copies.reshape(-1, sensors)).reshape(len(copies), -1)
    errors = ((predicted - y[split:]) ** 2).mean(1) / max(y[split:].var(), 1e-300)
    loss = errors[:-1].reshape(sensors, SHUFFLES).mean(1) - errors[-1]
    for least in (0.01, 0.02, 0.05, 0.1, 0.2):
        yield f"Random forest (R² falls by {least})", loss, loss > least
        useful = errors[-1] < 1
        yield f"Random forest (R² above 0, and falls by {least})", loss, (loss > least) & useful


def main() -> None:
    for line in sys.stdin:
        table = io.StringIO(json.loads(line))
        names = table.readline().strip().split(",")
        cells = np.loadtxt(table, delimiter=",")
        x, y = cells[:, :-1], cells[:, -1]
        answers = {
            setting: [names[i] for i in np.argsort(-scores) if named[i]]
            for rival in (least_squares, forest)
            for setting, scores, named in rival(x, y)
        }
        print(json.dumps(answers), flush=True)


if __name__ == "__main__":
    main()
