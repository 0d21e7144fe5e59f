"""`dev.py screenshots`: redraws the pictures in docs/ from the real window."""

import tempfile
from pathlib import Path

from magicknight.gui.knight.table.state import TableState
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.magic.puzzle_choices import PuzzleChoices
from support import driver

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def main(scratch):
    driver.start_application(scratch)
    window = driver.open_window()
    window.resize(1120, 720)
    window.set_theme("light")

    def shoot(name):
        driver.settle(window)
        driver.pause(100)
        assert window.grab().save(str(IMAGES / f"{name}.png"))

    construct = driver.show_mode(window, ConstructState)
    construct.state.set_size(7)
    construct.export_button.setFocus()
    shoot("magic")
    construct.state.set_size(5)
    construct.walk_panel.switch.click()
    construct.state.playback.seek(16)
    shoot("walk-through")
    play = driver.show_mode(window, PlayState)
    play.state.start_puzzle(PuzzleChoices(4, "medium", 7))
    driver.settle(window)
    for _ in range(5):
        play.hint_button.click()
        driver.settle(window)
    shoot("puzzle")
    knight = driver.show_mode(window, TableState)
    window.set_theme("dark")
    knight.state.set_size(13)
    knight.state.go_to((1, 4))
    knight.view.setFocus()
    shoot("knight")
    driver.dispose(window)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
