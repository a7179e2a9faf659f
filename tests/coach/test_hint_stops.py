"""Over whole games, for both players: where hints stop, what they claim, and their laps."""

import functools
import json
import random
import re
from dataclasses import replace

import pytest

from benchmarks.hint_stops import stops_too_soon
from benchmarks.loose_rules import gains_nothing
from solitaire import KLONDIKE, VEGAS, Game, hint
from solitaire._coach.klondike import sure_gain as sure_gain_module
from solitaire._coach.klondike.fair import fair_game, fair_hint
from solitaire._coach.klondike.simple import simple_hint
from solitaire._coach.klondike.sure_gain import sure_gain
from solitaire._coach.simple import simple_game
from solitaire._engine.cards import fits_home
from solitaire._engine.klondike.play import after, legal_moves
from solitaire._engine.klondike.position import stock_is_seen
from solitaire._engine.klondike.scoring import score
from solitaire._native.core import run
from tests.cases import DATA, MODES, random_game
from tests.coach.games import fast_game
from tests.native.positions import brute_force, late_position

STOPS = [json.loads(line) for line in (DATA / "hint-stops.jsonl").read_text("utf-8").splitlines()]
PLAYERS = {"simple": simple_game, "fast": lambda game: run(fair_game(game, 0))}
HINTS = {"simple": lambda game: simple_hint(game.position), "fast": lambda g: run(fair_hint(g, 0))}
every_mode = pytest.mark.parametrize(("rules", "draw"), MODES)
both_players = pytest.mark.parametrize("player", PLAYERS)


def offers_a_gain(start):
    """Tries every legal move with the engine, but none with a card that was hidden."""
    unseen = set(sum(start.face_down, ()))
    met, pending = {start}, [start]
    while pending:
        position = pending.pop()
        if position.cards_home > start.cards_home:
            return True
        if start.rules is KLONDIKE and position.face_down != start.face_down:
            return True
        closed = [str(n) for n, run in enumerate(position.face_up, 1) if unseen & set(run)]
        for move in legal_moves(position):
            if move[:2] in unseen or move[-1] in closed:
                continue
            following = after(position, move)
            if start.rules is KLONDIKE:
                following = replace(following, pass_number=2)
            if following not in met:
                met.add(following)
                pending.append(following)
    return False


def assert_nothing_is_left(native, game):
    assert game.won or stops_too_soon(native.call, game.position) is False, game.record()


@functools.cache
def hinted(player, rules, draw, deal):
    """Each position of a game with its hint."""
    game, steps = Game(rules, draw, deal=deal), []
    while (given := HINTS[player](game)).move:
        steps.append((game.position, given))
        game.play(given.move)
    return steps


def followed(position):
    """Where the search of the seen cards leads, if it is asked again after every move."""
    start, met = position, set()
    while position.face_down == start.face_down and (gain := run(sure_gain(position))):
        key = replace(position, pass_number=position.turnovers_left)
        assert key not in met
        met.add(key)
        position = after(position, gain.move)
    return position


@pytest.mark.slow
@pytest.mark.parametrize("effort", [0, None])
@pytest.mark.parametrize("record", STOPS, ids=lambda record: record["deal"])
def test_where_hints_once_gave_up_they_go_on_to_a_gain(effort, record):
    game = Game.from_record(record)
    assert hint(game, player="simple").move
    assert run(fair_game(game, effort)).cards_home > game.cards_home


@both_players
@every_mode
def test_hints_stop_only_where_the_engine_finds_no_gain(player, rules, draw):
    ends = (PLAYERS[player](Game(rules, draw, deal=deal)) for deal in range(15, 30))
    small = [end for end in ends if end.cards_home < 8]
    assert small
    assert not any(offers_a_gain(end.position) for end in small[:4])


@pytest.mark.slow
@both_players
@every_mode
def test_nor_does_brute_force_whatever_was_played_before(native, player, rules, draw):
    for seed in range(30):
        start = random_game(rules, draw, seed, moves=seed % 4 * 40)
        end = PLAYERS[player](start)
        assert len(end.moves) < len(start.moves) + 1000
        assert_nothing_is_left(native, end)


@pytest.mark.slow
@pytest.mark.parametrize(("draw", "deal"), [(3, 19), (1, 19), (1, 885)])
def test_nor_at_the_hints_own_effort(native, draw, deal):
    assert_nothing_is_left(native, run(fair_game(Game(KLONDIKE, draw, deal=deal))))


