"""The fair player's promises: it never peeks, never loops, and means what it says."""

import functools
import random
import re
from dataclasses import replace

import pytest

from solitaire import KLONDIKE, VEGAS, Game, Position, UnreadableError, hint
from solitaire._coach import hints
from solitaire._coach.driver import ask, run_task
from solitaire._coach.evaluator import Stretch
from solitaire._coach.hints import MAX_EFFORT
from solitaire._coach.klondike.evaluator import play_out
from solitaire._coach.klondike.fair import fair_game, fair_hint
from solitaire._coach.klondike.wire import seen_words, word_move
from solitaire._coach.replay import positions_of
from solitaire._engine.cards import ALL_CARDS, RANK, SUIT, fits_on, read_card
from solitaire._engine.game import history_of, resumed
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.play import after, is_safe_home, legal_moves, moves_of
from solitaire._engine.klondike.position import stock_is_seen
from solitaire._native.core import Core, run
from solitaire._text.cards import label
from tests.cases import MODES, random_game
from tests.coach.games import fast_game, with_unseen_shuffled

QUICK = 8
every_mode = pytest.mark.parametrize(("rules", "draw"), MODES)


@functools.cache
def followed(rules, draw, seed):
    """A game begun at random, and each position and hint from there to the end."""
    start = random_game(rules, draw, seed, moves=9 * seed)
    game, steps = start.copy(), []
    while (given := run(fair_hint(game, QUICK))).move and len(steps) < 1000:
        steps.append((game.position, given))
        game.play(given.move)
    return start, steps, game


def position_of(rules, draw, columns, *, home=(0, 0, 0, 0), waste="", hidden=(), pass_number=1):
    """`hidden` counts face-down cards by column; cards left over lie at the bottom of the waste."""
    face_up = [tuple(run.split()) for run in columns]
    placed = {card for run in face_up for card in run} | set(waste.split())
    rest = [card for card in ALL_CARDS if card not in placed and RANK[card] > home[SUIT[card]]]
    face_down = [[rest.pop() for _ in range(count)] for count in hidden]
    return Position.checked(
        rules,
        draw,
        stock=(),
        waste=rest + waste.split(),
        foundations=home,
        face_down=face_down,
        face_up=face_up,
        pass_number=pass_number,
    )


@every_mode
def test_shuffling_the_unseen_cards_never_changes_a_hint(rules, draw):
    changed = 0
    for seed in range(12):
        game = random_game(rules, draw, seed, moves=4 * seed)
        other = with_unseen_shuffled(game, seed)
        changed += other.deck != game.deck
        assert hint(other) == hint(game)
    assert changed == 12


@every_mode
def test_nor_does_it_along_the_players_own_games(rules, draw):
    start, steps, end = followed(rules, draw, 0)
    game = start.copy()
    for number, (_, given) in enumerate(steps[:120]):
        assert run(fair_hint(with_unseen_shuffled(game, number), QUICK)) == given
        game.play(given.move)
    assert len(end.moves) > 20


@every_mode
def test_following_hints_from_anywhere_ends_without_a_repeat(rules, draw):
    for seed in range(6):
        _, steps, end = followed(rules, draw, seed)
        # A first pass may end where it began, having shown the stock.
        met = [
            (p.stock, p.waste, p.face_up, p.cards_home, p.turnovers_left, stock_is_seen(p))
            for p, _ in steps
        ]
        assert len(set(met)) == len(met) < 1000
        assert run(fair_hint(end, QUICK)) == (hints.won() if end.won else hints.nothing_useful())


