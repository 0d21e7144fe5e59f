"""How long work reports its progress and learns that it should stop."""

import os
import time

from magicknight.core.text import duration_text, tr


class Cancelled(Exception):
    """Raised inside work whose Progress was cancelled."""


class Progress:
    """Shared by the thread that works and the thread that watches.

    The watcher reads it whenever it likes, so fast work never floods a slow display.
    """

    def __init__(self) -> None:
        self.stop = bytearray(1)  # A byte, so that kernels can read it without the GIL.
        self._created = time.monotonic()
        self.begin("")

    @property
    def age(self) -> float:
        return time.monotonic() - self._created

    def begin(self, stage: str) -> None:
        """Start a stage of the work, with a clock of its own."""
        self.stage = stage
        self.fraction: float | None = None
        self.seconds_left: float | None = None
        self._began = time.monotonic()

    def report(self, fraction: float) -> None:
        """Record how far the stage is, and raise Cancelled if the work should stop."""
        elapsed = time.monotonic() - self._began
        is_telling = fraction > 0 and elapsed > 0.5
        self.report_estimate(fraction, elapsed * (1 - fraction) / fraction if is_telling else None)

    def report_estimate(self, fraction: float, seconds_left: float | None) -> None:
        """Like `report`, for work that doesn't go at an even pace."""
        self.check()
        self.fraction, self.seconds_left = fraction, seconds_left

    def text(self) -> str:
        parts = [self.stage]
        if (fraction := self.fraction) is not None:
            parts.append(f"{int(100 * fraction)}%")
        if (seconds := self.seconds_left) is not None:
            parts.append(tr("about {time} left", time=duration_text(seconds)))
        return " · ".join(filter(None, parts))

    def unwatched(self) -> "Progress":
        """Return one for a part of the work: it stops with this, but reports to nobody."""
        part = Progress()
        part.stop = self.stop
        return part

    def check(self) -> None:
        if self.stop[0]:
            raise Cancelled

    def cancel(self) -> None:
        self.stop[0] = 1


def usable_cores() -> int:
    """Return how many cores this process may run on."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
