"""The (a, b) knights that have names in fairy chess."""

from typing import NamedTuple

from magicknight.core.text import N_, translate


class NamedPiece(NamedTuple):
    title: str  # Marked with `N_`.
    a: int
    b: int


# By the names that the command line takes.
NAMED_PIECES: dict[str, NamedPiece] = {
    "wazir": NamedPiece(N_("Wazir"), 0, 1),
    "ferz": NamedPiece(N_("Ferz"), 1, 1),
    "dabbaba": NamedPiece(N_("Dabbaba"), 0, 2),
    "knight": NamedPiece(N_("Knight"), 1, 2),
    "alfil": NamedPiece(N_("Alfil"), 2, 2),
    "camel": NamedPiece(N_("Camel"), 1, 3),
    "zebra": NamedPiece(N_("Zebra"), 2, 3),
    "giraffe": NamedPiece(N_("Giraffe"), 1, 4),
    "antelope": NamedPiece(N_("Antelope"), 3, 4),
}


def piece_title(a: int, b: int) -> str | None:
    """Return the translated name of the (a, b) knight, in either order, if it has one.

    >>> piece_title(3, 1), piece_title(5, 7)
    ('Camel', None)
    """
    for piece in NAMED_PIECES.values():
        if {piece.a, piece.b} == {a, b}:
            return translate(piece.title)
    return None
