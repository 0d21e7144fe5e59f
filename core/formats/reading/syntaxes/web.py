"""HTML tables. The standard parser takes quadratic time on broken tags, so it isn't used."""

import html
import re
from collections.abc import Iterable

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.decoding import MAX_LINES, TextLine, too_large
from magicknight.core.formats.reading.sheets import Record, Sheet
from magicknight.core.formats.reading.splitting import split
from magicknight.core.numbers import plain
from magicknight.core.text import tr

_START = re.compile(r"(?:^<(?:!doctype html|html|table)|<t[rd])[\s>]", re.IGNORECASE)
_TOKEN = re.compile(
    r"""
    <!--.*?(?:-->|\Z) | <(?P<unseen>script|style)\b.*?(?:</(?P=unseen)>|\Z)
    | <(?P<tag>/?[a-z][\w:]*+)[^<>]*+> | <![^<>]*+>
    | (?P<text>[^<]++|<)
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_LONG_REFERENCE = re.compile(r"&#[xX]?[0-9a-fA-F]{20}")
# What tags leave behind in a cell, so that 2<sup>3</sup> or 2<br>3 is never taken for 23.
_TRACES = {"sup": "^", "sub": "_", "br": "\0", "p": "\0", "div": "\0", "li": "\0"}
_STACKED_FRACTION = re.compile(r"\^(\d++)/_(\d++)")


def is_html(texts: list[str]) -> bool:
    return any(_START.search(text.lstrip() + " ") for text in texts)


def html_sheets(source: Iterable[TextLine]) -> list[Sheet]:
    lines = list(source)
    return html_tables("\n".join(line.text for line in lines)) or [split(iter(lines))]


def html_tables(page: str) -> list[Sheet]:
    """Return a sheet for each table. Raises InputError for a damaged character reference.

    >>> html_tables("<table><tr><td>1<sup>1</sup>&frasl;<sub>2</sub><td></table>")[0].records
    [Record(line=1, fields=['1 1/2', ''])]
    """
    tables: list[_Table] = []
    unclosed: list[_Table] = []
    line = 1
    for token in _TOKEN.finditer(page):
        tag = (token["tag"] or "").lower()
        if tag == "table" or (tag == "tr" and not unclosed):
            if len(tables) > MAX_LINES:
                raise too_large(line)
            tables.append(_Table())
            unclosed.append(tables[-1])
        if tag == "/table":
            del unclosed[-1:]
        elif unclosed:
            unclosed[-1].take(tag, token["text"] or "", line)
        line += token[0].count("\n")
    return [table.sheet() for table in tables if table.rows]


def unescaped(text: str) -> str:
    """Return HTML text as it shows, with plain characters and single spaces."""
    if _LONG_REFERENCE.search(text):
        raise InputError(tr("The HTML is damaged: a character reference is far too long."))
    return " ".join(plain(html.unescape(text)).split())


class _Table:
    """A merged cell counts once, so its row is refused as short. Padding would invent blanks."""

    def __init__(self) -> None:
        self.rows: list[
            tuple[int, list[list[str]]]
        ] = []  # Lines, with their cells' pieces of text.
        self._cell: list[str] | None = None

    def take(self, tag: str, text: str, line: int) -> None:
        """Take a tag, or some text if `tag` is empty."""
        if tag == "tr":
            self.rows.append((line, []))
        if tag in ("tr", "/tr", "/td", "/th"):
            self._cell = None
        elif tag in ("td", "th") and self.rows:
            self._cell = []
            self.rows[-1][1].append(self._cell)
        elif self._cell is not None:
            self._cell.append(_TRACES.get(tag, text))

    def sheet(self) -> Sheet:
        return Sheet([Record(line, [*map(_cell_text, cells)]) for line, cells in self.rows])


def _cell_text(pieces: list[str]) -> str:
    text = " ; ".join(filter(None, map(unescaped, "".join(pieces).split("\0"))))
    return " ".join(_STACKED_FRACTION.sub(r" \1/\2", text).split()).replace("- ", "-")
