"""From lines of plain text to rows of fields, whatever separates them."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.borders import (
    is_only_boxed,
    is_rule,
    with_plain_bars,
    without_box,
    without_rules,
)
from magicknight.core.formats.reading.decoding import MAX_ROWS, TextLine, sample, too_large
from magicknight.core.formats.reading.number_rows import number_row
from magicknight.core.formats.reading.sheets import Record, Sheet
from magicknight.core.text import tr

SPACES = " "

_MAX_FIELDS = MAX_ROWS**2
_DECLARED = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_eExX]")
_ROW_LABEL = re.compile(r"^\s*row (\d+) ?[:=]", re.IGNORECASE)
_DECIMAL_COMMA_OR_BLANK = r"(?:[+-]?\d++(?:[,/]\d++)?+|[^\s\d,]++)"
_DECIMAL_COMMAS = re.compile(
    rf"\s*+{_DECIMAL_COMMA_OR_BLANK}(?:\s++{_DECIMAL_COMMA_OR_BLANK})++\s*+"
)


def split(lines: Iterator[TextLine]) -> Sheet:
    """Split the lines at the delimiter that they declare, or else seem to use."""
    head = sample(lines)
    if declared := declared_delimiter(head):
        return split_at(chain(head[1:], lines), declared)
    head, lines = [*map(with_plain_bars, head)], map(with_plain_bars, lines)
    filled = [line for line in head if line.text.strip(" ")]
    if len(filled) == 1:
        head = _rows_on_one_line(filled[0])
    elif filled and all(_is_square_on_one_line(line.text) for line in filled):
        rows = chain.from_iterable(
            (*_rows_on_one_line(line), TextLine(line.number, "")) for line in chain(head, lines)
        )
        head, lines = sample(rows), rows
    elif len(filled) > 2 and all(_only_ends_in_semicolon(line.text) for line in filled[:-1]):
        head, lines = [*map(_without_semicolon, head)], map(_without_semicolon, lines)
    elif is_only_boxed([line.text for line in head]):
        head, lines = [*map(without_box, head)], map(without_box, lines)
    delimiter = _guess_delimiter([_ROW_LABEL.sub("", line.text) for line in head])
    labelled = (
        TextLine(n, _ROW_LABEL.sub(rf"R\1{delimiter}", text)) for n, text in chain(head, lines)
    )
    return split_at(labelled, delimiter)


def split_at(lines: Iterable[TextLine], delimiter: str) -> Sheet:
    records: list[Record] = []
    rules: list[Record] = []
    field_count = 0
    for number, text in lines:
        if delimiter == SPACES:
            text = " ".join(text.split())
        if (numbers := number_row(text, delimiter)) is not None:
            records.append(Record(number, numbers))
        else:
            records.append(Record(number, _fields(number, text, delimiter)))
            if is_rule(text):
                rules.append(records[-1])
        field_count += len(records[-1].fields)
        if field_count > _MAX_FIELDS:
            raise too_large(number)
    return Sheet(without_rules(records, rules, delimiter), delimiter=delimiter)


def declared_delimiter(head: list[TextLine]) -> str:
    """Return the delimiter that a first line such as sep=; names, or nothing."""
    declared = _DECLARED.fullmatch(head[0].text) if head else None
    return declared[1] if declared else ""


def _only_ends_in_semicolon(text: str) -> bool:
    row, semicolon, rest = text.partition(";")
    return bool(semicolon and not rest.strip() and re.search(r"[,\s]", row.strip()))


def _without_semicolon(line: TextLine) -> TextLine:
    return TextLine(line.number, line.text.rstrip(" ").removesuffix(";"))


def _guess_delimiter(texts: list[str]) -> str:
    texts = [text for text in texts if text.strip(" ") and not is_rule(text)]
    # Titles have punctuation of their own, so lines without words get the say.
    texts = (
        [text for text in texts if not _WORD.search(text)]
        or [text for text in texts if not _WORD.search(text[len(text) // 2 :])]
        or texts
    )
    for delimiter in "\t|;,&":
        having = [text for text in texts if delimiter in text]
        if not having or 2 * len(having) < len(texts):
            continue
        if delimiter == "\t" and all(
            "\t" not in text.strip() and " " in text.strip() for text in having
        ):
            continue  # The tabs are only indentation.
        if delimiter == "," and all(_DECIMAL_COMMAS.fullmatch(text) for text in having):
            break
        return delimiter
    return SPACES


def _is_square_on_one_line(text: str) -> bool:
    rows = text.split(" / ")
    return len(rows) > 2 and all(
        len(rows) in (len(row.split()), row.count(",") + 1) for row in rows
    )


def _rows_on_one_line(line: TextLine) -> list[TextLine]:
    """Cut up `4,3,8 / 9,5,1 / 2,7,6` or `4 3 8; 9 5 1; 2 7 6`."""
    for separator in (" / ", ";"):
        parts = line.text.split(separator, MAX_ROWS)
        if len(parts) > 1 and re.search(r"[, ]", parts[0].strip()):
            return [TextLine(line.number, part) for part in parts]
    return [line]


def _fields(number: int, text: str, delimiter: str) -> list[str]:
    if not text.strip(" "):
        return []
    if delimiter == "|":
        text = text.strip().removeprefix(delimiter).removesuffix(delimiter).replace("**", "")
    if '"' not in text:
        return [field.strip() for field in text.split(delimiter)]
    try:
        return [
            field.strip()
            for field in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
        ]
    except (csv.Error, ValueError):
        raise InputError(
            tr("line {line} can't be split into values: check its quotation marks", line=number)
        ) from None
