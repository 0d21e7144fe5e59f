"""What every printout lets the user choose, and sending it to a printer or to files."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from PySide6.QtCore import QLocale, QSizeF
from PySide6.QtGui import QPageSize

from magicknight.core.errors import UserError
from magicknight.core.progress import Progress
from magicknight.core.text import N_, tr
from magicknight.gui.printing.output import paper_size, print_pages, save_pdf
from magicknight.gui.printing.pages import PUZZLES_PER_PAGE, PrintedPage, key_pages, sheet_pages
from magicknight.gui.printing.sheet import Exercise, Sheet
from magicknight.gui.state.prompts import Answer, NoPrinter
from magicknight.gui.state.session import Session
from magicknight.gui.state.settings import Setting, Settings

PAPERS = {"a4": N_("A4 paper"), "letter": N_("US Letter")}
KEY_PLACES = {
    "after": N_("After the sheet"),
    "apart": N_("In a file of its own"),
    "none": N_("Left out"),
}
MAX_SHEET_PUZZLES = 120
MAX_SHEET_SEED = 10**9
_PAPER = Setting("paper", "", PAPERS)  # Until one is chosen, the locale's.
_KEY_PLACE = Setting("sheet_key", "after", KEY_PLACES)


def _local_paper() -> str:
    """Return the key of PAPERS that is usual where the user lives."""
    letter_lands = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "DO", "SV", "PR")
    return "letter" if QLocale.territoryToCode(QLocale().territory()) in letter_lands else "a4"


@dataclass(kw_only=True)
class PageChoices:
    """`paper` is a key of PAPERS, and `key` one of KEY_PLACES."""

    dialog: ClassVar[str]
    stored: ClassVar[dict[str, Setting[Any]]] = {"key": _KEY_PLACE}  # By the name of the field.
    title: str = ""
    instruction: str = ""
    paper: str = "a4"
    key: str = "after"
    to_printer: bool = False
    handover: object = None  # Of the exercise that was clicked. Nothing is printed then.

    def recall(self, settings: Settings) -> None:
        vars(self).update(settings.recall(self.stored))
        self.paper = settings[_PAPER] or _local_paper()

    def remember(self, settings: Settings) -> None:
        settings.remember(self.stored, self)
        settings[_PAPER] = self.paper

    @property
    def page_size(self) -> QPageSize:
        sizes = QPageSize.PageSizeId
        return QPageSize(sizes.Letter if self.paper == "letter" else sizes.A4)

    @property
    def file_name(self) -> str:
        """The suggestion for a PDF file, without its suffix."""
        raise NotImplementedError

    @property
    def has_answers(self) -> bool:
        return True

    def sheet(self, progress: Progress) -> Sheet:
        """Make what is to be printed. Raises InputError, with the reason, if it can't be made."""
        raise NotImplementedError

    def pages(self, sheet: Sheet, paper: QSizeF, progress: Progress) -> list[PrintedPage]:
        """Lay out `sheet`, and then its key unless that is left out."""
        parts = sheet.parts()
        pages = [page for part in parts for page in sheet_pages(part, paper, progress)]
        if self.key != "none":
            pages += [page for part in parts for page in key_pages(part, paper, progress)]
        return pages

    def save(self, path: Path, progress: Progress) -> None:
        """Write the PDF file, and the key's if it has its own. Raises InputError or WriteError."""
        pages = self.pages(self.sheet(progress), paper_size(self.page_size), progress)
        apart = [page for page in pages if page.is_key and self.key == "apart"]
        save_pdf(pages[: len(pages) - len(apart)], self.page_size, self.title, path, progress)
        if apart:  # Past cancelling: a new sheet must not be left beside an old key.
            save_pdf(apart, self.page_size, tr("Answer key"), key_path(path), Progress())


@dataclass(kw_only=True)
class PuzzleSheetChoices(PageChoices):
    """A worksheet of new puzzles, in either tab."""

    stored: ClassVar[dict[str, Setting[Any]]] = PageChoices.stored | {
        "count": Setting("sheet_count", 6, range(1, MAX_SHEET_PUZZLES + 1)),
        "per_page": Setting("sheet_per_page", 6, PUZZLES_PER_PAGE),
        "seed": Setting("sheet_seed", 1),
        "shows_level": Setting("sheet_shows_level", False),
        "is_per_level": Setting("sheet_is_per_level", False),
    }
    levels: tuple[str, ...] = ("easy",)  # The easiest first.
    count: int = 6  # On each sheet, if the levels have their own.
    per_page: int = 6
    seed: int = 1
    shows_level: bool = False
    is_per_level: bool = False

    def exercises(self, progress: Progress) -> tuple[list[Exercise], str]:
        """Make the puzzles, and the sheet's notice. Raises as `sheet`."""
        raise NotImplementedError

    def level_of_each(self, levels: Sequence[str]) -> list[str]:
        """Return the level of every puzzle that is to be made, shared evenly among `levels`."""
        count = self.count * len(levels) if self.is_per_level else self.count
        return [levels[index * len(levels) // count] for index in range(count)]

    def sheet(self, progress: Progress) -> Sheet:
        progress.begin(tr("Making puzzles"))
        exercises, notice = self.exercises(progress)
        return Sheet(
            self.title,
            self.instruction,
            exercises,
            self.per_page,
            notice,
            shows_level=self.shows_level,
            is_per_level=self.is_per_level,
        )


def key_path(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-key")


def ask_and_send(session: Session, choices: PageChoices) -> None:
    """Show the dialog, starting from the last choices, and do what the user then asks for."""
    choices.recall(session.settings)
    if not session.prompts.fill_in(choices):
        return
    choices.remember(session.settings)
    if choices.handover is not None:
        session.hand_over(choices.handover)
    elif choices.to_printer:
        # All that is slow, and so can be cancelled, is over before a printer is chosen.
        session.exporter.start(choices.sheet, lambda sheet: _print(session, choices, sheet))
    else:
        _save(session, choices)


def _print(session: Session, choices: PageChoices, sheet: Sheet) -> None:
    try:
        printer = session.prompts.choose_printer(choices.page_size)
    except NoPrinter:
        question = tr("This computer has no printer. Save a PDF file, to print it elsewhere?")
        if session.prompts.choose(question, [tr("Save PDF…")]) is not None:
            _save(session, choices)
        return
    if not printer:
        return
    # On this thread: macOS's "Open in Preview" opens the file as soon as the event loop runs.
    paper = paper_size(printer.device.pageLayout())  # Its dialog may have changed the paper.
    try:
        print_pages(choices.pages(sheet, paper, Progress()), printer)
    except UserError as error:
        session.prompts.warn(str(error))
    else:
        session.reported.emit(tr("Sent to the printer"))


def _save(session: Session, choices: PageChoices) -> None:
    if not (path := session.exporter.choose(choices.file_name, {".pdf": tr("PDF document")})):
        return
    news = tr("Saved {name}", name=path.name)
    if choices.key == "apart" and choices.has_answers:
        key = key_path(path)
        question = tr(
            "The answer key goes into {name}, which already exists. Replace it?", name=key.name
        )
        if os.path.lexists(key) and session.prompts.ask(question, Answer.REPLACE) is Answer.CANCEL:
            return
        news = tr("Saved {name}, and its answer key as {key}", name=path.name, key=key.name)
    session.exporter.run(lambda progress: choices.save(path, progress), news)
