"""How the real window responds: the longest pause of its thread, in each kind of work."""

import compileall
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from unittest import mock

import numpy as np
import psutil
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from benchmarks.measuring import report, timed
from magicknight import core, gui
from magicknight.core.knight.board.routes import Trip
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.state.handovers import ShowTrip
from magicknight.gui.state.playback import SPEEDS
from magicknight.gui.state.prompts import Answer
from magicknight.gui.windows import load_core_in_background
from support import driver
from support.driver import CTRL, Key, enter, menu, on_dialog, pause, settle, wait_until

# Each task yields between a user's actions, when the window gets to paint.


def idle(window):
    """The floor: what the machine alone does to a window with nothing to do."""
    yield pause(3000)


def learn(window):
    yield enter(window.tab.size_box, 3)
    panel = window.tab.page.walk_panel
    yield panel.switch.click()
    for _ in range(8):
        yield panel.player.forward.click()
    yield enter(window.tab.size_box, 7)
    yield from export(window)


def homework(window):
    yield driver.paste(window, "\t\t6\n\t5\t\n\t\t8\n")
    for button in (window.tab.page.solver.hint_button, window.tab.page.solver.solve_button):
        yield button.click()
        settle(window)

    def fill_in(dialog):
        dialog.copies.setValue(30)
        settle(dialog)
        dialog.instruction_field.setPlainText("เติมตัวเลข संख्याएँ भरिए املأ الفراغات")
        settle(dialog)
        dialog.accept()

    on_dialog(fill_in)
    yield menu(window, "Worksheet…")
    settle(window)


def fast_walk(window):
    yield enter(window.tab.size_box, 19)
    panel = window.tab.page.walk_panel
    yield panel.switch.click()
    yield panel.player.speed.choose(max(SPEEDS))
    yield panel.player.play.click()
    wait_until(lambda: not window.tab.mode.playback.is_playing)


def held_arrow(window):
    yield enter(window.tab.size_box, 101)
    yield from hold_arrow(window)
    yield driver.show_mode(window, TableState)
    yield enter(window.tab.size_box, 101)
    yield from hold_arrow(window)


def game(window):
    page = driver.show_mode(window, PlayState)
    yield
    yield enter(window.tab.size_box, 5)
    settle(window)
    while page.state.is_under_way:
        yield page.pane.hint_button.click()
        settle(window)


def knights(window):
    yield driver.show_mode(window, TableState)
    yield enter(window.tab.size_box, 5)
    for _ in range(55):
        yield QTest.keyClick(window.tab.size_box, Key.Key_Up)
    yield enter(window.tab.size_box, 101)
    settle(window)
    yield window.tab.page.longest.click()
    yield from export(window)
    on_dialog(driver.accept)
    yield menu(window, "Export picture…")
    settle(window)


def million(window):
    yield enter(window.tab.size_box, 1_000_000)
    for key in (Key.Key_End, Key.Key_A):
        yield QTest.keyClick(window.tab.area.view, key, CTRL)
    on_dialog(driver.press(Answer.EXPORT))
    yield menu(window, "Copy")
    yield driver.warning(window)
    yield from scroll(window)


def large_table(window):
    yield driver.show_mode(window, TableState)
    yield enter(window.tab.size_box, 2000)
    yield from scroll(window)
    assert window.tab.mode.filler.jobs.busy


def large_export(window):
    yield enter(window.tab.size_box, 10_001)
    on_dialog(driver.press(Answer.EXPORT))  # It says how large the file will be.
    yield menu(window, "Export CSV…")
    yield from scroll(window)
    settle(window)


