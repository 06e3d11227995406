"""Adam, run in the axes along which a matrix's gradients vary most (the method known as SOAP).

On these small networks it gets further than plain Adam in the same time.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_NEW_AXES_EVERY = 25
_WARM_UP = 50
_DECAY = 0.01  # pulls weights that few positions use towards zero


class Optimiser:
    """Changes one matrix in place."""

    def __init__(self, matrix: Floats) -> None:
        self._matrix, self._steps = matrix, 0
        self._mean, self._square = np.zeros_like(matrix), np.zeros_like(matrix)
        self._spreads = [np.zeros((size, size)) for size in matrix.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in matrix.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        for spread, latest in zip(self._spreads, (gradient @ gradient.T, gradient.T @ gradient), strict=True):
            spread += 0.02 * (latest - spread)
        if self._steps % _NEW_AXES_EVERY == 0:
            self._turn_axes()
        self._steps += 1
        left, right = self._axes
        turned = left.T @ gradient @ right
        self._mean += 0.1 * (turned - self._mean)
        self._square += max(0.02, 1 / self._steps) * (turned**2 - self._square) + 1e-20
        self._mean[abs(self._mean) < 1e-20] = 0  # denormal numbers are very slow
        change = left @ (self._mean / (np.sqrt(self._square) + 1e-7)) @ right.T
        self._matrix -= rate * min(1, self._steps / _WARM_UP) * (change + _DECAY * self._matrix)

    def _turn_axes(self) -> None:
        axes = [np.linalg.eigh(spread)[1].astype(np.float32) for spread in self._spreads]
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean, self._square = left @ self._mean @ right.T, left**2 @ self._square @ right.T**2
        self._axes = axes
