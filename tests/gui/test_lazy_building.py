"""A page is built when it is first shown, and then shows all that has happened before."""

import gc
import weakref

from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.state.handovers import ShowPiece
from magicknight.gui.views.page import Page
from support import driver
from support.controls import MODES


def built_modes(window):
    return {type(page.state).__name__ for page in window.findChildren(Page)}


def test_only_what_has_been_shown_or_has_public_names_is_built(window):
    assert built_modes(window) == {"ConstructState"}
    window.build_tabs()
    assert built_modes(window) == {"ConstructState", "TableState"}
    driver.show_mode(window, AcrossState)
    assert built_modes(window) == {"ConstructState", "TableState", "AcrossState"}


def test_a_hand_over_to_a_page_that_is_not_built_brings_its_cell_into_sight(window):
    window.session.hand_over(ShowPiece(100, 70, 80))
    driver.settle(window)
    view = window.tab.area.view
    rows, columns = view.cell_geometry().region
    assert (69 in rows, 79 in columns, view.hasFocus()) == (True, True, True)


def test_the_gallery_is_filled_once(own):
    gallery, counts = own.gallery.menu(), []
    for _ in range(2):
        gallery.aboutToShow.emit()
        counts.append(len(gallery.actions()))
    assert counts[0] == counts[1] > 3


def test_a_closed_window_is_freed_with_all_that_was_built_for_it(qtbot):
    window = driver.open_window()
    parts = [weakref.ref(driver.show_mode(window, kind)) for kind in MODES]
    parts += map(weakref.ref, [window, window.session, *window.session.states.values()])
    driver.dispose(window)
    del window
    gc.collect()
    assert [part() for part in parts if part()] == []
