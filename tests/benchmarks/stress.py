"""A long run of the monkey in two lanes of processes, which are killed and started again.

MAGICKNIGHT_STRESS_ACTIONS sets the number of actions, and MAGICKNIGHT_STRESS_SEED the first seed.
"""

import ctypes
import faulthandler
import gc
import json
import os
import statistics
import subprocess
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import psutil

from benchmarks.measuring import report
from support import driver
from support.monkey import Monkey
from support.sights import ALL_SIGHTS
from support.work_in_hand import check_it_is_back, leave_work_everywhere, work_in_hand

_LANES = 2
_WEIGHINGS = 20
_FEWEST_TO_SEE_ALL = 20_000
_FEWEST_TO_WEIGH = 1200
_SECONDS_TO_KEEP = 2
_SECONDS_FOR_A_HANG = 300


@dataclass
class _Lane:
    """One process after another, all with the same settings and recovery copies."""

    folder: Path
    work: dict = field(default_factory=dict)  # What the last one had when it was killed.
    tally: Counter = field(default_factory=Counter)
    seen: Counter = field(default_factory=Counter)
    megabytes: list = field(default_factory=list)  # Of the first, which lives longest.
    faults: list = field(default_factory=list)

    def run(self, first_seed, actions):
        self.folder.mkdir()
        kills = min(10, 2 + actions // 5000)
        short = actions // 5 // (kills - 1)
        lives = [actions - short * (kills - 1), *[short] * (kills - 1), 0]
        for seed, count in enumerate(lives, first_seed):
            if not self._live(seed, count):
                self.faults.append(seed)
                self.work = {}

    def _live(self, seed, actions):
        """Run a process and kill it. Return whether it got that far."""
        command = [sys.executable, "-m", __name__, str(self.folder), str(seed), str(actions)]
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "PYTHONMALLOC": "malloc"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=environment, **pipes) as child:
            print(json.dumps(self.work), file=child.stdin, flush=True)
            news = json.loads(child.stdout.readline() or "null")
            if news is None:
                return False
            time.sleep(_SECONDS_TO_KEEP if actions else 0)
            was_alive = child.poll() is None
            child.kill()
        self.tally.update(actions=actions, cells=news["cells"], kills=bool(actions))
        self.tally.update(self.work.keys())
        self.seen.update(news["seen"])
        self.work, self.megabytes = news["work"], self.megabytes or news["megabytes"]
        return was_alive


def run(folder):
    actions = int(os.environ.get("MAGICKNIGHT_STRESS_ACTIONS", 100_000))
    seed = int(os.environ.get("MAGICKNIGHT_STRESS_SEED", 100))
    lanes = [_Lane(folder / f"lane-{index}") for index in range(_LANES)]
    began = time.monotonic()
    with ThreadPoolExecutor(_LANES) as pool:
        seeds = range(seed, seed + 100 * _LANES, 100)
        list(pool.map(_Lane.run, lanes, seeds, [actions // _LANES] * _LANES))
    tally = sum((lane.tally for lane in lanes), Counter())
    seen = sum((lane.seen for lane in lanes), Counter())
    faults = [seed for lane in lanes for seed in lane.faults]
    report(
        f"Monkey, {tally['actions']:,} actions in {time.monotonic() - began:.0f} s",
        f"faults with seeds {faults}" if faults else f"no fault, {tally['cells']:,} cells checked",
        "no fault",
        not faults,
    )
    kinds = "square", "game", "board", "knight's game"
    report(
        f"Work that was back after {tally['kills']} kills",
        ", ".join(f"{tally[kind]} {kind}s" for kind in kinds),
        "all, and some of each kind",
        not faults and all(tally[kind] for kind in kinds),
    )
    sights = ", ".join(f"{name} {seen[name]:,}" for name in sorted(ALL_SIGHTS))
    saw_all = seen.keys() >= ALL_SIGHTS
    report(
        "What it came across", sights, "each", saw_all if actions >= _FEWEST_TO_SEE_ALL else None
    )
    for lane in lanes:
        if len(lane.megabytes) == _WEIGHINGS:
            quarters = [statistics.median(part) for part in np.array_split(lane.megabytes, 4)]
            report(
                f"Live memory in {lane.folder.name}'s long process, median of each quarter",
                ", ".join(f"{size:.0f}" for size in quarters) + " MB",
                "levels off",
                bool(quarters[3] < 1.1 * quarters[1]),
            )


def _live(folder, seed, actions):
    """Check the work of the process before, act, tell the parent, and wait to be killed."""
    faulthandler.enable()
    parent = psutil.Process().ppid()
    driver.start_application(folder / "settings")
    monkey, megabytes = Monkey(seed, folder, thorough_every=5), []
    with monkey.watching():
        monkey.open()
        check_it_is_back(monkey.window.session, json.loads(input()))
        for part in range(1, _WEIGHINGS + 1):
            faulthandler.dump_traceback_later(_SECONDS_FOR_A_HANG, exit=True)
            monkey.act(actions * part // _WEIGHINGS - monkey.count)
            if actions >= _FEWEST_TO_WEIGH:
                gc.collect()  # The monkey opens window after window, and closed ones wait for this.
                megabytes.append(_live_megabytes())
                _tell(f"Seed {seed}: {monkey.count:,} of {actions:,}, {megabytes[-1]:.0f} MB")
        if actions:
            leave_work_everywhere(monkey.window.session, monkey.rng)
        assert not monkey.faults, monkey.faults
        news = {"cells": monkey.cells_checked, "seen": monkey.seen, "megabytes": megabytes}
        print(json.dumps(news | {"work": work_in_hand(monkey.window.session)}), flush=True)
        while psutil.Process().ppid() == parent:
            monkey.scroll()
            monkey.rest()


def _live_megabytes():
    """Return what glibc has handed out and not got back. Unlike resident memory, it has no gaps."""

    class Figures(ctypes.Structure):  # struct mallinfo2
        _fields_ = [("values", ctypes.c_size_t * 10)]

    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = Figures
    values = mallinfo2().values
    mapped, in_heaps = values[4], values[7]
    return (mapped + in_heaps) / 1e6


def _tell(progress):
    print(progress, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        _live(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
    except Exception:
        _tell(f"Fault with seed {sys.argv[2]}:\n{traceback.format_exc()}")
        os._exit(1)  # The window's threads would hold up an ordinary exit.
