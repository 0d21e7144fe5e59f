"""Reading the FILE of a command."""

import io
import sys
from pathlib import Path
from typing import cast

from magicknight.core.cli.output import note
from magicknight.core.formats.reading import read_file, read_stream
from magicknight.core.magic.square import Square
from magicknight.core.progress import Progress


def read_square(name: str, progress: Progress) -> Square:
    if name == "-":
        reading = read_stream(cast(io.BufferedReader, sys.stdin.buffer), progress)
    else:
        reading = read_file(Path(name), progress)
    if reading.note:
        note(reading.note)
    return reading.square
