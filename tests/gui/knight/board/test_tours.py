"""Finding and checking tours on the Board, played with no widget."""

from itertools import pairwise

import pytest
from PySide6.QtGui import QGuiApplication

from magicknight.core.formats.board_map import map_text
from magicknight.core.knight.board.routes import Trip
from magicknight.gui.knight.board.scenario import Task
from magicknight.gui.knight.board.state import EXPORT_MOVES, EXPORT_OWN_TOUR, BoardState
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.state.commands import Command
from magicknight.gui.state.handovers import ShowTrip
from magicknight.gui.state.prompts import Answer
from support.scripted import do, finish_jobs, shown, try_to_close

GRID = "1 4 7 10\n12 9 2 5\n3 6 11 8\n"
LIST = "c3 b5 d4 e2 c1 a2 b4 d5 e3 d1 b2 a4 c5 e4 d2 b1 a3 c4 a5 b3 a1 c2 e1 d3 e5"
SLIP = "19 2 13 8 25\n17 7 18 3 14\n12 20 1 24 9\n6 11 22 15 4\n21 16 5 10 23\n"
FROM_ZERO = "18 1 12 7 24\n11 6 17 2 13\n16 19 0 23 8\n5 10 21 14 3\n20 15 4 9 22\n"


def find(state, rows, columns, closed=False):
    state.editor.resize(rows, columns)
    state.editor.set_closed(closed)
    state.editor.set_task(Task.FIND_TOUR)
    finish_jobs(state.session)


def paste(state, text):
    QGuiApplication.clipboard().setText(text)
    do(state.session, Command.PASTE)


def route_of(state):
    return [tuple(square) for square in state.replay.route.tolist()]


def test_a_tour_follows_the_piece_the_blocks_and_the_start(session, state):
    find(state, 6, 8, closed=True)
    for square in ((0, 0), (0, 1)):
        state.editor.toggle_block(square)
    state.type_start("3,3")
    finish_jobs(session)
    route = route_of(state)
    assert state.answer.heading == "Knight (1, 2): a closed tour"
    assert (route[0], len(set(route))) == ((3, 3), 46)
    assert all(b in state.trip.targets(a) for a, b in pairwise([*route, route[0]]))
    state.editor.set_piece(1, 1)
    finish_jobs(session)
    assert state.answer.heading == "Ferz (1, 1): no closed tour"
    assert state.facts.text.startswith("This piece never leaves its colour")
    assert state.replay.route is None


def test_small_boards_are_counted_and_large_ones_are_not(session, state):
    find(state, 5, 5)
    assert state.facts.text.endswith("There are 304 tours from this start.")
    state.type_start("")
    finish_jobs(session)
    assert state.facts.text.endswith("There are 1,728 tours, counting each start and direction.")
    find(state, 3, 10, closed=True)
    assert state.facts.text.endswith("There are 16 closed tours.")
    find(state, 7, 7)
    assert "There are" not in state.facts.text


def test_a_start_of_the_wrong_colour_has_no_tour_but_another_has(session, state):
    find(state, 5, 5)
    state.type_start("b1")
    finish_jobs(session)
    assert state.answer.heading == "Knight (1, 2): no tour"
    assert state.facts.text.endswith("Empty the Start box to try every square.")
    state.type_start("")
    finish_jobs(session)
    assert len(route_of(state)) == 25


def test_another_tour_differs_unless_there_is_only_one(session, state):
    find(state, 8, 8)
    first = route_of(state)
    state.found_tour.find_another()
    finish_jobs(session)
    assert route_of(state) != first
    state.editor.set_piece(0, 1)
    find(state, 1, 40)
    state.found_tour.find_another()
    finish_jobs(session)
    assert state.facts.text.endswith("This is the only tour.")
    assert not state.found_tour.can_find_another


def test_a_cancelled_search_is_undecided_and_can_be_tried_again(session, state):
    state.editor.set_task(Task.FIND_TOUR)
    state.editor.resize(1000, 1000)
    session.escape()
    finish_jobs(session)
    assert state.answer.heading == "Knight (1, 2): no answer yet"
    assert state.found_tour.was_given_up
    state.found_tour.find_another()
    finish_jobs(session)
    assert len(state.replay.route) == 10**6


