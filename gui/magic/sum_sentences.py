"""Line sums in words, for those who can't see them beside the table."""

from magicknight.core.grid import Cell
from magicknight.core.magic.lines import DIAGONALS, Direction, Line, Total
from magicknight.core.numbers import Number, readable
from magicknight.core.text import N_, line_number, shorten, tr, translate, trn

_TOTALS = {
    Direction.ROW: N_("Row {number:,} totals {total}."),
    Direction.COLUMN: N_("Column {number:,} totals {total}."),
    Direction.FALLING: N_("The diagonal from the top left totals {total}."),
    Direction.RISING: N_("The diagonal from the top right totals {total}."),
}


def lines_through(cell: Cell, order: int) -> list[Line]:
    """Return the cell's row, its column, and any main diagonal that it lies on."""
    row, column = cell
    diagonals = [line for line in DIAGONALS if line.column_in(row, order) == column]
    return [Line(Direction.ROW, row), Line(Direction.COLUMN, column), *diagonals]


def sum_sentences(line: Line, total: Total, missed_target: Number | None) -> list[str]:
    """Say what a line totals, and whether it has blanks or misses its target.

    >>> sum_sentences(Line(Direction.ROW, 2), Total(16, blanks=0), missed_target=15)
    ['Row 2 totals 16.', 'That is off: it should total 15.']
    """
    number, value = line_number(line.offset), shorten(readable(total.value))
    sentences = [translate(_TOTALS[line.direction], number=number, total=value)]
    if total.blanks:
        sentences.append(trn("It has {count:,} blank.", "It has {count:,} blanks.", total.blanks))
    if missed_target is not None:
        target = shorten(readable(missed_target))
        sentences.append(tr("That is off: it should total {target}.", target=target))
    return sentences
