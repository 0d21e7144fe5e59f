"""The formats that d460884 added or widened open, whole."""

import json

import pytest

from contract import DATA
from contract.program import assert_becomes
from contract.test_stored_work import assert_plays, leave_copy

RELEASE = DATA / "d460884"


def files_in(folder):
    paths = sorted((RELEASE / folder).iterdir())
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def start_with_copy(start, name, home):
    """Return the program, and the details that the copy holds."""
    leave_copy(f"d460884/recovery/{name}", home)
    (manifest,) = (RELEASE / "recovery" / name).glob("*/manifest.json")
    return start(), json.loads(manifest.read_bytes())["details"]


def assert_plays_knight(program, game, folder):
    """The board can't be read, so this saves the game that is on show, until that is `game`."""

    def saved():
        path = folder / f"{len(list(folder.iterdir()))}.knightgame"
        found = json.loads(program.write("Ctrl+Shift+S", path).read_bytes())
        return {key: found.get(key) for key in game} | {"version": game["version"]}

    assert_becomes(saved, game)


@files_in("games")
def test_a_saved_game(program, path, tmp_path):
    program.open(path)
    assert_plays(program, json.loads(path.read_bytes()), tmp_path)


@files_in("knight-games")
def test_a_saved_knights_game(program, path, tmp_path):
    program.open(path)
    assert_becomes(lambda: program.ask("window")["tab"], 1)
    assert_plays_knight(program, json.loads(path.read_bytes()), tmp_path)


def test_a_recovered_knights_game_is_undone_move_by_move(start, tmp_path):
    program, details = start_with_copy(start, "knightgame-cut-off", tmp_path)
    game = details["game"]
    assert_plays_knight(program, game, tmp_path)
    program.insist("press", "Ctrl+Z")
    assert_plays_knight(program, game | {"moves": game["moves"][:-1]}, tmp_path)


def test_a_knights_game_that_was_set_aside_is_behind_undo(start, tmp_path):
    program, details = start_with_copy(start, "knightgame-set-aside", tmp_path)
    assert_plays_knight(program, details["game"], tmp_path)
    for _ in range(len(details["game"]["moves"]) + 1):
        program.insist("press", "Ctrl+Z")
    assert_plays_knight(program, details["set_aside"][-1]["game"], tmp_path)


def test_a_game_that_was_set_aside_is_behind_undo(start, tmp_path):
    program, details = start_with_copy(start, "game-set-aside", tmp_path)
    assert_plays(program, details["game"], tmp_path)
    (tmp_path / "again.magicknight").unlink()
    program.insist("press", "Ctrl+Z")
    assert_plays(program, details["set_aside"][-1]["game"], tmp_path)


def test_a_recovered_board_keeps_a_tour_that_was_pasted(start, tmp_path):
    program, _ = start_with_copy(start, "board-own-tour", tmp_path)
    assert_becomes(lambda: program.ask("window")["tab"], 1)
    tour = program.write("Ctrl+E", tmp_path / "tour.csv")
    assert tour.read_text().split() == ["a1", "b3", "c1", "a2", "c3", "b2"]


def test_a_recovered_board_keeps_its_question_for_a_closed_tour(start, cli, tmp_path):
    program, _ = start_with_copy(start, "board-closed-tour", tmp_path)
    assert_becomes(lambda: program.ask("window")["tab"], 1)
    tour = program.write("Ctrl+E", tmp_path / "tour.csv")
    rows = [line.split(",") for line in tour.read_text().splitlines()]
    assert (len(rows), len(rows[0]), rows[2][2]) == (5, 7, "")
    assert cli("tour", "--check", tour, "--closed")[0] == 0
