"""Laying a sheet and its key out on pages. Lengths are in tenths of a millimetre."""

from dataclasses import dataclass, field
from functools import cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from magicknight.core.errors import InputError
from magicknight.core.progress import Progress
from magicknight.core.text import tr
from magicknight.gui.magic.sheets.sheet import Exercise, Sheet
from magicknight.gui.magic.sheets.type_setting import Numerals, Words, is_right_to_left
from magicknight.gui.state.settings import PUZZLES_PER_PAGE

MARGIN = 150
CELL_TO_WRITE_IN = 90
CELL_TO_WRITE_A_FRACTION_IN = 110
_CELL_TO_READ = 75
_SMALLEST_TYPE = 14  # 4 points.
_GAP = 60
_CAPTION_GAP = 14
_NAME_WIDTH = 640
_FOOTER = 40
_MOST_COLUMNS = 3


class PlacedSquare(NamedTuple):
    exercise: Exercise
    area: QRectF
    type_size: float


@dataclass
class Page:
    is_key: bool
    words: list[tuple[Words, QPointF]] = field(default_factory=list)
    squares: list[PlacedSquare] = field(default_factory=list)


class _Entry(NamedTuple):
    exercise: Exercise
    label: str
    caption: str


class _Grid(NamedTuple):
    """A way to arrange a page's squares, each with its caption above."""

    side: float
    columns: int
    caption_height: float


def sheet_pages(sheet: Sheet, paper: QSizeF, progress: Progress) -> list[Page]:
    """Lay out the pupil's pages, with fewer puzzles on each than asked if cells get too small.

    Raises InputError if the text leaves no room, or the numbers are too long to read.
    """
    entries = [
        _Entry(exercise, f"{label}  {exercise.remark}".strip(), exercise.rule)
        for label, exercise in _labelled(sheet)
    ]
    has_fractions = any("/" in text for each in sheet.exercises for text in each.texts)
    least_cell = CELL_TO_WRITE_A_FRACTION_IN if has_fractions else CELL_TO_WRITE_IN
    layout = _Layout(paper, sheet.title, sheet.instruction, entries, is_key=False)
    return layout.pages(sheet.per_page, least_cell, progress)


def key_pages(sheet: Sheet, paper: QSizeF, progress: Progress) -> list[Page]:
    """Lay out the key, which has no pages if there are no answers. Raises as `sheet_pages`."""
    entries = [
        _Entry(exercise, label, exercise.origin)
        for label, exercise in _labelled(sheet)
        if exercise.solution
    ]
    if not entries:
        return []
    title = tr("Answer key: {title}", title=sheet.title) if sheet.title else tr("Answer key")
    layout = _Layout(paper, title, tr("Shaded cells are the clues."), entries, is_key=True)
    return layout.pages(max(PUZZLES_PER_PAGE), _CELL_TO_READ, progress)


def _labelled(sheet: Sheet) -> list[tuple[str, Exercise]]:
    is_alone = len(sheet.exercises) == 1
    return [("" if is_alone else f"{n}.", each) for n, each in enumerate(sheet.exercises, start=1)]


