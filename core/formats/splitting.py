"""Reading, step 2: from lines to rows of fields, whatever separates them."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from magicknight.core.errors import InputError
from magicknight.core.formats.decoding import MAX_ROWS, TextLine, too_large
from magicknight.core.formats.number_rows import Decimals, number_row
from magicknight.core.formats.sheets import Record
from magicknight.core.formats.syntaxes.literals import is_literal, literal_rows
from magicknight.core.grid import Integers
from magicknight.core.text import tr

SPACES = " "

_SAMPLE_LINES = 60
_DECLARED = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_eExX]")
_R_LABEL = re.compile(r"\s*\[(?:,(\d+)|(\d+),)\](?=\s+[-\d\[N]|$)")
_ROW_LABEL = re.compile(r"^\s*row (\d+) ?[:=]", re.IGNORECASE)
_RULE = re.compile(r"[\s|+:=─-╿-]*(--|==|──|:-|-:|\|-\|)[\s|+:=─-╿-]*")
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}")
_LATEX_NOISE = re.compile(r"\\(begin|end)\{\w+\}(\{[^}]*\})?|\\hline|\\[\[\]]|\$")
_DECIMAL_COMMA_OR_BLANK = r"(?:[+-]?\d++(?:,\d++)?+|[^\s\d,]++)"
_DECIMAL_COMMAS = re.compile(
    rf"\s*+{_DECIMAL_COMMA_OR_BLANK}(?:\s++{_DECIMAL_COMMA_OR_BLANK})++\s*+"
)


def split(lines: Iterator[TextLine]) -> tuple[str, Iterator[Record]]:
    """Return the delimiter in use and the records."""
    head = _sample(lines)
    if head and (declared := _DECLARED.fullmatch(head[0].text)):
        return declared[1], _records(chain(head[1:], lines), declared[1])
    if any(_R_LABEL.match(line.text) for line in head):
        named = (TextLine(n, _R_LABEL.sub(r" R\1\2", text)) for n, text in chain(head, lines))
        return SPACES, _records(named, SPACES)
    texts = [line.text for line in head]
    if any("\\begin{" in text for text in texts):
        return "&", _records(_latex_rows(chain(head, lines)), "&")
    if is_literal(texts):
        return SPACES, _records(literal_rows(chain(head, lines)), SPACES)
    filled = [line for line in head if line.text.strip(" ")]
    if len(filled) == 1:
        head = _rows_on_one_line(filled[0])
    elif len(filled) > 2 and all(_only_ends_in_semicolon(line.text) for line in filled[:-1]):
        head, lines = [*map(_without_semicolon, head)], map(_without_semicolon, lines)
    delimiter = _guess_delimiter([_ROW_LABEL.sub("", line.text) for line in head])
    labelled = (
        TextLine(n, _ROW_LABEL.sub(rf"R\1{delimiter}", text)) for n, text in chain(head, lines)
    )
    return delimiter, _records(labelled, delimiter)


def _only_ends_in_semicolon(text: str) -> bool:
    row, semicolon, rest = text.partition(";")
    return bool(semicolon and not rest.strip() and re.search(r"[,\s]", row.strip()))


def _without_semicolon(line: TextLine) -> TextLine:
    return TextLine(line.number, line.text.rstrip(" ").removesuffix(";"))


def _sample(lines: Iterator[TextLine]) -> list[TextLine]:
    head, wanted = [], _SAMPLE_LINES
    for line in lines:
        head.append(line)
        wanted -= bool(line.text.strip()) + len(line.text) // 100_000
        if wanted <= 0:
            break
    return head


def _guess_delimiter(texts: list[str]) -> str:
    texts = [text for text in texts if text.strip(" ") and not _RULE.fullmatch(text)]
    # Titles have punctuation of their own, so lines without words get the say.
    texts = (
        [text for text in texts if not _WORD.search(text)]
        or [text for text in texts if not _WORD.search(text[len(text) // 2 :])]
        or texts
    )
    for delimiter in "\t|│;,&":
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


def _rows_on_one_line(line: TextLine) -> list[TextLine]:
    """Cut up `4,3,8 / 9,5,1 / 2,7,6` or `4 3 8; 9 5 1; 2 7 6`."""
    for separator in (" / ", ";"):
        parts = line.text.split(separator, MAX_ROWS)
        if len(parts) > 1 and re.search(r"[, ]", parts[0].strip()):
            return [TextLine(line.number, part) for part in parts]
    return [line]


def _latex_rows(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    for number, text in lines:
        text = _LATEX_NOISE.sub("", _LATEX_FRACTION.sub(r"\1/\2", text))
        for row in text.replace(r"\phantom{0}", "?").split("\\\\"):
            if row.strip():
                yield TextLine(number, row)


def _records(lines: Iterable[TextLine], delimiter: str) -> Iterator[Record]:
    rows = 0
    for number, text in lines:
        if delimiter == SPACES:
            text = " ".join(text.split())
        fields: list[str] | Integers | Decimals
        if (numbers := number_row(text, delimiter)) is not None:
            fields = numbers
        elif _RULE.fullmatch(text):
            continue
        else:
            fields = _fields(number, text, delimiter)
        rows += len(fields) > 0
        if rows > MAX_ROWS or len(fields) > MAX_ROWS:
            raise too_large(number)
        yield Record(number, fields)


def _fields(number: int, text: str, delimiter: str) -> list[str]:
    if not text.strip(" "):
        return []
    if delimiter in "|│":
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
