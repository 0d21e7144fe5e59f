"""A tab: the switch between its modes, the box for n, and the page of the mode on show."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QStackedWidget, QWidget

from magicknight.core.text import tr, translate
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.page import GridPage
from magicknight.gui.modes import TabPlan
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.mode import ModeState, load_class
from magicknight.gui.state.session import Session
from magicknight.gui.views.actions import Actions
from magicknight.gui.views.page import Page
from magicknight.gui.views.whiteboard import WhiteboardBar
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.buttons import SegmentedControl
from magicknight.gui.widgets.captions import NoticeBar
from magicknight.gui.widgets.fields import NumberBox, SizeSlider
from magicknight.gui.widgets.labels import label_for
from magicknight.gui.widgets.layouts import (
    LARGE,
    MEDIUM,
    SMALL,
    column,
    order_tab_stops,
    panel,
    row,
)
from magicknight.gui.widgets.text_size import widest_side_pane
from magicknight.gui.widgets.wheel import WheelGuard

_SIDE_PERCENT = 34


class Tab(QWidget):
    def __init__(self, plan: TabPlan, index: int, session: Session, actions: Actions) -> None:
        super().__init__()
        self._modes, self._index, self._session, self._actions = plan.modes, index, session, actions
        self._presented: Page[ModeState] | None = None  # The page that is in full screen.
        self._pages: dict[ModeState, Page[ModeState]] = {}
        self.switch = SegmentedControl(tr("Mode"), [translate(mode.title) for mode in self._modes])
        self.size_box = NumberBox("", 0, 10**6)  # Its label names it.
        self.size_box.setObjectName(plan.size_box_name)
        self.size_box.setFixedWidth(self.size_box.sizeHint().width())
        self.slider = SizeSlider()
        self.area: GridArea = load_class(plan.area)()
        self.area.view.setObjectName(plan.table_name)
        self.area.view.setAccessibleName(translate(plan.title))
        self.notice = NoticeBar(self)
        self.whiteboard: WhiteboardBar | None = None  # Until the first full screen.
        terms.explain(terms.ORDER, self.size_box, self.slider)
        size_label = label_for(translate(plan.size_label), self.size_box)
        self._size_field = panel(row(size_label, self.size_box, self.slider))
        self._controls, self._subjects, self._sides = (QStackedWidget() for _ in range(3))
        self._subjects.addWidget(self.area)
        self._subjects.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._subjects.customContextMenuRequested.connect(self._open_menu)
        self._lay_out()
        WheelGuard(self._size_field)
        self.switch.chosen.connect(self._switch_mode)
        self.size_box.valueChanged.connect(self._set_size)
        self.slider.valueChanged.connect(self._set_size)
        self.size_box.rejected.connect(self._show_error)
        self.size_box.accepted.connect(self._dismiss)

    @property
    def mode(self) -> ModeState:
        return self._session.state_of(self._session.chosen[self._index])

    @property
    def page(self) -> Page[ModeState]:
        if self.mode not in self._pages:
            self._add_page(self.mode)
        return self._pages[self.mode]

    def refresh(self) -> None:
        mode, page = self.mode, self.page
        self._controls.setCurrentWidget(page.controls)
        self._subjects.setCurrentWidget(page.subject)
        self._sides.setCurrentWidget(page)
        self.switch.show_choice(self._modes.index(mode.entry))
        self._size_field.setVisible(mode.size is not None)
        if mode.size:
            self.size_box.show_value(*mode.size)
            self.slider.show_size(*mode.size)
        self.slider.setVisible(mode.has_slider)
        if not self._session.is_presenting:
            self.notice.show_text(mode.notice, mode.caption)
        page.refresh()
        if (presented := page if self._session.is_presenting else None) is not self._presented:
            self._present(presented)
        if self.whiteboard and presented:
            self.whiteboard.show_mode(mode)

    def take_focus(self) -> None:
        """Let what is typed next set n, or reach the subject where there is no n."""
        (self.size_box if self.size_box.isVisibleTo(self) else self.page.subject).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_whiteboard()
        self._sides.setMaximumWidth(widest_side_pane(self))
        self.notice.fit(self.width(), self.height())
        for page in self._pages.values():
            page.fit(self.width(), self.height())

    def _lay_out(self) -> None:
        digit = self.fontMetrics().horizontalAdvance("0")
        # Fixed limits, or the page with the most controls would set the least width for all.
        self._controls.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self._controls.setMinimumWidth(60 * digit)
        self._sides.setMinimumWidth(45 * digit)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=LARGE)
        splitter.addWidget(self._subjects)
        splitter.addWidget(self._sides)
        splitter.setSizes([1000 * (100 - _SIDE_PERCENT), 1000 * _SIDE_PERCENT])
        top = row(self.switch, self._size_field, self._controls)
        top.setSpacing(LARGE)
        top.setStretchFactor(self._controls, 1)
        self._top = panel(top)
        layout = column(self._top, self.notice, splitter)
        layout.setStretchFactor(splitter, 1)
        layout.setSpacing(SMALL)
        layout.setContentsMargins(LARGE, MEDIUM, LARGE, 0)
        self._layout = layout
        self.setLayout(layout)
        self.switch.setVisible(len(self._modes) > 1)

    def _open_menu(self, point: QPoint) -> None:
        room = self._subjects.rect()
        # The Menu key points at the current cell, which may be out of sight.
        place = self._subjects.mapToGlobal(point if room.contains(point) else room.center())
        self._actions.context_menu(self).popup(place)

    def _add_page(self, mode: ModeState) -> None:
        page_type = load_class(mode.entry.page)
        shares_table = issubclass(page_type, GridPage)
        page = (
            page_type(mode, self._actions, self.area)
            if shares_table
            else page_type(mode, self._actions)
        )
        self._pages[mode] = page
        self._controls.addWidget(page.controls)
        if not shares_table:
            self._subjects.addWidget(page.subject)
        self._sides.addWidget(page)
        for part in (page.controls, page):
            WheelGuard(part)
        order_tab_stops(self.slider, page.controls)
        page.fit(self.width(), self.height())

    def _present(self, page: Page[ModeState] | None) -> None:
        """Show only the subject of `page` above the whiteboard's bar, or with None everything."""
        if self._presented:
            self._presented.present(False)
        self._presented = page
        if page:
            page.present(True)
        if not self.whiteboard:
            self.whiteboard = WhiteboardBar(self._actions)
            self._layout.addWidget(self.whiteboard)
            self._fit_whiteboard()
        for widget in (self._top, self.notice, self.notice.label):
            widget.setVisible(not page)
        self._sides.setVisible(not page or page.keeps_side_pane)
        self.whiteboard.setVisible(bool(page))
        self.updateGeometry()  # Qt leaves this out for a tab at the back.

    def _fit_whiteboard(self) -> None:
        if self.whiteboard:
            self.whiteboard.setFixedHeight(self.height() // 7)

    def _switch_mode(self, index: int) -> None:
        self._session.show(self._session.state_of(self._modes[index]))
        if not self.switch.buttons[index].hasFocus():  # Arrow keys may be on their way further.
            self.page.subject.setFocus()

    def _set_size(self, size: int) -> None:
        with one_change():
            self.mode.set_size(size)
        if self.mode.size and self.mode.size.value != size:
            self.refresh()  # The user may have refused to give up the square.

    def _show_error(self, problem: str) -> None:
        self.mode.show_error(problem)

    def _dismiss(self) -> None:
        if self.mode.notice.text:  # Each keystroke comes here, and need not refresh the page.
            self.mode.dismiss()
