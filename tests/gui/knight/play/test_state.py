"""The knight's Play mode with no window. The script fails any test in which a question is asked."""

import pytest

from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Trip
from magicknight.core.puzzles.knight_game import KnightPuzzle
from magicknight.core.puzzles.knight_levels import make_knight_puzzle
from magicknight.gui.knight.play.state import KnightPlayState
from magicknight.gui.state.commands import Command
from magicknight.gui.state.handovers import PlayKnightPuzzle
from support.scripted import do, finish_jobs, try_to_close

TWO_MOVES = KnightPuzzle("route", Trip(Board.open(3, 4), 1, 2, (0, 0), (2, 0)))
THE_LONG_WAY = [(2, 1), (1, 3), (0, 1), (2, 0)]


def begin(session, puzzle=TWO_MOVES, moves=()):
    session.hand_over(PlayKnightPuzzle(puzzle))
    for square in moves:
        session.current.move_to(square)
    return session.current


def hint(play):
    play.give_hint()
    finish_jobs(play.session)
    return play.message.text


def test_it_begins_on_the_smallest_board_and_later_with_the_last_choices(start):
    session = start()
    session.show(play := session.mode(KnightPlayState))
    assert (play.puzzle.kind, play.puzzle.trip.board.shape) == ("route", (3, 4))
    assert play.big_caption == "Click a square with a dot to jump there."
    play.set_kind("tour")
    play.set_level("small")
    while not play.is_won:
        hint(play)
    assert try_to_close(session)
    game = start().mode(KnightPlayState).game
    assert (game.puzzle.kind, game.puzzle.level, game.moves) == ("tour", "small", ())


def test_the_fewest_moves_stay_hidden_until_asked_for(session):
    play = begin(session, moves=THE_LONG_WAY)
    assert not play.is_won
    assert play.message.text == (
        "You reached the flag in 4 moves, but there is a shorter way. Try again!"
    )
    do(session, Command.SHOW_SOLUTION)
    assert (play.game.moves, play.is_won) == (((1, 2), (2, 0)), False)
    assert play.message.text.startswith("The shortest way takes 2 moves.")
    do(session, Command.UNDO)
    assert list(play.game.moves) == THE_LONG_WAY


def test_hints_lead_back_from_a_lost_game_and_on_to_the_flag(session):
    play = begin(session, moves=THE_LONG_WAY[:2])
    assert "Go back 2 moves, to the star on a3." in hint(play)
    hint(play)
    assert play.game.moves == ()
    assert hint(play).startswith("Jump to the star, on c2.")
    hint(play)
    play.move_to((2, 0))
    assert play.is_won
    assert play.message.text.endswith("No way is shorter! You used 2 hints.")
    play.restart()
    play.move_to((1, 2))
    play.move_to((2, 0))
    assert play.message.text.endswith("No way is shorter!")


def test_a_look_at_the_solution_counts_as_hints(session):
    play = begin(session)
    do(session, Command.SHOW_SOLUTION)
    moves = play.game.moves
    do(session, Command.UNDO)
    for square in moves:
        play.move_to(square)
    assert (play.is_won, play.game.hints) == (True, 2)


def test_a_dead_end_is_pointed_out(session):
    play = begin(session, make_knight_puzzle("tour", "chessboard", 1))
    while play.game.legal_moves:
        play.move_to(play.game.legal_moves[0])
    assert play.message.text.startswith("You are stuck.")
    assert hint(play).startswith("From here, you can't visit every square any more. Go back")


def test_a_hint_for_an_earlier_position_is_dropped(session):
    play = begin(session)
    play.give_hint()
    play.move_to((1, 2))
    finish_jobs(session)
    assert play.hint is None


def test_next_asks_nothing_and_undo_brings_the_last_game_back(session):
    play = begin(session, moves=[(2, 1)])
    game = play.game
    play.next_puzzle()
    assert (play.puzzle.trip != game.puzzle.trip, play.game.moves) == (True, ())
    play.take_back()
    assert play.game is not game
    do(session, Command.UNDO)
    assert play.game is game


@pytest.mark.parametrize("is_agreed", [True, False], ids=["closed", "cut off"])
def test_the_game_comes_back_and_can_still_be_undone(start, is_agreed):
    session = start()
    game = begin(session, moves=THE_LONG_WAY[:3]).game
    do(session, Command.SHOW_SOLUTION)
    do(session, Command.UNDO)
    assert try_to_close(session) if is_agreed else not session.shut_down()
    session = start()
    assert session.current.game == game
    do(session, Command.UNDO)
    assert list(session.current.game.moves) == THE_LONG_WAY[:2]


def test_the_solution_on_show_does_not_replace_the_kept_game(start):
    session = start()
    game = begin(session, moves=[(2, 1)]).game
    do(session, Command.SHOW_SOLUTION)
    assert try_to_close(session)
    assert start().mode(KnightPlayState).game == game


def test_a_saved_game_opens_from_any_mode_and_the_next_one_leaves_its_file_alone(
    session, script, tmp_path
):
    play, path = begin(session, moves=[(2, 1)]), tmp_path / "a.knightgame"
    game = play.game
    script.expect(path)
    do(session, Command.SAVE)
    play.next_puzzle()
    assert play.document.origin.file is None
    session.show_tab(0)
    session.open_file(path)
    finish_jobs(session)
    assert (play.is_current, play.game) == (True, game)


def test_a_puzzle_is_chosen_by_its_seed(session, script):
    play = begin(session)
    script.expect({"kind": "tour", "level": "blocked", "seed": 12})
    do(session, Command.NEW_PUZZLE)
    assert play.puzzle == make_knight_puzzle("tour", "blocked", 12)
