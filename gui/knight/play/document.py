"""How a knight's game is undone, saved and kept for the next start."""

from magicknight.core.formats import knight_game_file
from magicknight.core.formats.recovery import Snapshot
from magicknight.core.puzzles.knight_game import KnightGame
from magicknight.core.text import N_
from magicknight.gui.state.document_kind import DocumentKind, Edit

MOVING = Edit(N_("&Undo move"), N_("&Redo move"))
RESTARTING = Edit(N_("&Undo restart"), N_("&Redo restart"))
REVEALING = Edit(
    N_("&Undo showing the solution"), N_("&Redo showing the solution"), keeps_copy=True
)


def _history(game: KnightGame) -> list[tuple[KnightGame, Edit]]:
    """A game that was opened or recovered can still be taken back move by move."""
    if game.is_revealed:
        return [(game.after(0), REVEALING)]
    return [(game.after(moves), MOVING) for moves in range(len(game.moves))]


GAME_DOCUMENT: DocumentKind[KnightGame] = DocumentKind(
    title=N_("Puzzle"),
    file_name=lambda _: "knight-puzzle",
    suffix=knight_game_file.SUFFIX,
    description=N_("Knight game"),
    question=N_("Your game isn't finished. Save it before starting another?"),
    restored_notice=N_("This is your game from last time."),
    write=lambda game, path, stamp, _: knight_game_file.write_knight_game(game, path, stamp),
    encode=lambda game: Snapshot(None, {"game": knight_game_file.knight_game_to_json(game)}),
    decode=lambda snapshot: knight_game_file.knight_game_from_json(snapshot.details["game"]),
    has_work=lambda game: bool(game.moves) and not game.is_solved,
    is_resumed=lambda game: not game.is_solved,
    history=_history,
)
