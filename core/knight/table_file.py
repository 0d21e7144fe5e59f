"""The known cells of a knight table as bytes. docs/files.md describes the format."""

import zlib
from collections.abc import Iterator

import numpy as np

from magicknight.core import __version__
from magicknight.core.knight.table import PENDING, KnightTable
from magicknight.core.progress import Progress

_FORMAT = 1
_MOVES = np.dtype("<i4")
_CHECKSUM_BYTES = 4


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
