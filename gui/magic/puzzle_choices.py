"""What the user chooses for a puzzle or a worksheet, and making the worksheet."""

import secrets
from dataclasses import dataclass, field

from magicknight.core.progress import Progress
from magicknight.core.solver.puzzles import MAX_PUZZLE_ORDER, MIN_PUZZLE_ORDER, Puzzle, make_puzzles
from magicknight.core.text import tr
from magicknight.gui.magic.worksheet import paint_worksheet, save_worksheet
from magicknight.gui.state.services import Services

MAX_SEED = 10**9
MAX_PUZZLES = 120


def random_seed() -> int:
    return secrets.randbelow(10**6)


def puzzle_order(wanted: int) -> int:
    """Return `wanted` if there are puzzles of that order, and else the smallest."""
    return wanted if MIN_PUZZLE_ORDER <= wanted <= MAX_PUZZLE_ORDER else MIN_PUZZLE_ORDER


@dataclass
class PuzzleChoices:
    order: int
    level: str
    seed: int = field(default_factory=random_seed)


@dataclass
class WorksheetChoices(PuzzleChoices):
    count: int = 6
    to_printer: bool = False

    def puzzles(self, progress: Progress) -> list[Puzzle]:
        progress.begin(tr("Making puzzles"))
        return make_puzzles(self.order, self.level, self.seed, self.count, progress)


def make_worksheet(services: Services, order: int) -> None:
    """Ask for a worksheet, suggesting `order`, and print or save it."""
    exporter, choices = (
        services.exporter,
        WorksheetChoices(puzzle_order(order), services.settings.level),
    )
    if not services.prompts.fill_in(choices):
        return
    services.settings.level = choices.level
    if choices.to_printer:
        if printer := services.prompts.choose_printer():
            exporter.run(
                lambda progress: paint_worksheet(printer, choices.puzzles(progress), progress),
                tr("Sent the worksheet to the printer"),
            )
    elif path := exporter.choose(
        f"worksheet-{choices.order}-{choices.level}", {".pdf": tr("PDF document")}
    ):
        exporter.write(
            path, lambda progress: save_worksheet(choices.puzzles(progress), path, progress)
        )
