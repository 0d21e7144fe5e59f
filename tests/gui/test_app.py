"""Starting and ending the whole program, in a process of its own."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest
from contract.program import RECOVERY, SETTINGS, assert_becomes, eventually, numbers, running

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the environment names the user's folders"),
]
LO_SHU = numbers(["2 7 6", "9 5 1", "4 3 8"])
START = "import sys; from magicknight.gui.app import main; sys.exit(main([]))"


def run_python(home, code, **environment):
    folders = {"CONFIG": ".config", "DATA": ".local/share", "CACHE": ".cache"}
    environment |= {f"XDG_{kind}_HOME": str(home / name) for kind, name in folders.items()}
    return subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=30,
        check=False,
    )


def copy_lo_shu(program):
    program.ask("set_number", "magicOrder", 3)
    program.insist("press", "Ctrl+C")
    assert eventually(lambda: program.ask("clipboard")).startswith("2\t7\t6")


def leave_unsaved_square(program, home):
    copy_lo_shu(program)
    program.insist("press", "Ctrl+V")
    assert eventually(lambda: list((home / RECOVERY).glob("square-*/manifest.json")))


def end_with(program, number):
    program._process.send_signal(number)
    return program._process.wait(20)


def test_a_logout_that_closes_no_window_keeps_the_settings(tmp_path):
    """Windows tells of a logout by this signal alone, and then ends the process."""
    code = f"""
import os
from PySide6.QtWidgets import QApplication, QSpinBox

def log_out(application):
    (window,) = (w for w in application.topLevelWidgets() if w.isVisible())
    window.findChild(QSpinBox, "magicOrder").setValue(7)
    application.aboutToQuit.emit()
    os._exit(0)

QApplication.exec = log_out
{START}"""
    assert run_python(tmp_path, code).returncode == 0
    assert "order=7" in (tmp_path / SETTINGS).read_text().split()


def test_a_shutdown_during_an_export_leaves_no_part_and_keeps_the_work(tmp_path):
    (folder := tmp_path / "exports").mkdir()
    with running(tmp_path) as program:
        leave_unsaved_square(program, tmp_path)
        program.ask("show_tab", 1)
        program.ask("set_number", "knightSize", 1900)
        program.insist("press", "Ctrl+E")
        program.insist("choose_file", str(folder / "large.csv"))
        assert eventually(lambda: list(folder.glob("*.part")))
        code = end_with(program, signal.SIGTERM)
    assert (list(folder.iterdir()), code) == ([], 128 + signal.SIGTERM)
    assert "size=1900" in (tmp_path / SETTINGS).read_text().split()
    with running(tmp_path) as program:
        assert_becomes(lambda: program.ask("window")["order"], 3)
        assert program.square() == LO_SHU


def test_a_shutdown_while_save_first_is_asked_keeps_the_work(tmp_path):
    with running(tmp_path) as program:
        leave_unsaved_square(program, tmp_path)
        program.ask("close")
        program.insist("messages")
        assert end_with(program, signal.SIGTERM) == 128 + signal.SIGTERM
    assert list((tmp_path / RECOVERY).glob("square-*/manifest.json"))


def test_a_shutdown_while_the_window_opens_is_not_missed(tmp_path):
    code = f"""
import signal
from magicknight.gui.main_window import MainWindow

show = MainWindow.show
MainWindow.show = lambda window: (signal.raise_signal(signal.SIGTERM), show(window))
{START}"""
    assert run_python(tmp_path, code).returncode in (-signal.SIGTERM, 128 + signal.SIGTERM)


def test_under_nohup_it_outlives_its_terminal(tmp_path):
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)  # Which a child inherits.
    try:
        with running(tmp_path) as program:
            program._process.send_signal(signal.SIGHUP)
            copy_lo_shu(program)
            program.quit()
    finally:
        signal.signal(signal.SIGHUP, before)


def test_it_ends_cleanly_with_a_table_on_the_clipboard(tmp_path):
    with running(tmp_path) as program:
        copy_lo_shu(program)
        program.quit()  # This checks the exit code.


def altered_qt(folder, binary, needed, absent):
    """Mirror PySide6 with links, but for one binary that needs another library."""
    source, mirror = Path(PySide6.__file__).parent, folder / "PySide6"
    for part in Path(binary).parts:
        mirror.mkdir()
        for child in source.iterdir():
            if child.name != part:
                (mirror / child.name).symlink_to(child)
        source, mirror = source / part, mirror / part
    assert needed in source.read_bytes()
    mirror.write_bytes(source.read_bytes().replace(needed, absent))


@pytest.mark.parametrize(
    ("binary", "needed", "absent", "package"),
    [
        (
            "Qt/plugins/platforms/libqxcb.so",
            b"libxcb-cursor.so.0",
            b"libxcb-absent.so.0",
            "libxcb-absent0",
        ),
        ("Qt/lib/libQt6Widgets.so.6", b"libGL.so.1", b"libNO.so.1", "libno1"),
    ],
)
def test_a_missing_library_is_named_with_its_package(
    tmp_path, monkeypatch, binary, needed, absent, package
):
    altered_qt(tmp_path, binary, needed, absent)
    monkeypatch.delenv("DISPLAY", raising=False)
    code = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); {START}"
    ended = run_python(tmp_path, code, QT_QPA_PLATFORM="xcb")
    assert ended.returncode == 1
    assert absent.decode() in ended.stderr
    assert ended.stderr.split("sudo apt install")[1].split().count(package) == 1
    assert "Traceback" not in ended.stderr


def test_the_core_loads_behind_the_first_screen_but_no_other_mode_does(tmp_path):
    code = f"""
import os, sys, time
from PySide6.QtWidgets import QApplication

def wait_for_the_solver(application):
    while "magicknight.core.solver.solve" not in sys.modules:
        time.sleep(0.01)
    os._exit(any("my_square" in name for name in list(sys.modules)))

QApplication.exec = wait_for_the_solver
{START}
"""
    assert run_python(tmp_path, code).returncode == 0
