"""Which controls answer to which access key, though a translated label has no & to say so."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QLabel,
    QMenu,
    QMenuBar,
    QPushButton,
    QRadioButton,
    QTabBar,
    QWidget,
)

_MARKED = re.compile(r"&([A-Za-z0-9])")
_FIELD = re.compile(r"\{[^{}]*\}")


class Control(NamedTuple):
    text: str
    widget: QWidget
    area: QRect  # Within the widget.
    part: QAction | int | None = None  # The item of a menu, or the index of a tab.


def marked_letter(text: str) -> str:
    """Return the capital of the letter after an &, or nothing."""
    match = _MARKED.search(text.replace("&&", ""))
    return match[1].upper() if match else ""


class AccessLetters:
    """Finds a label's letter in the English messages that it is the translation of."""

    def __init__(self, messages: Mapping[str, Sequence[str]]) -> None:
        self._letters: dict[str, set[str]] = defaultdict(set)  # "" for a message with no key.
        self._templates: list[tuple[re.Pattern[str], str]] = []
        for english, forms in messages.items():
            letter = marked_letter(english)
            for form in forms:
                self._letters[form].add(letter)
                if letter and _FIELD.search(form):
                    pattern = ".+".join(map(re.escape, _FIELD.split(form)))
                    self._templates.append((re.compile(pattern), letter))

    def assign(self, scope: QWidget) -> dict[str, list[Control]]:
        """Return the usable controls of a window, a menu or a menu bar, by letter."""
        claims = [(control, self._candidates(control.text)) for control in _controls(scope)]
        assigned: dict[str, list[Control]] = defaultdict(list)
        # Several messages can share a translation, so a label may have more than one candidate.
        demand = Counter(letter for _, letters in claims for letter in letters)
        items = {action.text() for menu in scope.findChildren(QMenu) for action in menu.actions()}
        claims.sort(key=lambda claim: (len(claim[1]) > 1, _doubt(claim[0], items)))
        for control, letters in claims:
            free = sorted(letters - {""} - (assigned.keys() if len(letters) > 1 else set()))
            for letter in [letter for letter in free if demand[letter] == 1] or free[:1]:
                assigned[letter].append(control)
        usable = {letter: list(filter(_is_enabled, found)) for letter, found in assigned.items()}
        return {letter: found for letter, found in usable.items() if found}

    def _candidates(self, text: str) -> set[str]:
        label = text.partition("\t")[0]  # Qt's own menus name the shortcut after a tab.
        if letter := marked_letter(label):
            return {letter}
        if label in self._letters:
            return self._letters[label]
        return {letter for pattern, letter in self._templates if pattern.fullmatch(label)}


def _doubt(control: Control, menu_items: set[str]) -> int:
    """Rank how unlikely it is that the control's English label is the one with the &."""
    if isinstance(control.widget, QLabel):
        return 0
    if control.text in menu_items:
        return 3
    return 1 if isinstance(control.widget, QPushButton | QRadioButton | QCheckBox) else 2


def _controls(scope: QWidget) -> Iterator[Control]:
    for widget in (scope, *scope.findChildren(QWidget)):
        if not widget.isVisible() or widget.window() is not scope.window():
            continue
        if isinstance(widget, QMenu | QMenuBar):
            for action in filter(QAction.isVisible, widget.actions()):
                yield Control(action.text(), widget, widget.actionGeometry(action), action)
        elif isinstance(widget, QTabBar):
            for index in range(widget.count()):
                yield Control(widget.tabText(index), widget, widget.tabRect(index), index)
        elif isinstance(widget, QAbstractButton) or (isinstance(widget, QLabel) and widget.buddy()):
            yield Control(widget.text(), widget, widget.rect())


def _is_enabled(control: Control) -> bool:
    part = control.part
    return control.widget.isEnabled() and (not isinstance(part, QAction) or part.isEnabled())
