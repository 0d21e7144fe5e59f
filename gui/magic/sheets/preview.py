"""The pages as they will be printed, one at a time."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from magicknight.core.progress import Progress
from magicknight.core.text import sentences, tr, trn
from magicknight.gui.magic.sheets.choices import PageChoices
from magicknight.gui.magic.sheets.output import page_image, paper_size
from magicknight.gui.widgets.labels import Result
from magicknight.gui.widgets.layouts import STRETCH, column, row
from magicknight.gui.widgets.preview_picture import PreviewPicture
from magicknight.gui.widgets.shape_button import BACK, FORWARD, ShapeButton

_SIZE = QSize(372, 476)


class _View(NamedTuple):
    image: QImage
    position: int
    page_count: int
    notice: str


def _view(choices: PageChoices, position: int, height: int, progress: Progress) -> _View:
    sheet, paper = choices.sheet(progress), paper_size(choices.page_size)
    pages = choices.pages(sheet, paper, progress)
    position, fitting, crowding = min(position, len(pages) - 1), len(pages[0].squares), ""
    if fitting < min(sheet.per_page, len(sheet.exercises)):
        crowding = trn(
            "To leave room for writing, a page has {count} puzzle.",
            "To leave room for writing, a page has {count} puzzles.",
            fitting,
        )
    image = page_image(pages[position], paper, height)
    return _View(image, position, len(pages), sentences(crowding, sheet.notice))


class Preview(QWidget):
    """`note` says what isn't as asked, or why nothing can be made. The dialog gives it a place."""

    def __init__(self, choices: PageChoices) -> None:
        super().__init__()
        self._choices, self._position = choices, 0
        self.is_refused = False
        self.note = Result()
        self.picture = PreviewPicture(_SIZE)
        self.picture.setFrameShape(QFrame.Shape.StyledPanel)
        self.back = ShapeButton(tr("Previous page"), BACK, self._step_back)
        self.forward = ShapeButton(tr("Next page"), FORWARD, self._step_forward)
        self.place = QLabel()
        self.place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.place.setMinimumWidth(150)
        self.jobs = self.picture.jobs
        self.jobs.failed.connect(self._refuse)
        stepper = row(STRETCH, self.back, self.place, self.forward, STRETCH)
        self.setLayout(column(self.picture, stepper))

    def show_choices(self, choices: PageChoices) -> None:
        """Draw `choices` on a worker. They must not change afterwards."""
        self._choices, self.is_refused = choices, False
        self.place.setText(tr("Drawing…"))
        position, height = self._position, self.picture.pixels().height()
        self.jobs.start(lambda progress: _view(choices, position, height, progress), self._show)

    def _step_back(self) -> None:
        self._position = max(0, self._position - 1)
        self.show_choices(self._choices)

    def _step_forward(self) -> None:
        self._position += 1
        self.show_choices(self._choices)

    def _show(self, view: _View) -> None:
        self._position, number = view.position, view.position + 1
        self.picture.show_image(view.image)
        self.place.setText(tr("Page {number} of {count}", number=number, count=view.page_count))
        self.back.setEnabled(number > 1)
        self.forward.setEnabled(number < view.page_count)
        self.note.say(view.notice)

    def _refuse(self, reason: str) -> None:
        self.is_refused = True
        self.picture.setText(tr("Nothing to print"))
        self.place.clear()
        self.back.setEnabled(False)
        self.forward.setEnabled(False)
        self.note.complain(reason)
