"""`dev.py screenshots`: redraws the pictures in docs/ from the real window."""

import tempfile
from pathlib import Path

from magicknight.core.progress import Progress
from magicknight.core.puzzles.knight_hints import solution_of
from magicknight.core.puzzles.knight_levels import make_knight_puzzle
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.play.state import KnightPlayState
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.play.puzzle_maker import PuzzleChoices
from magicknight.gui.magic.play.state import PlayState
from support import driver

IMAGES = Path(__file__).parents[2] / "docs" / "images"
DURER_WITH_A_TYPO = "16 3 2 13\n5 10 11 8\n9 6 17 12\n4 15 14 1"


def shoot(widget, name):
    driver.settle(widget)
    driver.pause(300)  # For layouts and animations.
    assert widget.grab().save(str(IMAGES / f"{name}.png"), quality=0)  # 0 compresses most.


def shoot_construct(window):
    page = driver.show_mode(window, ConstructState)
    page.state.set_size(5)
    page.walk_panel.switch.click()
    page.state.playback.seek(16)
    shoot(window, "construct")


def shoot_my_square(window):
    driver.show_mode(window, MySquareState)
    driver.paste(window, DURER_WITH_A_TYPO)
    shoot(window, "my-square")


def shoot_play(window):
    page = driver.show_mode(window, PlayState)
    page.state.maker.start_puzzle(PuzzleChoices(4, "medium", 7))
    driver.settle(window)
    for _ in range(5):
        page.pane.hint_button.click()
        driver.settle(window)
    shoot(window, "play")


def shoot_worksheet(window):
    def fill_in(dialog):
        dialog.levels.boxes["easy"].setChecked(True)
        dialog.kinds.boxes["whole"].setChecked(True)
        driver.pause(500)  # The preview waits for the choices to rest.
        shoot(dialog, "worksheet")
        dialog.reject()

    driver.on_dialog(fill_in)
    driver.menu(window, "Worksheet…")


def shoot_table(window):
    page = driver.show_mode(window, TableState)
    page.state.set_size(13)
    page.state.shown.go_to((1, 4))
    page.view.setFocus()
    shoot(window, "table")


def shoot_board(window):
    state = driver.show_mode(window, BoardState).state
    state.editor.resize(8, 8)
    state.editor.set_piece(1, 2)
    state.editor.go_across()
    state.replay.watch_search(True)
    driver.settle(window)
    state.replay.playback.seek(3)
    shoot(window, "board")


def shoot_knight_play(window):
    state = driver.show_mode(window, KnightPlayState).state
    state.play(make_knight_puzzle("tour", "blocked", 2))
    for square in solution_of(state.puzzle, Progress()).moves[:7]:
        state.move_to(square)
    shoot(window, "knight-play")


def shoot_across(window):
    state = driver.show_mode(window, AcrossState).state
    state.set_last(40)
    state.add_piece()
    shoot(window, "across")


def main(scratch):
    driver.start_application(scratch)
    window = driver.open_window()
    window.resize(1024, 680)
    window.set_theme("light")
    shoot_construct(window)
    shoot_my_square(window)
    shoot_play(window)
    shoot_worksheet(window)
    shoot_board(window)
    shoot_knight_play(window)
    shoot_across(window)
    window.set_theme("dark")
    shoot_table(window)
    driver.dispose(window)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
