"""The reader of text, in whichever syntax."""

import io
from collections.abc import Iterator

from magicknight.core.formats.decoding import decode, text_lines
from magicknight.core.formats.sheets import Sheet
from magicknight.core.formats.splitting import split
from magicknight.core.progress import Progress


def text_sheets(stream: io.BufferedReader, _progress: Progress) -> Iterator[Sheet]:
    with decode(stream) as text:
        delimiter, records = split(text_lines(text))
        yield Sheet(list(records), delimiter=delimiter)
