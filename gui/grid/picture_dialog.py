"""Asking how a picture should look, with a preview."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from magicknight.core.progress import Progress
from magicknight.core.text import tr, translate
from magicknight.gui.drawing.figure_page import FigurePage
from magicknight.gui.drawing.pictures import picture_image, picture_size
from magicknight.gui.state.picture_choices import PictureChoices
from magicknight.gui.state.settings import PICTURE_STYLES, PICTURE_WIDTHS
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.choice_box import ChoiceBox
from magicknight.gui.widgets.form_dialog import FormDialog
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import form
from magicknight.gui.widgets.preview_picture import PreviewPicture

_PREVIEW = QSize(520, 340)
_LONGEST_TITLE = 200


def _check_box(title: str, is_checked: bool) -> QCheckBox:
    box = QCheckBox(title)
    box.setChecked(is_checked)
    return box


class PictureDialog(FormDialog):
    def __init__(self, parent: QWidget, choices: PictureChoices) -> None:
        super().__init__(parent, tr("Export picture"), tr("Export…"))
        self._choices = choices
        self.title_box = _check_box(tr("&Title"), choices.has_title)
        self.title_field = QLineEdit(maxLength=_LONGEST_TITLE)
        self.title_field.setAccessibleName(tr("Title"))
        self.title_field.setText(choices.title)
        self.axes_box = _check_box(tr("Labelled &axes"), choices.has_axes)
        self.axes_box.setEnabled(choices.figure.offers_axes)
        legend = tr("Colour &bar and key") if choices.figure.colour_bar else tr("&Key")
        self.legend_box = _check_box(legend, choices.has_legend)
        self.style_box = ChoiceBox({name: translate(t) for name, t in PICTURE_STYLES.items()})
        self.style_box.show_value(choices.style)
        self.width_box = ChoiceBox({width: translate(t) for width, t in PICTURE_WIDTHS.items()})
        self.width_box.show_value(choices.width)
        self.preview = PreviewPicture(_PREVIEW)
        self.preview.jobs.failed.connect(self.preview.setText)
        self.note = Paragraph(role=MUTED)

        fields = form({tr("&Style"): self.style_box, tr("&Width"): self.width_box})
        fields.addRow(self.title_box, self.title_field)
        fields.addRow(self.axes_box, self.legend_box)
        self.arrange(fields, self.preview, self.note)
        self.setTabOrder(self.width_box, self.title_box)
        self.setTabOrder(self.title_field, self.axes_box)
        for box in (self.title_box, self.axes_box, self.legend_box):
            box.toggled.connect(self._refresh)
        self.title_field.textChanged.connect(self._refresh)
        self.style_box.chosen.connect(self._refresh)
        self.width_box.chosen.connect(self._refresh)
        self._refresh()

    def store(self) -> None:
        self._read_into(self._choices)

    def _read_into(self, choices: PictureChoices) -> None:
        choices.title, choices.has_title = self.title_field.text(), self.title_box.isChecked()
        choices.has_axes = self.axes_box.isChecked()
        choices.has_legend = self.legend_box.isChecked()
        choices.style, choices.width = self.style_box.value, self.width_box.value

    def _refresh(self) -> None:
        draft = replace(self._choices)
        self._read_into(draft)
        page = FigurePage(draft.figure, draft.figure_style)
        self.title_field.setEnabled(draft.has_title)
        self.legend_box.setEnabled(draft.figure.offers_legend(page.style.is_black_and_white))
        pixels = picture_size(page)
        self.note.say(
            tr(
                "As a PNG, {width:,} × {height:,} pixels. Copy as picture uses these choices too.",
                width=pixels.width(),
                height=pixels.height(),
            )
        )
        size = pixels.scaled(self.preview.pixels(), Qt.AspectRatioMode.KeepAspectRatio)

        def draw(progress: Progress) -> QImage:
            large = picture_image(page, progress, size * 3)  # Fine lines survive the averaging.
            return large.scaledToWidth(size.width(), Qt.TransformationMode.SmoothTransformation)

        self.preview.jobs.start(draw, self.preview.show_image)
