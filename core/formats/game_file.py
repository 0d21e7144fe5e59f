"""Saved games: a small JSON file of clues, rules and entries. docs/formats.md has the format."""

import io
import json
import stat
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from magicknight.core.errors import InputError, NewerFormat
from magicknight.core.grid import Cell
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, NumberStyle, number_text, parse_number
from magicknight.core.progress import Progress
from magicknight.core.puzzles.game import Game
from magicknight.core.puzzles.kinds import KINDS
from magicknight.core.safe_file import FileStamp, replacing
from magicknight.core.solver.pools import (
    MAX_SOLVER_ORDER,
    AnyNumbers,
    Choice,
    PositiveNumbers,
    Progression,
    resolve,
)
from magicknight.core.text import N_, position_text, size_text, tr, translate

SUFFIX = ".magicknight"
FORMAT = "magicknight-game"
VERSION = 1
MAX_BYTES = 1_000_000  # Twice the largest game: order 12, with the longest fractions throughout.
_EXACT_IN_JSON = 2**53  # Other programs read JSON numbers as doubles.

T = TypeVar("T")

_NOT_A_GAME = N_("This is not a saved Magic Knight game.")
_BAD_CLUES = N_("The saved game is damaged: its clues are not a square of numbers and blanks.")
_BAD_ENTRIES = N_("The saved game is damaged: its entries are not a square of numbers and blanks.")
_BAD_RULES = N_("The saved game is damaged: its rules can't be read, or don't suit its square.")
_BAD_HINTS = N_("The saved game is damaged: its count of hints is not a whole number from 0 up.")
_BAD_HINTED = N_("The saved game is damaged: its hinted cells are not a list of rows and columns.")
_BAD_SEED = N_("The saved game is damaged: its seed is not a whole number.")


def write_game(game: Game, path: Path, unchanged_since: FileStamp | None = None) -> None:
    """Save `game`, whole or not at all. Raises WriteError or FileChanged, as `replacing` does."""
    write_json(game_to_json(game), path, unchanged_since)


def write_json(fields: dict[str, Any], path: Path, unchanged_since: FileStamp | None) -> None:
    """Save the fields of any game, laid out for a person to read."""
    lines = (f'  "{key}": {_laid_out(value)}' for key, value in fields.items())
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    with replacing(path, len(data), unchanged_since) as stream:
        stream.write(data)


def read_game(path: Path) -> Game:
    """Open a saved game. Raises InputError, naming the cause, for any file that isn't one."""
    return game_from_json(read_json(path, FORMAT))


def read_json(path: Path, format_name: str) -> object:
    """Return what a saved game of any kind holds, for `require_format`. Raises InputError."""
    # Here, so that the first screen can do without the reader.
    from magicknight.core.formats.reading.source import decode, watched

    content = _read_bytes(path)
    try:
        text = decode(watched(io.BytesIO(content), len(content), Progress())).read()
        return json.loads(text, parse_float=str)  # As text, 0.1 stays exact.
    except RecursionError:
        raise InputError(tr("This file is nested too deeply to be a saved game.")) from None
    except ValueError as error:
        if format_name.encode() not in content:
            raise InputError(translate(_NOT_A_GAME)) from None
        if not isinstance(error, json.JSONDecodeError):
            raise InputError(tr("The saved game is damaged: its text can't be read.")) from None
        raise InputError(
            tr("The saved game is damaged or cut short at line {line}.", line=error.lineno)
        ) from None


def require_format(data: object, format_name: str, newest_version: int) -> dict[str, Any]:
    """Return `data`, or raise InputError if it is foreign or too new."""
    if not isinstance(data, dict) or data.get("format") != format_name:
        raise InputError(translate(_NOT_A_GAME))
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise InputError(tr("The saved game is damaged: it has no valid version number."))
    if version > newest_version:
        raise NewerFormat(
            tr("This game needs a newer Magic Knight. Update the program to open it.")
        )
    return data


