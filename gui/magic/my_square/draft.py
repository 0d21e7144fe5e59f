"""One version of the user's square. The undo history is a series of these."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

from magicknight.core.formats.recovery import Snapshot
from magicknight.core.formats.writing.options import WriteOptions
from magicknight.core.formats.writing.writers import export_csv
from magicknight.core.grid import Cell, Region
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, NumberStyle, style_beside
from magicknight.core.progress import Progress
from magicknight.core.safe_file import FileStamp
from magicknight.core.solver.solve import Outcome
from magicknight.core.text import N_
from magicknight.gui.magic.my_square.rules import Rules
from magicknight.gui.state.document_kind import DocumentKind

_FEW_CELLS = 400


class Solved(NamedTuple):
    """Which solution of which question a draft shows."""

    question: "Draft"
    rules: Rules
    outcome: Outcome
    number: int  # From 1.

    @property
    def expected_count(self) -> int:
        """How many of the solutions that were counted are to be listed."""
        return (
            self.outcome.count_up_to_symmetry if self.rules.up_to_symmetry else self.outcome.count
        )


@dataclass(frozen=True, eq=False)
class Draft:
    square: Square
    added: frozenset[Cell] = frozenset()  # Filled by the solver or a hint.
    is_typed: bool = False  # Whether the user has changed any cell.
    solved: Solved | None = None
    style: NumberStyle | None = None  # None until a number that isn't whole shows it.
    before_filling: Square | None = None  # If the solver or hints made the last changes.

    @property
    def own_square(self) -> Square:
        """The square as the user left it. The rest can be had again by pressing a button."""
        return self.before_filling or self.square

    @property
    def question(self) -> "Draft":
        """This draft without the solution that it shows, if it shows one."""
        return self.solved.question.styled(self.style) if self.solved else self

    @classmethod
    def showing(cls, solved: Solved) -> "Draft":
        question, solution = solved.question, solved.outcome.solutions[solved.number - 1]
        values = {cell: solution.value(cell) for cell in question.square.blanks()}
        return replace(question.filled(values), solved=solved)

    def filled(self, values: Mapping[Cell, Number | None]) -> "Draft":
        return Draft(
            self.square.with_cells(values),
            self.added | set(values),
            self.is_typed,
            style=self.style,
            before_filling=self.own_square,
        )

    def styled(self, style: NumberStyle | None) -> "Draft":
        return self if style is self.style else replace(self, style=style)

    def typed(
        self, values: Mapping[Cell, Number | None], written: NumberStyle | None = None
    ) -> "Draft":
        """Enter `values`. The first number that isn't whole sets the style, as it was `written`."""
        style = self.style and style_beside(self.style, written)
        if written and self._is_whole_without(values):
            style = written
        changes = {c: value for c, value in values.items() if value != self.square.value(c)}
        if not changes:
            return self.styled(style)
        return Draft(
            self.square.with_cells(changes),
            self.added.difference(changes),
            is_typed=True,
            style=style,
        )

    def cleared(self, region: Region) -> "Draft":
        rows, columns = region
        if region.size <= _FEW_CELLS:  # Few enough to see whether anything changes at all.
            return self.typed(dict.fromkeys(product(rows, columns)))
        kept = (cell for cell in self.added if cell[0] not in rows or cell[1] not in columns)
        return Draft(self.square.cleared(region), frozenset(kept), is_typed=True, style=self.style)

    def _is_whole_without(self, cells: Collection[Cell]) -> bool:
        if self.style is None or self.square.order**2 > _FEW_CELLS:
            return self.style is None
        others = self.square.with_cells(dict.fromkeys(cells)).rows()
        return all(value is None or value.denominator == 1 for row in others for value in row)


def _write(draft: Draft, path: Path, stamp: FileStamp | None, progress: Progress) -> None:
    options = WriteOptions(style=draft.style or NumberStyle.DECIMALS)
    export_csv(draft.square, path, options, progress, unchanged_since=stamp)


def _encode(draft: Draft) -> Snapshot:
    return Snapshot(draft.square, {"added": sorted(draft.added), "style": draft.style})


def _decode(snapshot: Snapshot) -> Draft:
    """The numbers are what matters: if the details are damaged, they come back without them."""
    square, details = snapshot
    if square is None:
        raise ValueError("no square")
    with suppress(KeyError, TypeError, ValueError):
        added = frozenset((int(row), int(column)) for row, column in details["added"])
        style = NumberStyle(details["style"]) if details.get("style") else None
        return Draft(square, added, is_typed=True, style=style)
    return Draft(square, is_typed=True)


SQUARE_DOCUMENT = DocumentKind(
    title=N_("My square"),
    file_name=lambda _: "my-square",
    suffix=".csv",
    description=N_("CSV file"),
    question=N_("Your square has changes that aren't saved. Save them?"),
    restored_notice=N_("Magic Knight was closed before this square was saved. Here it is again."),
    write=_write,
    encode=_encode,
    decode=_decode,
)
