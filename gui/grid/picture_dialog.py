"""Asking how a picture should look."""

from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr, translate
from magicknight.gui.state.picture_choices import PICTURE_STYLES, PictureChoices
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.choice_box import ChoiceBox
from magicknight.gui.widgets.form_dialog import FormDialog
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import form


class PictureDialog(FormDialog):
    def __init__(self, parent: QWidget, choices: PictureChoices) -> None:
        super().__init__(parent, tr("Export picture"), tr("Export…"))
        self._choices = choices
        self.style_box = ChoiceBox({name: translate(t) for name, t in PICTURE_STYLES.items()})
        self.style_box.show_value(choices.style)
        note = Paragraph(tr("Copy as picture uses this style too."), MUTED)
        self.arrange(form({tr("&Style"): self.style_box}), note)

    def store(self) -> None:
        self._choices.style = self.style_box.value
