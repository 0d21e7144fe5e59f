"""How a board is saved as a map, and kept for the next start."""

from pathlib import Path

from magicknight.core.formats.recovery import Snapshot
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Trip
from magicknight.core.knight.endless import EndlessTrip
from magicknight.core.progress import Progress
from magicknight.core.safe_file import FileStamp, replacing
from magicknight.core.text import N_
from magicknight.gui.knight.board.scenario import Scenario, Task
from magicknight.gui.state.document_kind import DocumentKind


def _write(scenario: Scenario, path: Path, stamp: FileStamp | None, _: Progress) -> None:
    from magicknight.core.formats.board_map import map_text

    with replacing(path, unchanged_since=stamp) as stream:
        stream.write(map_text(scenario.trip.board).encode())


def _encode(scenario: Scenario) -> Snapshot:
    trip, ends = scenario.trip, scenario.endless_ends
    details = {
        "columns": trip.board.columns,
        "blocked": [f"{bits:x}" for bits in trip.board.blocked],
        "piece": [trip.a, trip.b],
        "ends": [*trip.start, *trip.goal],
        "task": scenario.task.value,
        "is_closed": scenario.is_closed,
        "starts_anywhere": scenario.starts_anywhere,
        "endless_ends": ends and [*ends[0], *ends[1]],
        "own_tour": scenario.own_tour and scenario.own_tour.encode(),
    }
    return Snapshot(None, details)


def _decode(snapshot: Snapshot) -> Scenario:
    """Earlier releases kept only the trip."""
    details = snapshot.details
    blocked = tuple(int(bits, 16) for bits in details["blocked"])
    board = Board(len(blocked), int(details["columns"]), blocked)
    a, b, top, left, bottom, right = map(int, details["piece"] + details["ends"])
    trip, endless = Trip(board, a, b, (top, left), (bottom, right)), None
    if ends := details.get("endless_ends"):
        top, left, bottom, right = map(int, ends)
        endless = EndlessTrip(a, b, (top, left), (bottom, right))
    own_tour = None
    if written := details.get("own_tour"):
        from magicknight.gui.knight.board.own_tour import decode_tour

        own_tour = decode_tour(written)
    return Scenario(
        trip,
        Task(details.get("task", Task.REACH.value)),
        bool(details.get("is_closed")),
        bool(details.get("starts_anywhere")),
        (endless.start, endless.goal) if endless else None,
        own_tour,
    )


def _file_name(scenario: Scenario) -> str:
    return f"board-{scenario.trip.board.rows}x{scenario.trip.board.columns}"


def _has_blocked_squares(scenario: Scenario) -> bool:
    return scenario.trip.board.blocked_count > 0


BOARD_DOCUMENT = DocumentKind[Scenario](
    title=N_("Board"),
    file_name=_file_name,
    suffix=".txt",
    description=N_("Map"),
    question=N_("Your board has blocked squares that aren't saved. Save them as a map?"),
    restored_notice=N_("This is the board that you had last time."),
    write=_write,
    encode=_encode,
    decode=_decode,
    has_work=_has_blocked_squares,
    is_resumed=lambda scenario: scenario.has_work,
)
