"""The parts of the page's state, side by side. This holds none of its own, and changes none."""

from dataclasses import dataclass

from solitaire._engine.game import Game, mode_of
from solitaire._engine.modes import Mode
from solitaire._page.families import page_for
from solitaire._page.layout.table import Layout, Options
from solitaire._page.play.board import Board, board_of
from solitaire._page.play.chores import Chores
from solitaire._page.play.cursor import Cursor
from solitaire._page.play.deals import Deals
from solitaire._page.play.dialog import Dialog
from solitaire._page.play.effects import Effects
from solitaire._page.play.hand import Hand
from solitaire._page.play.kept import KeptAttempts
from solitaire._page.play.memo import memoized
from solitaire._page.play.notices import Notices
from solitaire._page.play.open_review import OpenReview
from solitaire._page.play.requests import Requests
from solitaire._page.play.shuffler import Shuffler
from solitaire._page.play.status import Scorekeeper
from solitaire._page.play.taps import Taps
from solitaire._page.play.transfer import Transfer
from solitaire._page.play.window import Window
from solitaire._page.saved.bests import Bests
from solitaire._page.saved.calendar import Calendar
from solitaire._page.saved.language import LanguageChoice
from solitaire._page.saved.puzzles import Puzzles
from solitaire._page.saved.ratings import Unrated
from solitaire._page.saved.settings import (
    AUTO_HOME,
    HIDE_SCORE,
    LEFT_HANDED,
    MEMORY_AID,
    USUAL_AUTO_HOME,
    Settings,
)
from solitaire._page.saved.spare_deals import SpareDeals
from solitaire._page.saved.statistics import Statistics
from solitaire._page.saved.storage import Storage


@dataclass(frozen=True)
class State:
    storage: Storage
    window: Window
    effects: Effects
    chores: Chores
    settings: Settings
    language: LanguageChoice
    statistics: Statistics
    calendar: Calendar
    unrated: Unrated
    puzzles: Puzzles
    bests: Bests
    spare_deals: SpareDeals
    shuffler: Shuffler
    deals: Deals
    taps: Taps
    hand: Hand
    cursor: Cursor
    notices: Notices
    dialog: Dialog
    review: OpenReview
    requests: Requests
    transfer: Transfer

    @property
    def game(self) -> Game:
        """The deal in progress."""
        return self.deals.current.game

    @property
    def shown_game(self) -> Game:
        line = self.review.line
        return line.game if line else self.game

    @property
    def shown_daily(self) -> str | None:
        review = self.review
        if not review.line:
            return self.deals.current.daily
        return review.subject.daily if review.subject else None

    @property
    def takes_moves(self) -> bool:
        return self.review.is_asking if self.review.line else not self.game.won

    @property
    def auto_home_switch(self) -> str:
        """The setting that sends safe cards home in the deal in progress."""
        is_usual = page_for(mode_of(self.game)).gestures.has_auto_home
        return USUAL_AUTO_HOME if is_usual else AUTO_HOME

    @property
    def has_side_panel(self) -> bool:
        return "side" in self.layout.boxes

    @property
    def board(self) -> Board:
        return board_of(self.shown_game)

    @property
    def hides_score(self) -> bool:
        has_ended = self.game.won or self.notices.is_stuck or bool(self.review.line)
        return self.settings.is_on(HIDE_SCORE) and not has_ended

    @property
    def layout(self) -> Layout:
        mode, is_on, review = mode_of(self.shown_game), self.settings.is_on, self.review
        # A question assumes that the cards seen are remembered.
        wants_aid = is_on(MEMORY_AID) or review.quiz is not None or review.step is not None
        has_subject, has_line = review.subject is not None, review.line is not None
        size, text_size = self.window.size, self.window.text_size
        return _layout(mode, size, text_size, is_on(LEFT_HANDED), wants_aid, has_subject, has_line)


@memoized
def _layout(
    mode: Mode,
    size: tuple[int, int],
    text_size: int,
    is_left_handed: bool,
    wants_aid: bool,
    has_subject: bool,
    has_line: bool,
) -> Layout:
    family = page_for(mode)
    options = Options(
        left_handed=is_left_handed,
        memory_aid=wants_aid and mode.variant in family.aids.memory_aid_variants,
        side_panel=has_subject,
        column_numbers=has_line,
        text_size=text_size,
    )
    return Layout(family.piles.shape, size[0], size[1], options)


def opened_state(storage: Storage, seed: str) -> State:
    window, effects, shuffler = Window(), Effects(), Shuffler(seed)
    settings, statistics = (
        Settings(storage, lambda: window.moment),
        Statistics(storage, shuffler.origin),
    )
    language = LanguageChoice(storage, settings)
    calendar, unrated = Calendar(storage), Unrated(storage)
    scorekeeper = Scorekeeper(statistics, calendar, unrated, window, effects)
    return State(
        storage=storage,
        window=window,
        effects=effects,
        chores=Chores(),
        settings=settings,
        language=language,
        statistics=statistics,
        calendar=calendar,
        unrated=unrated,
        puzzles=Puzzles(storage),
        bests=Bests(storage),
        spare_deals=SpareDeals(storage),
        shuffler=shuffler,
        deals=Deals(KeptAttempts(storage), scorekeeper, shuffler, settings, window),
        taps=Taps(),
        hand=Hand(),
        cursor=Cursor(),
        notices=Notices(window, effects),
        dialog=Dialog(effects),
        review=OpenReview(),
        requests=Requests(effects, language),
        transfer=Transfer(window, effects),
    )
