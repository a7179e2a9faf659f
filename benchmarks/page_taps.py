"""How long a tap takes, through whole games."""

from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.page_driver import (
    MODES,
    NEW_GAME,
    Tap,
    link,
    opened,
    percentile,
    show,
    spider_taps_of,
    throttled,
    time_taps,
)
from solitaire import SPIDER, Game, solve
from tools.taps import taps_of


def klondike_taps(browser: Browser, build: Path, each_mode: int, rates: list[int]) -> None:
    _report(browser, build, won_games(each_mode), rates)


def spider_taps(browser: Browser, build: Path, rates: list[int]) -> None:
    _report(browser, build, [won_spider_game(suits) for suits in (2, 4)], rates)


def _report(browser: Browser, build: Path, games: list[Game], rates: list[int]) -> None:
    for rate in rates:
        taps = _play(browser, build, games, rate)
        for stage in Tap._fields:
            times = [getattr(tap, stage) for tap in taps]
            print(
                f"{len(taps):,} taps, throttled {rate}x, {stage.replace('_', ' ')}: "
                f"median {percentile(times, 50):.1f} ms, "
                f"99th percentile {percentile(times, 99):.1f} ms"
            )


def _play(browser: Browser, build: Path, games: list[Game], rate: int) -> list[Tap]:
    times = []
    with opened(browser, build.as_uri()) as page:
        for game in games:
            show(page, link(game))
            taps = spider_taps_of(game) if game.rules is SPIDER else taps_of(game.moves)
            with throttled(page, rate):
                times += time_taps(page, taps)
                page.wait_for_selector("#win h2", state="attached")
                times += time_taps(page, [NEW_GAME])
    return times


def won_games(each_mode: int) -> list[Game]:
    """Best lines, whose open boards with cards still in the stock give the hard Finish checks."""
    games = []
    for mode in MODES:
        candidates = (Game(*mode, deal=deal) for deal in range(1, 1000))
        lines = ((game, solve(game, goal="win")) for game in candidates)
        wins = ((game, solution) for game, solution in lines if solution.winnable)
        for _, (game, solution) in zip(range(each_mode), wins, strict=False):
            for move in solution.moves:
                game.play(move)
            games.append(game)
    return games


def won_spider_game(suits: int) -> Game:
    game = Game(SPIDER, suits=suits, deal=1)
    for move in solve(game).moves:
        game.play(move)
    return game
