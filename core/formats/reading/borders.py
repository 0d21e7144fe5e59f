"""The lines that are drawn around and between cells, in ASCII or box-drawing characters."""

import re
from itertools import groupby

from magicknight.core.formats.reading.captions import are_labels, has_number, is_caption
from magicknight.core.formats.reading.decoding import TextLine
from magicknight.core.formats.reading.sheets import Record

_UPRIGHTS = str.maketrans(dict.fromkeys("│┃┆┇┊┋╎╏║╽╿¦｜", "|"))
_RULE_CHARACTERS = re.compile(r"[\s|+:=─-╿-]*+")
_STROKE = re.compile(r"--|==|:-|-:|\|-\||\+-\+|[─-╿]")
_ROUNDED_RULE = re.compile(r"\s*+[.'/\\]-{3}[-+.']*+[/\\]?\s*+")


def with_plain_bars(line: TextLine) -> TextLine:
    return line if line.text.isascii() else TextLine(line.number, line.text.translate(_UPRIGHTS))


def is_rule(text: str) -> bool:
    if _RULE_CHARACTERS.fullmatch(text):
        return bool(_STROKE.search(text))
    return bool(_ROUNDED_RULE.fullmatch(text))


def is_only_boxed(texts: list[str]) -> bool:
    """Return whether there are bars around the rows, but none between their cells."""
    barred = [text.strip() for text in texts if "|" in text and not is_rule(text)]
    return len(barred) > 1 and all(
        text[0] == text[-1] == "|" and text.count("|") == 2 for text in barred
    )


def without_box(line: TextLine) -> TextLine:
    return line if is_rule(line.text) else TextLine(line.number, line.text.strip().strip("|"))


def without_rules(records: list[Record], rules: list[Record], delimiter: str) -> list[Record]:
    """Drop `rules` from `records`, except for a row of -- that a square would be short without.

    Also drops the empty header that Markdown demands of a table.
    """
    if not rules:
        return records
    ruled = set(map(id, rules))
    kept: list[Record] = []
    for _, group in groupby(records, key=lambda record: len(record.fields) > 0):
        table = list(group)
        rows = [row for row in table if id(row) not in ruled and not is_caption(row)]
        width = len(rows[-1].fields) if rows else 0
        dropped = ruled.intersection(map(id, table))
        # Markdown has a rule under its header, however few dashes spell it.
        body = table[2:] if delimiter == "|" and _is_header(table[0], width) else table
        dashes = [row for row in body if id(row) in ruled and row.fields == ["--"] * width]
        if len(rows) + len(dashes) == width and not are_labels([row.field(0) for row in rows]):
            dropped -= set(map(id, dashes))
        if len(rows) == width + 1 > 1 and not any(rows[0].texts()):
            places = [id(row) for row in table]
            if places[places.index(id(rows[0])) + 1] in ruled:
                dropped.add(id(rows[0]))
        kept += [row for row in table if id(row) not in dropped]
    return kept


def _is_header(row: Record, width: int) -> bool:
    return len(row.fields) == width and not has_number(row) and (row.is_empty or is_caption(row))
