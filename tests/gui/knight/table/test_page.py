from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from magicknight.core.grid import Region
from magicknight.core.knight.table import fewest_moves
from magicknight.gui.knight import board_picture
from magicknight.gui.knight import route_search as route
from magicknight.gui.knight.phase import Phase
from support import driver, reference
from support.driver import Key, as_text, enter, settle, shown, wait_until


def view_is_filled(knight):
    return not knight.state.filler.table.pending(knight.view.cell_geometry().region)


def test_only_the_last_size_shows(window, knight):
    for size in (900, 5000, 300, 25):
        window.tab.size_box.setValue(size)
    settle(window)
    assert shown(knight.view) == as_text(reference.load("knight_tables.json")["25"])
    assert knight.route.board.scene.found.trip.board.shape == (25, 25)


def test_a_huge_table_follows_the_scroll_and_offers_the_rest(window, knight):
    enter(window.tab.size_box, 5000)
    assert knight.area.model.text((2000, 2500)) == "…"
    wait_until(lambda: knight.state.filler.phase is Phase.WAITING)
    assert "would take about" in window.tab.notice.label.text()
    knight.view.go_to((700, 900))
    wait_until(lambda: view_is_filled(knight))
    assert knight.area.model.text((700, 900)) == str(fewest_moves(5000, 701, 901))
    knight.resume.click()
    assert knight.state.filler.phase is Phase.COMPUTING


def test_cancel_resume_and_coming_back(window, knight):
    enter(window.tab.size_box, 500)
    QTest.keyClick(window, Key.Key_Escape)
    settle(window)
    table = knight.state.filler.table
    assert table.pending(Region.whole(table)) > 0
    assert (knight.resume.isVisible(), knight.resume.text()) == (True, "&Resume")
    knight.resume.click()
    settle(window)
    enter(window.tab.size_box, 6)
    enter(window.tab.size_box, 500)
    assert knight.area.model.grid.pending(Region.whole(table)) == 0


def test_the_longest_route(window, knight):
    enter(window.tab.size_box, 101)
    settle(window)
    knight.longest.click()
    settle(window)
    assert knight.heading.text() == "(32, 69) knight: 808 moves"
    assert len(knight.route.board.scene.route) == 809


def test_selecting_a_cell_explains_it(window, knight):
    assert "108 shortest routes" in knight.facts.text()
    driver.click_cell(knight.view, (1, 1))
    assert "2 doesn't divide 7" in knight.facts.text()


def test_holding_an_arrow_key_queues_no_work(window, knight, monkeypatch):
    enter(window.tab.size_box, 2000)
    searched, explore = [], route.explore
    monkeypatch.setattr(route, "explore", lambda *a: searched.append(a[0].b) or explore(*a))
    for _ in range(30):
        QTest.keyClick(knight.view, Key.Key_Right)
    wait_until(lambda: not knight.state.route.jobs.busy)
    assert searched[-1] == knight.route.board.scene.found.trip.b == 32
    assert len(searched) <= 2


def test_nothing_in_the_pane_moves_as_the_keys_walk_over_the_table(window, knight):
    window.resize(1024, 640)
    enter(window.tab.size_box, 101)
    settle(window)
    parts = knight.heading, knight.route.board, knight.route.open_button, knight.overview_section
    places, facts = set(), set()
    for key in [Key.Key_Right] * 4 + [Key.Key_Down] * 3:
        QTest.keyClick(knight.view, key)
        driver.catch_up()
        places.add(tuple(part.mapTo(window, QPoint()).toTuple() for part in parts))
        facts.add(len(knight.facts.text()))
    assert max(facts) > 2 * min(facts)
    assert len(places) == 1


def test_the_answer_stays_in_view_and_a_new_piece_scrolls_the_rest_back(window, knight):
    window.resize(1024, 640)
    enter(window.tab.size_box, 101)
    knight.overview_section.expand()
    settle(window)
    driver.catch_up()
    bar = knight.scroller.verticalScrollBar()
    bar.setValue(bar.maximum())
    knight.refresh()
    assert bar.value() > 0
    assert knight.heading.visibleRegion() == knight.heading.rect()
    QTest.keyClick(knight.view, Key.Key_Right)
    assert bar.value() == 0


def test_a_quick_run_of_cells_paints_few_routes_and_the_last_of_them(window, knight, monkeypatch):
    settle(window)
    driver.catch_up()
    painted = []
    monkeypatch.setattr(board_picture, "paint_board", lambda *a: painted.append(a[2].trip.b))
    for column in range(2, 7):
        knight.state.shown.go_to((0, column))
        QApplication.sendPostedEvents()  # These paint, but let no timer run out.
    assert len(painted) <= 1
    wait_until(lambda: painted[-1:] == [7], seconds=10)
