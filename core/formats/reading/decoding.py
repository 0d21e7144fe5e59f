"""From bytes to numbered lines of text."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from magicknight.core.errors import InputError
from magicknight.core.magic.square import MAX_OWN_ORDER
from magicknight.core.numbers import plain
from magicknight.core.text import tr, trn

MAX_LINE_LENGTH = 4_000_000
MAX_LINES = 100_000
MAX_ROWS = MAX_OWN_ORDER + 100  # Leaves room for titles, labels and padding.

_SAMPLE_LINES = 60
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")


class TextLine(NamedTuple):
    number: int
    text: str


def decode(stream: io.BufferedReader) -> TextIO:
    head = stream.peek(512)[:512]
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if head.startswith(mark)), None)
    # UTF-16 with no mark: digits and separators leave every other byte zero.
    for name, low, high in (
        ("utf-16-le", head[::2], head[1::2]),
        ("utf-16-be", head[1::2], head[::2]),
    ):
        if not encoding and 0 not in low and high.count(0) > len(high) / 2:
            encoding = name
    return io.TextIOWrapper(
        stream, encoding or "utf-8", "replace" if encoding else "surrogateescape"
    )


def text_lines(text: TextIO) -> Iterator[TextLine]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 1), ""), start=1):
        if control := not line.rstrip("\n").isprintable() and _CONTROL.search(line):
            raise InputError(
                tr(
                    "This is binary data, not text: line {line} holds control character {code}.",
                    line=number,
                    code=ord(control[0]),
                )
            )
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(
                trn(
                    "line {line} is longer than {count:,} character",
                    "line {line} is longer than {count:,} characters",
                    MAX_LINE_LENGTH,
                    line=number,
                )
            )
        if number > MAX_LINES:
            raise InputError(
                trn(
                    "The file has more than {count:,} line.",
                    "The file has more than {count:,} lines.",
                    MAX_LINES,
                )
            )
        if not line.isascii() and _NOT_UTF8.search(line):
            line = line.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
        yield TextLine(number, plain(line).rstrip("\n\x1a"))


def sample(lines: Iterator[TextLine]) -> list[TextLine]:
    """Take enough of the first lines to tell how the text is laid out."""
    head, wanted = [], _SAMPLE_LINES
    for line in lines:
        head.append(line)
        wanted -= bool(line.text.strip()) + len(line.text) // 100_000
        if wanted <= 0:
            break
    return head


def too_large(line: int) -> InputError:
    return InputError(
        tr(
            "line {line}: too large. A square can be read up to order {limit:,}.",
            line=line,
            limit=MAX_OWN_ORDER,
        )
    )
