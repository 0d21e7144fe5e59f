"""Saved knight's games: a small JSON file of a board and moves. docs/formats.md has the format."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from magicknight.core.errors import InputError
from magicknight.core.formats.board_map import map_text
from magicknight.core.formats.game_file import read_json, require_format, write_json
from magicknight.core.grid import Cell
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Trip
from magicknight.core.puzzles.knight_game import GAME_KINDS, KnightGame, KnightPuzzle
from magicknight.core.safe_file import FileStamp
from magicknight.core.text import sentences, tr

SUFFIX = ".knightgame"
FORMAT = "magicknight-knight-game"
VERSION = 1
MAX_SIDE = 12


def write_knight_game(
    game: KnightGame, path: Path, unchanged_since: FileStamp | None = None
) -> None:
    """Save `game`, whole or not at all. Raises WriteError or FileChanged."""
    write_json(knight_game_to_json(game), path, unchanged_since)


def read_knight_game(path: Path) -> KnightGame:
    """Raises InputError, naming the cause, for any file that isn't one."""
    return knight_game_from_json(read_json(path, FORMAT))


def knight_game_to_json(game: KnightGame) -> dict[str, Any]:
    puzzle, trip = game.puzzle, game.puzzle.trip
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": puzzle.kind,
        "board": map_text(trip.board).split(),
        "piece": (trip.a, trip.b),
        "start": trip.start,
        "goal": puzzle.goal,
        "moves": game.moves,
        "hints": game.hints,
        "revealed": game.is_revealed,
        "level": puzzle.level,
        "seed": puzzle.seed,
    }


def knight_game_from_json(data: object) -> KnightGame:
    """Undo `knight_game_to_json`. Raises InputError if `data` is damaged, foreign or too new."""
    fields = require_format(data, FORMAT, VERSION)
    puzzle, hints, moves = _puzzle(fields), fields.get("hints", 0), fields.get("moves", ())
    if type(hints) is not int or hints < 0:
        raise _damaged("hints")
    if not isinstance(moves, list | tuple):
        raise _damaged("moves")
    game = KnightGame(puzzle, hints=hints)
    for number, square in enumerate([_pair(move, "moves") for move in moves], start=1):
        try:
            game = game.moved(square)
        except InputError as error:
            complaint = tr("Move {number} of the saved game breaks the rules.", number=number)
            raise InputError(sentences(complaint, str(error))) from None
    return replace(game, is_revealed=game.is_solved and fields.get("revealed") is True)


def _puzzle(fields: dict[str, Any]) -> KnightPuzzle:
    kind, level, seed = fields.get("game"), fields.get("level"), fields.get("seed")
    if not isinstance(kind, str) or kind not in GAME_KINDS:
        raise _damaged("game")
    board, piece = _board(fields.get("board")), _pair(fields.get("piece"), "piece")
    if max(piece) >= MAX_SIDE:
        raise _damaged("piece")
    start = _free_square(fields, "start", board)
    goal = start if kind == "tour" else _free_square(fields, "goal", board)
    return KnightPuzzle(
        kind,
        Trip(board, *piece, start, goal),
        level if isinstance(level, str) else "",
        seed if type(seed) is int else None,
    )


def _board(rows: object) -> Board:
    if not (isinstance(rows, list) and rows and all(isinstance(row, str) for row in rows)):
        raise _damaged("board")
    if len(set(map(len, rows))) > 1 or set("".join(rows)) - {".", "#"}:
        raise _damaged("board")
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise InputError(tr("A game's board has up to {limit} rows and columns.", limit=MAX_SIDE))
    blocked = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"]
    return Board.open(len(rows), len(rows[0])).with_blocked(blocked, True)


def _free_square(fields: dict[str, Any], name: str, board: Board) -> Cell:
    square = _pair(fields.get(name), name)
    if square not in board or board.is_blocked(square):
        raise _damaged(name)
    return square


def _pair(data: object, field: str) -> tuple[int, int]:
    match data:
        case [int(first), int(second)]:
            return int(first), int(second)
    raise _damaged(field)


def _damaged(field: str) -> InputError:
    return InputError(tr("The saved game is damaged: its field '{field}' is wrong.", field=field))