class _Layout:
    def __init__(
        self, paper: QSizeF, title: str, instruction: str, entries: list[_Entry], *, is_key: bool
    ) -> None:
        self._entries, self._is_key = entries, is_key
        self._body = QRectF(QPointF(), paper).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN - _FOOTER)
        self._heading: list[tuple[Words, QPointF]] = []
        self._caption = cache(_caption)  # Most puzzles share their rule with others.
        self._set_heading(title, instruction)

    def pages(self, most: int, least_cell: float, progress: Progress) -> list[Page]:
        order = max(entry.exercise.clues.order for entry in self._entries)
        for per_page in sorted((n for n in PUZZLES_PER_PAGE if n <= most), reverse=True):
            progress.check()
            grid = self._best_grid(self._entries, min(per_page, len(self._entries)))
            if grid.side >= order * least_cell:
                break
        # One large square may have small cells, but not because of the text.
        if grid.side < min(order * least_cell, self._body.width() / 2):
            raise InputError(tr("The text leaves no room for a square. Shorten the instruction."))
        starts = range(0, len(self._entries), per_page)
        pages = []
        for number, start in enumerate(starts, start=1):
            progress.check()
            entries = self._entries[start : start + per_page]
            is_alike = len(entries) == per_page or self._is_key
            page = self._page(entries, grid if is_alike else self._best_grid(entries, len(entries)))
            if len(starts) > 1:
                text = tr("Page {number} of {count}", number=number, count=len(starts))
                page.words.append((Words(text, 26, self._body.width()), self._body.bottomLeft()))
            pages.append(page)
        return pages

    def _set_heading(self, title: str, instruction: str) -> None:
        body = self._body
        has_name = not self._is_key and any(e.exercise.clues.blanks() for e in self._entries)
        title_corner, title_width, least_height = body.topLeft(), body.width(), 0.0
        if has_name:
            title_width -= _NAME_WIDTH + _GAP
            name_left = body.right() - _NAME_WIDTH
            if is_right_to_left(title):
                name_left = body.left()
                title_corner += QPointF(_NAME_WIDTH + _GAP, 0)
            name = Words(tr("Name:") + " " + "_" * 26, 36, _NAME_WIDTH)
            self._heading.append((name, QPointF(name_left, body.top() + 26)))
            least_height = 26 + name.height
        words = Words(title, 60, title_width, is_bold=True)
        self._heading.append((words, title_corner))
        body.setTop(body.top() + max(words.height, least_height) + _CAPTION_GAP)
        for paragraph in instruction.strip().splitlines():
            words = Words(paragraph or " ", 40, body.width())
            self._heading.append((words, body.topLeft()))
            body.setTop(body.top() + words.height)
        body.setTop(body.top() + _GAP / 2)

    def _best_grid(self, entries: list[_Entry], count: int) -> _Grid:
        grids = []
        for columns in range(1, _MOST_COLUMNS + 1):
            if columns > ceil(count / columns):  # That would leave an upright page half empty.
                break
            width = (self._body.width() - (columns - 1) * _GAP) / columns
            height = self._body.height() / ceil(count / columns) - _GAP / 2
            # A caption is as wide as its square, so a smaller square may need a taller caption.
            side = width
            while True:
                caption = max(self._caption_of(entry, side).height for entry in entries)
                room = height - caption - _CAPTION_GAP
                if room >= side or room < CELL_TO_WRITE_IN:
                    break
                side = room // 10 * 10
            grids.append(_Grid(min(side, room), columns, caption + _CAPTION_GAP))
        return max(grids)

    def _caption_of(self, entry: _Entry, side: float) -> "_Caption":
        size = 26 if self._is_key and side < 900 else int(min(max(side / 22, 28), 46))
        return self._caption(entry.caption, bool(entry.label), size, side)

    def _page(self, entries: list[_Entry], grid: _Grid) -> Page:
        page, body = Page(self._is_key, list(self._heading)), self._body
        rows = ceil(len(entries) / grid.columns)
        height = grid.caption_height + grid.side
        spare_height = (body.height() - rows * height) / rows
        if self._is_key:  # Its last page keeps the size of the others, and starts at the top.
            spare_height = min(spare_height, 2 * _GAP)
        spare_width = body.width() - grid.columns * grid.side - (grid.columns - 1) * _GAP
        gap = _GAP + spare_width / (grid.columns + 1)
        for place, entry in enumerate(entries):
            row, column = divmod(place, grid.columns)
            in_row = min(grid.columns, len(entries) - row * grid.columns)
            left = body.center().x() + (column - in_row / 2) * (grid.side + gap) + gap / 2
            top = body.top() + row * (height + spare_height) + spare_height / 2
            caption = self._caption_of(entry, grid.side)
            label = Words(entry.label, caption.size, body.width(), is_bold=True)
            page.words.append((label, QPointF(left, top)))
            page.words.append((caption.words, QPointF(left, top + caption.label_height)))
            area = QRectF(left, top + grid.caption_height, grid.side, grid.side)
            page.squares.append(
                PlacedSquare(entry.exercise, area, _type_size(entry.exercise, area))
            )
        return page


class _Caption(NamedTuple):
    words: Words
    size: int
    label_height: float

    @property
    def height(self) -> float:
        return self.label_height + self.words.height


def _caption(text: str, has_label: bool, size: int, width: float) -> _Caption:
    return _Caption(Words(text, size, width, has_numbers=True), size, 1.4 * size * has_label)


def _type_size(exercise: Exercise, area: QRectF) -> float:
    """Return the one size at which all of a square's numbers fit their cells."""
    cell, numerals = area.width() / exercise.clues.order, Numerals(is_bold=True)
    widest = max(map(numerals.width, exercise.texts), default=1)
    size = cell * min(0.44, 0.82 / widest)
    if size < _SMALLEST_TYPE:
        raise InputError(
            tr("These numbers are too long to be read in cells of {size:.0f} mm.", size=cell / 10)
        )
    return size
