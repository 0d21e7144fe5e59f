"""Rows that are written in a programming language's brackets."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.sheets import Sheet
from magicknight.core.formats.reading.source import MAX_LINES, TextLine, too_large
from magicknight.core.formats.reading.splitting import SPACES, split_at
from magicknight.core.text import tr

_START = re.compile(
    r"""
    [\[{]\s*[\[{] | \(\s*[\[(]                  # Nested brackets.
    | \[[^\]]*; | ^\s*(\w+\s*=\s*)?\[[^\]]*$    # MATLAB's rows, after semicolons or line ends.
    | ^\s*\[[^\]]+[ ,][^\]]+\],?\s*$            # A list on each line.
    | ^\s*([\[{(][-+\d\s.,/?_]+[\]})][\s,;]*){2}  # Several on one line.
    | ^\s*[{(][-+\d\s.,/?_]+,[-+\d\s./?_]+[})],?\s*$
    | (^|=)\s*[\[{]([-+\d\s.]+,)+\s*$ | =\s*[\[{]\s*$  # A flat list that goes on below,
    | [=:]\s*[\[{]([^,\]}]+,){8}                    # or is too long to be a part of a title.
    """,
    re.VERBOSE,
)
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_EMPTY_ITEM = re.compile(r"""''|""|(?:^|(?<=,))\s*(?=,)""")
_DIMENSIONS = re.compile(r"(?<=\w)(\[[\w*]{0,9}\]){1,3}(?=[\s\w]{0,99}[={])|\.reshape\([-\d, ]*+\)")
_ROW_WITH_REMARK = re.compile(r"^(\s*+\[[^\]]*+\]++)[ \t,]*+(?:[(=#%←→]|<-|->|[^\W\d_])[^\[\]]*+$")
_QUOTED_WORDS = re.compile(r'"[^\W\d][^"\n]*+"')
_NAME = re.compile(r"[^\W\d_eE]")
_NUMPY_SCALAR = re.compile(r"np\.(?:u?int|float)\d\d?\(([^()]*)\)")
_FRACTION = re.compile(r"Fraction\((-?\d+), ?(\d+)\)")


def is_literal(texts: list[str]) -> bool:
    """Return whether the rows are in brackets, and those are not just a part of some title."""
    texts = [_unwrapped(text) for text in texts]
    if not any(_START.search(text[:200]) for text in texts):
        return False
    before = re.split(r"[\[{(]", "\n".join(texts), maxsplit=1)[1]
    return bool(re.match(r"""[\s\[{(]*([-+.,\d?_"']|None|null|nan|NaN)|[^\[]*\[\s*\[""", before))


def literal_sheets(lines: Iterable[TextLine]) -> list[Sheet]:
    """Read Python, NumPy, JSON, C, Mathematica or MATLAB literals."""
    lines = list(lines)
    text = "\n".join(_unwrapped(line.text) for line in lines)
    if is_cut_off := _ends_within_row(text):
        text = text.rstrip("-, \t\n") + "]"
    return [replace(split_at(_spaced_rows(text, lines), SPACES), is_cut_off=is_cut_off)]


def _ends_within_row(text: str) -> bool:
    """Return whether the last bracket opens, and numbers follow it rather than a remark."""
    last = max(map(text.rfind, "[]{}()"))
    return last >= 0 and text[last] in "[{(" and _stray_number(text[last + 1 :]) is not None


def _spaced_rows(text: str, lines: list[TextLine]) -> Iterator[TextLine]:
    """Yield the rows of `text`, each with the number of the one of `lines` where it starts."""
    groups = list(islice(_INNERMOST.finditer(text), MAX_LINES + 1))
    if len(groups) > MAX_LINES:
        raise too_large(lines[0].number)
    if not groups:
        raise InputError(tr("A bracket is opened but never closed."))
    line_ends = [match.start() for match in re.finditer("\n", text)]

    def line_at(place: int) -> int:
        return lines[bisect_left(line_ends, place)].number

    for group, stop in zip(groups, [*(g.start() for g in groups[1:]), len(text)], strict=True):
        after = text[group.end() : stop]
        if (stray := _stray_number(after)) is not None:
            line = line_at(group.end() + stray)
            raise InputError(tr("Line {line} has numbers outside the brackets.", line=line))
        is_matrix = len(groups) == 1 or ";" in group[1]
        rows = _rows_within(group[1]) if is_matrix else [(0, group[1])]
        for start, row in rows:
            if row.strip():
                order = len(rows) if is_matrix else len(groups)
                yield TextLine(line_at(group.start(1) + start), _spaced(row.strip(), order))
        if is_matrix or re.search(r"[\]})]|\n[ \t]*+\n", after):
            yield TextLine(line_at(group.end()), "")  # Parts this square from the next.


def _rows_within(body: str) -> list[tuple[int, str]]:
    """Return MATLAB's rows with their places, or a wrapped flat list as a single row."""
    rows = [(row.start(), row[0]) for row in re.finditer(r"[^;\n]+", body) if row[0].strip()]
    is_wrapped = ";" not in body and all(row.rstrip().endswith(",") for _, row in rows[:-1])
    is_square = all(len(row.strip().removesuffix(",").split(",")) == len(rows) for _, row in rows)
    return [(0, body)] if is_wrapped and not is_square else rows


def _stray_number(between: str) -> int | None:
    """Return the place of a number between the rows, unless it has a name, like "order": 3."""
    masked = _QUOTED_WORDS.sub(lambda words: "a" * len(words[0]), between)
    for part in re.finditer(r"[^,\n*+]++", masked):
        if re.search(r"\d", part[0]) and not _NAME.search(part[0]):
            return part.start()
    return None


def _unwrapped(text: str) -> str:
    """Remove the brackets that aren't rows, and a remark beside a row.

    >>> _unwrapped("int a[2][2] = [np.int64(8), Fraction(1, 2)]")
    'int a = [8, 1/2]'
    """
    text = _ROW_WITH_REMARK.sub(r"\1", _DIMENSIONS.sub("", text))
    return _FRACTION.sub(r"\1/\2", _NUMPY_SCALAR.sub(r"\1", text))


def _spaced(row: str, order: int) -> str:
    # A last comma stands before a blank only where the row would be short without one.
    if row.endswith(",") and row.count(",") == order - 1:
        row += "?"
    return re.sub(r"""[,"']""", " ", _EMPTY_ITEM.sub("?", row))
