"""A dialog with the choices that every printout has, beside a preview of its pages."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPalette
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from magicknight.core.progress import Progress
from magicknight.core.text import sentences, tr, translate, trn
from magicknight.gui.printing.choices import KEY_PLACES, PAPERS, PageChoices
from magicknight.gui.printing.output import page_image, paper_size
from magicknight.gui.printing.pages import PrintedPage
from magicknight.gui.views.form_dialog import FormDialog, PreviewPicture
from magicknight.gui.widgets.fields import ChoiceBox
from magicknight.gui.widgets.labels import Result
from magicknight.gui.widgets.layouts import (
    LARGE,
    MEDIUM,
    SMALL,
    STRETCH,
    column,
    form,
    order_tab_stops,
    panel,
    row,
    show_row,
    tool_button,
)
from magicknight.gui.widgets.wheel import WheelGuard

_SIZE = QSize(372, 476)
Choices = TypeVar("Choices", bound=PageChoices)
_LONGEST_TITLE = 200
_FIELDS_WIDTH = 500


class _View(NamedTuple):
    image: QImage
    page: PrintedPage
    paper: QSizeF
    position: int
    page_count: int
    notice: str


def _view(choices: PageChoices, position: int, height: int, progress: Progress) -> _View:
    sheet, paper = choices.sheet(progress), paper_size(choices.page_size)
    pages = choices.pages(sheet, paper, progress)
    position, fitting, crowding = min(position, len(pages) - 1), len(pages[0].placed), ""
    if fitting < min(sheet.per_page, len(sheet.parts()[0].exercises)):
        crowding = trn(
            "To leave room for writing, a page has {count} puzzle.",
            "To leave room for writing, a page has {count} puzzles.",
            fitting,
        )
    image = page_image(pages[position], paper, height)
    return _View(
        image, pages[position], paper, position, len(pages), sentences(crowding, sheet.notice)
    )


class _PagePicture(PreviewPicture):
    """A page, on which an exercise that has a hand-over can be clicked."""

    clicked = Signal(object)  # That hand-over.

    def __init__(self) -> None:
        super().__init__(_SIZE)
        self.view: _View | None = None
        self.setContentsMargins(MEDIUM, MEDIUM, MEDIUM, MEDIUM)
        self.setBackgroundRole(QPalette.ColorRole.AlternateBase)
        self.setAutoFillBackground(True)
        self.setMouseTracking(True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._handover_at(event.position()) is None:
            self.unsetCursor()
        else:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        handover = self._handover_at(event.position())
        if handover is not None and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(handover)

    def _handover_at(self, point: QPointF) -> object:
        if not (view := self.view):
            return None
        frame = self.contentsRect().toRectF()  # The page is centred in it, and as high.
        from_centre = (point - frame.center()) * (view.paper.height() / frame.height())
        centre = QPointF(view.paper.width(), view.paper.height()) / 2
        exercise = view.page.exercise_at(centre + from_centre)
        return exercise.handover if exercise else None


class Preview(QWidget):
    """`note` says what isn't as asked, or why nothing can be made. The dialog gives it a place."""

    def __init__(self, choices: PageChoices) -> None:
        super().__init__()
        self._choices, self._position = choices, 0
        self.is_refused = False
        self.note = Result()
        self.picture = _PagePicture()
        self.back = tool_button("left", tr("Previous page"), self._step_back)
        self.forward = tool_button("right", tr("Next page"), self._step_forward)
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
        self.picture.view = view
        self.picture.show_image(view.image)
        self.place.setText(tr("Page {number} of {count}", number=number, count=view.page_count))
        self.back.setEnabled(number > 1)
        self.forward.setEnabled(number < view.page_count)
        self.note.show_text(view.notice)

    def _refuse(self, reason: str) -> None:
        self.is_refused, self.picture.view = True, None
        self.picture.setText(tr("Nothing to print"))
        self.place.clear()
        self.back.setEnabled(False)
        self.forward.setEnabled(False)
        self.note.show_error(reason)


