"""The knight table against the plain C search."""

import math
import threading
import time
from contextlib import suppress

from benchmarks.measuring import build_baseline, median_seconds, peak_megabytes, report, timed
from magicknight.core.formats.writing import CsvOptions, csv_text
from magicknight.core.grid import Region
from magicknight.core.knight.filling import Filling
from magicknight.core.knight.routes import Trip, explore
from magicknight.core.knight.table import KnightTable
from magicknight.core.progress import Cancelled, Progress


def fill(size, threads=2, progress=None):
    table = KnightTable(size)
    Filling(table.cells, Region.whole(table), threads=threads).run(progress or Progress())
    return table


def table_text(size):
    table = fill(size)
    return csv_text(table, Region.whole(table), CsvOptions(), Progress())


def seconds_to_cancel(work, delay):
    progress, asked = Progress(), []
    threading.Timer(delay, lambda: (asked.append(time.perf_counter()), progress.cancel())).start()
    with suppress(Cancelled):
        work(progress)
    return time.perf_counter() - asked[0] if asked else 0


def run(folder):
    baseline = build_baseline(folder)
    for size, least, target in ((400, 12, "12×"), (500, 35, "35×, aim 100×")):
        plain, expected = timed(lambda size=size: baseline(size))
        assert table_text(size) == expected
        ours = median_seconds(lambda size=size: table_text(size), 5)
        figures = f"{plain / ours:.0f}× ({ours:.2f} s against {plain:.1f} s)"
        report(
            f"Knight table, n = {size}, against the baseline",
            figures,
            target,
            plain / ours >= least,
        )

    pairs = [(timed(lambda: fill(500, 1))[0], timed(lambda: fill(500))[0]) for _ in range(7)]
    gain = sorted(one / two for one, two in pairs)[3]
    report("Two threads against one, n = 500", f"{gain:.2f}×", "1.8×", gain >= 1.8)

    seconds, peak = timed(lambda: peak_megabytes("knight", 1000, "-o", folder / "table.csv"))
    report(
        "Whole table, n = 1,000", f"{peak:.0f} MB, {seconds:.1f} s", "300 MB, aim 5 s", peak < 300
    )
    times = {size: median_seconds(lambda size=size: fill(size)) for size in (250, 500)} | {
        1000: seconds
    }
    power = math.log(times[1000] / times[250], 4)
    report(
        "Growth over n = 250, 500, 1,000",
        ", ".join(f"{t:.2f} s" for t in times.values()) + f": n^{power:.1f}",
    )

    works = [
        lambda progress, size=size: fill(size, progress=progress) for size in (500, 2000, 5000)
    ]
    works.append(lambda progress: explore(Trip.across(5000, 1, 2), progress))
    slowest = max(seconds_to_cancel(work, delay) for work in works for delay in (0.02, 0.2, 0.5))
    report("Slowest cancel, n up to 5,000", f"{slowest * 1000:.0f} ms", "200 ms", slowest <= 0.2)
