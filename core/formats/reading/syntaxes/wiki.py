"""Tables in MediaWiki's markup, as on Wikipedia."""

import re
from collections.abc import Iterable

from magicknight.core.formats.reading.decoding import TextLine
from magicknight.core.formats.reading.sheets import Record, Sheet
from magicknight.core.formats.reading.syntaxes.web import unescaped

_FRACTION = re.compile(r"\{\{s?frac\|(?:(-?\d++)\|)?(-?\d++)\|(\d++)\}\}")
_ATTRIBUTES = re.compile(r"^[^|=\[{]*+=[^|\[{]*+\|")


def is_wiki(texts: list[str]) -> bool:
    return any(text.lstrip(": ").startswith("{|") for text in texts)


def wiki_sheets(lines: Iterable[TextLine]) -> list[Sheet]:
    tables: list[list[Record]] = []
    cells: list[str] | None = None  # Those of the row in hand.
    for number, line in lines:
        text = line.lstrip(": ")
        if text.startswith("{|"):
            tables.append([])
        if text.startswith(("{|", "|}", "|-", "|+")) and "||" not in text:
            cells = None
        elif text.startswith(("|", "!")) and tables:
            if cells is None:
                cells = []
                tables[-1].append(Record(number, cells))
            cells += map(_cell, re.split(r"\|\||!!", text[1:]))
        elif cells:  # A cell goes on until the next begins.
            cells.append(" ; ".join(filter(None, [cells.pop()[:1000], _cell(text)])))
    return [Sheet(records) for records in tables]


def _cell(source: str) -> str:
    text = _ATTRIBUTES.sub("", _FRACTION.sub(r" \1 \2/\3 ", source))
    return unescaped(text.replace("'''", "").replace("''", ""))
