"""Reading, step 1: from a file or a pipe, limited in size and watched, to lines of text."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TextIO

from magicknight.core.errors import InputError
from magicknight.core.magic.square import MAX_OWN_ORDER
from magicknight.core.numbers import plain
from magicknight.core.progress import Progress
from magicknight.core.text import size_text, tr, trn

MAX_BYTES = 700_000_000  # Order 5,000 at the 25 bytes a cell that numpy.savetxt spends.
MAX_LINE_LENGTH = 4_000_000
MAX_LINES = 100_000
MAX_ROWS = MAX_OWN_ORDER + 100  # Leaves room for titles, labels and padding.

# Without ASCII, so that a file which starts so is read as UTF-8.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1252"),
)
_HEAD_BYTES = 1 << 16
_SAMPLE_LINES = 60


class TextLine(NamedTuple):
    number: int
    text: str


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """Open a file for reading. A failure, now or while it is read, becomes an InputError."""
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise InputError(_failure_text(path, error)) from error


def _failure_text(path: Path, error: OSError) -> str:
    if path.is_dir():  # Windows reports a folder as a refused permission.
        return tr("Can't read {path}: it is a folder.", path=path)
    if isinstance(error, FileNotFoundError):
        return tr("Can't read {path}: there is no such file.", path=path)
    if isinstance(error, PermissionError):
        return tr("Can't read {path}: you don't have permission.", path=path)
    return tr(
        "Can't read {path}. The system says: {message}.", path=path, message=error.strerror or error
    )


def watched(stream: BinaryIO, size: int, progress: Progress) -> io.BufferedReader:
    """Wrap `stream`, so that reading it reports progress, and a peek at a slow pipe sees enough.

    `size` is 0 if it is unknown. Raises InputError, now or when read, past MAX_BYTES.
    """
    require_size(size)
    return io.BufferedReader(_Watched(stream, size, progress), _HEAD_BYTES)


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            tr("This is too much to read. The limit is {limit}.", limit=size_text(MAX_BYTES))
        )


class _Watched(io.RawIOBase):
    def __init__(self, stream: BinaryIO, size: int, progress: Progress) -> None:
        self._stream, self._size, self._progress = stream, size, progress
        self._done = 0
        self._has_ended = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:  # noqa: ANN401
        # A terminal ends its input once, and would then wait for more.
        data = b"" if self._has_ended else self._stream.read(len(buffer))
        self._has_ended = len(data) < len(buffer)
        buffer[: len(data)] = data
        self._done += len(data)
        require_size(self._done)
        self._progress.report(self._done / max(self._size, self._done, 1))
        return len(data)


def decode(stream: io.BufferedReader) -> TextIO:
    """Return the text of a stream that `watched` gave. Raises InputError for binary data."""
    import chardet

    head = stream.peek().removesuffix(b"\x1a")  # With which DOS ends a text file.
    encoding = chardet.detect(head, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    if not encoding:
        raise InputError(tr("This is not text, so it can't be read."))
    return io.TextIOWrapper(stream, encoding, "replace")


def text_lines(text: TextIO) -> Iterator[TextLine]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 1), ""), start=1):
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(
                trn(
                    "Line {line} is longer than {count:,} character.",
                    "Line {line} is longer than {count:,} characters.",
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
            "The square is too large at line {line}. A square can be read up to order {limit:,}.",
            line=line,
            limit=MAX_OWN_ORDER,
        )
    )
