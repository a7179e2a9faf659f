"""How long a tap takes, through whole games."""

from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.page_driver import (
    GAME,
    MODES,
    NEW_GAME,
    Tap,
    link,
    opened,
    percentile,
    show,
    spider_taps_of,
    taps_of,
    throttled,
    time_taps,
)
from solitaire import SPIDER, Game, solve

_TAPS_A_TURN = 40


def compare_taps(browser: Browser, builds: list[Path], each_mode: int, rates: list[int]) -> None:
    _report(browser, builds, won_games(each_mode), rates)


def spider_taps(browser: Browser, rates: list[int]) -> None:
    _report(browser, [GAME], [won_spider_game(suits) for suits in (2, 4)], rates)


def _report(browser: Browser, builds: list[Path], games: list[Game], rates: list[int]) -> None:
    for rate in rates:
        times = _play(browser, builds, games, rate)
        for stage in Tap._fields:
            for rank in (50, 99):
                ours, *others = (
                    percentile([getattr(tap, stage) for tap in taps], rank) for taps in times
                )
                beside = "".join(
                    f", {ours / other:.2f} of the other's {other:.1f} ms" for other in others
                )
                print(
                    f"{len(times[0]):,} taps, throttled {rate}x, {stage.replace('_', ' ')}, "
                    f"{rank}th percentile: {ours:.1f} ms{beside}"
                )


def _play(browser: Browser, builds: list[Path], games: list[Game], rate: int) -> list[list[Tap]]:
    """The builds take turns, so that a busy machine slows them alike."""
    times: list[list[Tap]] = [[] for _ in builds]
    with ExitStack() as stack:
        pages = [stack.enter_context(opened(browser, build.as_uri())) for build in builds]
        for game in games:
            for page in pages:
                show(page, link(game))
            taps = spider_taps_of(game) if game.rules is SPIDER else taps_of(game.moves)
            turns = [taps[at : at + _TAPS_A_TURN] for at in range(0, len(taps), _TAPS_A_TURN)]
            for turn in [*turns, [NEW_GAME]]:
                for page, taken in zip(pages, times, strict=True):
                    if turn == [NEW_GAME]:
                        page.wait_for_selector("#win h2", state="attached")
                    with throttled(page, rate):
                        taken += time_taps(page, turn)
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
