"""A dialog with the choices that every printout has, beside its preview."""

from dataclasses import replace
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFrame,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from magicknight.core.text import tr, translate
from magicknight.gui.magic.sheets.choices import PageChoices
from magicknight.gui.magic.sheets.preview import Preview
from magicknight.gui.magic.sheets.printout import PrintChoices
from magicknight.gui.state.settings import KEY_PLACES, PAPERS
from magicknight.gui.widgets.choice_box import ChoiceBox
from magicknight.gui.widgets.form_dialog import FormDialog
from magicknight.gui.widgets.layouts import STRETCH, column, form, order_tab_stops, panel, row
from magicknight.gui.widgets.wheel_guard import WheelGuard

Choices = TypeVar("Choices", bound=PageChoices)
_LONGEST_TITLE = 200
_LEAST_FIELDS_WIDTH = 420


class PageDialog(FormDialog, Generic[Choices]):
    def __init__(self, parent: QWidget, choices: Choices, title: str) -> None:
        super().__init__(parent, title, tr("Save PDF…"))
        self._choices = choices
        self.title_field = QLineEdit(choices.title, maxLength=_LONGEST_TITLE)
        self.title_field.textChanged.connect(self.refresh)
        self.instruction_field = QPlainTextEdit(tabChangesFocus=True)
        self.instruction_field.setPlainText(choices.instruction)
        self.instruction_field.setPlaceholderText(tr("Your own words, in any language"))
        self.instruction_field.setFixedHeight(5 * self.fontMetrics().height())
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

    def page_fields(self) -> dict[str, QWidget]:
        return {
            tr("&Title"): self.title_field,
            tr("&Instruction"): self.instruction_field,
            tr("P&aper"): self.paper_box,
            tr("Answer &key"): self.key_box,
        }

    def arrange_beside_preview(self, fields: QWidget) -> None:
        # However much there is to say, the dialog keeps its size.
        notes = QScrollArea(widgetResizable=True)
        notes.setFrameShape(QFrame.Shape.NoFrame)
        notes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        notes.setWidget(panel(column(self.problem, self.preview.note, STRETCH)))
        notes.setMinimumWidth(_LEAST_FIELDS_WIDTH)
        left = column(fields, notes)
        left.setStretchFactor(notes, 1)
        sides = row(left, self.preview)
        sides.setSpacing(16)
        layout = column(sides, self.buttons)
        layout.setContentsMargins(16, 16, 16, 16)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        WheelGuard(self)
        order_tab_stops(fields, self.preview, self.buttons)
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


class PrintDialog(PageDialog[PrintChoices]):
    def __init__(self, parent: QWidget, choices: PrintChoices) -> None:
        super().__init__(parent, choices, tr("Print"))
        fields = form(self.page_fields())
        fields.setContentsMargins(0, 0, 0, 0)
        self.arrange_beside_preview(panel(fields))
        fields.setRowVisible(self.key_box, choices.has_blanks)
        self.print_button.setDefault(True)
        self.title_field.setFocus()