class PageDialog(FormDialog, Generic[Choices]):
    def __init__(self, parent: QWidget, choices: Choices, title: str) -> None:
        super().__init__(parent, title, tr("Save PDF…"))
        self._choices = choices
        self.title_field = QLineEdit(choices.title, maxLength=_LONGEST_TITLE)
        self.title_field.textChanged.connect(self.refresh)
        self.instruction_field = QPlainTextEdit(tabChangesFocus=True)
        self.instruction_field.setPlainText(choices.instruction)
        self.instruction_field.setPlaceholderText(tr("Your own words, in any language"))
        self.instruction_field.setFixedHeight(4 * self.fontMetrics().height())
        self.instruction_field.textChanged.connect(self.refresh)
        self.paper_box = ChoiceBox({name: translate(text) for name, text in PAPERS.items()})
        self.paper_box.show_value(choices.paper)
        self.paper_box.chosen.connect(self.refresh)
        self.key_box = ChoiceBox({name: translate(text) for name, text in KEY_PLACES.items()})
        self.key_box.show_value(choices.key)
        self.key_box.chosen.connect(self.refresh)
        self.preview = Preview(choices)
        self.print_button = self.buttons.addButton(
            tr("P&rint…"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.print_button.clicked.connect(self._choose_printer)
        self.preview.jobs.failed.connect(self._offer_buttons)
        self.preview.picture.clicked.connect(self._hand_over)

    def page_fields(self) -> dict[str, QWidget]:
        return {
            tr("&Title"): self.title_field,
            tr("&Instruction"): self.instruction_field,
            tr("P&aper"): self.paper_box,
            tr("Answer &key"): self.key_box,
        }

    def arrange_beside_preview(self, parts: Sequence[QWidget], *beside_buttons: QWidget) -> None:
        # However much is unfolded or there is to say, the dialog keeps its size.
        fields = column(*parts, STRETCH)
        fields.setContentsMargins(0, 0, SMALL, 0)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(panel(fields))
        left = panel(column(scroller, self.problem, self.preview.note))
        left.setFixedSize(_FIELDS_WIDTH, _SIZE.height())
        sides = row(column(left, STRETCH), self.preview)
        sides.setSpacing(LARGE)
        layout = column(sides, row(*beside_buttons, self.buttons))
        layout.setContentsMargins(LARGE, LARGE, LARGE, LARGE)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        WheelGuard(self)
        order_tab_stops(*parts, self.preview, self.buttons)
        # Or the box itself, after its last button, would send Tab back to its default one.
        self.buttons.setFocusProxy(None)  # type: ignore[arg-type]
        self.buttons.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.refresh()

    def read_into(self, choices: Choices) -> None:
        choices.title = self.title_field.text()
        choices.instruction = self.instruction_field.toPlainText()
        choices.paper, choices.key = self.paper_box.value, self.key_box.value

    def refresh(self) -> None:
        draft = replace(self._choices)
        self.read_into(draft)
        self.preview.show_choices(draft)
        self._offer_buttons()

    def store(self) -> None:
        self.read_into(self._choices)

    def accept(self) -> None:
        if not self.preview.is_refused:
            super().accept()

    def _offer_buttons(self) -> None:
        for button in self.buttons.buttons():
            if self.buttons.buttonRole(button) != QDialogButtonBox.ButtonRole.RejectRole:
                button.setEnabled(not self.preview.is_refused)

    def _choose_printer(self) -> None:
        self.accept()
        self._choices.to_printer = bool(self.result())

    def _hand_over(self, handover: object) -> None:
        self.accept()
        self._choices.handover = handover if self.result() else None


class PrintDialog(PageDialog[PageChoices]):
    """For printing what is on show."""

    def __init__(self, parent: QWidget, choices: PageChoices) -> None:
        super().__init__(parent, choices, tr("Print"))
        self.arrange_beside_preview([panel(form(self.page_fields()))])
        show_row(self.key_box, choices.has_answers)
        self.print_button.setDefault(True)
        self.title_field.setFocus()
