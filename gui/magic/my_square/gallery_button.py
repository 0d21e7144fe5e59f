"""The menu of famous squares, each of which opens in My square."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from magicknight.core.magic.gallery import famous_squares
from magicknight.core.text import tr, translate
from magicknight.gui.magic.my_square.state import MySquareState


def gallery_button(state: MySquareState) -> QPushButton:
    button = QPushButton(tr("&Gallery"))
    button.setToolTip(tr("Famous squares"))
    menu = QMenu(button)
    for famous in famous_squares():
        menu.addAction(translate(famous.name), partial(state.start_famous, famous))
    button.setMenu(menu)
    return button
