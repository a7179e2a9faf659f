import pytest

from tests.cases import fragment, record_named
from tests.page.device import Storage, Tab

SLOWLY = 5000


def heard_while_drawing(tab, draws):
    """Each different tip, with the number of the draw that brought it."""
    heard = {tab.tip: 0}
    for draw in range(1, draws + 1):
        tab.tap("stock", SLOWLY)
        heard.setdefault(tab.tip, draw)
    return {text: draw for text, draw in heard.items() if text}


def test_the_first_deal_teaches_each_thing_when_it_is_needed_and_only_once():
    tab = Tab(fragment(record_named("fresh deal")))
    assert heard_while_drawing(tab, 20) == {
        "Tap a card, then tap where it goes. Tap the stock for more cards.": 0,
        "A deal starts at −52. Each card home pays 5, so 11 cards repay it.": 1,
        "Double-tap a card to send it home, to its suit's pile at the top.": 2,
        "Tap the empty stock to go through it again. You get 3 passes in all.": 8,
    }
    assert heard_while_drawing(tab.reloaded("#deal=7"), 20) == {}


@pytest.mark.parametrize(
    ("link", "draws", "words"),
    [("#game=vegas&draw=1&deal=7", 1, "one pass"), ("#game=klondike&deal=7", 8, "as often as")],
)
def test_the_passes_are_those_of_the_mode(link, draws, words):
    heard = heard_while_drawing(Tab(link), draws)
    assert [draw for text, draw in heard.items() if words in text] == [draws]


def test_a_quick_move_leaves_time_to_read_and_is_not_blocked():
    tab = Tab("#deal=7")
    first = tab.tip
    tab.tap("stock", 500)
    assert (tab.tip, tab.game.moves) == (first, ("draw",))


def test_no_tip_outlasts_the_win():
    record = record_named("win")
    tab = Tab(fragment(record, -1))
    tab.state.notices.show_tip("late", "vegas-3", "A late tip.", None)
    tab.play(record["moves"].split()[-1])
    assert (tab.game.won, tab.tip) == (True, "")


def test_someone_with_a_game_saved_before_there_were_tips_is_not_taught():
    storage = Storage()
    Tab("#deal=7", storage)
    del storage["solitaire:settings"]
    assert heard_while_drawing(Tab("", storage), 9) == {}


def test_a_tip_does_not_follow_the_player_to_a_game_that_it_is_not_true_of():
    tab = Tab("#deal=7")
    tab.tap("stock", SLOWLY)
    assert "starts at −52" in tab.tip
    tab.do("set-mode:klondike-3", "deal-now")
    tab.tap("stock")
    assert "−52" not in tab.tip
