"""The parts of the page's state, side by side. This holds none of its own, and changes none."""

from __future__ import annotations

from dataclasses import dataclass

from solitaire._engine.game import Game, mode_of
from solitaire._page.families import family_of
from solitaire._page.layout.table import Layout, Options, layout_for
from solitaire._page.play.analysis import Analysis
from solitaire._page.play.bank import Bank
from solitaire._page.play.board import Board
from solitaire._page.play.cursor import Cursor
from solitaire._page.play.deals import Deals
from solitaire._page.play.dialog import Dialog
from solitaire._page.play.effects import Effects
from solitaire._page.play.hand import Hand
from solitaire._page.play.kept import KeptAttempts
from solitaire._page.play.notices import Notices
from solitaire._page.play.requests import Requests
from solitaire._page.play.shuffler import Shuffler
from solitaire._page.play.taps import Taps
from solitaire._page.play.window import Window
from solitaire._page.saved.calendar import Calendar
from solitaire._page.saved.reserve import Reserve
from solitaire._page.saved.settings import LEFT_HANDED, MEMORY_AID, Settings
from solitaire._page.saved.statistics import Statistics
from solitaire._page.saved.storage import Storage


@dataclass(frozen=True)
class State:
    window: Window
    effects: Effects
    settings: Settings
    statistics: Statistics
    calendar: Calendar
    reserve: Reserve
    shuffler: Shuffler
    deals: Deals
    taps: Taps
    hand: Hand
    cursor: Cursor
    notices: Notices
    dialog: Dialog
    analysis: Analysis
    requests: Requests

    @property
    def game(self) -> Game:
        """The deal in progress."""
        return self.deals.current.game

    @property
    def shown_game(self) -> Game:
        return self.analysis.line.game if self.analysis.line else self.game

    @property
    def board(self) -> Board:
        return Board(self.shown_game)

    @property
    def layout(self) -> Layout:
        mode, is_on = mode_of(self.shown_game), self.settings.is_on
        family = family_of(mode)
        has_aid = is_on(MEMORY_AID) and mode.variant in family.aids.memory_aid_variants
        options = Options(is_on(LEFT_HANDED), has_aid, text_size=self.window.text_size)
        return layout_for(family.piles.shape, self.window.size, options)


def opened_state(storage: Storage, seed: str) -> State:
    window, effects, shuffler = Window(), Effects(), Shuffler(seed)
    settings, statistics = Settings(storage), Statistics(storage, shuffler.origin)
    calendar = Calendar(storage)
    bank = Bank(statistics, calendar, window, effects)
    return State(
        window=window,
        effects=effects,
        settings=settings,
        statistics=statistics,
        calendar=calendar,
        reserve=Reserve(storage),
        shuffler=shuffler,
        deals=Deals(KeptAttempts(storage), bank, shuffler, settings.mode),
        taps=Taps(),
        hand=Hand(),
        cursor=Cursor(),
        notices=Notices(window, effects),
        dialog=Dialog(effects),
        analysis=Analysis(),
        requests=Requests(effects),
    )
