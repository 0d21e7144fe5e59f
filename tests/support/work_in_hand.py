"""The work that must come back after a crash: an unsaved square, the games and a blocked board."""

from magicknight.core.formats.game_file import game_to_json
from magicknight.core.formats.knight_game_file import knight_game_to_json
from magicknight.core.grid import Region
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.play.state import KnightPlayState
from magicknight.gui.magic.editing import PASTING
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.state.document import Document
from support import driver

_CORNER = 100  # Of a larger square, only so many rows and columns are compared.


def work_in_hand(session):
    """Describe each piece of work that there is, as text."""
    own, play, board = map(session.mode, (MySquareState, PlayState, BoardState))
    work = {}
    if own.document.is_modified:
        square = own.draft.square
        lines = range(min(square.order, _CORNER))
        work["square"] = repr((square.order, square.block(*Region(lines, lines)).tolist()))
    if play.document.is_modified and play.is_under_way and play.game.entries:
        work["game"] = repr(game_to_json(play.game))
    if (trip := board.trip).board.blocked_count:
        blocked = hash(trip.board.blocked)
        work["board"] = repr((trip.board.shape, blocked, trip.a, trip.b, trip.start, trip.goal))
    knight_game = session.mode(KnightPlayState).game
    if knight_game.moves and not knight_game.is_solved:
        work["knight's game"] = repr(knight_game_to_json(knight_game))
    return work


def check_it_is_back(session, work):
    """Compare a session that has just been told to restore its work with what there was."""
    documents = session.findChildren(Document)
    driver.wait_until(lambda: not any(document.restoring.busy for document in documents))
    found = work_in_hand(session)
    for kind, before in work.items():
        assert found.get(kind) == before, f"The {kind} was {before}, and is {found.get(kind)}"


def leave_work_everywhere(session, rng):
    """Stop all jobs, and make a last change to the square, the games and the board."""
    for progress in session.long_jobs:
        progress.cancel()
    driver.settle(session)
    own, play, board = map(session.mode, (MySquareState, PlayState, BoardState))
    session.show(play)
    driver.settle(session)
    if not play.is_under_way:
        play.maker.next_puzzle()
        driver.settle(session)
    if play.is_under_way:
        play.shown.select(rng.choice(play.game.clues.blanks()), None)
        play.place(rng.randint(1, 9))
    session.show(knight := session.mode(KnightPlayState))
    driver.settle(session)
    if moves := knight.game.legal_moves:
        knight.move_to(rng.choice(moves))
    session.show(own)
    own.document.change(own.draft.typed({(0, 0): rng.randrange(10**6)}), PASTING)
    session.show(board)
    board.editor.toggle_block(tuple(map(rng.randrange, board.trip.board.shape)))