def game_to_json(game: Game) -> dict[str, Any]:
    """Return `game` as values that `json` can write.

    >>> game_to_json(Game(Square.of([[None]]), entries={(0, 0): 2**60}))["entries"]
    [['1152921504606846976']]
    """
    entries = Square.blank(game.clues.order).with_cells(game.entries)
    optional = {
        "style": None if game.style is NumberStyle.DECIMALS else game.style.value,
        "kind": game.kind,
        "unit": number_to_json(game.unit) if game.kind else None,
        "asked_sum": number_to_json(game.asked_total),
        "asked_clues": game.asked_clues,
        "asked_times": game.asked_times,
        "asked_up_to": game.asked_up_to,
        "asked_denominator": game.asked_denominator,
        "finds_total": game.finds_total or None,
        "hinted": [list(cell) for cell in sorted(game.hinted)] or None,
        "revealed": game.is_revealed or None,
    }
    return {
        "format": FORMAT,
        "version": VERSION,
        "clues": [[number_to_json(value) for value in row] for row in game.clues.rows()],
        "entries": [[number_to_json(value) for value in row] for row in entries.rows()],
        "rules": {"numbers": _choice_to_json(game.numbers), "sum": number_to_json(game.total)},
        "hints": game.hints,
        "level": game.level,
        "seed": number_to_json(game.seed),
    } | {key: value for key, value in optional.items() if value is not None}


def game_from_json(data: object) -> Game:
    """Undo `game_to_json`. Raises InputError if `data` is damaged, foreign or too new."""
    data = require_format(data, FORMAT, VERSION)
    clues = _part(_square, data.get("clues"), _BAD_CLUES)
    if clues.order > MAX_SOLVER_ORDER:
        raise InputError(
            tr(
                "A game goes up to order {limit}, not {order:,}.",
                limit=MAX_SOLVER_ORDER,
                order=clues.order,
            )
        )
    numbers, total = _part(lambda rules: _rules(rules, clues), data.get("rules", {}), _BAD_RULES)
    level, seed = data.get("level"), data.get("seed")
    game = Game(
        clues,
        numbers,
        total,
        hints=_part(_count, data.get("hints", 0), _BAD_HINTS),
        level=level if isinstance(level, str) else None,
        seed=None if seed is None else _part(_whole, seed, _BAD_SEED),
    )
    game = _part(lambda _: _with_kind(game, data), data, _BAD_RULES)
    if data.get("entries") is None:
        return game
    game = _with_entries(game, _part(_square, data["entries"], _BAD_ENTRIES))
    hinted = _part(lambda cells: _hinted(cells, game), data.get("hinted", []), _BAD_HINTED)
    is_revealed = data.get("revealed") is True and game.is_solved
    return replace(game, hinted=hinted, is_revealed=is_revealed)


def number_to_json(value: Number | None) -> int | str | None:
    if value is None or (isinstance(value, int) and abs(value) < _EXACT_IN_JSON):
        return value
    return number_text(value)


def _choice_to_json(choice: Choice) -> object:
    if isinstance(choice, AnyNumbers):
        return "any"
    if isinstance(choice, PositiveNumbers):
        return "positive-blanks" if choice.clues_may_repeat else "positive"
    if isinstance(choice, Progression):
        return {"first": number_to_json(choice.first), "step": number_to_json(choice.step)}
    return [number_to_json(value) for value in choice]


def _laid_out(value: object) -> str:
    """Write a square a row to a line, and anything else on one line."""
    if isinstance(value, list):
        return "[\n" + ",\n".join(f"    {json.dumps(row)}" for row in value) + "\n  ]"
    return json.dumps(value)


