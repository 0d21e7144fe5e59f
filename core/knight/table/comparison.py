"""Checking somebody's knight table against the right one."""

import re
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from magicknight.core.differences import Differences
from magicknight.core.grid import Cell, Integers, Region
from magicknight.core.knight.table import MAX_SIZE, MIN_SIZE, UNREACHABLE, KnightTable
from magicknight.core.progress import Progress
from magicknight.core.symmetry import symmetry_between
from magicknight.core.text import sentences, shorten, tr, translate, trn

# Codes below any number that is kept as one. Those after EMPTY stand for other texts.
MISSING = -(2**63)
EMPTY = MISSING + 1
_LARGEST = 10**18

_NUMBER = re.compile(r"[+-]?[0-9]{1,400}(\.[0-9]{0,400})?([eE][+-]?[0-9]{1,3})?")
_NO_ROUTE = re.compile(
    r"[-+]?(inf|infinity|∞)|none|null|nil|nan|n/?a|#n/a|undefined|false|no|no route|no path"
    r"|impossible|unreachable|[-–—_.·*#?x×]{0,2}|---",
    re.IGNORECASE,
)

_ROUND_NUMBER = re.compile(r"9{2,}|10{2,}|255|32767|65535")
_SAMPLE_SIDE = 12  # So many rows and columns tell one board size from another.


class CellCodes:
    """Gives each field a code: a whole number is its own, and any other text gets a spare one.

    Codes are machine integers, so that a large table stays small.

    >>> codes = CellCodes()
    >>> codes.code("4.0"), codes.text(codes.code("inf"))
    (4, 'inf')
    """

    def __init__(self) -> None:
        self._texts = [""]
        self._codes = {"": EMPTY}

    def code(self, text: str) -> int:
        if text not in self._codes:
            number = _whole_number(text)
            if number is None or abs(number) >= _LARGEST:
                number = EMPTY + len(self._texts)
                self._texts.append(text)
            self._codes[text] = number
        return self._codes[text]

    def text(self, code: int) -> str:
        if is_number(code):
            return str(code)
        return "" if code == MISSING else self._texts[code - EMPTY]

    def may_mean_no_route(self, code: int) -> bool:
        """Return whether, on a board of any size, a program could mean that by it."""
        if is_number(code):
            return code <= 0 or code >= 10**8
        text = self.text(code)
        return code != MISSING and bool(_NO_ROUTE.fullmatch(text) or _whole_number(text))

    def is_word(self, code: int) -> bool:
        return not (is_number(code) or self.may_mean_no_route(code))


def is_number(code: int) -> bool:
    return code > -_LARGEST


def _whole_number(text: str) -> int | None:
    text = re.sub(r",00?$", "", text.replace("−", "-"))
    if not _NUMBER.fullmatch(text):
        return None
    number = Decimal(text)
    return int(number) if number == int(number) else None


class GivenTable(NamedTuple):
    cells: Integers  # Square, with MISSING where the input has nothing.
    codes: CellCodes
    notes: list[str]

    @property
    def size(self) -> int:
        """The board size n."""
        return len(self.cells) + 1


class TableComparison(Differences):
    """The cells of `given` that are wrong or missing. Completes `table`, which has its size.

    Another mark for "no route" is accepted, with a note. A turned or mirrored table is not: the
    note says what happened to it, and its cells count as wrong.
    """

    def __init__(self, given: GivenTable, table: KnightTable, progress: Progress) -> None:
        progress.begin(tr("Knight table"))
        table.complete(Region.whole(table), progress)
        self._given, self.right = given, table.cells
        self._answers = given.cells
        notes = list(given.notes)
        if (mark := self._no_route_mark()) is not None:
            self._answers = np.where(given.cells == mark, UNREACHABLE, given.cells)
            notes.append(
                tr("Empty cells were read as no route (-1).")
                if mark == EMPTY
                else tr(
                    "“{mark}” was read as no route (-1).", mark=shorten(given.codes.text(mark), 24)
                )
            )
        super().__init__(self._answers != self.right, notes)
        self.missing = int(np.count_nonzero(given.cells == MISSING))
        self.wrong = self.count - self.missing
        if self.wrong and (pattern := self._pattern(progress)):
            self.notes.append(pattern)

    @property
    def verdict(self) -> str:
        if not self.count:
            return trn(
                "The {count:,} cell is right.", "All {count:,} cells are right.", self.mask.size
            )
        wrong = trn("{count:,} cell is wrong.", "{count:,} cells are wrong.", self.wrong)
        missing = trn("{count:,} cell is missing.", "{count:,} cells are missing.", self.missing)
        if not self.wrong:
            return sentences(missing, tr("The rest are right."))
        return sentences(wrong, missing if self.missing else "")

    def given_text(self, cell: Cell) -> str:
        return self._given.codes.text(int(self._given.cells[cell]))

    def describe(self, cell: Cell) -> str:
        given, right = shorten(self.given_text(cell), 24), int(self.right[cell])
        if not given:
            return tr("Yours has nothing here. The right answer is {right}.", right=right)
        return tr("Yours has {given}. The right answer is {right}.", given=given, right=right)

    def _no_route_mark(self) -> int | None:
        """Return what stands in for -1, if it can't be mistaken for a number of moves."""
        cells = self._given.cells
        if (cells == UNREACHABLE).any():
            return None
        codes, counts = np.unique(cells[self.right == UNREACHABLE], return_counts=True)
        marks = (int(codes[index]) for index in np.argsort(-counts)[:10])
        return next(filter(self._is_mark, marks), None)

    def _is_mark(self, code: int) -> bool:
        is_beyond_any_route = code >= self._given.size**2
        is_round = code > self.right.max() and bool(_ROUND_NUMBER.fullmatch(str(code)))
        return self._given.codes.may_mean_no_route(code) or is_beyond_any_route or is_round

    def _pattern(self, progress: Progress) -> str:
        """Name one slip that explains the wrong cells, if there is one."""
        answers, right = self._answers, self.right
        if symmetry := symmetry_between(right, answers):
            return tr(
                "Yours is the right table, after this one change: {symmetry}.",
                symmetry=translate(symmetry.title),
            )
        is_given = answers != MISSING
        if self.wrong > 1 and (answers == right + (right > 0))[is_given].all():
            return tr("Every route is one too long. Do you count squares instead of moves?")
        if size := self._other_size(progress):
            return tr(
                "Your table has the shape for board size {shape:,}, "
                "but starts with the answers for {size:,}.",
                shape=self._given.size,
                size=size,
            )
        if ((answers != answers.T) & is_given & is_given.T).any():
            return tr(
                "Yours has different answers for (a, b) and (b, a), but they are the same piece."
            )
        return ""

    def _other_size(self, progress: Progress) -> int | None:
        size = max(0, int(self._answers[0, 0])) + 1  # The (1, 1) knight needs n - 1 moves.
        if size == self._given.size or not MIN_SIZE < size <= min(MAX_SIZE, 2 * self._given.size):
            return None
        side = min(_SAMPLE_SIDE, size - 1, len(self._answers))
        table, corner = KnightTable(size), Region(range(side), range(side))
        table.complete(corner, progress)
        right, answers = table.block(*corner), self._answers[:side, :side]
        agrees = (right == answers) | (right == UNREACHABLE) | (answers == MISSING)
        return size if side > 1 and agrees.all() else None
