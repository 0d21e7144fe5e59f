import pytest
from PySide6.QtWidgets import QFileDialog

from support import driver


@pytest.fixture(autouse=True)
def private_settings(qapp, tmp_path_factory):
    driver.keep_settings_in(tmp_path_factory.mktemp("settings"))


@pytest.fixture
def window(qtbot):
    window = driver.open_window()
    yield window
    driver.dispose(window)


@pytest.fixture
def magic(window):
    return window.magic


@pytest.fixture
def knight(window):
    window.tabs.setCurrentWidget(window.knight)
    return window.knight


@pytest.fixture
def save_as(monkeypatch, tmp_path):
    """Answer the system's file dialog with a name in an empty folder."""

    def choose(name):
        path = tmp_path / name
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        return path

    return choose
