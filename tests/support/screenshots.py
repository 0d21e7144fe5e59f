"""`dev.py screenshots`: redraws the pictures in docs/ from the real window."""

import tempfile
from pathlib import Path

from support import driver

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def main(scratch):
    driver.start_application(scratch)
    window = driver.open_window()
    window.resize(1120, 720)
    window.set_theme("light")
    magic, knight = window.magic, window.knight

    def shoot(name):
        driver.settle(window)
        driver.pause(100)
        assert window.grab().save(str(IMAGES / f"{name}.png"))

    magic.order_box.setValue(7)
    magic.export_button.setFocus()
    shoot("magic")
    magic.order_box.setValue(5)
    magic.construct.walk_panel.switch.click()
    magic.construct.walk_panel.player.seek(16)
    shoot("walk-through")
    magic.own.start_puzzle(4, "medium", 7)
    driver.settle(window)
    for _ in range(2):
        magic.solver.hint_button.click()
        driver.settle(window)
    shoot("puzzle")
    window.tabs.setCurrentWidget(knight)
    window.set_theme("dark")
    knight.size_box.setValue(13)
    knight.view.go_to((1, 4))
    knight.view.setFocus()
    shoot("knight")
    driver.dispose(window)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
