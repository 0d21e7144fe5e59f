"""Asking for export options, and for a cell to go to."""

from PySide6.QtWidgets import QCheckBox, QWidget

from magicknight.core.formats.writing import DELIMITER_TITLES
from magicknight.core.grid import Region
from magicknight.core.text import tr, translate
from magicknight.gui.state.export_choices import ExportChoices
from magicknight.gui.state.grid_mode import CellChoice
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.choice_box import ChoiceBox
from magicknight.gui.widgets.form_dialog import FormDialog
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import form
from magicknight.gui.widgets.number_box import NumberBox


class ExportDialog(FormDialog):
    def __init__(self, parent: QWidget, choices: ExportChoices) -> None:
        super().__init__(parent, tr("Export CSV"), tr("Export…"))
        self._choices = choices
        whole = _dimensions(Region.whole(choices.grid))
        extents = {False: tr("Whole grid ({rows:,} × {columns:,})", **whole)}
        if choices.selection:
            extents[True] = tr(
                "Selection ({rows:,} × {columns:,})", **_dimensions(choices.selection)
            )
        self.extent = ChoiceBox(extents)
        self.extent.show_value(choices.only_selection)
        self.delimiter = ChoiceBox(
            {name: translate(title) for name, title in DELIMITER_TITLES.items()}
        )
        self.delimiter.show_value(choices.delimiter)
        self.headers = QCheckBox(tr("Row and column &headers"))
        self.headers.setChecked(choices.headers)
        self.estimate = Paragraph(role=MUTED)
        fields = form({tr("&Cells"): self.extent, tr("&Separator"): self.delimiter})
        fields.addRow("", self.headers)
        self.arrange(fields, self.estimate)
        self.extent.chosen.connect(self._describe)
        self.headers.toggled.connect(self._describe)
        self._describe()

    def store(self) -> None:
        self._choices.only_selection = self.extent.value
        self._choices.delimiter = self.delimiter.value
        self._choices.headers = self.headers.isChecked()

    def _describe(self) -> None:
        self.store()
        self.estimate.say(self._choices.estimate())
        self.problem.complain(self._choices.warning())


class GoToDialog(FormDialog):
    def __init__(self, parent: QWidget, choice: CellChoice) -> None:
        super().__init__(parent, tr("Go to cell"), tr("Go"))
        self._choice, axes = choice, choice.grid.axes
        # A one-letter name, such as the knight's a, is a symbol.
        names = [
            translate(name).capitalize() if len(name) > 1 else name
            for name in (axes.row, axes.column)
        ]
        self.boxes = [
            self.watch(NumberBox(name, axes.origin, count - 1 + axes.origin))
            for name, count in zip(names, choice.grid.shape, strict=True)
        ]
        for box, index in zip(self.boxes, choice.cell, strict=True):
            box.setValue(index + axes.origin)
        self.arrange(form(dict(zip(names, self.boxes, strict=True))))

    def store(self) -> None:
        row, column = (box.value() - box.minimum() for box in self.boxes)
        self._choice.cell = row, column


def _dimensions(region: Region) -> dict[str, int]:
    return {"rows": len(region.rows), "columns": len(region.columns)}
