"""What pieces are called, and the headings of their answers."""

from magicknight.core.knight.chess_names import piece_title
from magicknight.core.text import tr, trn


def piece_label(a: int, b: int) -> str:
    """Name a piece briefly, for a list or a key.

    >>> piece_label(1, 3), piece_label(4, 5)
    ('Camel (1, 3)', '(4, 5)')
    """
    name = piece_title(a, b)
    return f"{name} ({a}, {b})" if name else f"({a}, {b})"


def piece_heading(a: int, b: int) -> str:
    return piece_label(a, b) if piece_title(a, b) else tr("({a}, {b}) knight", a=a, b=b)


def route_heading(piece: str, moves: int | None) -> str:
    """`moves` is -1 if there is no route, and None while that is not known."""
    if moves is None:
        return f"{piece}: …"
    if moves < 0:
        return tr("{piece}: no route", piece=piece)
    return trn("{piece}: {count:,} move", "{piece}: {count:,} moves", moves, piece=piece)


def tour_heading(piece: str, is_closed: bool) -> str:
    if is_closed:
        return tr("{piece}: a closed tour", piece=piece)
    return tr("{piece}: an open tour", piece=piece)
