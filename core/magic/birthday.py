"""Birthday squares: order 4, with a date as the top row."""

from datetime import date

from magicknight.core.magic.square import Square


def birthday_row(day: date, *, month_first: bool = False) -> list[int]:
    """Return the day, the month, and the first and last two digits of the year.

    With `month_first`, the month comes before the day.

    >>> birthday_row(date(1887, 12, 22))
    [22, 12, 18, 87]
    """
    start = [day.month, day.day] if month_first else [day.day, day.month]
    return [*start, *divmod(day.year, 100)]


def birthday_clues(row: list[int]) -> Square:
    """Return a square that is blank below the top row `row`."""
    return Square.blank(len(row)).with_cells({(0, index): value for index, value in enumerate(row)})
