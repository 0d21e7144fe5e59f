"""Kinds of square that are mentioned only when a square is one."""

from typing import NamedTuple

from magicknight.core.magic.franklin import find_franklin
from magicknight.core.magic.lines import DIAGONALS, Direction, Line
from magicknight.core.magic.products import common_product
from magicknight.core.magic.report import Finding
from magicknight.core.magic.survey import Survey
from magicknight.core.magic.tours import Tour, find_tour
from magicknight.core.numbers import Number, readable
from magicknight.core.progress import Progress
from magicknight.core.text import position_text, tr


class Recognition(NamedTuple):
    kind: str  # A key of KINDS.
    remark: str  # For the verdict.
    finding: Finding


def recognise(
    survey: Survey, line_sum: Number | None, is_distinct: bool, progress: Progress
) -> list[Recognition]:
    """Return the kinds that a complete square is. `line_sum` is None unless it is semi-magic."""
    found = []
    if line_sum is not None and (finding := find_franklin(survey, line_sum, progress)):
        found.append(Recognition("franklin", tr("It is a Franklin square."), finding))
    if is_distinct and (tour := find_tour(survey, progress)):
        found.append(_tour(tour))
    if (product := common_product(survey, progress)) is not None:
        found.append(_multiplication(product))
    return found


def _tour(tour: Tour) -> Recognition:
    ends = {"start": position_text(tour.start), "end": position_text(tour.end)}
    if tour.is_closed:
        remark = tr("It is a closed knight's tour.")
        evidence = tr(
            "A knight visits the numbers in order, from {start} to {end}, "
            "and one more move takes it back to the start.",
            **ends,
        )
    else:
        remark = tr("It is an open knight's tour.")
        evidence = tr("A knight visits the numbers in order, from {start} to {end}.", **ends)
    return Recognition("knight_tour", remark, Finding(True, evidence, tuple(tour), is_path=True))


def _multiplication(product: Number) -> Recognition:
    text = readable(product)
    remark = tr("It is a multiplication square, with the product {product}.", product=text)
    evidence = tr("Every row, column and diagonal multiplies to {product}.", product=text)
    examples = (Line(Direction.ROW), DIAGONALS[0])
    finding = Finding(True, evidence, lines=examples, product=product)
    return Recognition("multiplicative", remark, finding)
