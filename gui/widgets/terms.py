"""What the terms of art mean, in the words that appear on hovering."""

from html import escape

from PySide6.QtWidgets import QWidget

from magicknight.core.text import N_, translate

ORDER = N_("The order is the size of the square: the number of rows, and of columns")
MAGIC_SUM = N_("The magic sum is the total of each row, column and diagonal")
METHOD = N_("The rule by which the numbers are placed")
SEED = N_("A number that picks one variation. The same seed always gives the same square")
FIRST_VALUE = N_("The number that takes the place of 1")
STEP = N_("The difference between each number and the next")
LEVEL = N_("How much reasoning the puzzle needs")
KIND = N_("The kind of numbers that the puzzle uses")
CLUE = N_("A clue is a number that is given at the start")
LEGS = N_("The piece jumps a squares one way, and then b squares to the side")
WAVE = N_("The search spreads in waves. A wave is all the squares that need one move more")
QUEUE = N_("The queue holds the squares that have been found, and wait for their turn")


def explain(meaning: str, *widgets: QWidget) -> None:
    """Show `meaning`, which is marked with `N_`, over each of `widgets`."""
    for widget in widgets:
        widget.setToolTip(translate(meaning))


def wrapping(text: str) -> str:
    """Return a long hover text in the form that Qt breaks into lines."""
    return f"<p>{escape(text)}</p>"
