"""Reading, part of step 2: rows that are written in a programming language's brackets."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from magicknight.core.errors import InputError
from magicknight.core.formats.decoding import MAX_ROWS, TextLine, too_large
from magicknight.core.text import tr

_START = re.compile(
    r"""
    [\[{]\s*[\[{] | \(\s*[\[(]                  # Nested brackets.
    | \[[^\]]*; | ^\s*(\w+\s*=\s*)?\[[^\]]*$    # MATLAB's rows, after semicolons or line ends.
    | ^\s*\[[^\]]+[ ,][^\]]+\],?\s*$            # A list on each line.
    | ^\s*[{(][-+\d\s.,/?_]+,[-+\d\s./?_]+[})],?\s*$
    """,
    re.VERBOSE,
)
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_EMPTY_ITEM = re.compile(r"""''|""|(?:^|(?<=,))\s*(?=,)""")
_DIMENSIONS = re.compile(r"(?<=\w)(\[\w{0,9}\]){2}(?=[\s\w]{0,99}[={])")
_NUMPY_SCALAR = re.compile(r"np\.(?:u?int|float)\d\d?\(([^()]*)\)")
_FRACTION = re.compile(r"Fraction\((-?\d+), ?(\d+)\)")


def is_literal(texts: list[str]) -> bool:
    """Return whether the rows are in brackets, and those are not just a part of some title."""
    texts = [_unwrapped(text) for text in texts]
    if not any(_START.search(text[:200]) for text in texts):
        return False
    before = re.split(r"[\[{(]", "\n".join(texts), maxsplit=1)[1]
    return bool(re.match(r"""[\s\[{(]*([-+.,\d?_"']|None|null|nan|NaN)|[^\[]*\[\s*\[""", before))


def literal_rows(source: Iterable[TextLine]) -> Iterator[TextLine]:
    """Yield the rows of a Python, NumPy, JSON, C, Mathematica or MATLAB literal, spaced apart."""
    lines = list(source)
    text = "\n".join(_unwrapped(line.text) for line in lines)
    groups = list(islice(_INNERMOST.finditer(text), MAX_ROWS + 1))
    if len(groups) > MAX_ROWS:
        raise too_large(lines[0].number)
    if not groups:
        raise InputError(tr("A bracket is opened but never closed."))
    for group, stop in zip(groups, [*(g.start() for g in groups[1:]), len(text)], strict=True):
        if stray := re.search(r"\d", text[group.end() : stop].partition("dtype")[0]):
            number = lines[text.count("\n", 0, group.end() + stray.start())].number
            raise InputError(tr("line {line} has numbers outside the brackets", line=number))
    pieces = [(group.start(1), group[1]) for group in groups]
    if len(pieces) == 1:
        start, body = pieces[0]
        pieces = [(start + row.start(), row[0]) for row in re.finditer(r"[^;\n]+", body)]
    index, counted_to = 0, 0
    for start, row in pieces:
        index, counted_to = index + text.count("\n", counted_to, start), start
        if row.strip():
            yield TextLine(lines[index].number, _spaced(row.strip(), len(pieces)))


def _unwrapped(text: str) -> str:
    """Remove the brackets that aren't rows.

    >>> _unwrapped("int a[2][2] = [np.int64(8), Fraction(1, 2)]")
    'int a = [8, 1/2]'
    """
    return _FRACTION.sub(r"\1/\2", _NUMPY_SCALAR.sub(r"\1", _DIMENSIONS.sub("", text)))


def _spaced(row: str, order: int) -> str:
    # A last comma stands before a blank only where the row would be short without one.
    if row.endswith(",") and row.count(",") == order - 1:
        row += "?"
    return re.sub(r"""[,"']""", " ", _EMPTY_ITEM.sub("?", row))
