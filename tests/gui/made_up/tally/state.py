"""A mode that only the tests have: a number that can be counted up, undone, saved and recovered."""

from typing import NamedTuple

from magicknight.core.formats.recovery import Snapshot
from magicknight.gui.state.commands import CommandSpec, Group
from magicknight.gui.state.document import Document
from magicknight.gui.state.document_kind import DocumentKind, Edit
from magicknight.gui.state.handovers import OpenFile, ShowPiece
from magicknight.gui.state.mode import ModeState, SizeRange
from magicknight.gui.state.settings import Setting


class Tally(NamedTuple):
    count: int


STEP = Setting("tally_step", 1, range(1, 10))
COUNT = CommandSpec(Group.POINTED_AT, "Count on")
SHOW_TABLE = CommandSpec(Group.POINTED_AT, "Show its table")
_COUNTING = Edit("&Undo counting", "&Redo counting")
_DOCUMENT = DocumentKind(
    title="Tally",
    file_name=lambda _: "tally",
    suffix=".tally",
    description="Tally",
    question="Save the tally?",
    restored_notice="Here is your tally.",
    write=lambda tally, path, *_: path.write_text(str(tally.count)),
    encode=lambda tally: Snapshot(None, {"count": tally.count}),
    decode=lambda snapshot: Tally(snapshot.details["count"]),
)


class TallyState(ModeState):
    def __init__(self, session):
        super().__init__(session)
        self.document = Document(self, _DOCUMENT, Tally(0))
        self.document.changed.connect(self.changed)

    @property
    def size(self):
        return SizeRange(self.session.settings[STEP], 1, 9)

    def set_size(self, size):
        self.session.settings[STEP] = size
        self.changed.emit()

    def commands(self):
        count = self.document.content.count
        return self.document.commands() | {
            COUNT: lambda: self.document.change(Tally(count + self.size.value), _COUNTING),
            SHOW_TABLE: lambda: self.session.hand_over(ShowPiece(count, 1, 2)),
        }

    def command_titles(self):
        return self.document.command_titles()

    def take(self, handover):
        count = int(handover.path.read_text()) if isinstance(handover, OpenFile) else handover.count
        self.document.confirm_discard(lambda: self.document.start(Tally(count)))
        self.come_to_front()
