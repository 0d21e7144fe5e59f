import pytest

from magicknight.gui.knight.board.state import BoardState
from support.scripted import shown


@pytest.fixture
def state(session):
    """The Board mode with no widget."""
    return shown(session, BoardState)
