import random
from collections import deque
from itertools import islice
from statistics import fmean

import pytest

from benchmarks.freecell import SHORTEST, careless_games, single_card_moves
from solitaire import FREECELL, Game, solve
from solitaire._coach.driver import RefusedError, ask
from solitaire._coach.freecell.search import can_be_won, grade_of, is_dead_end, request_for, search
from solitaire._engine.daily import FIRST_DAY, daily_deal
from solitaire._engine.dates import date_of, weekday
from solitaire._engine.freecell.play import after, legal_moves, safe_moves
from solitaire._engine.freecell.rules import UNWINNABLE
from solitaire._engine.levels import GRADES
from solitaire._engine.modes import checked_mode
from solitaire._native.core import Core, run
from tests.freecell.cases import played
from tools.daily.winnable import WEEK


def opening(deal):
    return Game(FREECELL, deal=deal).position


def most_home_by_every_move(start, most_positions):
    """With no card sent home by itself and no move left out. None if there are too many."""
    seen, queue, most = set(), deque([start]), 0
    while queue:
        position = queue.pop()
        key = (position.foundations, *sorted(position.face_up))
        if key not in seen:
            seen.add(key)
            if len(seen) > most_positions:
                return None
            most = max(most, position.cards_home)
            queue.extend(after(position, move) for move in legal_moves(position))
    return most


def test_the_first_deals_are_won_by_short_lines_that_send_safe_cards_home_as_the_page_does():
    lengths = []
    for deal in range(1, 41):
        game = Game(FREECELL, deal=deal)
        for move in solve(game).moves:
            assert safe_moves(game.position)[:1] in ([], [move])
            game.play(move)
        assert game.won
        lengths.append(single_card_moves(opening(deal), game.moves))
    assert all(ours >= least for ours, least in zip(lengths, SHORTEST, strict=False))
    assert fmean(lengths[:10]) <= 1.15 * fmean(SHORTEST)


@pytest.mark.parametrize("deal", UNWINNABLE)
def test_the_eight_are_proven_lost(deal):
    found = solve(opening(deal))
    assert (found.winnable, found.cards) == (False, found.at_most)


def test_a_loss_has_the_most_cards_that_a_search_of_every_move_finds():
    gains, could_shuffle = [], 0
    for game in islice(careless_games(7), 400):
        cut_short = played(game, game.moves[:9])
        for position in (
            () if run(can_be_won(cut_short.position)) else (cut_short.position, game.position)
        ):
            most = most_home_by_every_move(position, 200)
            if most is not None:
                found = solve(position, goal="cards")
                assert (found.cards, found.at_most) == (most, most)
                assert run(is_dead_end(position)) == (most == position.cards_home)
                gains.append(most - position.cards_home)
                could_shuffle += bool(legal_moves(position)) and not gains[-1]
    assert len(gains) > 100 and sum(map(bool, gains)) > 10 and could_shuffle > 10


def test_a_search_that_runs_out_of_memory_or_is_stopped_is_undecided():
    full = solve(opening(11982), megabytes=1)
    stopped = run(search(opening(11982), "win", keep_going=lambda nodes: False))
    assert [(one.winnable, one.at_most) for one in (full, stopped)] == [(None, 52)] * 2


def test_the_count_of_positions_fingerprints_the_search_whatever_its_slices():
    def nodes(deal, budget):
        ticket, total = ask(call, "freecell_start", request_for(opening(deal))), 0
        while True:
            is_over, visited, _, _ = ask(call, "freecell_continue", [*ticket, budget])
            total += visited
            if is_over:
                return total

    call = Core().call
    assert [sum(nodes(deal, budget) for deal in range(1, 31)) for budget in (37, 10**6)] == [
        3194
    ] * 2


def test_a_grade_is_the_fewest_cells_that_win():
    seen = set()
    for deal in [*range(1, 13), 617]:
        fewest = next(cells for cells in range(1, 5) if run(can_be_won(opening(deal), cells)))
        assert run(grade_of(opening(deal))) == GRADES[fewest - 1]
        seen.add(fewest)
    assert seen == {1, 2, 3, 4}


def test_the_week_of_dailies_grows_harder():
    for day in range(FIRST_DAY + 3, FIRST_DAY + 1800, 127):
        deal = daily_deal(checked_mode(FREECELL), date_of(day))
        assert run(grade_of(opening(deal))) == WEEK[weekday(day)]


@pytest.mark.slow
def test_searches_and_damaged_requests_under_the_sanitizers(sanitized):
    chance, refused = random.Random(1), 0
    assert sanitized.run(search(opening(11982), "win", megabytes=1)).winnable is None
    for game in islice(careless_games(9), 12):
        assert sanitized.run(search(game.position, "win", tidied=True)) == solve(game)
        for _ in range(20):
            words = request_for(game.position, 1)
            words[chance.randrange(1, len(words))] = chance.choice(
                (chance.randint(-1, 53), 2**31 - 1)
            )
            try:
                ask(sanitized.call, "freecell_start", words)
            except RefusedError:
                refused += 1
    assert 220 < refused <= 240
