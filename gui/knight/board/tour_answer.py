"""Tours: finding and counting them, and checking the user's own."""

import numpy as np

from magicknight.core.grid import ArrayGrid, Cell, Grid, Region
from magicknight.core.knight.board.routes import Trip
from magicknight.core.knight.tours import Tour, TourQuestion, cell_of
from magicknight.core.knight.tours.checking import FaultKind, TourCheck
from magicknight.core.knight.tours.counting import count_tours
from magicknight.core.knight.tours.finding import TourOutcome, another_tour, find_tour
from magicknight.core.progress import Progress
from magicknight.core.text import Message, sentences, tr, trn
from magicknight.gui.knight.board.answer import TaskAnswer, with_legal_moves
from magicknight.gui.knight.board.own_tour import OwnTour
from magicknight.gui.knight.board.replay import Replay
from magicknight.gui.knight.board.scenario import Scenario
from magicknight.gui.knight.scene import Scene, SquareNames, TourDrawing
from magicknight.gui.knight.wording import piece_heading, tour_heading
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.mode import ModeState

# Free squares up to which counting takes a second or two at most. Closed tours are far fewer.
MAX_COUNTED_OPEN, MAX_COUNTED_CLOSED = 36, 42


class _TourAnswer(TaskAnswer):
    def __init__(self, mode: ModeState, replay: Replay) -> None:
        super().__init__(mode, replay)
        self.jobs = mode.session.long_job_runner(self)
        self.tour: Tour | None = None
        self._trip = Trip.across(8, 1, 2)
        self._drawing = TourDrawing.blank()
        self._failure = ""
        self.jobs.failed.connect(self._fail)
        self.jobs.cancelled.connect(self.changed)

    @property
    def has_moves(self) -> bool:
        return self.replay.route is not None or self.jobs.busy

    @property
    def has_failed(self) -> bool:
        return bool(self._failure)

    @property
    def grid(self) -> Grid | None:
        return self.tour

    def describe(self, square: Cell, name: str) -> str:
        places = self._drawing.places_in(Region.at(square))
        sentence = tr("{square} has no number.", square=name)
        if places.item():
            number = self._drawing.number_at(places).item()
            sentence = tr("{square} is number {number:,}.", square=name, number=number)
        return with_legal_moves(sentence, len(self._trip.targets(square)))

    def _draw(self, drawing: TourDrawing) -> None:
        self._drawing = drawing
        self.replay.show_route(drawing.route if len(drawing.route) else None, drawing.first_number)

    def _fail(self, problem: str) -> None:
        self._failure = problem
        self.changed.emit()


class FoundTour(_TourAnswer):
    def __init__(self, mode: ModeState, replay: Replay) -> None:
        super().__init__(mode, replay)
        self.counting = JobRunner(self)
        self._question: TourQuestion | None = None
        self._outcome: TourOutcome | None = None
        self._count: int | None = None
        self._seed = 0

    def follow(self, scenario: Scenario) -> None:
        self._trip, question = scenario.trip, scenario.tour_question
        if question == self._question:
            return
        self._question, self._seed = question, 0
        self._outcome = self.tour = self._count = None
        self.counting.drop()
        self._draw(TourDrawing.blank())
        self.find_another()

    def stop(self) -> None:
        self._question = self._outcome = self.tour = None
        self._drawing = TourDrawing.blank()
        self.jobs.drop()
        self.counting.drop()

    @property
    def can_find_another(self) -> bool:
        """Also after a search that was cancelled or undecided, which is then tried anew."""
        outcome = self._outcome
        is_settled = outcome is not None and (outcome.reason is not None or outcome.is_only)
        return not (is_settled or self._failure or self._count == 1)

    @property
    def was_given_up(self) -> bool:
        return self.can_find_another and not self.tour and not self.jobs.busy

    def find_another(self) -> None:
        if not (question := self._question):
            return
        known, seed = self.tour, self._seed
        self._seed, self._failure = seed + 1, ""

        def work(progress: Progress) -> tuple[TourOutcome, TourDrawing]:
            progress.begin(tr("Looking for a tour"))
            if known:
                outcome = another_tour(question, known, seed=seed, progress=progress)
            else:
                outcome = find_tour(question, seed=seed, progress=progress)
            return outcome, _drawing_of_outcome(outcome)

        self.jobs.start(work, lambda result: self._take(*result))
        self.changed.emit()

    @property
    def heading(self) -> str:
        piece, outcome = piece_heading(self._trip.a, self._trip.b), self._outcome
        if self.tour:
            return tour_heading(piece, self._drawing.is_closed)
        if self.jobs.busy:
            return f"{piece}: …"
        if not outcome or not outcome.reason:
            return tr("{piece}: no answer yet", piece=piece)
        if outcome.question.closed:
            return tr("{piece}: no closed tour", piece=piece)
        return tr("{piece}: no tour", piece=piece)

    def facts(self, names: SquareNames) -> Message:
        outcome = self._outcome
        if self._failure:
            return Message.error(self._failure)
        if self.jobs.busy and not self.tour:
            return Message(tr("Searching…"))
        if not outcome:
            return Message(tr("The search was cancelled."))
        if outcome.reason:
            may_help = outcome.question.start and not outcome.question.closed
            advice = tr("Empty the Start box to try every square.") if may_help else ""
            return Message(sentences(outcome.reason.text(names.square), advice))
        if not self.tour:
            return Message(outcome.summary(names.square))
        return Message(sentences(_course(self._drawing, names), self._others(outcome)))

    @property
    def scene(self) -> Scene:
        has_start = self._question is not None and self._question.start is not None
        return Scene(
            self._trip,
            step=self.replay.step,
            tour=self._drawing,
            shows_start=has_start,
            shows_goal=False,
        )

    def _others(self, outcome: TourOutcome) -> str:
        if outcome.is_only or self._count == 1:
            return tr("This is the only tour.")
        if outcome.is_undecided:
            return tr("The time ran out before another was found.")
        if not (count := self._count):
            return ""
        if outcome.question.closed:
            return trn(
                "There is {count:,} closed tour.", "There are {count:,} closed tours.", count
            )
        if outcome.question.start:
            return trn(
                "There is {count:,} tour from this start.",
                "There are {count:,} tours from this start.",
                count,
            )
        return trn(
            "There is {count:,} tour, counting each start and direction.",
            "There are {count:,} tours, counting each start and direction.",
            count,
        )

    def _take(self, outcome: TourOutcome, drawing: TourDrawing) -> None:
        self._outcome, question = outcome, outcome.question
        if self.tour and not outcome.tour:  # No other was found in time, so this one stays.
            self.changed.emit()
            return
        limit = MAX_COUNTED_CLOSED if question.closed else MAX_COUNTED_OPEN
        if outcome.tour and not self.tour and question.square_count <= limit:
            self.counting.start(
                lambda progress: count_tours(question, progress=progress), self._take_count
            )
        self.tour = outcome.tour
        self._draw(drawing)

    def _take_count(self, count: int | None) -> None:
        self._count = count
        self.changed.emit()


