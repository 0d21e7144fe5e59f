"""Reading and checking decimals and spaced integers, against plain integers."""

import statistics
import tracemalloc

from benchmarks.measuring import peak_megabytes, report, timed
from magicknight.core.formats.reading import read_file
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
    for task, measure in (("Reading", _reading), ("`check`", _checking)):
        figures = {name: measure(path) for name, path in paths.items()}
        plain_seconds, plain_megabytes = figures.pop(PLAIN)
        report(f"{task}, {PLAIN}", f"{plain_seconds:.2f} s, {plain_megabytes:.0f} MB")
        for name, (seconds, megabytes) in figures.items():
            slower, larger = seconds / plain_seconds, megabytes / plain_megabytes
            measured = f"{slower:.1f}× the time, {larger:.1f}× the memory"
            report(f"{task}, {name}", measured, f"{MOST}×", max(slower, larger) <= MOST)


def _reading(path):
    seconds = statistics.median(timed(lambda: read_file(path))[0] for _ in range(3))
    tracemalloc.start()
    read_file(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak / 1e6


def _checking(path):
    runs = [timed(lambda: peak_megabytes("check", path)) for _ in range(3)]
    return tuple(map(statistics.median, zip(*runs, strict=True)))
