"""A series in words, and as a chart."""

import math
from typing import NamedTuple

from magicknight.core.knight.series import Gap, Measure, Series, Topic
from magicknight.core.knight.sweep import TableFacts
from magicknight.core.numbers import readable
from magicknight.core.text import N_, tr, translate, trn
from magicknight.gui.drawing.chart import Chart, Heights, Line, Point
from magicknight.gui.knight.wording import piece_heading, piece_label


class Wording(NamedTuple):
    title: str
    axis: str
    explanation: str
    heights: Heights = Heights.COUNTS


WORDINGS = {
    Measure.MOVES: Wording(
        N_("Fewest moves"),
        N_("Fewest moves"),
        N_(
            "The fewest moves that each piece needs from corner to corner, on every board from "
            "n = {first:,} to {last:,}."
        ),
    ),
    Measure.ROUTES: Wording(
        N_("Shortest routes"),
        N_("Number of routes"),
        N_(
            "How many different shortest routes each piece has from corner to corner, on every "
            "board from n = {first:,} to {last:,}."
        ),
        Heights.EXPONENTS,
    ),
    Measure.LONGEST: Wording(
        N_("Longest route"),
        N_("Moves of the longest route"),
        N_(
            "Which piece needs the most moves from corner to corner, and how many, on every "
            "board from n = {first:,} to {last:,}."
        ),
    ),
    Measure.REACHABLE: Wording(
        N_("Cells with a route"),
        N_("Share of cells"),
        N_(
            "How many of the table's pieces can get from corner to corner, on every board from "
            "n = {first:,} to {last:,}."
        ),
        Heights.PERCENTAGES,
    ),
}
_GAP_TEXTS = {Gap.PENDING: "…", Gap.NO_ROUTE: N_("no route"), Gap.NO_FIT: N_("doesn't fit")}
_GAP_SENTENCES = {
    Gap.PENDING: N_("n = {n:,}, {piece}: not computed yet"),
    Gap.NO_ROUTE: N_("n = {n:,}, {piece}: no route"),
    Gap.NO_FIT: N_("n = {n:,}, {piece}: doesn't fit the board"),
}


def _longest_pieces(facts: TableFacts) -> str:
    return ", ".join(piece_label(*piece) for piece in facts.longest_pieces)


def explanation(topic: Topic) -> str:
    sentence = WORDINGS[topic.measure].explanation
    return translate(sentence, first=topic.sizes[0], last=topic.sizes[-1])


def figure_title(topic: Topic) -> str:
    return tr(
        "{measure}, n = {first:,} to {last:,}",
        measure=translate(WORDINGS[topic.measure].title),
        first=topic.sizes[0],
        last=topic.sizes[-1],
    )


def series_title(series: Series, line: int) -> str:
    """Say what the finished values of one line are."""
    topic = series.topic._replace(sizes=series.finished_sizes)
    if not topic.measure.is_of_pieces:
        return figure_title(topic)
    return tr(
        "{measure}, {piece}, n = {first:,} to {last:,}",
        measure=translate(WORDINGS[topic.measure].title),
        piece=piece_heading(*topic.pieces[line]),
        first=topic.sizes[0],
        last=topic.sizes[-1],
    )


def line_names(topic: Topic) -> list[str]:
    if topic.measure.is_of_pieces:
        return [piece_label(*piece) for piece in topic.pieces]
    return [""]


def column_names(topic: Topic) -> list[str]:
    if topic.measure.is_of_pieces:
        return line_names(topic)
    if topic.measure is Measure.LONGEST:
        return [tr("Moves"), tr("Pieces")]
    return [tr("Cells with a route"), tr("Share of cells")]


def cell_text(series: Series, size: int, column: int) -> str:
    """Return what the table shows, with every digit."""
    if facts := series.facts(size):
        if series.topic.measure is Measure.LONGEST:
            return (f"{facts.longest:,}", _longest_pieces(facts))[column]
        return (f"{facts.reachable:,}", f"{facts.reachable / (size - 1) ** 2:.2%}")[column]
    value = series.value(column if series.topic.measure.is_of_pieces else 0, size)
    return translate(_GAP_TEXTS[value]) if isinstance(value, Gap) else f"{value:,}"


def describe_point(series: Series, point: Point) -> str:
    line, size = point
    topic, value = series.topic, series.value(line, size)
    if not topic.measure.is_of_pieces:
        return _describe_table(series, size)
    piece = piece_heading(*topic.pieces[line])
    if isinstance(value, Gap):
        return translate(_GAP_SENTENCES[value], n=size, piece=piece)
    if topic.measure is Measure.MOVES:
        return _describe_moves(size, piece, value)
    return trn(
        "n = {n:,}, {piece}: {routes} shortest route",
        "n = {n:,}, {piece}: {routes} shortest routes",
        value,
        n=size,
        piece=piece,
        routes=readable(value),
    )


def chart_of(series: Series) -> Chart:
    topic, wording = series.topic, WORDINGS[series.topic.measure]
    lines = []
    for line, name in enumerate(line_names(topic)):
        values = [(size, series.value(line, size)) for size in topic.sizes]
        heights = {n: _height(n, v, wording.heights) for n, v in values if not isinstance(v, Gap)}
        lines.append(Line(name, heights, [n for n, value in values if value is Gap.NO_ROUTE]))
    axes = tr("Board size n"), translate(wording.axis)
    return Chart(topic.sizes, lines, wording.heights, *axes, tr("no route"))


def _height(size: int, value: int, heights: Heights) -> float:
    if heights is Heights.EXPONENTS:
        return math.log10(value)
    return 100 * value / (size - 1) ** 2 if heights is Heights.PERCENTAGES else value


def _describe_moves(size: int, piece: str, moves: int) -> str:
    return trn(
        "n = {n:,}, {piece}: {count:,} move",
        "n = {n:,}, {piece}: {count:,} moves",
        moves,
        n=size,
        piece=piece,
    )


def _describe_table(series: Series, size: int) -> str:
    if not (facts := series.facts(size)):
        return tr("n = {n:,}: not computed yet", n=size)
    if series.topic.measure is Measure.LONGEST:
        return _describe_moves(size, _longest_pieces(facts), facts.longest)
    return trn(
        "n = {n:,}: {count:,} cell has a route ({share:.1%})",
        "n = {n:,}: {count:,} cells have a route ({share:.1%})",
        facts.reachable,
        n=size,
        share=facts.reachable / (size - 1) ** 2,
    )