class CheckedTour(_TourAnswer):
    def __init__(self, mode: ModeState, replay: Replay) -> None:
        super().__init__(mode, replay)
        self._own: OwnTour | None = None
        self._check: TourCheck | None = None
        self._is_followed = False

    def follow(self, scenario: Scenario) -> None:
        trip, own = scenario.trip, scenario.own_tour
        if self._is_followed and (trip, own) == (self._trip, self._own):
            return
        self.stop()
        self._trip, self._own, self._is_followed = trip, own, True
        self._draw(TourDrawing.blank())
        if not own:
            return

        def work(progress: Progress) -> tuple[TourCheck, Tour | None, TourDrawing]:
            progress.begin(tr("Checking the tour"))
            check = own.written.check(trip.board, trip.a, trip.b)
            return check, check.tour, _drawing_of_check(check)

        cost = max(own.size, trip.board.rows * trip.board.columns)
        self.jobs.start(work, lambda result: self._take(*result), cost=cost)

    def stop(self) -> None:
        self._is_followed, self._failure = False, ""
        self._check = self.tour = None
        self.jobs.drop()

    @property
    def heading(self) -> str:
        piece = piece_heading(self._trip.a, self._trip.b)
        if self.tour:
            return tour_heading(piece, self._drawing.is_closed)
        if self._check or self._failure:
            return tr("{piece}: not a tour", piece=piece)
        return f"{piece}: …" if self._own else tr("Check a tour of your own")

    def facts(self, names: SquareNames) -> Message:
        if self._failure:
            return Message.error(self._failure)
        if self._check:
            return Message(self._check.summary(names.square))
        if self._own:
            return Message(tr("Checking…") if self.jobs.busy else tr("The check was cancelled."))
        return Message(
            tr("Paste or open a grid numbered from 0 or 1, or a list of squares such as a1 b3 c1.")
        )

    @property
    def scene(self) -> Scene:
        step, drawing = self.replay.step, self._drawing
        return Scene(self._trip, step=step, tour=drawing, shows_start=False, shows_goal=False)

    @property
    def grid(self) -> Grid | None:
        """With the user's own numbers, since the sums depend on them."""
        if not self.tour or self._drawing.first_number == 1:
            return self.tour
        numbers = self.tour.places - 1
        if (is_blocked := numbers < 0).any():
            with_blanks = numbers.astype(object)
            with_blanks[is_blocked] = None
            return ArrayGrid(with_blanks)
        return ArrayGrid(numbers)

    def _take(self, check: TourCheck, tour: Tour | None, drawing: TourDrawing) -> None:
        self._check, self.tour = check, tour
        self._draw(drawing)


def _course(drawing: TourDrawing, names: SquareNames) -> str:
    count = len(drawing.route)
    start, end = (names.square(cell_of(square)) for square in drawing.route[[0, -1]])
    return trn(
        "It visits {count:,} square, from {start} to {end}.",
        "It visits all {count:,} squares, from {start} to {end}.",
        count,
        start=start,
        end=end,
    )


def _drawing_of_outcome(outcome: TourOutcome) -> TourDrawing:
    if tour := outcome.tour:
        return TourDrawing(tour.route, tour.places, is_closed=tour.is_closed)
    return TourDrawing.blank(outcome.reason.squares if outcome.reason else None)


def _drawing_of_check(check: TourCheck) -> TourDrawing:
    route, shape = check.route, check.board.shape
    on_board = np.flatnonzero(((route >= 0) & (route < shape)).all(axis=1))
    # A square that is visited twice shows its first number.
    squares, first = np.unique(np.ravel_multi_index(tuple(route[on_board].T), shape), True)
    places = np.zeros(shape, np.intc)
    places.flat[squares] = on_board[first] + 1
    if not (fault := check.fault):
        return TourDrawing(route, places, check.numbers, check.is_closed)
    is_move = fault.kind in (FaultKind.ILLEGAL_MOVE, FaultKind.REPEATED_SQUARE)
    bad_move = route[fault.index - 1 : fault.index + 1] if is_move else None
    # Of two squares with one number either may be the right one, so the line reaches neither.
    sound = fault.index - (fault.kind is FaultKind.REPEATED_NUMBER)
    return TourDrawing(route[:sound], places, check.numbers, False, fault.squares, bad_move)
