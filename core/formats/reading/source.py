"""The bytes to be read, from a file or a pipe alike: limited in size, and watched."""

import io
from typing import Any, BinaryIO

from magicknight.core.errors import InputError
from magicknight.core.progress import Progress
from magicknight.core.text import size_text, tr

MAX_BYTES = 700_000_000  # Order 5,000 at the 25 bytes a cell that numpy.savetxt spends.


def watched(stream: BinaryIO, size: int, progress: Progress) -> io.BufferedReader:
    """Wrap `stream`, so that reading it reports progress, and a peek at a slow pipe sees enough.

    `size` is 0 if it is unknown. Raises InputError, now or when read, past MAX_BYTES.
    """
    require_size(size)
    return io.BufferedReader(_Watched(stream, size, progress))


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            tr("The input is larger than the limit of {limit}.", limit=size_text(MAX_BYTES))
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