def _read_bytes(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise InputError(tr("Can't read {path}: it is a folder.", path=path))
        if not stat.S_ISREG(mode):  # Opening a pipe would wait for ever.
            raise InputError(translate(_NOT_A_GAME))
        with path.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise InputError(tr("Can't read {path}: there is no such file.", path=path)) from error
    except OSError as error:
        raise InputError(
            tr(
                "Can't read {path}. The system says: {message}.",
                path=path,
                message=error.strerror or error,
            )
        ) from error
    if len(content) > MAX_BYTES:
        raise InputError(
            tr(
                "This file is larger than {limit}, the limit for a saved game.",
                limit=size_text(MAX_BYTES),
            )
        )
    if not content:
        raise InputError(tr("This file is empty, so it holds no saved game."))
    return content


def _part(read: Callable[[object], T], data: object, complaint: str) -> T:
    """Read one part of the file. The readers below raise a bare ValueError, worded here."""
    try:
        return read(data)
    except ValueError:
        raise InputError(translate(complaint)) from None


def _number(data: object) -> Number:
    if type(data) not in (int, str):
        raise ValueError
    return parse_number(str(data))


def _whole(data: object) -> int:
    if not isinstance(value := _number(data), int):
        raise ValueError
    return value


def _count(data: object) -> int:
    if (value := _whole(data)) < 0:
        raise ValueError
    return value


def _square(data: object) -> Square:
    if not isinstance(data, list) or not all(isinstance(row, list) for row in data):
        raise ValueError
    return Square.of([None if value is None else _number(value) for value in row] for row in data)


def _rules(data: object, clues: Square) -> tuple[Choice, Number | None]:
    if not isinstance(data, dict):
        raise ValueError
    numbers = _choice(data["numbers"]) if "numbers" in data else Progression()
    total = None if data.get("sum") is None else _number(data["sum"])
    resolve(clues, numbers, total)
    return numbers, total


def _choice(data: object) -> Choice:
    if data == "any":
        return AnyNumbers()
    if data in ("positive", "positive-blanks"):
        return PositiveNumbers(clues_may_repeat=data == "positive-blanks")
    if isinstance(data, dict):
        return Progression(_number(data.get("first")), _number(data.get("step")))
    if isinstance(data, list):
        return [_number(value) for value in data]
    raise ValueError


def _with_kind(game: Game, data: dict[str, Any]) -> Game:
    """Add what later releases write. A style or kind that is unknown here is passed over."""
    kind, total = data.get("kind"), data.get("asked_sum")
    is_known = isinstance(kind, str) and kind in KINDS and kind != "normal"
    if (unit := _number(data.get("unit", 1))) <= 0:
        raise ValueError
    style = next((one for one in NumberStyle if one == data.get("style")), NumberStyle.DECIMALS)
    numbers_are_worded = is_known or game.numbers == Progression()
    has_full_line = bool(game.clue_lines)

    def count(key: str) -> int | None:
        return None if data.get(key) is None else _count(data[key])

    return replace(
        game,
        style=style,
        kind=kind if is_known else None,
        unit=unit,
        asked_total=None if total is None else _number(total),
        asked_clues=count("asked_clues"),
        asked_times=count("asked_times"),
        asked_up_to=count("asked_up_to"),
        asked_denominator=count("asked_denominator"),
        # If the rule would not be enough to solve the puzzle, the player is told the total.
        finds_total=data.get("finds_total") is True and numbers_are_worded and has_full_line,
    )


def _hinted(data: object, game: Game) -> frozenset[Cell]:
    """A cell that has no entry is passed over: someone may have cleared it in the file."""
    if not isinstance(data, list) or not all(isinstance(cell, list) for cell in data):
        raise ValueError
    cells = frozenset((_count(row), _count(column)) for row, column in data)
    return cells.intersection(game.entries)


def _with_entries(game: Game, entries: Square) -> Game:
    if entries.order != game.clues.order:
        raise InputError(tr("The saved game is damaged: its entries and clues differ in size."))
    values = entries.filled()
    if on_clues := game.clue_cells & values.keys():
        raise InputError(
            tr(
                "The saved game is damaged: it has both a clue and an entry at {position}.",
                position=position_text(min(on_clues)),
            )
        )
    return game.with_entries(values)
