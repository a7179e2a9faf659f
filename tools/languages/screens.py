"""Walks through every screen of the page by its actions, so that it needs none of its words."""

import json
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import FilePayload, Page

from solitaire import KLONDIKE, Game
from solitaire._coach.simple import simple_game
from solitaire._engine.challenges import Challenge
from solitaire._engine.families import FAMILIES, family_of
from solitaire._engine.game import new_game
from solitaire._engine.links import challenge_link, link_to
from solitaire._engine.modes import DEFAULT_MODE, checked_mode, rules_named
from solitaire._page.saved.entries import Entry
from solitaire._page.saved.results import Results
from solitaire._page.saved.statistics import CATEGORIES
from solitaire._page.view.dialogs import DIALOGS
from tools.taps import play

_MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8")
# The page fits its words in the frame after a change. An observer is called after that, just
# before the painting, so it never meets a state that no player sees.
_AS_PAINTED = """() => new Promise((resolve) => new ResizeObserver((_, observer) => {
    observer.disconnect();
    resolve((MEASURE)());
}).observe(document.documentElement))"""
_ACT = """(actions) => actions.forEach((action) => {
    const button = document.createElement("button");
    button.dataset.do = action;
    (document.querySelector("dialog[open]") ?? document.body).append(button);
    button.click();
    button.remove();
})"""
# Not by navigating, which a dialog's step back in the history could undo.
_OPEN_LINK = """(link) => {
    history.replaceState(history.state, "", link);
    dispatchEvent(new Event("hashchange"));
}"""
_COME_TO_REST = """new Promise(requestAnimationFrame).then(() => document.getAnimations()
    .filter((one) => one.effect.getTiming().iterations < 9).forEach((one) => one.finish()))"""
_DIALOGS = ("menu", "games", "number", "settings", "help", "keys", "history", "puzzles")
_OPENERS = {"review": "review", "share": "open-share", "can-i-win": "can-i-win"}
_OPEN_DIALOG = """() => [
    document.documentElement.dataset.game,
    [...document.querySelectorAll(":is(#side, dialog[open]) .body")].at(-1)?.classList[1],
]"""
_LOST_DEAL, _WON_DEAL = 11, 6  # As the simple player plays them, in Vegas and in Klondike.
_EASY_DEAL = 7
_REVIEWED = ".body.review:not(:has(.working))"


def misfits(page: Page) -> list[str]:
    found: list[str] = page.evaluate(_AS_PAINTED.replace("MEASURE", _MISFITS.rstrip(";\n")))
    return found


def open_dialog(page: Page) -> tuple[str, str | None]:
    """The first game of the family in play, and the name of the dialog that shows, if one does."""
    game, dialog = page.evaluate(_OPEN_DIALOG)
    return family_of(rules_named(game)).games[0].name, dialog


def screens(page: Page) -> Iterator[str]:
    """`page` has the game open for the first time. Each name is given while its screen shows."""
    for walk in (_playing, _reviewing, _dialogs, other_families, _klondike):
        for name in walk(page):
            page.evaluate(_COME_TO_REST)
            yield name


def _playing(page: Page) -> Iterator[str]:
    page.wait_for_selector("html[data-ready]", state="attached")
    yield "first visit"
    game = simple_game(Game(deal=_LOST_DEAL))
    rival = Game(deal=_LOST_DEAL)
    rival.play("draw")
    page.evaluate(_OPEN_LINK, challenge_link(Challenge(rival, True, "Alexandra")))
    yield "challenged"
    play(page, game.moves[:12])
    _act(page, "hint", until=".hinted")
    yield "table"
    _act(page, "hint", until="#notice .options")
    yield "options"
    _act(page, "can-i-win")
    yield "can i win"
    _act(page, "open:menu")
    yield "menu in play"
    _act(page, "close", "switch:memory-aid")
    play(page, game.moves[12:])
    _act(page, until="#controls .lit")
    yield "stuck"
    _act(page, "switch:memory-aid", "new-game")
    yield "left"


