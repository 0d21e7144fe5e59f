"""Cells copied from a spreadsheet, which come both as text and as an HTML table."""

from collections.abc import Callable
from html.parser import HTMLParser

_MAX_LENGTH = 100_000  # Any puzzle fits, and it is short enough to read without a worker.


def with_empty_edges(text: str, fetch_html: Callable[[], str]) -> str:
    r"""Put back the empty outer rows and columns that LibreOffice leaves out of the text.

    >>> with_empty_edges("5\n", lambda: "<tr><td></td><td>5</td></tr><tr><td></td><td></td></tr>")
    '\t5\n\t\n'
    """
    if not 0 < len(text) <= _MAX_LENGTH or len(html := fetch_html()) > _MAX_LENGTH:
        return text
    table = _Table()
    try:
        table.feed(html)
    except AssertionError:  # How html.parser rejects a malformed declaration.
        return text
    whole = "".join("\t".join(" ".join(cell.split()) for cell in row) + "\n" for row in table.rows)
    # The table may only add empty cells. Merged cells, or any other difference, rule it out.
    is_oblong = len({len(row) for row in table.rows}) == 1
    return whole if is_oblong and _filled(whole) == _filled(text) else text


def _filled(text: str) -> set[tuple[int, int, str]]:
    """Return the filled fields, placed relative to the first one."""
    fields = [
        (row, column, field.strip())
        for row, line in enumerate(text.splitlines())
        for column, field in enumerate(line.split("\t"))
        if field.strip()
    ]
    return {(row - fields[0][0], column - fields[0][1], field) for row, column, field in fields}


class _Table(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append([])
            self._in_cell = False
        elif tag in ("td", "th") and self.rows:
            self.rows[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th"):
            self._in_cell = False

    def handle_data(self, data: str) -> None:
        if self._in_cell:
            self.rows[-1][-1] += data
