import json

import pytest

from solitaire import SPIDER, Game, SpiderPosition, UnreadableError, hint, solve
from solitaire._inputs import read_games
from tests.cases import DATA
from tests.cli.test_commands import results, solitaire
from tests.spider.cases import game_named, record_named

FORMATS = DATA / "formats"
TWO_SUITS = ("--game", "spider", "--suits", "2")


def printed(*arguments):
    return solitaire(*arguments).stdout


def test_the_library_takes_a_game_or_a_position():
    game = game_named("a suit leaves and turns a card")
    position = SpiderPosition.checked(**vars(game.position))
    assert hint(position) == hint(game)
    assert hint(game, player="simple").move in game.legal_moves
    for move in solve(position).moves:
        game.play(move)
    assert game.won


@pytest.mark.slow
def test_deal_and_replay():
    assert results("deal", "1234", *TWO_SUITS) == [Game(SPIDER, suits=2, deal=1234).record()]
    game = game_named("a suit leaves")
    (state,) = results("replay", json.dumps(game.record()))
    assert (state["cards_home"], state["score"], state["legal"]) == (26, 591, game.legal_moves)
    assert "Spider, 2 suits: 591 points" in printed("replay", json.dumps(game.record()))


@pytest.mark.slow
def test_hint_and_solve():
    game = Game(SPIDER, suits=2, deal=1234)
    assert results("hint", "#game=spider&suits=2&deal=1234")[0]["move"] == hint(game).move
    assert "from column" in printed("hint", "1234", *TWO_SUITS)
    assert "It can be won." in printed("solve", "1234", *TWO_SUITS)
    (found,) = results("solve", "1234", *TWO_SUITS)
    assert (found["winnable"], found["cards"], found["at_most"]) == (True, 104, 104)
    assert Game.from_record(game.record() | {"moves": found["moves"]}).won
    assert "It cannot be won." in printed("solve", json.dumps(record_named("loss", 4)))


@pytest.mark.slow
def test_review_leaves_out_what_spider_does_not_have():
    game = game_named("win", moves=130)
    (found,) = results("review", json.dumps(game.record()))
    assert (found["best"], found["last_win"]) == (104, 130)
    assert not {"skill", "luck"} & set(found)
    assert (found["outlook"][-1], found["moments"][-1]["at"]) == ([130, 0], 131)
    text = printed("review", json.dumps(game.record()))
    assert all(
        words in text
        for words in ("You stopped early", "Accuracy:", "Par:", "A win after move 130")
    )


@pytest.mark.slow
def test_simulate():
    options = ("simulate", "--deals", "4", "--game", "spider", "--player", "simple", "--jobs", "1")
    games = [Game.from_record(record) for record in results(*options)]
    assert [game.deal for game in games] == [1, 2, 3, 4]
    assert f"Won         {25 * sum(game.won for game in games):.1f}" in printed(*options)


def test_solvitaires_file_is_read_as_it_is():
    (game,) = read_games(str(FORMATS / "spider-solvitaire.json"), "vegas", None)
    assert (game.suits, game.deck) == (4, Game(SPIDER, suits=4, deal=1234).deck)


def test_pysols_columns_and_suits_are_renamed_and_the_user_is_told(capsys):
    (game,) = read_games(str(FORMATS / "spider-pysol.txt"), "vegas", None)
    assert (game.suits, game.deck) == (2, Game(SPIDER, suits=2, deal=1234).deck)
    told = capsys.readouterr().err
    assert "the file's 1, 4, 7, 10, 2, 3, 5, 6, 8, 9" in told
    assert "suit C is S here" in told


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda text: text.replace("AC ", "", 1), "holds 50 cards, not 49"),
        (lambda text: text.replace("AC", "2C", 1), "repeats 2S and lacks AS"),
        (lambda text: text.replace("AC", "AD", 1), "suits must be 1, 2 or 4, not 3"),
        (lambda text: text.rstrip().rpartition("\n")[0], r"not \(6, 6, 6(, 5){6}\)"),
        (lambda text: text.rstrip().rpartition(" ")[0], r"not \(6, 6, 6(, 5){7}\)"),
    ],
)
def test_a_damaged_deal_is_refused_with_the_cause(tmp_path, damage, fault):
    path = tmp_path / "deal.txt"
    path.write_text(damage((FORMATS / "spider-pysol.txt").read_text("utf-8")))
    with pytest.raises(UnreadableError, match=fault):
        list(read_games(str(path), "spider", None))


def test_a_klondike_deal_is_not_taken_for_spider():
    with pytest.raises(UnreadableError, match="vegas or klondike, not spider"):
        list(read_games(str(FORMATS / "pysol.txt"), "spider", None))
