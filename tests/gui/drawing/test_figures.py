"""What an exported figure holds, and the choices that lead to it."""

import re
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from magicknight.core.knight.board.routes import Trip, explore
from magicknight.core.progress import Progress
from magicknight.gui.drawing.colours import HOTTEST, UNREACHABLE, Scale, colour_table, grey
from magicknight.gui.drawing.figure import Axis, FigureStyle
from magicknight.gui.drawing.lettering import scalable_font, wrap
from magicknight.gui.drawing.pictures import save_picture
from magicknight.gui.drawing.theme import palette
from magicknight.gui.drawing.ticks import scale_ticks
from magicknight.gui.knight.board_figure import board_figure
from magicknight.gui.knight.scene import Scene
from support import driver
from support.driver import on_dialog, settle


def texts(path):
    return re.findall(r">([^<]*)</text>", path.read_text(encoding="utf-8"))


def export(window, path, change=lambda dialog: None):
    on_dialog(lambda dialog: (change(dialog), dialog.accept()))
    driver.menu(window, "Export picture…")
    settle(window)
    return path


def test_ticks_stand_where_their_colours_are():
    scale = Scale(1, 1039, 3)
    ticks = scale_ticks(scale, 500, lambda _: 20)
    values = [int(tick.text.replace(",", "")) for tick in ticks]
    assert values == [1, 2, 5, 10, 20, 50, 100, 200, 500, 1039]
    assert [int(tick.place * HOTTEST) for tick in ticks] == scale.shades(np.array(values)).tolist()


@pytest.mark.parametrize(
    ("low", "high", "labels"),
    [
        (7, 7, "7"),
        (-10, 10, "-10 -5 0 5 10"),
        (0, Fraction(1, 2), "0 0.1 0.2 0.3 0.4 0.5"),
        (1, 10**400, "1 2×10³⁹⁹ 4×10³⁹⁹ 6×10³⁹⁹ 8×10³⁹⁹ 10⁴⁰⁰"),
    ],
)
def test_ticks_are_round(low, high, labels):
    assert [
        tick.text for tick in scale_ticks(Scale(low, high), 110, lambda _: 20)
    ] == labels.split()


def test_an_axis_of_cells_may_fall():
    assert Axis.of_cells("rank", range(2, 0, -1)).ticks(9) == [(0.75, "1"), (0.25, "2")]


def test_each_part_is_optional_and_the_choices_are_remembered(window, knight, save_as):
    def strip(dialog):
        for box in (dialog.title_box, dialog.axes_box, dialog.legend_box):
            box.click()

    settle(window)
    parts = {"A < B", "a", "b", "moves (uneven steps)", "no route"}
    path = export(window, save_as("all.svg"), lambda dialog: dialog.title_field.setText("A < B"))
    found = {text.replace("&lt;", "<") for text in texts(path)}
    assert parts <= found
    assert "not computed yet" not in found
    cells, names_of_pieces = 7 * 7, 12
    assert len(texts(export(window, save_as("bare.svg"), strip))) == cells + names_of_pieces
    assert len(texts(export(window, save_as("again.svg")))) == cells + names_of_pieces


def test_the_width_is_physical_and_copying_uses_it(window, construct, save_as):
    path = export(window, save_as("large.png"), lambda dialog: dialog.width_box.choose(17))
    image = QImage(str(path))
    assert (image.width(), round(image.dotsPerMeterX() * 0.0254)) == (2008, 300)
    driver.menu(window, "Copy as picture")
    settle(window)
    assert QApplication.clipboard().image().size() == image.size()


def test_the_preview_follows_the_choices(window, construct):
    def watch(dialog):
        for style in ("black-and-white", "colour"):
            before = dialog.preview.pixmap().cacheKey()
            dialog.style_box.choose(style)
            driver.wait_until(lambda old=before: dialog.preview.pixmap().cacheKey() != old)
            greys.append(dialog.preview.pixmap().toImage().allGray())
        dialog.reject()

    greys = []
    on_dialog(watch)
    driver.menu(window, "Export picture…")
    assert greys == [True, False]


@pytest.mark.parametrize("distances", [False, True])
def test_the_board_has_a_colour_bar_only_for_distances(qapp, tmp_path, distances):
    trip, path = Trip.across(8, 1, 2), tmp_path / "board.svg"
    found = explore(trip)
    scene = Scene(trip, found, found.route, 6, colours_distances=distances)
    figure = board_figure("board", scene)
    save_picture(figure, FigureStyle(figure.title), path, Progress())
    assert "Knight (1, 2) on the 8 × 8 board: 6 moves" in texts(path)
    assert ("moves from the start" in texts(path)) == distances


@pytest.mark.parametrize("piece", ["8 × 8 ", "𝐀𝐁 ", "ที่"])
def test_a_long_title_breaks_only_between_whole_pieces(qapp, piece):
    for width in range(60, 120, 7):
        lines = wrap(piece * 20, scalable_font(15), width)
        counts = [line.count(piece.strip()) for line in lines]
        assert len(lines) > 1
        assert lines == [(piece * count).strip() for count in counts]
        assert sum(counts) == 20


def test_in_greys_no_route_is_unlike_any_number(qapp):
    fills = colour_table(palette(dark=False)).fills
    assert grey(fills[UNREACHABLE]).lightness() == 255
    assert max(grey(fill).lightness() for fill in fills[: HOTTEST + 1]) < 225


@pytest.mark.parametrize(
    ("notation", "usual", "switched"),
    [("LaTeX", "\n7 & ", r"a \backslash b & 1 & 2"), ("Markdown", r"| a\b | 1 |", "|  |  |")],
)
def test_headers_in_copied_markup_can_be_switched(window, knight, notation, usual, switched):
    def copied():
        driver.menu(window, f"Copy as {notation}")
        settle(window)
        return QApplication.clipboard().text()

    assert switched not in (before := copied())
    assert usual in before
    driver.menu(window, f"In {notation}")
    assert switched in copied()


@pytest.mark.parametrize("control", ["\x0b", "\x00", "\x1b", "\uffff"])
@pytest.mark.parametrize("is_shown", [True, False])
def test_a_control_character_in_the_title_leaves_the_svg_readable(
    qapp, tmp_path, control, is_shown
):
    trip, path, title = Trip.across(8, 1, 2), tmp_path / "board.svg", f"Class{control}4"
    figure = board_figure("board", Scene(trip, explore(trip), None, 0))._replace(title=title)
    save_picture(figure, FigureStyle(title if is_shown else ""), path, Progress())
    assert ElementTree.parse(path).find("{*}title").text == "Class 4"
