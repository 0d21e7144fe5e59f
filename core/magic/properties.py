"""Checking a square's properties from its cells, in exact arithmetic."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from magicknight.core.grid import Block, Cell, Grid, Mask, Region, number_at, summable
from magicknight.core.magic.kinds import Recognition, recognise
from magicknight.core.magic.lines import (
    DIAGONALS,
    WRONG_TOTAL,
    Direction,
    Line,
    LineWording,
    line_total,
    main_lines,
)
from magicknight.core.magic.repair import find_repair
from magicknight.core.magic.repeats import find_repeat, repeated_values
from magicknight.core.magic.report import MAX_STANDARD_FORM_ORDER, PROPERTIES, Finding, Report
from magicknight.core.magic.square import Square
from magicknight.core.magic.totals import LineTotals, bands, first_true
from magicknight.core.magic.unfinished import find_obstacles
from magicknight.core.numbers import Number, readable, simplest
from magicknight.core.progress import Progress
from magicknight.core.symmetry import standard_symmetry
from magicknight.core.text import N_, position_text, sentences, tr, translate, trn

_STRAIGHT = (Direction.ROW, Direction.COLUMN)
_SLANTED = (Direction.FALLING, Direction.RISING)
_LINES_NAMED = 4
_EVERY_REPEAT_ORDER = 100

_TOTALS = LineWording(
    N_("Row {number:,} totals {sum}."),
    N_("Column {number:,} totals {sum}."),
    N_("The {arrow} diagonal totals {sum}."),
)

_LARGEST_AT_ONCE = 32


def check(grid: Grid, progress: Progress | None = None, target: Number | None = None) -> Report:
    """Find out which properties the square `grid` has. It may have blanks.

    Lines that disagree are marked against `target`, if a rule gives one; else against the magic
    sum, in a square of 1 to n²; and else against their commonest total.

    Raises Cancelled if `progress` is cancelled.

    >>> from magicknight.core.magic.square import Square
    >>> print(check(Square.of([[4, 3, 8], [9, 5, 3], [2, 7, 6]])).verdict)
    Not magic: the most common total is 15. Row 1 totals 17. Column 2 totals 17. 3 is repeated.
    """
    return _Check(grid, progress or Progress(), target).report()


class _Check:
    def __init__(self, grid: Grid, progress: Progress, target: Number | None) -> None:
        self.grid, self.progress, self.order = grid, progress, grid.shape[0]
        progress.begin(tr("Adding up the lines"))
        self.totals = LineTotals(grid, progress)
        self.usual = _usual_sum(self.totals)
        progress.begin(tr("Looking for repeats"))
        self.repeat = find_repeat(self.totals, progress)
        if target is None and not (self.totals.blanks or self.totals.first_abnormal or self.repeat):
            target = self.order * (self.order**2 + 1) // 2
        # Rows and columns that all agree are semi-magic, whatever was aimed at.
        self.has_target = target is not None and any(_wrong_lines(self.totals, self.usual, 0))
        if self.has_target:
            self.usual = target
        progress.begin(tr("Checking patterns"))

    def report(self) -> Report:
        found = {"distinct": self._distinct()}
        normal = self._normal(found["distinct"])
        obstacles: dict[str, Finding] = {}
        kinds: list[Recognition] = []
        repair = None
        if blank := self.totals.first_blank:
            so_far = found | {"normal": normal}
            obstacles = find_obstacles(self.grid, self.totals, self.usual, so_far, self.progress)
            evidence = tr("The cell at {cell} is blank.", cell=position_text(blank))
            incomplete = Finding(False, evidence, (blank,))
            found = dict.fromkeys(PROPERTIES, incomplete) | found
        else:
            found["normal"] = normal
            found["semimagic"] = self._lines(N_("Every row and column totals {sum}."), diagonals=0)
            magic = found["magic"] = self._lines(
                N_("Every row, column and diagonal totals {sum}."), diagonals=1
            )
            found["associative"] = self._associative() if magic.holds else _not_magic(magic)
            found["pandiagonal"] = self._pandiagonal() if magic.holds else _not_magic(magic)
            found["bimagic"] = self._bimagic() if magic.holds else _not_magic(magic)
            found["most_perfect"] = self._most_perfect(normal, magic)
            line_sum = self.usual if found["semimagic"].holds else None
            kinds = recognise(self.totals, line_sum, not self.repeat, self.progress)
            repair = None if magic.holds else find_repair(self.grid, self.totals)
        repeated = frozenset([self.repeat.value] if self.repeat else [])
        if repeated and self.order <= _EVERY_REPEAT_ORDER:
            repeated = repeated_values(self.grid)
        return Report(
            self.order,
            self.totals.blanks,
            self.usual,
            self.totals.extremes,
            repeated,
            self._verdict(found, [each.remark for each in kinds]),
            findings={name: found[name] for name in PROPERTIES},
            kinds={each.kind: each.finding for each in kinds},
            obstacles=obstacles,
            repair=repair,
            standard_form=self._standard_form(),
            faults=sentences(*self._wrong_line_texts(), self._repeat_remark(is_magic=False)),
        )

    def _standard_form(self) -> list[list[Number]] | None:
        if self.totals.blanks or self.order > MAX_STANDARD_FORM_ORDER:
            return None
        cells = self.grid.block(*Region.whole(self.grid))
        rows: list[list[Number]] = standard_symmetry(cells).apply(cells).tolist()
        return rows

    def _verdict(self, found: dict[str, Finding], remarks: list[str]) -> str:
        if self.totals.low == self.totals.high:
            remarks = []  # One number all over is of nearly every kind, which is no news.
        if remarks and not found["semimagic"].holds:
            unequal = tr("Its lines have different sums, so it is not magic in the usual sense.")
            return sentences(*remarks, unequal, self._repeat_remark(is_magic=False))
        faults = self._wrong_line_texts()
        return sentences(
            self._headline(found, has_wrong_lines=bool(faults)),
            *faults,
            self._repeat_remark(found["magic"].holds),
            *remarks,
        )

    def _wrong_line_texts(self) -> list[str]:
        wrong = list(islice(_wrong_lines(self.totals, self.usual, 1), _LINES_NAMED + 1))
        texts = [self._total_text(line, total) for line, total in wrong[:_LINES_NAMED]]
        if len(wrong) > _LINES_NAMED:
            texts.append(tr("Other lines are wrong too."))
        return texts

    def _headline(self, found: dict[str, Finding], has_wrong_lines: bool) -> str:
        usual = readable(self.usual or 0)
        if blanks := self.totals.blanks:
            incomplete = trn(
                "Incomplete: {count:,} blank to fill.",
                "Incomplete: {count:,} blanks to fill.",
                blanks,
            )
            disagreement = tr(
                "The full lines have different totals. The most common is {sum}.", sum=usual
            )
            if self.has_target:
                disagreement = tr("Every line should total {sum}.", sum=usual)
            return sentences(incomplete, disagreement if has_wrong_lines else "")
        if found["magic"].holds:
            return tr("Magic: every line totals {sum}.", sum=usual)
        if found["semimagic"].holds:
            return tr("Semi-magic only: rows and columns total {sum}.", sum=usual)
        if self.has_target:
            return tr("Not magic: every line should total {sum}.", sum=usual)
        return tr("Not magic: the most common total is {sum}.", sum=usual)

    def _repeat_remark(self, is_magic: bool) -> str:
        if not self.repeat:
            return ""
        value = readable(self.repeat.value)
        if is_magic:
            return tr("But {value} appears more than once.", value=value)
        return tr("{value} is repeated.", value=value)

    def _distinct(self) -> Finding:
        if not self.repeat:
            return Finding(True, tr("No number appears twice."))
        value, first, second = self.repeat
        evidence = tr(
            "{value} is at {first} and again at {second}.",
            value=readable(value),
            first=position_text(first),
            second=position_text(second),
        )
        return Finding(False, evidence, (first, second))

    def _normal(self, distinct: Finding) -> Finding:
        last = self.order**2
        if cell := self.totals.first_abnormal:
            evidence = tr(
                "{value} at {cell} is not one of 1 to {last:,}.",
                value=readable(number_at(self.grid, cell)),
                cell=position_text(cell),
                last=last,
            )
            return Finding(False, evidence, (cell,))
        if not distinct.holds:
            return distinct
        return Finding(True, tr("Each of 1 to {last:,} appears once.", last=last))

    def _lines(self, claim: str, diagonals: int) -> Finding:
        """Check rows, columns and `diagonals` diagonals each way. `claim` is marked text."""
        usual = readable(self.usual or 0)
        for line, total in _wrong_lines(self.totals, self.usual, diagonals):
            evidence = line.sentence(WRONG_TOTAL, self.order, sum=readable(total), wanted=usual)
            return Finding(False, evidence, lines=(line,))
        examples = {0: (Line(Direction.ROW), Line(Direction.COLUMN)), 1: DIAGONALS}
        evidence = translate(claim, sum=usual)
        return Finding(True, evidence, lines=examples.get(diagonals, (Line(Direction.FALLING, 1),)))

    def _pandiagonal(self) -> Finding:
        return self._lines(N_("Every diagonal, broken or not, totals {sum}."), diagonals=self.order)

    def _associative(self) -> Finding:
        last = self.order - 1
        wanted = number_at(self.grid, (0, 0)) + number_at(self.grid, (last, last))
        scaled, scaled_total = self.totals.scaled, simplest(wanted * self.totals.factor)
        for rows, block in bands(scaled, self.progress, range(last // 2 + 1)):
            opposite = scaled.block(range(last - rows[-1], self.order - rows[0]), range(last + 1))
            wrong = summable(block, 2) + summable(opposite, 2)[::-1, ::-1] != scaled_total
            if wrong.any():
                row, column = first_true(wrong, rows)
                return self._wrong_total([(row, column), (last - row, last - column)], wanted)
        corners = [(0, 0), (last, last)]
        evidence = tr(
            "Cells opposite through the centre total {sum}, as in {addition}.",
            sum=readable(wanted),
            addition=self._addition(corners),
        )
        return Finding(True, evidence, tuple(corners))

    def _most_perfect(self, normal: Finding, magic: Finding) -> Finding:
        order, half, pair = self.order, self.order // 2, self.order**2 + 1
        if order % 4:
            return Finding(False, tr("The order is not a multiple of 4."))
        if not magic.holds:
            return _not_magic(magic)
        if not normal.holds:
            return replace(
                normal,
                evidence=sentences(tr("It doesn't hold each of 1 to n² once."), normal.evidence),
            )
        for rows, block in bands(self.grid, self.progress):
            tall = block + self._wrapped_rows(rows, 1)
            wrong: Mask = tall + np.roll(tall, -1, axis=1) != 2 * pair
            if wrong.any():
                row, column = first_true(wrong, rows)
                cells = [((row + i) % order, (column + j) % order) for i in (0, 1) for j in (0, 1)]
                return self._wrong_total(cells, 2 * pair)
            wrong = block + np.roll(self._wrapped_rows(rows, half), -half, axis=1) != pair
            if wrong.any():
                row, column = first_true(wrong, rows)
                far = ((row + half) % order, (column + half) % order)
                return self._wrong_total([(row, column), far], pair)
        first_block = [(0, 0), (0, 1), (1, 0), (1, 1)]
        evidence = tr(
            "Cells {half:,} apart on a diagonal total {pair:,}, "
            "and every 2 × 2 block {block:,}, as in {addition}.",
            half=half,
            pair=pair,
            block=2 * pair,
            addition=self._addition(first_block),
        )
        return Finding(True, evidence, tuple(first_block))

    def _bimagic(self) -> Finding:
        # Nearly every square fails within its top rows, which spares squaring all of it.
        top = self.grid.block(range(min(3, self.order)), range(self.order))
        totals = (summable(top, self.order, 2) ** 2).sum(axis=1).tolist()
        wanted = simplest(totals[0])
        wrong = [
            (Line(Direction.ROW, i), total) for i, total in enumerate(totals) if total != wanted
        ]
        wrong = wrong or list(
            islice(_wrong_lines(LineTotals(self.grid, self.progress, 2), wanted, 1), 1)
        )
        first_row = Line(Direction.ROW)
        if not wrong:
            evidence = tr("With each cell squared, every line totals {sum}.", sum=readable(wanted))
            return Finding(True, evidence, lines=(first_row,))
        evidence = sentences(
            tr("With each cell squared, the lines have different totals."),
            self._total_text(first_row, wanted),
            self._total_text(*wrong[0]),
        )
        return Finding(False, evidence, lines=(first_row, wrong[0][0]))

    def _wrapped_rows(self, rows: range, shift: int) -> Block:
        start = (rows.start + shift) % self.order
        stop = start + len(rows)
        parts = (range(start, min(stop, self.order)), range(stop - self.order))
        return np.concatenate([self.grid.block(part, range(self.order)) for part in parts if part])

    def _addition(self, cells: list[Cell]) -> str:
        values = [number_at(self.grid, cell) for cell in cells]
        return f"{' + '.join(map(readable, values))} = {readable(sum(values))}"

    def _wrong_total(self, cells: list[Cell], wanted: Number) -> Finding:
        evidence = tr(
            "The cells {cells} make {addition}, not {sum}.",
            cells=", ".join(map(position_text, cells)),
            addition=self._addition(cells),
            sum=readable(wanted),
        )
        return Finding(False, evidence, tuple(cells))

    def _total_text(self, line: Line, total: Number) -> str:
        return line.sentence(_TOTALS, self.order, sum=readable(total))


def _not_magic(magic: Finding) -> Finding:
    return replace(magic, evidence=sentences(tr("It isn't magic."), magic.evidence))


def _usual_sum(totals: LineTotals) -> Number | None:
    counts: Counter[Number] = Counter()
    for direction in Direction:
        lines = slice(None if direction in _STRAIGHT else 1)
        counts.update(
            totals.sums[direction][lines][totals.blank_counts[direction][lines] == 0].tolist()
        )
    return simplest(counts.most_common(1)[0][0]) if counts else None


def _wrong_lines(
    totals: LineTotals, wanted: Number | None, diagonals: int
) -> Iterator[tuple[Line, Number]]:
    """Yield the full lines whose total is not `wanted`, of `diagonals` diagonals each way."""
    for direction in Direction:
        lines = slice(diagonals if direction in _SLANTED else None)
        sums, blank_counts = (
            totals.sums[direction][lines],
            totals.blank_counts[direction][lines],
        )
        for offset in np.flatnonzero((sums != wanted) & (blank_counts == 0)):
            yield Line(direction, int(offset)), sums.item(offset)


def which_are_magic(squares: Sequence[Square], progress: Progress) -> list[bool]:
    """Sort many squares into magic and not, far faster than checking each in full.

    >>> which_are_magic([Square.of([[1]]), Square.of([[1, 2], [2, 1]])], Progress())
    [True, False]
    """
    answers = []
    for index, square in enumerate(squares):
        progress.report(index / len(squares))
        answers.append(_is_magic(square, progress.unwatched()))
    return answers


def _is_magic(square: Square, progress: Progress) -> bool:
    if square.order > _LARGEST_AT_ONCE:
        totals = {line_total(square, line, progress) for line in main_lines(square.order)}
        return len(totals) == 1 and not totals.pop().blanks
    return len(square.line_sums()) == 1 and not square.blanks()
