"""What the colours of a grid mean."""

from magicknight.gui.drawing.colours import colour_table
from magicknight.gui.drawing.meaning import Meaning, swatch
from magicknight.gui.grid.model import GridModel
from magicknight.gui.widgets.legend import Key, Legend


class GridLegend(Legend):
    def __init__(self, model: GridModel) -> None:
        super().__init__(lines=1)
        self._model = model
        model.modelReset.connect(self.refresh)
        model.dataChanged.connect(self.refresh)

    def key(self) -> Key:
        if not self._model.grid:
            return Key(None, [])
        look, fills = self._model.look, colour_table(self.palette()).fills
        shades = look.legend_entries()
        return Key(look.scale, [Meaning(text, swatch(fills[shade])) for shade, text in shades])