def test_taps_that_go_round_the_stock_do_not_change_the_judges_mind():
    """Or a player who tapped and asked again could be sent round for ever."""

    def aim_of(position):
        step = ask(
            core.call, "klondike_step", [QUICK, *position.foundations, *seen_words(position)]
        )
        return [move for move in map(word_move, step) if move != "draw"]

    core, compared = Core(), 0
    for deal in range(1, 9):
        game = fast_game(KLONDIKE, 3, deal)
        for position in run(positions_of(KLONDIKE_FAMILY, game))[10:60:5]:
            lap = [position]
            while len(lap) < 20 and "draw" in legal_moves(lap[-1]):
                lap.append(after(lap[-1], "draw"))
            aims = [aim_of(one) for one in lap[10:]]
            assert aims == aims[:1] * len(aims)
            compared += len(aims)
    assert compared > 500


@every_mode
def test_a_whole_game_is_just_what_the_hints_would_play(rules, draw):
    for seed in range(6):
        start, _, end = followed(rules, draw, seed)
        before = start.moves
        assert run(fair_game(start, QUICK)).moves == end.moves
        assert start.moves == before


@every_mode
@pytest.mark.slow
def test_it_gets_back_on_course_after_any_move_of_the_players_own(rules, draw):
    chance = random.Random(1)
    for deal in range(1, 13):
        moves = fast_game(rules, draw, deal).moves
        game = Game(rules, draw, deal=deal)
        for move in moves[: chance.randrange(len(moves))]:
            game.play(move)
        for move in game.legal_moves:
            strayed = game.copy()
            strayed.play(move)
            assert len(run(fair_game(strayed, 0)).moves) < len(strayed.moves) + 1000