@pytest.mark.slow
def test_the_search_finds_what_brute_force_does_and_keeps_its_promise(native):
    compared = gains = 0
    for position in filter(stock_is_seen, map(late_position, range(400))):
        if not (answer := brute_force(native, position, 0, 3000, peeks=False)):
            continue
        gain, end = run(sure_gain(position)), followed(position)
        if position.rules is KLONDIKE and answer[1]:
            assert gain.uncovers
            assert end.face_down != position.face_down
        else:
            assert (gain.cards if gain else 0) == answer[0] - position.cards_home
            assert end.cards_home == answer[0] or end.face_down != position.face_down
        compared, gains = compared + 1, gains + bool(gain)
    assert compared > gains > 30


@pytest.mark.parametrize("record", STOPS, ids=lambda record: record["deal"])
def test_the_looser_rules_see_a_gain_that_is_hard_to_find(record):
    assert not gains_nothing(Game.from_record(record).position)


@pytest.mark.slow
def test_in_klondike_draw_1_the_looser_rules_agree_with_brute_force(native):
    positions = map(late_position, range(MODES.index((KLONDIKE, 1)), 400, len(MODES)))
    verdicts = set()
    for position in filter(stock_is_seen, positions):
        if answer := brute_force(native, position, 0, 3000, peeks=False):
            verdicts.add((gains_nothing(position), answer == [position.cards_home, 0]))
    assert verdicts == {(True, True), (False, False)}


def test_the_search_never_peeks():
    chance, gains = random.Random(1), 0
    for position in filter(stock_is_seen, map(late_position, range(0, 120, 4))):
        hidden = list(sum(position.face_down, ()))
        chance.shuffle(hidden)
        shuffled = tuple(tuple(hidden.pop() for _ in pile) for pile in position.face_down)
        gain = run(sure_gain(position))
        assert run(sure_gain(replace(position, face_down=shuffled))) == gain
        gains += bool(gain and gain.uncovers)
    assert gains


def test_a_search_too_large_to_finish_still_makes_progress(monkeypatch):
    monkeypatch.setattr(sure_gain_module, "MOST_POSITIONS", 2)
    cut_short = 0
    for position in filter(stock_is_seen, map(late_position, range(40))):
        gain, end = run(sure_gain(position)), followed(position)
        cut_short += bool(gain and not gain.cards and not gain.uncovers)
        assert bool(gain) == (end != position)
    assert cut_short


def test_the_top_of_the_waste_is_searched_in_the_last_pass():
    games = (Game(VEGAS, 1, deal=deal) for deal in range(1, 999))
    game = next(game for game in games if game.deck[-1] == "AS")
    for _ in range(24):
        game.play("draw")
    bare = replace(game.position, face_down=((),) * 7)
    assert followed(bare).foundations[3] > 0


@pytest.mark.slow
def test_in_klondike_draw_1_no_card_is_passed_twice_nor_one_for_home_on_the_first_pass():
    taps = 0
    for deal in range(1, 31):
        position, in_a_row = Game(KLONDIKE, 1, deal=deal).position, 0
        for move in fast_game(KLONDIKE, 1, deal).moves:
            if move == "draw" and stock_is_seen(position):
                in_a_row += 1
                assert in_a_row <= len(position.stock + position.waste)
            elif move == "draw" and position.waste:
                assert not fits_home(position.foundations, position.waste[-1])
            else:
                in_a_row = 0
            taps += move == "draw"
            position = after(position, move)
    assert taps < 30 * 110  # Without core/klondike/player/laps.c it is over 120 a deal.


@both_players
@every_mode
def test_every_figure_in_a_reason_is_the_real_one(player, rules, draw):
    amounts = set()
    for deal in (3, 5, 19):
        steps = hinted(player, rules, draw, deal)
        for number, (position, given) in enumerate(steps):
            words = re.sub(r"(10|\d)[♣♦♥♠]", "", given.reason)
            for figure, unit in re.findall(r"(\d+) (\w+)", words):
                if unit == rules.unit:
                    assert int(figure) == score(after(position, given.move)) - score(position)
                    amounts.add(int(figure))
                elif unit == "more":
                    assert run(sure_gain(position)).cards == int(figure)
                else:
                    lowest = steps[number + int(figure)][0]
                    assert lowest.cards_home == position.cards_home - int(figure)
    assert amounts
    assert amounts <= ({5} if rules is VEGAS else {20, 25} if draw == 1 else {28, 35})
