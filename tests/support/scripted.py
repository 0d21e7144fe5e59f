"""Using a session with no window: a script stands in for the user's answers."""

from collections import deque

import pytest
from PySide6.QtWidgets import QWidget

from magicknight.core.formats.recovery import RecoveryCopy
from magicknight.core.grid import Region
from magicknight.core.progress import Progress
from magicknight.gui.modes import TABS
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.session import Session
from magicknight.gui.state.settings import Settings, recovery_folder
from support.driver import wait_until


class Script:
    """Gives the answers that `expect` queued. A question that nobody expected fails the test."""

    def __init__(self):
        self.answers, self.questions, self.warnings = deque(), [], []
        self.dialogs = []  # The choices that each was opened with.

    def expect(self, *answers):
        self.answers += answers

    def ask(self, question, *answers):
        self.questions.append(question)
        return self._next(question)

    def choose(self, question, titles):
        """The answer is a part of one title, or None to cancel."""
        part = self.ask(question)
        return part and next(index for index, title in enumerate(titles) if part in title)

    def warn(self, text):
        self.warnings.append(text)

    def fill_in(self, choices):
        """The answer is a dictionary of the fields to change, or None to cancel."""
        self.dialogs.append(choices)
        changes = self._next(choices)
        for name, value in (changes or {}).items():
            assert hasattr(choices, name)
            setattr(choices, name, value)
        return changes is not None

    def choose_file_to_open(self):
        return self._next("a file to open")

    def choose_file_to_save(self, name, kinds):
        return self._next("a file to save")

    def choose_printer(self, paper):
        return self._next("a printer")

    def _next(self, asked):
        assert self.answers, f"unexpected: {asked}"
        return self.answers.popleft()


def start_session(script):
    """Start as the program does, with whatever work an earlier session left."""
    session = Session([plan.modes for plan in TABS], script, Settings())
    session.pieces_found = session.restore_work()
    finish_jobs(session)
    return session


def finish_jobs(session):
    wait_until(lambda: not any(runner.busy for runner in session.findChildren(JobRunner)))


def shown(session, kind):
    """Show the mode whose state is of the class `kind`, and return that once its work is done."""
    session.show(session.mode(kind))
    finish_jobs(session)
    return session.current


def do(session, command):
    session.commands()[command]()
    finish_jobs(session)


def try_to_close(session):
    """Return whether the session has closed."""
    agreed = []
    session.ask_to_close(lambda: agreed.append(True))
    finish_jobs(session)
    if agreed:
        session.shut_down(is_agreed=True)
    return bool(agreed)


def rows(mode):
    return mode.shown.grid.block(*Region.whole(mode.shown.grid)).tolist()


def leave_copy(kind, snapshot):
    """Leave a recovery copy as an earlier run would, and return its folder."""
    copy = RecoveryCopy(recovery_folder(), kind)
    copy.write(snapshot, Progress())
    folder = copy.folder
    copy.release()
    return folder


@pytest.fixture
def script():
    script = Script()
    yield script
    assert not script.answers, "a question was never asked"
    assert not script.warnings, "a warning was not expected"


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
