"""What an unexpected error leads to."""

from PySide6.QtWidgets import QApplication

from magicknight.gui.views import crash
from support import driver


def test_an_unexpected_error_gets_a_dialog_and_a_log(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(crash, "data_folder", lambda: tmp_path / "data")
    reporter = crash.CrashReporter()
    reporter.report(KeyError, KeyError("lost"), None)
    driver.wait_until(lambda: reporter.dialog)
    assert reporter.dialog.defaultButton().text().replace("&", "") == "Close"
    next(b for b in reporter.dialog.buttons() if b.text() == "Copy details").click()
    assert "KeyError: 'lost'" in QApplication.clipboard().text()
    assert "KeyError: 'lost'" in reporter.log.read_text()
