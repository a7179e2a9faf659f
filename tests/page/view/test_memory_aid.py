from solitaire import Game
from solitaire._page.play.board import Board
from solitaire._page.view.memory_aid import memory_aid
from solitaire._text.cards import label
from tests.cases import record_named
from tests.page.device import text_of

FRESH = record_named("fresh deal")


def test_the_memory_aid_shows_seen_cards_only_and_which_will_surface():
    game = Game.from_record(FRESH | {"moves": "draw draw"})
    other = Game(deck=game.deck[:34] + game.deck[:33:-1])
    other.play("draw")
    other.play("draw")
    assert memory_aid(Board(game)) == memory_aid(Board(other))
    assert text_of(memory_aid(Board(game))) == "Next pass Q ♣ 4 ♠ 7 ♥ 5 ♦ 8 ♥ K ♣"

    game = Game.from_record(FRESH | {"moves": "AD-F " + "draw " * 4 + "AC-F " + "draw " * 4})
    chips = [chip for group in memory_aid(Board(game))[1][2:] for chip in group[2:]]
    promised = [text_of([chip]) for chip in chips if chip[1].get("class") == "surfaces"]
    game.play("draw")
    surfaced = []
    while game.position.stock:
        game.play("draw")
        surfaced.append(label(game.position.waste[-1]))
    assert [text.replace(" ", "") for text in promised] == surfaced
