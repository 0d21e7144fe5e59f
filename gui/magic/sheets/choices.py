"""What the user chooses for a worksheet, and making the worksheet."""

import secrets
from dataclasses import dataclass, field

from magicknight.core.progress import Progress
from magicknight.core.solver.puzzles import MAX_PUZZLE_ORDER, MIN_PUZZLE_ORDER, Puzzle, make_puzzles
from magicknight.core.text import tr
from magicknight.gui.magic.sheets.worksheet import paint_worksheet, save_worksheet
from magicknight.gui.state.services import Services

MAX_SEED = 10**9
MAX_PUZZLES = 120


@dataclass
class WorksheetChoices:
    order: int
    level: str
    seed: int = field(default_factory=lambda: secrets.randbelow(10**6))
    count: int = 6
    to_printer: bool = False

    def puzzles(self, progress: Progress) -> list[Puzzle]:
        progress.begin(tr("Making puzzles"))
        return make_puzzles(self.order, self.level, self.seed, self.count, progress)


def make_worksheet(services: Services, order: int) -> None:
    """Ask for a worksheet, suggesting `order`, and print or save it."""
    if not MIN_PUZZLE_ORDER <= order <= MAX_PUZZLE_ORDER:
        order = MIN_PUZZLE_ORDER
    exporter, choices = (
        services.exporter,
        WorksheetChoices(order, services.settings.level),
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
