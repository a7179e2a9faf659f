from solitaire._page.play.board import Board
from solitaire._page.play.hand import Hand
from solitaire._page.view.board import BoardScene, marks_for
from solitaire._page.view.sprites import Sprites
from tests.cases import fragment, record_named
from tests.page.device import Tab


def described(board, tab):
    marks = marks_for(board, Hand(), None)
    return BoardScene(tab.game.deck).changes(board, tab.state.layout, marks, None, "en")


def stuck_cards(board, tab):
    return [
        card[3] for pile in described(board, tab) for card in pile["cards"] if "stuck" in card[4]
    ]


def test_only_a_column_card_that_cannot_be_lifted_is_stuck(monkeypatch):
    tab = Tab(fragment(record_named("tallest columns", draw=1)))
    board = tab.state.board
    assert stuck_cards(board, tab) == []
    monkeypatch.setattr(
        board.family.piles, "liftable", lambda position, pile: min(1, len(board.contents(pile)[1]))
    )
    board = Board(tab.game)
    assert stuck_cards(board, tab) == [card for run in board.position.face_up for card in run[:-1]]


def test_twins_keep_their_own_numbers():
    sprites, order = Sprites(("7S", "8S", "7S")), ("1", "2", "3")
    sprites.follow({"1": ("7S",), "2": ("8S",), "3": ("7S",)}, order)
    sprites.follow({"2": ("8S", "7S"), "3": ()}, order)
    assert [sprites.numbers(pile) for pile in order] == [[0], [1, 2], []]


def test_a_folded_run_is_painted_where_taps_find_it(monkeypatch):
    tab = Tab(fragment(record_named("tallest columns", draw=1)), size=(333, 300))
    board, layout = Board(tab.game), tab.state.layout
    monkeypatch.setattr(
        board.family.piles, "runs", lambda position, pile: [len(board.contents(pile)[1])]
    )
    column = described(board, tab)[-1]
    left, top = column["box"][:2]
    face_up = column["cards"][6:]
    assert face_up[0][7] > face_up[1][7] > 0
    found = [board.place_at(layout, left, top + card[2] + 0.5).index for card in face_up]
    assert found == list(range(6, 19))
