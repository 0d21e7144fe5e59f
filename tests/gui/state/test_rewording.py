"""After a change of language, no mode keeps a text in the old one."""

import re
import threading
from dataclasses import is_dataclass

import pytest
from PySide6.QtCore import QObject

from magicknight.core.magic.gallery import famous_squares
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.magic import check
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.state.handovers import OpenFamousSquare, PasteSquare
from magicknight.gui.state.language import use_language
from support.scripted import finish_jobs, shown

THAI = re.compile("[ก-๛]")
# What is kept of the past, and never shown as it stands, or what needs a grid to be asked for.
UNSHOWN = {"session", "figure", "content", "draft", "solved", "origin", "source", "pool"}


@pytest.fixture(autouse=True)
def thai():
    use_language("th")
    yield
    use_language("en")


def texts_in(thing, path, seen):
    """Yield every text that can be reached through public names, with the way to it."""
    if isinstance(thing, str):
        yield path, thing
    elif id(thing) not in seen and not isinstance(thing, type):
        seen[id(thing)] = thing
        if isinstance(thing, QObject) or is_dataclass(thing) or hasattr(thing, "_fields"):
            kind = type(thing)
            properties = (n for n in dir(kind) if isinstance(getattr(kind, n, None), property))
            names = {*properties, *getattr(thing, "__dict__", ()), *getattr(thing, "_fields", ())}
            for name in sorted(names - UNSHOWN):
                if not name.startswith("_"):
                    yield from texts_in(getattr(thing, name), f"{path}.{name}", seen)
        elif isinstance(thing, list | tuple | dict):
            for item in thing.values() if isinstance(thing, dict) else thing:
                yield from texts_in(item, path, seen)


def thai_in(session):
    texts = texts_in(list(session.states.values()), "", {})
    return {path: text for path, text in texts if THAI.search(text)}


def pasted(session, text):
    session.hand_over(PasteSquare(text))
    finish_jobs(session)
    return session.current


def switch_to_english(session):
    use_language("en")
    session.reword()


SCENES = {
    "check.verdict": lambda s: s.current.choose_property("pandiagonal"),
    "shown.placeholder": lambda s: s.current.set_size(2),
    "variation.problem": lambda s: s.current.variation.set_total("16"),
    "step_sentence": lambda s: s.current.toggle_walk(),
    "comparing.notes": lambda s: pasted(s, "4 9 2\n3 5 7\n8 1 6").comparing.start(
        "Mine\n6 1 8\n7 5 3\n2 9 4"
    ),
    "notice": lambda s: pasted(s, "Mine\n4 9 2\n3 5 7\n8 1 6"),
    "alternatives.title": lambda s: pasted(s, "8 0 6\n0 5 0\n4 0 0"),
    "repair.advice": lambda s: pasted(s, "4,3,2\n9,5,7\n8,1,6"),
    "document.title": lambda s: s.hand_over(OpenFamousSquare(famous_squares()[0])),
    "solving.message": lambda s: pasted(s, "8,?,?\n?,5,?\n?,?,?").solving.count(),
    "solving.message.text": lambda s: pasted(s, "8,?,?\n?,5,?\n4,?,?").solving.give_hint(),
    "hint": lambda s: shown(s, PlayState).give_hint(),
    "mistakes": lambda s: shown(s, PlayState).place(99),
    "comparing.verdict": lambda s: shown(s, TableState).comparing.start("3 2 5\n2 -1 -1\n3 -1"),
    "facts": lambda s: shown(s, BoardState).replay.watch_search(True),
    "chart": lambda s: shown(s, AcrossState).step(1),
}


@pytest.mark.parametrize("where", SCENES)
def test_no_text_keeps_the_old_language(session, where):
    SCENES[where](session)
    finish_jobs(session)
    assert any(where in path for path in thai_in(session))
    switch_to_english(session)
    finish_jobs(session)
    assert thai_in(session) == {}


def test_a_comparison_is_redone_and_keeps_its_place(session):
    table = shown(session, TableState)
    table.comparing.start("3 2 5\n2 -1 -1\n3 -1 2")
    table.comparing.step()
    switch_to_english(session)
    finish_jobs(session)
    assert (table.comparing.verdict, table.comparing.place_text) == ("2 cells are wrong.", "2 of 2")


def test_a_check_under_way_ends_in_the_new_language(session, monkeypatch):
    is_worded, may_finish, real_check = threading.Event(), threading.Event(), check.check

    def slow_check(*arguments, **options):
        report = real_check(*arguments, **options)
        is_worded.set()
        may_finish.wait(20)
        return report

    monkeypatch.setattr(check, "check", slow_check)
    session.current.set_size(201)
    is_worded.wait(20)
    switch_to_english(session)
    may_finish.set()
    finish_jobs(session)
    assert session.current.check.report
    assert thai_in(session) == {}


@pytest.mark.parametrize("where", ["magic.check.check", "knight.route_search.explore"])
def test_a_failure_does_not_keep_the_old_language(session, monkeypatch, where):
    def exhausted(*_, **__):
        raise MemoryError

    monkeypatch.setattr(f"magicknight.gui.{where}", exhausted)
    session.current.set_size(7)
    shown(session, TableState)
    switch_to_english(session)
    finish_jobs(session)
    assert thai_in(session) == {}