def test_a_tour_goes_out_as_a_grid_and_as_a_list_that_both_come_back(
    session, state, script, tmp_path
):
    find(state, 5, 6)
    state.type_start("a1")
    finish_jobs(session)
    route = route_of(state)
    script.expect({"headers": True}, tmp_path / "grid.csv", tmp_path / "moves.csv")
    do(session, Command.EXPORT_OPTIONS)
    do(session, Command.EXPORT)
    do(session, EXPORT_MOVES)
    lines = (tmp_path / "grid.csv").read_text().split()
    assert (lines[0], lines[1][:2], lines[-1][:4]) == ("row\\column,a,b,c,d,e,f", "5,", "1,1,")
    assert (tmp_path / "moves.csv").read_text().startswith("a1\n")
    for name in ("grid.csv", "moves.csv"):
        session.open_file(tmp_path / name)
        finish_jobs(session)
        assert (state.scenario.task, route_of(state)) == (Task.CHECK_TOUR, route)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (GRID, "This is an open tour of 3 × 4."),
        (FROM_ZERO, "This is an open tour of 5 × 5."),
        (LIST, "This is an open tour of 5 × 5."),
        (SLIP, "This is not a tour. A knight can't jump from 11 at (3, 1) to 12 at (2, 0)."),
        ("a1 b3 c1 b3", "This is not a tour. b3 is visited again, as number 4."),
        ("a1 c2 a3", "This is not a tour. b3 is never visited."),
    ],
)
def test_a_pasted_tour_is_judged(state, text, verdict):
    paste(state, text)
    assert state.facts.text == verdict


def test_the_line_stops_before_a_number_that_is_written_twice(state):
    paste(state, "1 4 7 3\n12 9 2 5\n3 6 11 8")
    assert "3 is written twice" in state.facts.text
    assert state.scene.tour.route.tolist() == [[0, 0], [1, 2]]


def test_gaps_are_missed_on_the_board_on_show_and_blocked_on_another(session, state):
    gappy = GRID.replace("12", "#")
    paste(state, gappy)
    assert state.notice.text.startswith("Squares with no number are now blocked.")
    assert state.facts.text == "This is an open tour of 3 × 4."
    do(session, Command.CLEAR)
    paste(state, gappy)
    assert state.facts.text == "This is not a tour. (1, 0) is never visited."


def test_a_map_with_a_slip_is_not_taken_for_a_tour(state):
    paste(state, "0 0 0\n0 1 2\n0 0 1")
    assert state.notice.text.endswith("See line 2, column 5.")
    assert state.scenario.own_tour is None


def test_a_square_tour_opens_in_my_square_with_its_own_numbers(session, state):
    paste(state, FROM_ZERO)
    state.exports.open_in_my_square()
    finish_jobs(session)
    own = session.mode(MySquareState)
    assert (session.current, own.draft.square.rows()[2]) == (own, [16, 19, 0, 23, 8])


def test_a_tour_asks_before_replacing_blocks_and_undo_brings_them_back(session, state, script):
    state.editor.toggle_block((6, 6))
    before = state.scenario
    script.expect(Answer.CANCEL)
    paste(state, GRID)
    assert state.scenario == before
    script.expect(Answer.DISCARD)
    paste(state, GRID)
    do(session, Command.UNDO)
    assert (state.scenario, state.answer.heading) == (before, "Knight (1, 2): 6 moves")


def test_blocks_under_a_pasted_tour_are_still_unsaved(session, state, script):
    state.editor.resize(3, 4)
    state.editor.toggle_block((1, 0))
    paste(state, GRID)
    assert state.facts.text == "This is not a tour. Number 12 is on (1, 0), which is blocked."
    script.expect(Answer.CANCEL)
    session.hand_over(ShowTrip(Trip.across(9, 1, 2)))
    assert map_text(state.trip.board) == "....\n#...\n....\n"


def test_a_pasted_tour_can_be_saved_before_the_next_replaces_it(session, state, script, tmp_path):
    paste(state, SLIP)
    script.expect(Answer.SAVE, tmp_path / "slip.csv")
    paste(state, LIST)
    assert (tmp_path / "slip.csv").read_text() == SLIP.replace(" ", ",")
    script.expect(tmp_path / "list.csv")
    do(session, EXPORT_OWN_TOUR)
    assert (tmp_path / "list.csv").read_text().split() == LIST.split()


@pytest.mark.parametrize("crashes", [False, True])
@pytest.mark.parametrize("text", [SLIP, LIST])
def test_a_pasted_tour_outlasts_other_tasks_and_a_restart(start, text, crashes):
    session = start()
    state = shown(session, BoardState)
    paste(state, text)
    verdict = state.facts.text
    state.editor.set_closed(True)
    session.hand_over(ShowTrip(Trip.across(5, 1, 2)))
    state.editor.set_endless(True)
    state.type_goal("-7, 1000000000000000000")
    state.editor.set_task(Task.FIND_TOUR)
    session.shut_down() if crashes else try_to_close(session)
    state = shown(start(), BoardState)
    assert state.answer.heading == "Knight (1, 2): no closed tour"
    state.editor.set_task(Task.REACH)
    assert state.scenario.goal == (-7, 10**18)
    state.editor.set_task(Task.CHECK_TOUR)
    assert state.facts.text == verdict


def test_a_grid_that_no_longer_fits_is_kept(session, state):
    paste(state, GRID)
    state.editor.resize(4, 4)
    assert state.facts.text == "The grid is 3 × 4, but the board is 4 × 4."
    state.editor.resize(3, 4)
    assert state.facts.text == "This is an open tour of 3 × 4."
