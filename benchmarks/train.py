"""`perceptron_lab.train` beside scikit-learn: the same data, epochs and weights."""

import statistics
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import perceptron_lab
from perceptron_lab.learning.compiler import compile_loop
from sklearn.linear_model import Perceptron, SGDRegressor

SHAPES = ((4, 2), (200, 2), (10_000, 2), (2_000, 64), (10_000, 784))
EPOCHS = 10
ROUNDS = 9


def seconds(call: Callable[[], object]) -> float:
    """How long one call takes."""
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def main() -> None:
    """Print a row for each shape and rule. The two take turns, and the medians are compared."""
    compile_loop()
    random = np.random.default_rng()
    print("| shape | rule | scikit-learn | ours | times as fast |\n" + "| --- " * 5 + "|")
    for size, width in SHAPES:
        x = random.normal(size=(size, width))
        y = np.where(x[:, 0] + random.normal(size=size) > 0, 1, -1)
        y[:2] = 1, -1
        shared = {"max_iter": EPOCHS, "tol": None, "shuffle": False, "penalty": None}
        rate = 0.01 / width
        adaline = SGDRegressor(learning_rate="constant", eta0=rate, **shared)
        for name, peer, settings in (
            ("perceptron", Perceptron(**shared), {"rule": "fixed_increment", "tie": "mistake"}),
            ("Adaline", adaline, {"rule": "adaline", "rate": rate}),
        ):
            theirs = partial(peer.fit, x, y)
            ours = partial(perceptron_lab.train, x, y, epochs=EPOCHS, **settings)
            theirs()
            np.testing.assert_allclose(
                ours().weights, [*peer.intercept_, *peer.coef_.ravel()], atol=1e-9
            )
            times = [(seconds(theirs), seconds(ours)) for _ in range(ROUNDS)]
            slow, fast = (1000 * statistics.median(each) for each in zip(*times, strict=True))
            print(
                f"| {size:,}×{width} | {name} | {slow:.3g} ms | {fast:.3g} ms | {slow / fast:.1f} |"
            )


if __name__ == "__main__":
    main()
