"""Timing, and reporting a figure against its target."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

missed = []


def timed(work):
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def median_seconds(work, runs=3):
    return statistics.median(timed(work)[0] for _ in range(runs))


def report(what, measured, target="", met=None):
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"| {what} | {measured} | {target} | {verdict} |", flush=True)
    if met is False:
        missed.append(what)


def peak_megabytes(*arguments):
    """Run the command line, and return its peak resident memory. Linux only."""
    # Unlike ru_maxrss, this doesn't inherit the size of the process that started it.
    code = (
        "from magicknight.core.cli.main import main; assert main() == 0;"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    output = subprocess.check_output([sys.executable, "-c", code, *map(str, arguments)])
    return int(output.split()[-1]) * 1024 / 1e6


def build_baseline(folder):
    program = folder / "baseline"
    subprocess.run(
        ["cc", "-O2", Path(__file__).with_name("knight_baseline.c"), "-o", program], check=True
    )
    return lambda *arguments: subprocess.check_output([program, *map(str, arguments)], text=True)
