"""From lines of plain text to rows of fields, whatever separates them or is drawn between."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.number_rows import number_row
from magicknight.core.formats.reading.sheets import NUMBER, Record, Sheet, are_labels, is_caption
from magicknight.core.formats.reading.source import MAX_ROWS, TextLine, sample, too_large
from magicknight.core.notation import DecimalMark
from magicknight.core.text import tr

SPACES = " "

_MAX_FIELDS = MAX_ROWS**2
_DECLARED = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2}|[^\0-\x7f]{2}")
_LETTER = re.compile(r"[^\W\d_eExX⁰¹²³⁴-⁹]")
_ROW_LABEL = re.compile(r"^\s*+[^\s\d,;|]++ (\d++) ?[:=](?= *+[^\s,;|]++[ \t,;]++[^\s,;])")
_NUMBER = re.compile(r" *+-?\d++(?:,\d++)? *+")
_DECIMAL_COMMA_OR_BLANK = r"(?:[+-]?\d++(?:[,/]\d++)?+|[^\s\d,]++)"
_DECIMAL_COMMAS = re.compile(
    rf"\s*+{_DECIMAL_COMMA_OR_BLANK}(?:\s++{_DECIMAL_COMMA_OR_BLANK})++\s*+"
)
_UPRIGHTS = str.maketrans(dict.fromkeys("│┃┆┇┊┋╎╏║╽╿¦｜", "|"))
_RULE_CHARACTERS = re.compile(r"[\s|+:=─-╿-]*+")
_STROKE = re.compile(r"--|==|:-|-:|\|-\||\+-\+|[─-╿]")
_ROUNDED_RULE = re.compile(r"\s*+[.'/\\]-{3}[-+.']*+[/\\]?\s*+")


def split(lines: Iterator[TextLine], decimal: DecimalMark | None = None) -> Sheet:
    """Split the lines at the delimiter that they declare, or else seem to use."""
    head = sample(lines)
    if declared := declared_delimiter(head):
        return split_at(chain(head[1:], lines), declared)
    head, lines = [*map(_with_plain_bars, head)], map(_with_plain_bars, lines)
    filled = [line for line in head if line.text.strip(" ")]
    # One number on each line, unless two lines make a square of order 2.
    if decimal == "comma" and len(filled) != 2 and all(_NUMBER.fullmatch(t) for _, t in filled):
        return split_at(chain(head, lines), ";")
    if len(filled) == 1:
        head = _rows_on_one_line(filled[0])
    elif filled and all(_is_square_on_one_line(line.text) for line in filled):
        rows = chain.from_iterable(
            (*_rows_on_one_line(line), TextLine(line.number, "")) for line in chain(head, lines)
        )
        head, lines = sample(rows), rows
    elif len(filled) > 2 and all(_only_ends_in_semicolon(line.text) for line in filled[:-1]):
        head, lines = [*map(_without_semicolon, head)], map(_without_semicolon, lines)
    elif _bars_only_frame([line.text for line in head]):
        head, lines = [*map(_without_bars, head)], map(_without_bars, lines)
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
            if _is_rule(text):
                rules.append(records[-1])
        field_count += len(records[-1].fields)
        if field_count > _MAX_FIELDS:
            raise too_large(number)
    return Sheet(_without_rules(records, rules, delimiter), delimiter=delimiter)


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
    texts = [text for text in texts if text.strip(" `") and not _is_rule(text)]
    # Titles have punctuation of their own, so lines without words get the say.
    texts = (
        [text for text in texts if not _LETTER.search(text)]
        or [text for text in texts if not _WORD.search(text)]
        or [text for text in texts if not _LETTER.search(text[len(text) // 2 :])]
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
            tr("Line {line} can't be split into values. Check its quotation marks.", line=number)
        ) from None


def _with_plain_bars(line: TextLine) -> TextLine:
    return line if line.text.isascii() else TextLine(line.number, line.text.translate(_UPRIGHTS))


def _is_rule(text: str) -> bool:
    if _RULE_CHARACTERS.fullmatch(text):
        return bool(_STROKE.search(text))
    return bool(_ROUNDED_RULE.fullmatch(text))


def _bars_only_frame(texts: list[str]) -> bool:
    """Return whether bars stand around the rows, or set off a margin, but not between cells."""
    barred = [text.strip() for text in texts if "|" in text and not _is_rule(text)]
    parts = [text.strip("|").split("|") for text in barred]
    is_boxed = all(text[0] == text[-1] == "|" and text.count("|") == 2 for text in barred)
    has_margin = all(len(row) <= 3 and max(len(part.split()) for part in row) > 2 for row in parts)
    return len(barred) > 1 and (is_boxed or has_margin)


def _without_bars(line: TextLine) -> TextLine:
    return line if _is_rule(line.text) else TextLine(line.number, line.text.replace("|", " "))


def _without_rules(records: list[Record], rules: list[Record], delimiter: str) -> list[Record]:
    """Drop `rules` from `records`, except for a row of -- that a square would be short without.

    Also drops the empty header that Markdown demands of a table.
    """
    if not rules:
        return records
    ruled = set(map(id, rules))
    kept: list[Record] = []
    for _, group in groupby(records, key=lambda record: len(record.fields) > 0):
        table = list(group)
        rows = [row for row in table if id(row) not in ruled and not is_caption(row.kinds)]
        width = len(rows[-1].fields) if rows else 0
        dropped = ruled.intersection(map(id, table))
        # Markdown has a rule under its header, however few dashes spell it.
        body = table[2:] if delimiter == "|" and _is_header(table[0], width) else table
        dashes = [row for row in body if id(row) in ruled and row.fields == ["--"] * width]
        if len(rows) + len(dashes) == width and not are_labels([row.field(0) for row in rows]):
            dropped -= set(map(id, dashes))
        if len(rows) == width + 1 > 1 and not any(rows[0].texts()) and not _repeats(rows[-1]):
            places = [id(row) for row in table]
            if places[places.index(id(rows[0])) + 1] in ruled:
                dropped.add(id(rows[0]))
        kept += [row for row in table if id(row) not in dropped]
    return kept


def _repeats(row: Record) -> bool:
    """Return whether it may be a puzzle's targets, and so no row of the square."""
    return len(row.fields) > 2 and NUMBER in row.kinds and len(set(row.texts())) == 1


def _is_header(row: Record, width: int) -> bool:
    return len(row.fields) == width and NUMBER not in row.kinds and row.fields != ["--"] * width
