"""The `puzzle` command."""

from argparse import ArgumentParser, Namespace

from magicknight.core.cli.commands import Exit
from magicknight.core.cli.output import add_fractions_argument, add_grid_arguments, note, write_grid
from magicknight.core.cli.values import explained, whole
from magicknight.core.progress import Progress
from magicknight.core.puzzles.game import Game
from magicknight.core.puzzles.kinds import KINDS
from magicknight.core.puzzles.levels import LEVELS
from magicknight.core.puzzles.making import PuzzleRequest, make_puzzle
from magicknight.core.seeded_random import random_seed
from magicknight.core.typed_numbers import typed_number

SUMMARY = "make a puzzle with exactly one solution"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("order", metavar="N", type=whole, help="the order (size): 3 to 6")
    parser.add_argument("--seed", type=whole, help="the same seed gives the same puzzle")
    parser.add_argument("--level", choices=LEVELS, default="medium", help="default %(default)s")
    parser.add_argument(
        "--kind",
        choices=KINDS,
        help="the numbers; default normal, 1 to N*N, or what the next three options imply",
    )
    parser.add_argument("--times", metavar="K", type=whole, help="multiples of K")
    parser.add_argument("--denominator", metavar="D", type=whole, help="fractions of D")
    parser.add_argument("--up-to", metavar="M", type=whole, help="no number above M or below -M")
    parser.add_argument("--sum", type=explained(typed_number), help="the magic sum")
    parser.add_argument("--clues", metavar="K", type=whole, help="give at least K clues")
    parser.add_argument(
        "--find-total", action="store_true", help="don't tell the sum, but give a full line"
    )
    add_grid_arguments(parser)
    add_fractions_argument(parser)


def run(arguments: Namespace, progress: Progress) -> Exit:
    seed = random_seed() if arguments.seed is None else arguments.seed
    request = PuzzleRequest(
        arguments.order,
        arguments.level,
        arguments.kind or _implied_kind(arguments),
        total=arguments.sum,
        clues=arguments.clues,
        times=arguments.times,
        up_to=arguments.up_to,
        denominator=arguments.denominator,
        finds_total=arguments.find_total,
    )
    puzzle = make_puzzle(request, seed, progress)
    write_grid(puzzle.clues, arguments, progress)
    if puzzle.kind != "normal" or request.finds_total:  # The pupil needs to be told the rule.
        note(Game.of(puzzle, is_mixed=arguments.mixed).instructions)
    if arguments.seed is None:
        note(f"Seed {seed}.")
    return Exit.DONE


def _implied_kind(arguments: Namespace) -> str:
    if arguments.times is not None:
        return "multiples"
    if arguments.denominator is not None:
        return "fractions"
    return "normal" if arguments.up_to is None else "whole"
