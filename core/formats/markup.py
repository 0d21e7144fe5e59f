"""A grid as a LaTeX or Markdown table."""

from magicknight.core.grid import Grid, Region
from magicknight.core.numbers import Number, number_text


def latex(grid: Grid, region: Region) -> str:
    r"""Return `region` as a LaTeX array.

    >>> from magicknight.core.magic.constructed import ConstructedSquare
    >>> print(latex(ConstructedSquare(3), Region(range(1), range(3))), end="")
    \begin{array}{|c|c|c|}
    \hline
    2 & 7 & 6 \\ \hline
    \end{array}
    """
    rows = grid.block(*region).tolist()
    body = [" & ".join(map(_latex_cell, row)) + r" \\ \hline" for row in rows]
    opening = r"\begin{array}{|" + "c|" * len(region.columns) + "}"
    return "\n".join([opening, r"\hline", *body, r"\end{array}", ""])


def markdown(grid: Grid, region: Region) -> str:
    """A Markdown table must have a header, so this one carries the row and column labels."""
    origin = grid.axes.origin
    lines = [
        [grid.axes.corner, *(str(column + origin) for column in region.columns)],
        ["--:"] * (len(region.columns) + 1),
    ]
    for row, values in zip(region.rows, grid.block(*region).tolist(), strict=True):
        cells = ("" if value is None else number_text(value) for value in values)
        lines.append([f"**{row + origin}**", *cells])
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _latex_cell(value: Number | None) -> str:
    if value is None:
        return r"\phantom{0}"
    text = number_text(value)
    if "/" not in text:
        return text
    return rf"{'-' if value < 0 else ''}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"
