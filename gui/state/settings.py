"""What is remembered between runs. docs/files.md describes the file."""

import os
from collections.abc import Container
from dataclasses import asdict, dataclass
from pathlib import Path

from PySide6.QtCore import QSettings

from magicknight.core.formats.writers import WRITERS
from magicknight.core.formats.writing import DECIMAL_MARKS, DELIMITERS
from magicknight.core.knight.table import MAX_SIZE, MIN_SIZE
from magicknight.core.magic.methods import MAX_ORDER
from magicknight.core.solver.puzzles import LEVELS
from magicknight.core.text import N_
from magicknight.gui.theme import THEMES

FORMAT_VERSION = 1
PICTURE_STYLES = {"colour": N_("Colour"), "black-and-white": N_("Black and white")}
PICTURE_WIDTHS = {  # In centimetres.
    8: N_("Small: 8 cm, for a column"),
    12: N_("Medium: 12 cm"),
    17: N_("Large: 17 cm, for a page"),
    40: N_("Poster: 40 cm"),
}

_ALLOWED: dict[str, Container[object]] = {
    "width": range(400, 20_000),
    "height": range(300, 20_000),
    "tab": range(2),
    "order": range(1, MAX_ORDER + 1),
    "size": range(MIN_SIZE, MAX_SIZE + 1),
    "delimiter": DELIMITERS,
    "decimal": DECIMAL_MARKS,
    "export_format": WRITERS,
    "picture_style": PICTURE_STYLES,
    "picture_width": PICTURE_WIDTHS,
    "theme": THEMES,
    "level": LEVELS,
}


def settings_file() -> QSettings:
    return QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "magicknight", "settings"
    )


@dataclass(kw_only=True)
class Settings:
    width: int = 1180
    height: int = 760
    maximized: bool = False
    tab: int = 0
    order: int = 5
    size: int = 8
    delimiter: str = "comma"
    headers: bool = False
    decimal: str = ""  # Until one is chosen, the locale's.
    export_format: str = "csv"
    heat_colours: bool = False
    picture_style: str = "colour"
    picture_width: int = 12
    picture_title: bool = True
    picture_axes: bool = True
    picture_legend: bool = True
    latex_headers: bool = False
    markdown_headers: bool = True
    chess_names: bool = False
    folder: str = ""
    theme: str = "system"
    level: str = "easy"
    count_from_one: bool = False

    @classmethod
    def load(cls) -> "Settings":
        """Take each stored value that makes sense, and the default for any other."""
        settings, stored = cls(), settings_file()
        for name, default in asdict(settings).items():
            value = _convert(stored.value(name), type(default))
            if value is not None and value in _ALLOWED.get(name, [value]):
                setattr(settings, name, value)
        return settings

    def save(self) -> None:
        stored = settings_file()
        for name, value in {"version": FORMAT_VERSION, **asdict(self)}.items():
            stored.setValue(name, str(value).lower() if isinstance(value, bool) else str(value))
        stored.sync()

    def start_folder(self) -> Path:
        # Unlike Path.is_dir, this never raises, whatever a damaged file holds.
        return Path(self.folder) if os.path.isdir(self.folder) else Path.home()  # noqa: PTH112


def _convert(text: object, kind: type) -> object:
    if not isinstance(text, str):
        return None
    if kind is bool:
        return {"true": True, "false": False}.get(text)
    if kind is int:
        return int(text) if text.isdecimal() and len(text) < 10 else None
    return text