def large_board(window):
    page = driver.show_mode(window, BoardState)
    yield
    state = page.state
    yield state.session.hand_over(ShowTrip(Trip.across(5000, 1617, 3380)))
    wait_until(lambda: state.replay.found)
    moves = state.replay.found.moves
    assert moves > 2000
    yield page.labels_section.expand()
    yield page.labels_section.panel.colours.click()
    for step in range(40):
        yield page.board.zoom(1 if step % 20 < 10 else -1)
        yield state.playback.seek(step * moves // 40)


def playing_search(window):
    page = driver.show_mode(window, BoardState)
    yield
    for box in (page.setup.rows, page.setup.columns):
        yield enter(box, 1000)
    page.state.editor.drag_block((0, 500))
    yield page.state.editor.drag_block((900, 500))
    yield page.task.buttons.watch.click()
    wait_until(lambda: page.state.replay.search)
    yield page.replay.player.speed.choose(max(SPEEDS))
    yield page.replay.player.play.click()
    wait_until(lambda: not page.state.playback.is_playing)
    assert page.state.playback.position > 1000


def large_tour(window):
    page = driver.show_mode(window, BoardState)
    yield
    state = page.state
    yield page.switch.buttons[1].click()
    for box in (page.setup.rows, page.setup.columns):
        yield enter(box, 1000)
    wait_until(lambda: state.found_tour.tour)
    yield page.task.buttons.another.click()
    yield state.session.escape()
    for step in range(30):
        yield page.board.zoom(1 if step % 24 < 12 else -1)
        yield state.playback.seek(10**6 - step * 30_000)
    yield page.replay.player.speed.choose(max(SPEEDS))
    first = state.playback.position
    yield page.replay.player.play.click()
    wait_until(lambda: state.playback.position > first + 100)


def export(window):
    yield menu(window, "Export CSV…")
    settle(window)


def hold_arrow(window):
    for _ in range(60):
        yield QTest.keyClick(window.tab.area.view, Key.Key_Right)


def scroll(window):
    view = window.tab.area.view
    for bar in [view.verticalScrollBar(), view.horizontalScrollBar()] * 50:
        yield bar.setValue((bar.value() + 97) % bar.maximum())


TASKS = {
    "an idle window": (idle, 33),
    "learning order 3, exporting order 7": (learn, 33),
    "homework, hint, worksheet of 30": (homework, 33),
    "a walk-through at its fastest": (fast_walk, 33),
    "an arrow key held in both tables": (held_arrow, 33),
    "a puzzle of order 5, hint by hint": (game, 33),
    "knight n = 5 to 60, then 101, exports": (knights, 33),
    "order 1,000,000, select all, copy, export": (million, 33),
    "the search playing on 1,000 × 1,000": (playing_search, 33),
    "a tour of 1,000 × 1,000: find, cancel, zoom, play": (large_tour, 100),
    "scrolling while n = 2,000 computes": (large_table, 100),
    "scrolling while order 10,001 exports": (large_export, 100),
    "zooming a long route at n = 5,000": (large_board, 100),
}


def longest_pauses(task, folder):
    """Do the task twice, each time in a new window. The first time also imports what it needs."""
    return [longest_pause(task, folder / f"{task.__name__}-{turn}") for turn in (1, 2)]


def longest_pause(task, folder):
    def answer(_parent, _title, suggestion, _filters):
        return str(folder / f"{time.time_ns()}{Path(suggestion).suffix}"), ""

    folder.mkdir()
    driver.start_application(folder)
    window = driver.open_window()
    window.build_tabs()  # As the program does, before it takes any input.
    beats = [time.perf_counter()]
    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    load_core_in_background(window)
    settle(window)
    with mock.patch.object(QFileDialog, "getSaveFileName", answer):
        for _ in task(window):
            pause(30)
    heart.stop()
    driver.dispose(window)
    return 1000 * max(after - before for before, after in pairwise(beats))


def arrow_milliseconds(window):
    """Return each step of a held arrow key, painting included, by the clock and the processor."""
    enter(window.tab.size_box, 101)
    settle(window)
    view, steps = window.tab.area.view, []
    view.setFocus()
    for key in (Key.Key_Right, Key.Key_Down, Key.Key_Left, Key.Key_Up):
        for _ in range(60):  # Far enough to scroll.
            began, used = time.perf_counter(), time.thread_time()
            QTest.keyClick(view, key)
            QApplication.processEvents()
            steps.append((time.perf_counter() - began, time.thread_time() - used))
            pause(10)
    return 1000 * np.array(steps).T


def run(folder):
    driver.start_application(folder)
    window, process = driver.open_window(), psutil.Process()
    for name, kind in (("square", ConstructState), ("knight table", TableState)):
        driver.show_mode(window, kind)
        steps, in_processor = arrow_milliseconds(window)
        longest = float(steps.max())
        figures = (
            f"{np.median(steps):.0f} ms; at worst {longest:.0f} ms, "
            f"or {in_processor.max():.0f} ms of processor time"
        )
        report(f"A step of a held arrow key in the {name}, n = 101", figures, "16 ms", longest < 16)
    driver.show_mode(window, ConstructState)
    sizes = []
    for order in (3, 1_000_000):
        enter(window.tab.size_box, order)
        settle(window)
        sizes.append(process.memory_info().rss / 1e6)
    report("Window's memory at order 1,000,000, beyond order 3", f"{sizes[1] - sizes[0]:.0f} MB")

    knight = driver.show_mode(window, TableState)
    seconds, _ = timed(
        lambda: (
            enter(window.tab.size_box, 1000),
            wait_until(
                lambda: not knight.state.shown.grid.pending(knight.view.cell_geometry().region)
            ),
            knight.view.viewport().repaint(),
        )
    )
    report(
        "First screen of cells, n = 1,000", f"{seconds:.2f} s", "0.5 s, aim 0.1 s", seconds <= 0.5
    )
    seconds, _ = timed(window.close)
    report("Closing while that table computes", f"{seconds:.2f} s", "1 s", seconds <= 1)
    driver.dispose(window)

    for package in (core, gui):  # As in an installation, whatever the environment says.
        compileall.compile_dir(package.__path__[0], quiet=1)
    # A process for each task, so that none finds fonts or plugins loaded by the one before.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for what, (task, limit) in TASKS.items():
            first, again = pool.submit(longest_pauses, task, folder).result()
            figures = f"{first:.0f} ms, then {again:.0f} ms"
            report(f"Longest pause: {what}", figures, f"{limit} ms", max(first, again) < limit)
