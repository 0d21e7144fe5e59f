"""Columns by letter, as chess and spreadsheets have them: a to z, then aa, ab and so on."""

from functools import lru_cache
from string import ascii_lowercase


def column_letters(column: int) -> str:
    """Return the letters of a column, which counts from 0.

    >>> [column_letters(column) for column in (0, 25, 26, 4999)]
    ['a', 'z', 'aa', 'gjh']
    """
    before, last = divmod(column, len(ascii_lowercase))
    return (column_letters(before - 1) if before > 0 else "") + ascii_lowercase[last]


@lru_cache(maxsize=2048)  # A workbook names the column of every cell.
def column_index(letters: str) -> int:
    """Undo `column_letters`, in either case.

    >>> column_index("a"), column_index("GJH")
    (0, 4999)
    """
    number = 0
    for letter in letters.lower():
        number = number * len(ascii_lowercase) + ascii_lowercase.index(letter) + 1
    return number - 1