def check_reason(position, move, reason):
    now = after(position, move)
    named = [read_card(name) for name in re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", reason)]
    unseen = sum(position.face_down, () if stock_is_seen(position) else position.stock)
    assert len(reason) <= 72
    assert not set(named) & set(unseen)
    assert (reason == hints.uncovers()) == (now.face_down != position.face_down)
    if "makes a place" in reason:
        assert any(move[-1] == target[-1] for target in moves_of(now, named[0]))
        assert not any(target[-1] != "F" for target in moves_of(position, named[0]))
    if "blocks hidden cards" in reason:
        assert any(
            h and run[0] == named[0] for h, run in zip(now.face_down, now.face_up, strict=True)
        )
    if "to go home" in reason:
        assert f"{named[0]}-F" in set(moves_of(now, named[0])) - set(moves_of(position, named[0]))
    if "No column needs" in reason or "Aces and twos" in reason:
        assert is_safe_home(position.foundations, move[:2])
    if "empties a column" in reason:
        assert now.face_up.count(()) == position.face_up.count(()) + 1
    if reason.startswith("Pass over"):
        assert move == "draw"
        assert label(position.waste[-1]) in reason
        assert moves_of(position, position.waste[-1])
    if "before moving" in reason or "go home later" in reason:
        assert move == "draw"
        assert moves_of(now, named[0])
    if "Nothing better" in reason:
        others = [after(position, other) for other in legal_moves(position)]
        assert all(other.face_down == position.face_down for other in others)
        assert all(other.cards_home <= position.cards_home for other in others)
    if "Draw on to" in reason:
        assert named[0] in position.stock + position.waste
    if "can go on" in reason:
        assert fits_on(*named[-2:])


@every_mode
def test_reasons_are_true_and_short(rules, draw):
    for seed in range(6):
        for position, given in followed(rules, draw, seed)[1]:
            check_reason(position, given.move, given.reason)


def test_it_parts_runs_pulls_cards_down_and_passes_over_waste_cards():
    kinds = set()
    for deal in range(1, 41):
        position = Game(VEGAS, 3, deal=deal).position
        for move in fast_game(VEGAS, 3, deal).moves:
            if move == "draw":
                playable = position.waste and moves_of(position, position.waste[-1])
                kinds.add("pass over" if playable else "draw")
            elif RANK[move[:2]] == position.foundations[SUIT[move[:2]]]:
                kinds.add("pull down")
            elif move[-1] != "F" and any(move[:2] in run[1:] for run in position.face_up):
                kinds.add("part")
            position = after(position, move)
    assert kinds == {"draw", "pass over", "pull down", "part"}


@pytest.mark.parametrize("draw", [1, 3])
def test_in_vegas_it_seldom_draws_while_it_could_uncover_a_card(draw):
    games = [Game(VEGAS, draw, deal=deal) for deal in range(1, 41)]
    reasons = [hint(game, options=False).reason for game in games if game.legal_moves != ["draw"]]
    assert sum(reason.startswith("Draw first") for reason in reasons) <= 2 < len(reasons) / 10


@pytest.mark.parametrize("draw", [1, 3])
def test_in_klondike_it_uncovers_before_it_scouts(draw):
    assert hint(Game(KLONDIKE, draw, deal=7), options=False).reason == hints.uncovers()


def test_with_the_stock_at_hand_it_sends_the_nearer_card_home_first():
    columns = ["KC", "KD", "KH", "KS", "5C", "5D", "5H"]
    position = position_of(KLONDIKE, 1, columns, home=(1, 1, 1, 1), hidden=range(7))
    request = [0, *position.foundations]
    for top in ("2C", "2S"):
        waste = (*[card for card in position.waste if card != top], top)
        words = seen_words(replace(position, waste=waste))
        assert [word_move(word) for word in ask(Core().call, "klondike_step", request + words)] == [
            f"{top}-F"
        ]


@pytest.mark.slow
def test_a_step_of_several_pull_downs_is_seen_through():
    chains = 0
    for deal in range(1, 31):
        game, owed = Game(KLONDIKE, 3, deal=deal), 0
        while (given := run(fair_hint(game, 0))).move:
            if owed:
                assert ("makes a place" if owed == 1 else f"Bring {owed} cards") in given.reason
            if chain := re.match(r"Bring (\d) cards down", given.reason):
                chains += 1
            owed = int(chain[1]) - 1 if chain else 0
            game.play(given.move)
    assert chains


def test_a_hint_depends_on_the_record_alone(remembering):
    remembering.undo()
    whole = fast_game(KLONDIKE, 3, 7)
    game = Game.from_record(whole.record() | {"moves": " ".join(whole.moves[:20])})
    without_history = resumed(game.record(), history_of(game)[-1:])
    on_a_fresh_core = run_task(fair_hint(without_history), Core().call)
    run(fair_game(Game(deal=1), QUICK))
    assert on_a_fresh_core.move
    assert on_a_fresh_core == hint(game, options=False)


@every_mode
def test_no_answer_depends_on_what_the_core_was_asked_before(remembering, rules, draw):
    remembering.undo()
    game, used = random_game(rules, draw, seed=2, moves=10), Core().call

    def tasks():
        return [fair_hint(game, QUICK), play_out(Stretch((), game.position), 0, 64)]

    fresh = [run_task(task, Core().call) for task in tasks()]
    run_task(fair_game(game, QUICK), used)
    assert [run_task(task, used) for task in tasks()] == fresh


@pytest.mark.slow
def test_sampling_beats_the_policy_alone():
    deals = range(1, 61)
    sampled = sum(run(fair_game(Game(VEGAS, 3, deal=deal), 16)).score for deal in deals)
    assert sampled > sum(fast_game(VEGAS, 3, deal).score for deal in deals) > 60 * -20


@pytest.mark.parametrize("effort", [-1, MAX_EFFORT + 1, 1.5, True, "9"])
def test_an_impossible_effort_is_refused(effort):
    with pytest.raises(UnreadableError, match="the effort must be 0 to 100,000"):
        run(fair_hint(Game(deal=1), effort))


@pytest.mark.slow
def test_no_card_comes_down_to_make_a_place_for_one_that_could_go_home():
    game = run(fair_game(Game(KLONDIKE, 1, deal=1)))
    positions = run(positions_of(KLONDIKE_FAMILY, game))
    for at, move in enumerate(game.moves[:-1]):
        card = game.moves[at + 1][:2]
        if positions[at + 1].cards_home < positions[at].cards_home:
            assert card + "-F" not in legal_moves(positions[at]), move
    assert game.moves[134] == "7S-F"
