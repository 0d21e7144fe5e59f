import pytest
from PySide6.QtWidgets import QWidget

from support.scripted import Script, start_session


@pytest.fixture
def script():
    script = Script()
    yield script
    assert not script.answers, "a question was never asked"


@pytest.fixture
def start(qapp, qtbot, script):
    """Starts sessions, and checks that no widget comes of them."""
    sessions, before = [], set(qapp.allWidgets())

    def start():
        sessions.append(start_session(script))
        return sessions[-1]

    yield start
    made = [widget for widget in qapp.allWidgets() if widget not in before]
    for session in sessions:
        made += session.findChildren(QWidget)
        session.shut_down()
    assert made == []


@pytest.fixture
def session(start):
    return start()
