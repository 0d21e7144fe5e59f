"""Reading and checking decimals and spaced integers, against plain integers."""

import os
import statistics
import tracemalloc

from benchmarks.measuring import peak_megabytes, report
from magicknight.core.formats.reading.read import read_file
from magicknight.core.magic.constructed import ConstructedSquare
from support.reference import cells

ORDER = 1500
MOST = 3
PLAIN = "plain integers"
SPELLINGS = {
    PLAIN: lambda row: ",".join(map(str, row)),
    "integers with `, `": lambda row: ", ".join(map(str, row)),
    "decimal points": lambda row: ",".join(f"{n / 100:.10g}" for n in row),
    "decimal commas": lambda row: ";".join(f"{n / 100:.10g}" for n in row).replace(".", ","),
}


def run(folder):
    rows = cells(ConstructedSquare(ORDER))
    paths = {name: folder / f"{index}.csv" for index, name in enumerate(SPELLINGS)}
    for name, spell in SPELLINGS.items():
        paths[name].write_text("".join(spell(row.tolist()) + "\n" for row in rows))
    for task, work, peak in (("Reading", read_file, _allocated), ("`check`", _check, _check)):
        # Taking turns spreads the machine's other load over all of them.
        times = {name: [] for name in paths}
        for _ in range(5):
            for name, path in paths.items():
                times[name].append(_processor_seconds(work, path))
        figures = {name: (statistics.median(times[name]), peak(paths[name])) for name in paths}
        plain_seconds, plain_megabytes = figures.pop(PLAIN)
        report(f"{task}, {PLAIN}", f"{plain_seconds:.2f} s, {plain_megabytes:.0f} MB")
        for name, (seconds, megabytes) in figures.items():
            slower, larger = seconds / plain_seconds, megabytes / plain_megabytes
            measured = f"{slower:.1f}× the time, {larger:.1f}× the memory"
            report(f"{task}, {name}", measured, f"{MOST}×", max(slower, larger) <= MOST)


def _processor_seconds(work, path):
    before = sum(os.times()[:4])  # User and system time, with that of child processes.
    work(path)
    return sum(os.times()[:4]) - before


def _allocated(path):
    tracemalloc.start()
    read_file(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def _check(path):
    return peak_megabytes("check", path)
