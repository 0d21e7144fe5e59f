"""How a board is saved as a map, and kept for the next start."""

from pathlib import Path
from typing import Any

import numpy as np

from magicknight.core.formats.board_map import map_text
from magicknight.core.formats.recovery import Snapshot
from magicknight.core.formats.written_tour import NumberedGrid, SquareList
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Trip
from magicknight.core.knight.endless import EndlessTrip
from magicknight.core.progress import Progress
from magicknight.core.safe_file import FileStamp, replacing
from magicknight.core.text import N_
from magicknight.gui.knight.board.scenario import OwnTour, Scenario, Task
from magicknight.gui.state.document_kind import DocumentKind

_NUMBERS_PER_LINE = 5000  # Writing many more at once would hold up the window.


def _write(scenario: Scenario, path: Path, stamp: FileStamp | None, _: Progress) -> None:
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
        "own_tour": scenario.own_tour and _encode_tour(scenario.own_tour),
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
    return Scenario(
        trip,
        Task(details.get("task", Task.REACH.value)),
        bool(details.get("is_closed")),
        bool(details.get("starts_anywhere")),
        (endless.start, endless.goal) if endless else None,
        _decode_tour(details["own_tour"]) if details.get("own_tour") else None,
    )


def _encode_tour(own: OwnTour) -> dict[str, Any]:
    table = own.table
    lines = np.split(table.ravel(), range(_NUMBERS_PER_LINE, table.size, _NUMBERS_PER_LINE))
    return {
        "is_grid": isinstance(own.written, NumberedGrid),
        "has_chess_names": own.has_chess_names,
        "is_pasted": own.is_pasted,
        "columns": table.shape[1],
        "numbers": [" ".join(map(str, line.tolist())) for line in lines],
    }


def _decode_tour(data: dict[str, Any]) -> OwnTour:
    numbers = np.concatenate([np.array(str(line).split(), np.int64) for line in data["numbers"]])
    if data["is_grid"]:
        grid = NumberedGrid(numbers.reshape(-1, int(data["columns"])))
        return OwnTour(grid, bool(data["is_pasted"]))
    listed = SquareList(numbers.reshape(-1, 2), bool(data["has_chess_names"]))
    return OwnTour(listed, bool(data["is_pasted"]))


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
