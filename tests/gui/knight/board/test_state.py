"""The Board mode, played with no widget."""

import pytest
from PySide6.QtGui import QGuiApplication

from magicknight.core.errors import InputError
from magicknight.core.formats.board_map import map_text
from magicknight.core.knight.board.routes import Trip
from magicknight.gui.knight.board.replay import Subject
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.state.commands import Command
from magicknight.gui.state.handovers import ShowPiece, ShowTrip
from magicknight.gui.state.prompts import Answer
from support.scripted import do, finish_jobs, shown, try_to_close

MAP = "....\n..#.\n....\n"


def test_nothing_is_computed_until_it_is_shown(session):
    assert session.mode(BoardState).shortest.search.found is None
    assert shown(session, BoardState).facts.text == "This is route 1 of 108 shortest routes."


def test_e2_to_e4_in_chess_names(state):
    state.use_chess_names(True)
    state.type_start("e2")
    state.type_goal("e4")
    assert (state.shortest.search.heading, state.step_sentence) == (
        "Knight (1, 2): 2 moves",
        "Move 2: e4",
    )
    state.replay.watch_search(True)
    assert state.step_sentence == "Wave 0 is the start, e2, which gets the distance 0."
    with pytest.raises(InputError, match="off the board"):
        state.type_goal("e9")


def test_stepping_through_the_routes_meets_each_once(state):
    routes = set()
    for _ in range(108):
        state.replay.step_rank(1)
        routes.add(state.replay.route.tobytes())
    assert (len(routes), state.replay.rank) == (108, 0)
    for text in ("0", "109", "1.5", "-2", "two", ""):
        with pytest.raises(InputError, match="There is no route"):
            state.replay.go_to_route(text)


def test_a_huge_count_is_rounded_and_its_ranks_are_exact(session, state):
    state.editor.set_piece(0, 1)
    state.editor.resize(40, 40)
    finish_jobs(session)
    assert state.facts.text == "There are about 2.7 × 10²² shortest routes."
    state.shortest.search.copy_count()
    assert QGuiApplication.clipboard().text() == "27217014869199032015600"  # 78 choose 39.
    first = state.replay.route
    state.replay.go_to_route("27,217,014,869,199,032,015,600")
    finish_jobs(session)
    assert state.replay.route.tolist() == first[:, ::-1].tolist()  # Along the other two edges.


def test_a_large_board_is_watched_by_waves_and_a_small_one_keeps_its_queue(session, state):
    state.replay.watch_search(True)
    state.replay.show_queue(True)
    for side, subject in ((21, Subject.WAVES), (20, Subject.QUEUE)):
        state.editor.resize(side, side)
        finish_jobs(session)
        assert state.replay.subject is subject


def test_a_stroke_has_no_gaps_spares_the_ends_and_is_undone_at_once(session, state):
    editor = state.editor
    for stroke in ([(0, 5), (0, 0)], [(7, 0), (6, 1), (4, 3)]):
        editor.begin_drag()
        for square in stroke:
            editor.drag_block(square)
    assert state.trip.board.blocked_count == 9
    do(session, Command.UNDO)
    assert map_text(state.trip.board).split()[0] == ".#####.."
    assert state.trip.board.blocked_count == 5


def test_resizing_a_map_and_arriving_from_the_table_are_undone(session, script, state):
    state.editor.toggle_block((6, 6))
    before = state.trip
    table = session.mode(TableState)
    for change, shape in (
        (lambda: state.editor.resize(3, 5), (3, 5)),
        (lambda: (script.expect(Answer.DISCARD), session.take_dropped_text(MAP)), (3, 4)),
        (lambda: (session.hand_over(ShowPiece(6, 2, 3)), table.open_in_board()), (6, 6)),
    ):
        change()
        finish_jobs(session)
        assert session.current is state
        assert (state.replay.found.distances.shape, state.trip.is_across) == (shape, True)
        do(session, Command.UNDO)
        assert state.trip == before


def test_a_bad_map_changes_nothing(session, state):
    QGuiApplication.clipboard().setText("..\n.q")
    do(session, Command.PASTE)
    assert state.notice.is_error
    assert state.notice.text.endswith("See line 2, column 2.")
    assert state.trip == Trip.across(8, 1, 2)


def test_a_map_the_distances_and_the_route_go_out(session, state, script, tmp_path):
    (tmp_path / "in.txt").write_text(MAP)
    session.open_file(tmp_path / "in.txt")
    finish_jobs(session)
    script.expect(tmp_path / "out.txt", tmp_path / "distances.csv")
    do(session, Command.SAVE)
    do(session, Command.EXPORT)
    do(session, Command.COPY)
    assert (tmp_path / "out.txt").read_text() == MAP
    assert (tmp_path / "distances.csv").read_text().split() == ["0,3,2,5", "3,4,-1,2", "4,1,4,3"]
    assert QGuiApplication.clipboard().text() == "0\t0\n2\t1\n0\t2\n2\t3\n"


