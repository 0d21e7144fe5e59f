from magicknight.gui.state.commands import Command
from support import driver
from support.driver import settle, shown


def recent_items(window):
    menu = window.menus.recent
    menu.popup(window.pos())
    menu.hide()
    cache = window.command_actions[Command.CLEAR_CACHE]
    return [each for each in menu.actions() if not each.isSeparator() and each is not cache]


def names(window):
    return [action.iconText().partition("  —  ")[0] for action in recent_items(window)[:-1]]


def open_new_file(window, path, text="1,2\n3,4\n"):
    path.write_text(text)
    window.open_file(path)
    settle(window)


def test_files_are_listed_newest_first_and_open_again(window, tmp_path):
    open_new_file(window, tmp_path / "Q&A.csv")
    open_new_file(window, tmp_path / "b.csv", "5,6\n7,8\n")
    assert names(window) == ["b.csv", "Q&A.csv"]
    window.tabs.setCurrentIndex(1)
    recent_items(window)[1].trigger()
    settle(window)
    assert shown(window.tab.area.view) == [["1", "2"], ["3", "4"]]
    assert names(window) == ["Q&A.csv", "b.csv"]


def test_a_saved_game_is_listed_in_the_next_window(window, play, save_as):
    save_as("game")
    driver.menu(window, "Save")
    settle(window)
    other = driver.open_window()
    try:
        assert names(other) == ["game.magicknight"]
        recent_items(other)[0].trigger()
        settle(other)
        assert other.session.current_entry.title == "&Play"
        assert shown(other.tab.area.view) == shown(play.view)
    finally:
        driver.dispose(other)


def test_a_file_that_has_gone_is_named_and_the_square_stays(window, tmp_path):
    open_new_file(window, tmp_path / "gone.csv")
    (tmp_path / "gone.csv").unlink()
    recent_items(window)[0].trigger()
    settle(window)
    assert "gone.csv" in window.tab.notice.label.text()
    assert shown(window.tab.area.view) == [["1", "2"], ["3", "4"]]


def test_the_list_can_be_cleared(window, tmp_path):
    open_new_file(window, tmp_path / "a.csv")
    recent_items(window)[-1].trigger()
    (only,) = recent_items(window)
    assert (only.iconText(), only.isEnabled()) == ("Clear the list", False)
