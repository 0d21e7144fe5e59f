"""A long run of the monkey, watching memory."""

import gc
import statistics

import psutil

from benchmarks.measuring import report
from support import driver
from support.monkey import Monkey

_ACTIONS = 20_000


def run(folder):
    driver.start_application(folder / "settings")
    sizes, monkey = [], Monkey(20, folder)

    def weigh():
        gc.collect()  # The monkey opens window after window, and closed ones wait for this.
        sizes.append(psutil.Process().memory_info().rss / 1e6)

    monkey.run(_ACTIONS, weigh)
    report(f"Monkey, {_ACTIONS:,} actions", f"no fault, {monkey.cells_checked:,} cells checked")
    quarters = [statistics.median(sizes[start : start + 5]) for start in range(0, len(sizes), 5)]
    figures = ", ".join(f"{size:.0f}" for size in quarters) + " MB"
    report(
        "Its memory, median of each quarter",
        figures,
        "levels off",
        quarters[3] < 1.1 * max(quarters[:2]),
    )
