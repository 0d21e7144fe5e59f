"""What the user chooses before a grid or a picture is exported."""

from dataclasses import dataclass
from functools import cache, partial
from typing import Any, ClassVar

from PySide6.QtCore import QLocale

from magicknight.core.formats.writing.options import (
    DECIMAL_MARKS,
    DELIMITERS,
    CellColours,
    WriteOptions,
)
from magicknight.core.grid import Block, Region
from magicknight.core.numbers import NumberStyle
from magicknight.core.text import N_
from magicknight.gui.drawing.colours import colour_table
from magicknight.gui.drawing.figure import Figure, FigureStyle
from magicknight.gui.drawing.look import Look
from magicknight.gui.drawing.theme import palette
from magicknight.gui.state.settings import Setting, Settings

PICTURE_KINDS = {".png": N_("PNG image"), ".svg": N_("SVG drawing"), ".pdf": N_("PDF document")}
PICTURE_STYLES = {"colour": N_("Colour"), "black-and-white": N_("Black and white")}
PICTURE_WIDTHS = {  # In centimetres.
    8: N_("Small: 8 cm, for a column"),
    12: N_("Medium: 12 cm"),
    17: N_("Large: 17 cm, for a page"),
    40: N_("Poster: 40 cm"),
}
PICTURE_SETTINGS: dict[str, Setting[Any]] = {
    "has_title": Setting("picture_title", True),
    "has_axes": Setting("picture_axes", True),
    "has_legend": Setting("picture_legend", True),
    "style": Setting("picture_style", "colour", PICTURE_STYLES),
    "width": Setting("picture_width", 12, PICTURE_WIDTHS),
}
DELIMITER = Setting("delimiter", "comma", DELIMITERS)
DECIMAL = Setting("decimal", "", DECIMAL_MARKS)  # Until one is chosen, the locale's.
HEADERS = Setting("headers", False)
HEAT_COLOURS = Setting("heat_colours", False)


def local_decimal() -> str:
    """Return the key of DECIMAL_MARKS that this user's spreadsheet expects."""
    return "comma" if QLocale().decimalPoint() == "," else "point"


def _delimiter_beside(decimal: str, wanted: str) -> str:
    return "semicolon" if decimal == wanted == "comma" else wanted


@dataclass
class ExportChoices:
    """How grids are written. They hold until they are changed, so an export need not ask."""

    dialog: ClassVar[str] = "views.export_dialogs:ExportDialog"
    delimiter: str  # A key of DELIMITERS.
    decimal: str  # A key of DECIMAL_MARKS.
    headers: bool
    heat_colours: bool

    @classmethod
    def recall(cls, settings: Settings) -> "ExportChoices":
        """Return the last choices, or those that suit the locale."""
        decimal = settings[DECIMAL] or local_decimal()
        delimiter = _delimiter_beside(decimal, settings[DELIMITER])
        return cls(delimiter, decimal, settings[HEADERS], settings[HEAT_COLOURS])

    def remember(self, settings: Settings) -> None:
        settings[DELIMITER], settings[DECIMAL] = self.delimiter, self.decimal
        settings[HEADERS], settings[HEAT_COLOURS] = self.headers, self.heat_colours

    def choose_decimal(self, name: str) -> None:
        """A comma can't be both the decimal mark and the separator, so the other one gives way."""
        self.decimal, self.delimiter = name, _delimiter_beside(name, self.delimiter)

    def choose_delimiter(self, name: str) -> None:
        self.delimiter = name
        if name == self.decimal == "comma":
            self.decimal = "point"

    def options(
        self, look: Look | None = None, style: NumberStyle = NumberStyle.DECIMALS
    ) -> WriteOptions:
        """Heat colours need a `look` to come from."""
        colouring = partial(_cell_colours, look) if look and self.heat_colours else None
        delimiter, decimal = DELIMITERS[self.delimiter], DECIMAL_MARKS[self.decimal]
        return WriteOptions(delimiter, self.headers, decimal, colouring, style=style)


def _cell_colours(look: Look, block: Block, region: Region) -> list[list[CellColours]]:
    """Return the colours that the cells have in a picture, for a workbook."""
    colours = _shade_colours()
    return [[colours[shade] for shade in row] for row in look.shades(block, region).tolist()]


@cache
def _shade_colours() -> list[CellColours]:
    table = colour_table(palette(dark=False))
    pairs = zip(table.fills, table.inks, strict=True)
    return [CellColours(fill.name(), ink.name()) for fill, ink in pairs]


@dataclass
class PictureChoices:
    dialog: ClassVar[str] = "views.export_dialogs:PictureDialog"
    figure: Figure
    title: str
    has_title: bool
    has_axes: bool
    has_legend: bool
    style: str  # A key of PICTURE_STYLES.
    width: int  # One of PICTURE_WIDTHS.

    @property
    def figure_style(self) -> FigureStyle:
        title = self.title.strip() if self.has_title else ""
        is_black = self.style != "colour"
        return FigureStyle(title, self.has_axes, self.has_legend, is_black, self.width)
