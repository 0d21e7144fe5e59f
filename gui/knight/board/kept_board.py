"""The board that a window keeps by itself, for the next start."""

from contextlib import suppress
from typing import NamedTuple

from magicknight.core.errors import InputError
from magicknight.core.knight.board import Board
from magicknight.core.knight.routes import Trip
from magicknight.core.progress import Progress
from magicknight.gui.state.recovery import RecoverySlot, Snapshot

RECOVERY_KIND = "board"


class KeptBoard(NamedTuple):
    trip: Trip
    was_closed: bool = False  # By the user, as opposed to by a crash or a logout.

    def snapshot(self) -> Snapshot:
        trip = self.trip
        details = {
            "columns": trip.board.columns,
            "blocked": [f"{bits:x}" for bits in trip.board.blocked],
            "piece": [trip.a, trip.b],
            "ends": [*trip.start, *trip.goal],
            "was_closed": self.was_closed,
        }
        return Snapshot(None, details)


def claim_kept_boards() -> list[tuple[KeptBoard, RecoverySlot]]:
    """Return the boards that no window has, those that were cut off first, then the newest."""
    boards = []
    for slot in RecoverySlot.abandoned(RECOVERY_KIND):
        if kept := _load(slot):
            boards.append((kept, slot))
        else:
            slot.close()
    return sorted(boards, key=lambda entry: entry[0].was_closed)


def _load(slot: RecoverySlot) -> KeptBoard | None:
    with suppress(InputError, KeyError, TypeError, ValueError):
        details = slot.load(Progress()).details
        blocked = tuple(int(bits, 16) for bits in details["blocked"])
        board = Board(len(blocked), int(details["columns"]), blocked)
        a, b, top, left, bottom, right = map(int, details["piece"] + details["ends"])
        trip = Trip(board, a, b, (top, left), (bottom, right))
        return KeptBoard(trip, bool(details["was_closed"]))
    return None
