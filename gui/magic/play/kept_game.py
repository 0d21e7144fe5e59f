"""The game that a window keeps by itself, for the next start."""

from contextlib import suppress
from typing import NamedTuple

from magicknight.core.errors import InputError
from magicknight.core.formats.game_file import game_from_json, game_to_json
from magicknight.core.progress import Progress
from magicknight.core.solver.games.game import Game
from magicknight.gui.state.document import Origin
from magicknight.gui.state.origin_json import origin_from_json, origin_to_json
from magicknight.gui.state.recovery import RecoverySlot, Snapshot

RECOVERY_KIND = "game"


class KeptGame(NamedTuple):
    game: Game
    origin: Origin
    is_saved: bool
    was_shown: bool
    was_closed: bool  # By the user, as opposed to by a crash or a logout.

    @property
    def was_cut_off(self) -> bool:
        return not self.was_closed and not self.is_saved and bool(self.game.entries)

    def snapshot(self) -> Snapshot:
        details = {"game": game_to_json(self.game), "origin": origin_to_json(self.origin)}
        return Snapshot(None, self._asdict() | details)


def claim_kept_games() -> list[tuple[KeptGame, RecoverySlot]]:
    """Return the games that no window has, those that were cut off first, then the newest."""
    games = []
    for slot in RecoverySlot.abandoned(RECOVERY_KIND):
        if kept := _load(slot):
            games.append((kept, slot))
        else:
            slot.close()
    return sorted(games, key=lambda entry: not entry[0].was_cut_off)


def _load(slot: RecoverySlot) -> KeptGame | None:
    with suppress(InputError, KeyError, TypeError, ValueError):
        details = slot.load(Progress()).details
        flags = (bool(details[name]) for name in ("is_saved", "was_shown", "was_closed"))
        return KeptGame(
            game_from_json(details["game"]), origin_from_json(details["origin"]), *flags
        )
    return None
