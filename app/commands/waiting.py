"""Shows how far a long run has come, where there is a terminal to show it."""

import sys
from threading import Event, Thread
from typing import Self

lazy from rich.console import Console

lazy from ..learning.engine.layer import Layer

PATIENCE, REFRESH = 1.0, 0.2  # seconds


class Waiting:
    """It looks on from a thread of its own, so the work is neither slowed nor changed."""

    def __init__(self) -> None:
        self._words, self._furthest = "Training", 0
        self._layer: Layer | None = None
        self._done, self._thread = Event(), Thread(target=self._show, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join()

    def follow(self, layer: Layer, furthest: int) -> None:
        """Count this layer's epochs, up to those of step `furthest`."""
        self._furthest, self._layer = furthest, layer

    def say(self, words: str) -> None:
        """The next part of the work, whose length is not known."""
        self._words, self._layer = words, None

    def line(self) -> str:
        """What it shows at this moment."""
        if (layer := self._layer) is None:
            return self._words
        begun = [run.reached for run in layer.runs if run.reached] or [0]
        epoch, most = map(layer.schedule.epoch_of, (begun[-1], self._furthest))
        neuron = f" neuron {len(begun)} of {len(layer.runs)}," if layer.is_multiclass else ""
        return f"{self._words}:{neuron} epoch {epoch:,} of {most:,} at most"

    def _show(self) -> None:
        if self._done.wait(PATIENCE) or not sys.stderr.isatty():
            return
        with Console(stderr=True).status(self.line()) as status:
            while not self._done.wait(REFRESH):
                status.update(self.line())
