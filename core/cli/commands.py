"""What each command does."""

import io
import json
import secrets
import sys
from argparse import Namespace
from enum import IntEnum
from pathlib import Path
from typing import cast

from magicknight.core.cli.output import note, write_grid, write_line
from magicknight.core.errors import InputError
from magicknight.core.formats.reading import read_file, read_stream
from magicknight.core.knight.routes import Trip, explore
from magicknight.core.knight.table import KnightTable, fewest_moves
from magicknight.core.magic.constructed import ConstructedSquare, numbers_for_sum
from magicknight.core.magic.properties import check
from magicknight.core.magic.report import PROPERTIES
from magicknight.core.magic.square import Square
from magicknight.core.progress import Progress
from magicknight.core.solver.puzzles import make_puzzle
from magicknight.core.solver.solve import Verdict, solve


class Exit(IntEnum):
    DONE = 0
    NO = 1
    BAD_INPUT = 2
    UNDECIDED = 3


def run_magic(arguments: Namespace, progress: Progress) -> Exit:
    first, step = arguments.first, arguments.step
    if arguments.sum is not None:
        first, step = numbers_for_sum(arguments.order, arguments.sum, first, step)
    square = ConstructedSquare(
        arguments.order,
        arguments.method,
        seed=arguments.seed,
        mirror=arguments.mirror,
        turns=arguments.rotate // 90,
        complement=arguments.complement,
        first=1 if first is None else first,
        step=1 if step is None else step,
    )
    write_grid(square, arguments, progress)
    return Exit.DONE


def run_knight(arguments: Namespace, progress: Progress) -> Exit:
    size = arguments.size
    if arguments.move is None:
        if arguments.route or arguments.start or arguments.goal:
            raise InputError("--route, --from and --to need a piece: add --move A,B.")
        write_grid(KnightTable(size), arguments, progress)
        return Exit.DONE
    a, b = arguments.move
    trip = Trip(size, a, b, arguments.start or (0, 0), arguments.goal or (size - 1, size - 1))
    if not arguments.route:
        moves = fewest_moves(size, a, b) if trip.is_across else explore(trip, progress).moves
        write_line(moves, arguments)
        return Exit.NO if moves < 0 else Exit.DONE
    found = explore(trip, progress)
    if found.moves < 0:
        note(f"There is no route. {found.obstacle()}")
        return Exit.NO
    write_grid(found.route_grid(), arguments, progress)
    return Exit.DONE


def run_check(arguments: Namespace, progress: Progress) -> Exit:
    report = check(_read(arguments.file, progress), progress)
    lines = [f"Order {report.order:,}. {report.verdict}"] + [
        f"{PROPERTIES[name]:<13} {'yes' if finding.holds else 'no':<4} {finding.evidence}"
        for name, finding in report.findings.items()
    ]
    write_line(json.dumps(report.as_json()) if arguments.json else "\n".join(lines), arguments)
    return Exit.DONE if report.holds("magic") else Exit.NO


def run_solve(arguments: Namespace, progress: Progress) -> Exit:
    square = _read(arguments.file, progress)
    progress.begin("Searching")
    outcome = solve(
        square,
        arguments.numbers,
        arguments.sum,
        count_all=arguments.count,
        seconds=arguments.time_limit,
        progress=progress,
    )
    note(outcome.summary())
    if arguments.count and not outcome.is_final:
        note("The count was not finished within the time limit; --time-limit raises it.")
        return Exit.UNDECIDED
    if arguments.count:
        write_line("infinite" if outcome.freedom else outcome.count, arguments)
    elif outcome.solutions:
        write_grid(outcome.solutions[0], arguments, progress)
    return {Verdict.NONE: Exit.NO, Verdict.UNDECIDED: Exit.UNDECIDED}.get(
        outcome.verdict, Exit.DONE
    )


def run_puzzle(arguments: Namespace, progress: Progress) -> Exit:
    seed = secrets.randbelow(10**6) if arguments.seed is None else arguments.seed
    write_grid(
        make_puzzle(arguments.order, arguments.level, seed, progress).clues, arguments, progress
    )
    if arguments.seed is None:
        note(f"Seed {seed}.")
    return Exit.DONE


def _read(name: str, progress: Progress) -> Square:
    if name == "-":
        reading = read_stream(cast(io.BufferedReader, sys.stdin.buffer), progress)
    else:
        reading = read_file(Path(name), progress)
    if reading.note:
        note(reading.note)
    return reading.square


COMMANDS = {
    "magic": run_magic,
    "knight": run_knight,
    "check": run_check,
    "solve": run_solve,
    "puzzle": run_puzzle,
}