@pytest.mark.parametrize("crashes", [False, True])
def test_blocked_squares_are_kept_until_they_are_freed(start, crashes):
    def restart(session):
        session.shut_down() if crashes else try_to_close(session)
        return start()

    session = start()
    state = shown(session, BoardState)
    state.editor.resize(5, 70)
    state.editor.toggle_block((2, 68))
    kept = state.trip
    session.hand_over(ShowTrip(Trip.across(9, 1, 3)))
    session = restart(restart(session))
    assert (shown(session, BoardState).trip, session.pieces_found) == (kept, crashes)
    do(session, Command.CLEAR)
    assert shown(restart(session), BoardState).trip == Trip.across(8, 1, 2)


def test_stepping_on_from_the_finished_route_begins_the_search(state):
    for _ in range(2):
        state.take_steps(1)
    assert state.big_caption.startswith("Wave 1:")


def test_save_reuses_the_file_until_another_board_arrives(session, state, script, tmp_path):
    script.expect(path := tmp_path / "a.txt")
    for square in ((0, 1), (0, 2)):
        state.editor.toggle_block(square)
        do(session, Command.SAVE)
    for arrive in (
        lambda: session.take_dropped_text(MAP),
        lambda: session.hand_over(ShowTrip(Trip.across(9, 1, 3))),
    ):
        arrive()
        script.expect(None)  # No file is chosen.
        do(session, Command.SAVE)
    assert path.read_text().split()[0] == ".##....."


@pytest.mark.parametrize("answer", [Answer.CANCEL, Answer.DISCARD, Answer.SAVE])
def test_a_map_asks_about_unsaved_blocked_squares(session, state, script, tmp_path, answer):
    state.editor.toggle_block((0, 1))
    script.expect(answer, *[tmp_path / "a.txt"] * (answer is Answer.SAVE))
    session.take_dropped_text(MAP)
    finish_jobs(session)
    assert state.trip.board.shape == ((8, 8) if answer is Answer.CANCEL else (3, 4))
    assert (tmp_path / "a.txt").exists() == (answer is Answer.SAVE)


def test_a_map_s_letters_set_the_ends_and_its_signs_are_explained(session, state):
    session.take_dropped_text("7 6\n......H\n..*..*.\n..*....\n...*.**\n*K..***\n..*.*..\n")
    finish_jobs(session)
    assert (state.trip.start, state.trip.goal, state.replay.found.moves) == ((4, 1), (0, 6), 5)
    assert "These signs were read as blocked squares: '*'." in state.notice.text


def test_typing_a_chess_name_turns_them_on_for_copies_too(session, state):
    state.type_start("7,0")
    assert not state.names.are_chess
    state.type_goal("d2")
    do(session, Command.COPY)
    assert QGuiApplication.clipboard().text() == "a1\nb3\nd2\n"


def test_with_chess_names_new_rows_keep_a1_at_a1(state):
    state.type_start("a1")
    state.type_goal("c2")
    for square in ((6, 1), (0, 3)):  # b2 and d8.
        state.editor.toggle_block(square)
    state.editor.resize(10, 8)
    assert [state.names.square(end) for end in (state.trip.start, state.trip.goal)] == ["a1", "c2"]
    assert state.trip.board.is_blocked((8, 1))
    assert not state.notice.text
    state.editor.resize(3, 8)
    assert map_text(state.trip.board) == "........\n.#......\n........\n"
    assert state.notice.text == "1 blocked square is now off the board. Undo brings it back."


def test_no_edges_shortens_the_way_from_a_corner_and_is_undone(session, state):
    state.type_goal("1,1")
    state.editor.toggle_block((2, 2))
    state.editor.set_endless(True)
    assert state.answer.heading == "Knight (1, 2): 2 moves"
    do(session, Command.COPY)
    assert QGuiApplication.clipboard().text() in ("0\t0\n-1\t2\n1\t1\n", "0\t0\n2\t-1\n1\t1\n")
    do(session, Command.UNDO)
    assert (state.answer.heading, state.trip.board.blocked_count) == ("Knight (1, 2): 4 moves", 1)


def test_no_edges_gives_the_number_where_no_route_can_be_drawn(state):
    state.editor.set_endless(True)
    state.type_goal(f"{10**18}, 0")
    assert state.answer.heading == "Knight (1, 2): 500,000,000,000,000,000 moves"
    assert (state.scene.route, state.facts.text[:30]) == (None, "The route is too long to draw.")
    state.editor.set_piece(2, 6)
    state.type_goal("-3,4")
    assert "2 doesn't divide 3" in state.facts.text
    for text, complaint in (("e4", "With no edges"), (f"0,{10**18 + 1}", "must be from")):
        with pytest.raises(InputError, match=complaint):
            state.type_start(text)
    state.editor.set_endless(False)
    assert state.trip.is_across
