"""The few controls that each of the Board's tasks needs."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from magicknight.core.text import tr
from magicknight.gui.knight.board.replay import Subject
from magicknight.gui.knight.board.scenario import Task
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.fields import TextField
from magicknight.gui.widgets.labels import Paragraph, label_for
from magicknight.gui.widgets.layouts import (
    STRETCH,
    button,
    check_box,
    column,
    order_tab_stops,
    panel,
    primary,
    row,
)


class TaskPanel(QWidget):
    """The page places `problem`, which says what is wrong with a typed square."""

    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state, editor = state, state.editor
        self.problem = Paragraph()
        self.start = TextField(state.type_start, self.problem)
        self.goal = TextField(state.type_goal, self.problem)
        for field in (self.start, self.goal):
            field.setToolTip(tr("A name such as e2, or a row and a column such as 6,4"))
        self._goal_label = label_for(tr("Goal"), self.goal)
        self.closed = check_box(tr("Closed tour"), editor.set_closed)
        self.closed.setToolTip(tr("It ends one move from its start"))
        start_label = label_for(tr("Start"), self.start)
        self._ends = panel(row(start_label, self.start, self._goal_label, self.goal, self.closed))
        self._buttons: dict[Task, _TaskButtons] = {}
        self._layout = column(self._ends)
        self.setLayout(self._layout)

    @property
    def buttons(self) -> "_TaskButtons":
        """Those of the present task, which are built when it is first chosen."""
        task = self._state.scenario.task
        if task not in self._buttons:
            self._buttons[task] = _BUTTONS[task](self._state)
            self._layout.addWidget(self._buttons[task])
            order_tab_stops(self)
        return self._buttons[task]

    def refresh(self) -> None:
        scenario, names = self._state.scenario, self._state.names
        is_reaching, is_finding, is_checking = (scenario.task is task for task in Task)
        self.start.show_text(names.square(scenario.start) if scenario.start else "")
        self.start.setPlaceholderText(tr("anywhere") if is_finding else "")
        self.goal.show_text(names.square(scenario.goal) if scenario.goal else "")
        self.closed.setChecked(scenario.is_closed)
        self.buttons.refresh()
        shown: dict[QWidget, bool] = {
            self._ends: not is_checking,
            self._goal_label: is_reaching,
            self.goal: is_reaching,
            self.closed: is_finding,
            **{buttons: task is scenario.task for task, buttons in self._buttons.items()},
        }
        for widget, is_shown in sorted(shown.items(), key=lambda item: item[1]):
            widget.setVisible(is_shown)  # Hiding comes first, so the pane never has to grow.


class RouteButtons(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state = state
        self.no_edges = check_box(tr("No edges"), state.editor.set_endless)
        self.no_edges.setToolTip(tr("The board goes on for ever, in every direction"))
        self.reset = button(tr("Back to the corners"), state.editor.go_across)
        self.reset.setFlat(True)
        policy = self.reset.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # It is the taller of its row.
        self.reset.setSizePolicy(policy)
        self.watch = primary(button("", self._toggle_watching, icon="show"))
        terms.explain(terms.WAVE, self.watch)
        self.setLayout(column(row(self.no_edges, STRETCH, self.reset), self.watch))

    def refresh(self) -> None:
        scenario, is_watching = self._state.scenario, self._is_watching
        self.no_edges.setChecked(scenario.is_endless)
        self.reset.setVisible(not (scenario.is_endless or scenario.trip.is_across))
        self.watch.setText(tr("Back to the r&oute") if is_watching else tr("&Watch the search"))
        self.watch.setVisible(not scenario.is_endless)

    @property
    def _is_watching(self) -> bool:
        return self._state.replay.subject is not Subject.ROUTE

    def _toggle_watching(self) -> None:
        self._state.replay.watch_search(not self._is_watching)


class TourButtons(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state = state
        self.another = primary(button("", state.found_tour.find_another, icon="shuffle"))
        self.sums = _sums_button(state)
        self.setLayout(row(self.another, STRETCH, self.sums))

    def refresh(self) -> None:
        found = self._state.found_tour
        self.another.setText(tr("Try again") if found.was_given_up else tr("Another tour"))
        self.another.setVisible(found.can_find_another)
        self.sums.setVisible(self._state.has_square_tour)


class OwnTourButtons(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state, importer = state, state.importer
        paste = partial(importer.paste, wants_tour=True)
        choose_file = partial(importer.choose_file, wants_tour=True)
        self.paste = primary(button(tr("Paste tour"), paste, icon="paste"))
        self.open = button(tr("Open tour…"), choose_file, icon="open")
        self.remove = button(tr("Remove my tour"), state.editor.remove_own_tour)
        self.remove.setFlat(True)
        self.sums = _sums_button(state)
        self.setLayout(column(row(self.paste, self.open), row(self.remove, STRETCH, self.sums)))

    def refresh(self) -> None:
        self.remove.setVisible(self._state.scenario.own_tour is not None)
        self.sums.setVisible(self._state.has_square_tour)


def _sums_button(state: BoardState) -> QPushButton:
    sums = button(
        tr("Open in My square"), lambda: state.exports.open_in_my_square(), tr("To see its sums")
    )
    sums.setFlat(True)
    return sums


_TaskButtons = RouteButtons | TourButtons | OwnTourButtons
_BUTTONS: dict[Task, type[_TaskButtons]] = {
    Task.REACH: RouteButtons,
    Task.FIND_TOUR: TourButtons,
    Task.CHECK_TOUR: OwnTourButtons,
}
