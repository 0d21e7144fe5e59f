"""The seeds of the puzzles that d460884 added. Knight's puzzles are made only in the window."""

import json

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QSpinBox

from contract import DATA
from contract.test_window_children import child, new_window  # noqa: F401  # A fixture.

SEEDS = json.loads((DATA / "d460884/seeds.json").read_bytes())
KNIGHT_GAMES = json.loads((DATA / "d460884/knight-seeds.json").read_bytes())


@pytest.mark.parametrize("command", SEEDS)
def test_a_seed_keeps_its_square_or_puzzle(cli, command):
    assert cli(*command.split())[:2] == (0, SEEDS[command])


def press(window, keys):
    (action,) = (a for a in window.findChildren(QAction) if QKeySequence(keys) in a.shortcuts())
    action.trigger()


@pytest.mark.parametrize("game", KNIGHT_GAMES, ids=lambda game: f"{game['game']}-{game['level']}")
def test_a_seed_keeps_its_knights_puzzle(new_window, game, qtbot, tmp_path, monkeypatch):  # noqa: F811
    def enter_seed():
        dialog = QApplication.activeModalWidget()
        dialog.findChild(QSpinBox).setValue(game["seed"])
        dialog.accept()

    opened, saved = tmp_path / "opened.knightgame", tmp_path / "saved.knightgame"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(opened), ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(saved), ""))
    # New puzzle starts from the kind and level of the game on show.
    opened.write_text(json.dumps(game | {"seed": None}))
    press(new_window, "Ctrl+O")
    qtbot.waitUntil(lambda: child(new_window, "tabs").currentIndex() == 1)
    QTimer.singleShot(0, enter_seed)
    press(new_window, "Ctrl+Shift+N")
    press(new_window, "Ctrl+Shift+S")
    qtbot.waitUntil(saved.exists)
    made = json.loads(saved.read_bytes())
    assert {key: made[key] for key in game} == game | {"version": made["version"]}
