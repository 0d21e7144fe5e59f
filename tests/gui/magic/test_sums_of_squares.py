"""Choosing Bimagic shows the sums of the squares along the edges."""

from support import driver
from support.drawing import drawn
from support.driver import settle


def edge_texts(window, page):
    settle(window)
    return [text.text.lstrip("↘↙ ") for text in drawn(page.area.sums).texts]


def test_a_bimagic_square_shows_equal_sums_of_squares(window, construct):
    construct.state.set_size(8)
    construct.method_box.choose("bimagic")
    assert edge_texts(window, construct) == ["260"] * 18
    construct.properties.buttons["bimagic"].click()
    assert edge_texts(window, construct) == ["11180"] * 18
    assert "multiplied by itself" in construct.properties.evidence.text()
    construct.properties.buttons["bimagic"].click()
    assert edge_texts(window, construct) == ["260"] * 18


def test_lines_that_differ_from_the_top_row_are_marked(window, own):
    driver.paste(window, "2 7 6\n9 5 1\n4 3 8")
    own.properties.buttons["bimagic"].click()
    assert edge_texts(window, own)[2:5] == ["89", "✗ 107", "89"]


def test_a_square_too_large_to_check_shows_them_too(window, construct):
    construct.state.set_size(2025)
    construct.method_box.choose("bimagic")
    assert construct.state.check.report is None
    construct.properties.buttons["bimagic"].click()
    expected = 2025 * (2025**2 + 1) * (2 * 2025**2 + 1) // 6
    assert set(edge_texts(window, construct)) == {str(expected)}
