"""Asking how a grid or a picture should be exported."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSizePolicy, QWidget

from magicknight.core.formats.writing.options import DECIMAL_TITLES, DELIMITER_TITLES
from magicknight.core.progress import Progress
from magicknight.core.text import tr, translate
from magicknight.gui.drawing.figure import Figure, FigureStyle
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.state.export_choices import (
    PICTURE_STYLES,
    PICTURE_WIDTHS,
    ExportChoices,
    PictureChoices,
)
from magicknight.gui.views.form_dialog import FormDialog, PreviewPicture
from magicknight.gui.widgets.fields import ChoiceBox
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import STRETCH, form, row

_PREVIEW = QSize(500, 300)
_LONGEST_TITLE = 200
_DRAWING_DELAY_MS = 80  # The dialog appears, and typing goes on, with no worker in their way.


class ExportDialog(FormDialog):
    def __init__(self, parent: QWidget, choices: ExportChoices) -> None:
        super().__init__(parent, tr("Export options"), tr("OK"))
        self._choices = choices
        self.delimiter = ChoiceBox({name: translate(t) for name, t in DELIMITER_TITLES.items()})
        self.decimal = ChoiceBox({name: translate(t) for name, t in DECIMAL_TITLES.items()})
        self.headers = _check_box(tr("&Label the rows and columns"), choices.headers)
        self.heat_colours = _check_box(tr("&Colour the cells in Excel"), choices.heat_colours)
        fields = form({tr("&Between cells"): self.delimiter, tr("&Decimal mark"): self.decimal})
        fields.addRow("", self.headers)
        fields.addRow("", self.heat_colours)
        note = tr("You choose CSV or Excel when you name the file.")
        self.arrange(fields, Paragraph(note, role=MUTED))
        self.delimiter.chosen.connect(self._choose_delimiter)
        self.decimal.chosen.connect(self._choose_decimal)
        self._show_marks()

    def store(self) -> None:
        self._choices.headers = self.headers.isChecked()
        self._choices.heat_colours = self.heat_colours.isChecked()

    def _choose_delimiter(self, name: str) -> None:
        self._choices.choose_delimiter(name)
        self._show_marks()

    def _choose_decimal(self, name: str) -> None:
        self._choices.choose_decimal(name)
        self._show_marks()

    def _show_marks(self) -> None:
        self.delimiter.show_value(self._choices.delimiter)
        self.decimal.show_value(self._choices.decimal)


def _check_box(title: str, is_checked: bool) -> QCheckBox:
    box = QCheckBox(title)
    box.setChecked(is_checked)
    return box


class PictureDialog(FormDialog):
    def __init__(self, parent: QWidget, choices: PictureChoices) -> None:
        super().__init__(parent, tr("Export picture"), tr("Export…"))
        self._choices = choices
        self.title_box = _check_box(tr("&Title"), choices.has_title)
        self.title_box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.title_field = QLineEdit(maxLength=_LONGEST_TITLE)
        self.title_field.setAccessibleName(tr("Title"))
        self.title_field.setText(choices.title)
        self.axes_box = _check_box(tr("Labelled &axes"), choices.has_axes)
        legend = tr("Colour &bar and key") if choices.figure.colour_bar else tr("&Key")
        self.legend_box = _check_box(legend, choices.has_legend)
        self.style_box = ChoiceBox({name: translate(t) for name, t in PICTURE_STYLES.items()})
        self.style_box.show_value(choices.style)
        self.width_box = ChoiceBox({width: translate(t) for width, t in PICTURE_WIDTHS.items()})
        self.width_box.show_value(choices.width)
        self.preview = PreviewPicture(_PREVIEW)
        self.preview.jobs.failed.connect(self.preview.setText)
        self._delay = QTimer(self, singleShot=True, interval=_DRAWING_DELAY_MS)
        self._delay.timeout.connect(self._draw)
        self.note = Paragraph(role=MUTED)
        self.note.keep_lines(1)  # Its text comes with the preview.

        fields = form({tr("&Style"): self.style_box, tr("&Width"): self.width_box})
        fields.addRow(self.title_box, self.title_field)
        fields.addRow("", row(self.axes_box, self.legend_box, STRETCH))
        reuse = Paragraph(tr("“Copy as picture” uses these choices too."), role=MUTED)
        self.arrange(fields, self.preview, self.note, reuse)
        self.axes_box.setVisible(choices.figure.offers_axes)
        self.legend_box.setVisible(choices.figure.offers_legend(is_black_and_white=False))
        self.setTabOrder(self.width_box, self.title_box)
        self.setTabOrder(self.title_field, self.axes_box)
        self.setTabOrder(self.axes_box, self.legend_box)
        for box in (self.title_box, self.axes_box, self.legend_box):
            box.toggled.connect(self._refresh)
        self.title_field.textChanged.connect(self._refresh)
        self.style_box.chosen.connect(self._refresh)
        self.width_box.chosen.connect(self._refresh)
        self._refresh()

    def store(self) -> None:
        self._read_into(self._choices)

    def _read_into(self, choices: PictureChoices) -> PictureChoices:
        choices.title, choices.has_title = self.title_field.text(), self.title_box.isChecked()
        choices.has_axes = self.axes_box.isChecked()
        choices.has_legend = self.legend_box.isChecked()
        choices.style, choices.width = self.style_box.value, self.width_box.value
        return choices

    @property
    def _style(self) -> FigureStyle:
        return self._read_into(replace(self._choices)).figure_style

    def _refresh(self) -> None:
        self.title_field.setEnabled(self.title_box.isChecked())
        has_legend = self._choices.figure.offers_legend(self._style.is_black_and_white)
        self.legend_box.setEnabled(has_legend)
        self._delay.start()

    def _draw(self) -> None:
        work = partial(_preview, self._choices.figure, self._style, self.preview.pixels())
        self.preview.jobs.start(work, self._show)

    def _show(self, drawn: tuple[QImage, QSize]) -> None:
        image, pixels = drawn
        self.preview.show_image(image)
        size = {"width": pixels.width(), "height": pixels.height()}
        self.note.show_text(tr("As a PNG image, it has {width:,} × {height:,} pixels.", **size))


def _preview(
    figure: Figure, style: FigureStyle, room: QSize, progress: Progress
) -> tuple[QImage, QSize]:
    """Return an image that fits `room`, and the size of the full picture. For a worker."""
    from magicknight.gui.drawing.figure_page import FigurePage
    from magicknight.gui.drawing.pictures import picture_image, picture_size

    page = FigurePage(figure, style)
    pixels = picture_size(page)
    size = pixels.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
    large = picture_image(page, progress, size * 3)  # Fine lines survive the averaging.
    return large.scaledToWidth(size.width(), Qt.TransformationMode.SmoothTransformation), pixels