def _reviewing(page: Page) -> Iterator[str]:
    _act(page, "review-previous", until=_REVIEWED)
    yield "review"
    _act(page, "open-share")
    yield "share"
    _act(page, "close", "unfold", until=_REVIEWED)
    yield "more"
    _act(page, "unfold", "moment:1")
    yield "lucky card"
    _act(page, "previous-moment")
    yield "question"
    _act(page, "show-answer")
    yield "answer"
    _act(page, "moment:3", "next-moment")
    yield "lesson"
    _act(page, "show-game:par")
    yield "stepping"
    _act(page, "end-review", "puzzle")
    yield "puzzle"
    _act(page, "next-deal", "daily:vegas-3:2027-03-01")
    play(page, ["draw"])
    yield "daily"
    page.evaluate(_OPEN_LINK, _with_moves(simple_game(Game(deal=_LOST_DEAL))))
    _act(page, "can-i-win", until=".can-i-win .opening")
    yield "verdict"


def _dialogs(page: Page) -> Iterator[str]:
    _act(page, "close", "new-game", "calendar")
    yield "calendar"
    for name in _DIALOGS:
        _act(page, "open:" + name)
        yield name
    _act(page, "open:statistics:vegas-3")
    backup: FilePayload = {
        "name": "a.json",
        "mimeType": "application/json",
        "buffer": _rated_deals(),
    }
    page.set_input_files("[type=file]", backup)
    page.wait_for_selector(".kinds")
    yield "statistics"
    _act(page, "open:reset")
    yield "reset"
    _act(page, "open:link", "copy-link")
    yield "link"
    _act(page, "close")
    page.evaluate(_OPEN_LINK, "#deal=nothing")
    yield "bad link"


def other_families(page: Page) -> Iterator[str]:
    """A hint and every dialog, in each family but that of the first deal."""
    for family in FAMILIES:
        if family is DEFAULT_MODE.family:
            continue
        mode = checked_mode(family.games[0])
        game = new_game(mode, _EASY_DEAL)
        game.play(game.legal_moves[0])
        page.evaluate(_OPEN_LINK, _with_moves(game))
        _act(page, "set-mode:" + mode.key, "hint", until=".hinted")
        yield mode.rules.name
        for name in DIALOGS:
            ready = f".body.{name}:not(:has(.working))"
            _act(page, _OPENERS.get(name, "open:" + name), until=ready)
            yield f"{mode.rules.name} {name}"
        _act(page, "end-review")


def _klondike(page: Page) -> Iterator[str]:
    won = simple_game(Game(KLONDIKE, deal=_WON_DEAL))
    page.evaluate(_OPEN_LINK, _with_moves(won, -1))
    yield "finish"
    _act(page, "finish", until="#win h2")
    yield "win"
    page.evaluate(_OPEN_LINK, _with_moves(won, 1))
    _act(page, "review", until=_REVIEWED)
    yield "klondike review"


def _with_moves(game: Game, end: int | None = None) -> str:
    return f"{link_to(game)}&moves={','.join(game.moves[:end])}"


def _rated_deals() -> bytes:
    """A backup with enough of them for the statistics to show the player's progress."""
    results = Results(DEFAULT_MODE, "1")
    for deal in range(1, 13):
        costs = {"covered_card": 4.5, "home_too_soon": 2.5, "regrouped_stock": 1.5}
        notes = {"skill": 3.0 * deal - 20, "vs_par": deal % 3 - 1, "costs": costs}
        notes["accuracy"] = 60 + 3 * deal
        cards, score = f"{deal:010}", 5 * deal - 22
        results.add(
            Entry(str(deal), "1", deal, "2026-03-01", score, False, False, "", cards, notes)
        )
    modes = {"vegas-3": results.to_saved()}
    version = CATEGORIES[0].key.version
    backup = {"kind": "solitaire statistics", "format": 2, "modes_version": version, "modes": modes}
    return json.dumps(backup).encode()


def _act(page: Page, *actions: str, until: str = "html") -> None:
    page.evaluate(_ACT, actions)
    page.wait_for_selector(until, state="attached")
