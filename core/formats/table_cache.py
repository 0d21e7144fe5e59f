"""Knight tables kept on disk, so that long work is there at the next start.

A file never changes. Each write makes a new one, and deletes only those whose cells it holds. So
several windows need no lock, and lose nothing of each other's. A disk that fails raises nothing:
the cells are computed again. docs/formats.md describes the format.
"""

import os
import secrets
import threading
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from magicknight.core import __version__
from magicknight.core.knight.table import PENDING, KnightTable
from magicknight.core.progress import Progress

MAX_BYTES = 500 * 10**6

_FORMAT = 1
_MOVES = np.dtype("<i4")
_CHECKSUM_BYTES = 4


class CachedTable:
    """A table and its files in `folder`. Any thread may load or save, while others fill it."""

    def __init__(self, table: KnightTable, folder: Path, max_bytes: int = MAX_BYTES) -> None:
        self.table, self._folder = table, folder
        self._max_bytes = max_bytes  # Of all the tables in the folder together.
        self._absorbed: set[Path] = set()  # Files with no cell that the table lacks.
        self._saved_cells = 0
        self._saving = threading.Lock()

    @property
    def is_on_disk(self) -> bool:
        return bool(self._absorbed)

    def load(self, progress: Progress) -> None:
        """Take in the cells of every sound file that wasn't read yet, and delete the unsound."""
        tried = set(self._absorbed)
        # Another window may replace a file between the listing and the reading, so list again.
        while new := _files(self._folder, f"table-{self.table.size}-*.bin").keys() - tried:
            tried |= new
            for path in new:
                try:
                    self._read(path, progress)
                except ValueError:
                    _delete(path)
                except OSError:
                    continue

    def save(self) -> None:
        """Write the table, if it has cells that weren't written yet."""
        with self._saving, suppress(OSError):
            cells, outdated = self.table.cells, set(self._absorbed)
            known = int(np.count_nonzero(cells) + np.count_nonzero(cells.diagonal())) // 2
            if known <= self._saved_cells:
                return
            path = self._write()
            self._absorbed.add(path)
            self._saved_cells = known
            for old in outdated:
                _delete(old)
            self._absorbed -= outdated
            _trim(self._folder, self._max_bytes)

    def _read(self, path: Path, progress: Progress) -> None:
        with path.open("rb") as stream:
            data = stream.read(min(path.stat().st_size, most_bytes(self.table.size)))
        self._saved_cells = max(self._saved_cells, decode_into(self.table, data, progress))
        self._absorbed.add(path)
        os.utime(path)  # What was used last goes last.

    def _write(self) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / f"table-{self.table.size}-{secrets.token_hex(8)}.bin"
        unfinished = path.with_suffix(".part")
        try:
            with unfinished.open("xb", buffering=2**20) as stream:
                stream.writelines(encode(self.table))
            return unfinished.replace(path)
        finally:
            _delete(unfinished)


def clear_cache(folder: Path) -> tuple[int, int]:
    """Delete the tables in `folder`. Return the bytes freed, and those that couldn't be."""
    sizes = {path: status.st_size for path, status in _all_files(folder).items()}
    freed = sum(size for path, size in sizes.items() if _delete(path))
    return freed, sum(sizes.values()) - freed


def _trim(folder: Path, max_bytes: int) -> None:
    """Keep the files that were used last, as far as they fit."""
    total = 0
    for path, status in sorted(_all_files(folder).items(), key=lambda file: -file[1].st_mtime_ns):
        total += status.st_size
        if total > max_bytes:
            _delete(path)


def _all_files(folder: Path) -> dict[Path, os.stat_result]:
    return _files(folder, "table-*.bin") | _files(folder, "table-*.part")  # A kill leaves a part.


def _files(folder: Path, pattern: str) -> dict[Path, os.stat_result]:
    found = {}
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                if path.is_file():
                    found[path] = path.stat()
    return found


def _delete(path: Path) -> bool:
    try:
        path.unlink(missing_ok=True)
    except OSError:
        return False
    return True


def _heading(size: int) -> bytes:
    # Another release may have corrected a result, so its cells aren't trusted.
    return f"Magic Knight {__version__} table, format {_FORMAT}, n = {size}\n".encode()


def most_bytes(size: int) -> int:
    """Return a length that no file for a board of `size` exceeds."""
    return len(_heading(size)) + 3 * size**2


def encode(table: KnightTable) -> Iterator[bytes]:
    """Yield the file in pieces. Other threads may go on filling `table`."""
    heading = _heading(table.size)
    checksum = zlib.crc32(heading)
    yield heading
    for index, row in enumerate(table.cells):
        moves = row[index:].astype(_MOVES)  # The other half is its mirror image.
        known = moves != PENDING
        piece = np.packbits(known).tobytes() + moves[known].tobytes()
        checksum = zlib.crc32(piece, checksum)
        yield piece
    yield checksum.to_bytes(_CHECKSUM_BYTES, "little")


def decode_into(table: KnightTable, data: bytes, progress: Progress) -> int:
    """Add the cells in `data` to `table`, and return how many of them have a ≤ b.

    Raises ValueError, and leaves `table` alone, unless `data` is whole and made for its size.
    """
    heading, body = _heading(table.size), memoryview(data)[:-_CHECKSUM_BYTES]
    checksum = int.from_bytes(data[-_CHECKSUM_BYTES:], "little")
    if not data.startswith(heading) or zlib.crc32(body) != checksum:
        raise ValueError("not this table")
    rows, offset = [], len(heading)
    for length in range(table.size - 1, 0, -1):
        bits = np.frombuffer(body, np.uint8, -(-length // 8), offset)
        count = int(np.count_nonzero(np.unpackbits(bits, count=length)))
        moves = np.frombuffer(body, _MOVES, count, offset + bits.nbytes)
        rows.append((bits, moves))
        offset += bits.nbytes + moves.nbytes
    if offset != len(body):
        raise ValueError("not this table")
    for index, (bits, moves) in enumerate(rows):
        progress.check()
        columns = index + np.flatnonzero(np.unpackbits(bits, count=len(rows) - index))
        table.cells[columns, index] = table.cells[index, columns] = moves
    return sum(len(moves) for _, moves in rows)
