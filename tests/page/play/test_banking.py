import pytest

from solitaire import Game
from tests.cases import PINNED, fragment, record_named
from tests.page.device import Tab, actions_in

WIN = record_named("win")
FINISH = record_named("Finish with cards in the stock")


def playing(record, moves=None, **options):
    tab = Tab(fragment(record, 0), **options)
    tab.play(record["moves"].split()[:moves])
    return tab


def reported(tab):
    return [(report["score"], report["won"]) for report in tab.reports]


def test_new_game_reports_and_counts_a_deal_only_if_a_move_was_made():
    tab = Tab()
    tab.do("new-game")
    assert (tab.reports, tab.totals().deals) == ([], 0)
    tab.play("draw")
    record = tab.game.record()
    tab.do("new-game")
    assert tab.reports == [
        {"type": "solitaire:score", "score": -52, "won": False, "record": record}
    ]
    assert (tab.totals().deals, tab.game.score) == (1, -52)


@pytest.mark.parametrize("leaving", ["new-game", "daily", "link"])
def test_leaving_can_be_taken_back_which_withdraws_the_entry(leaving):
    tab = playing(WIN, 45)
    moves = tab.game.moves
    tab.date = "2027-03-01"
    tab.send("link", fragment="deal=5") if leaving == "link" else tab.do(leaving)
    assert tab.totals().total == 3
    tab = tab.reloaded()
    tab.do("undo")
    assert (tab.game.moves, tab.game.can_undo, tab.totals().deals) == (moves, True, 0)
    tab.play(WIN["moves"].split()[45:])
    assert (tab.totals().deals, tab.totals().total, reported(tab)) == (1, 208, [(208, True)])


def test_win_undo_win_and_a_reload_are_one_game():
    tab = playing(WIN)
    tab.do("undo")
    tab.play(WIN["moves"].split()[-1])
    assert reported(tab) == [(208, True)]
    tab = tab.reloaded()
    assert "You won" in tab.text("win")
    tab.do("new-game", "undo", *["undo"] * 60, "new-game")
    assert (tab.totals().deals, tab.totals().wins, tab.totals().total, tab.reports) == (
        1,
        1,
        208,
        [],
    )


def test_leaving_while_finish_shows_banks_the_win():
    tab = playing(FINISH)
    tab.do("new-game")
    assert (reported(tab), tab.totals().wins) == ([(208, True)], 1)
    assert Game.from_record(tab.reports[0]["record"]).won


@pytest.mark.parametrize(
    "fixing",
    [
        ["restart"],
        ["review", "close"],
        ["new-game", "review-previous", "close", "undo"],
        ["restart", "undo"],
    ],
    ids=str,
)
def test_restarting_or_reviewing_fixes_the_result_and_the_rest_is_practice(fixing):
    tab = playing(WIN, 45)
    tab.do(*fixing)
    assert "Practice" in tab.text("hud")
    tab.play(WIN["moves"].split()[len(tab.game.moves) :])
    assert tab.game.won
    tab.do("new-game")
    assert (tab.totals().deals, tab.totals().total, reported(tab)) == (1, 3, [(3, False)])


def test_a_link_with_moves_is_practice():
    tab = Tab(fragment(WIN, 100))
    tab.play(WIN["moves"].split()[100:])
    tab.do("new-game")
    assert (tab.totals().deals, tab.reports) == (0, [])


def test_a_counted_deal_is_practice_by_any_route():
    tab = Tab("#deal=42")
    tab.play("draw")
    tab.do("new-game", "review-previous", "close")
    tab.play("draw")
    tab.do("open:history")
    tab.do(actions_in(tab.screen["dialog"])[-1])
    assert (tab.game.deal, tab.attempt.practice) == (42, True)
    tab.do("new-game")
    tab.do("play-number", typed="#42")
    assert (tab.game.deal, tab.attempt.practice) == (42, True)


def test_a_bad_deal_number_is_explained():
    tab = Tab()
    tab.do("open:number", "play-number", typed="12x")
    assert "from 1 to 999,999,999,999, not '12x'" in tab.text("dialog")


@pytest.mark.parametrize("date", [date for date in PINNED["daily"] if date < "2027"])
def test_a_daily_deal_before_2027_keeps_its_released_number(date):
    tab = Tab(f"#daily={date}", seed=date, date=date)
    tab.play("draw")
    tab.do("daily")
    assert (tab.game.deal, tab.game.moves) == (PINNED["daily"][date], ("draw",))


def test_a_daily_left_after_midnight_keeps_its_label():
    tab = Tab(date="2027-03-01")
    tab.do("daily")
    tab.play("draw")
    tab.date = "2027-03-02"
    tab.do("review", "close", "new-game", "open:history")
    assert "Daily of 2027-03-01 Today" in tab.text("dialog")


def test_a_copied_link_opens_the_same_deal():
    for tab in (Tab(), playing(WIN, 3)):
        address, _, link = tab.do("copy-link")["copy"].partition("#")
        assert (address, Tab(link).game.deck) == ("https://cards.example/", tab.game.deck)


@pytest.mark.parametrize(("help", "unaided"), [([], 1), (["hint"], 0), (["undo", "redo"], 0)])
def test_deals_with_undo_or_hint_are_told_apart(help, unaided):
    tab = playing(WIN, 5)
    tab.do(*help, "new-game")
    assert (tab.totals().deals, tab.totals(unaided=True).deals) == (1, unaided)


def test_a_deal_reviewed_as_practice_stays_practice():
    tab = Tab("#deal=7&moves=draw")
    tab.do("review", "close", "new-game")
    tab.do("play-number", typed="7")
    assert (tab.game.deal, tab.attempt.practice) == (7, True)


def test_the_take_back_button_works_from_a_link_with_moves():
    tab = playing(WIN, 3)
    tab.send("link", fragment="deal=99&moves=draw,draw")
    tab.do(actions_in(tab.screen["notice"])[0])
    assert tab.game.moves == tuple(WIN["moves"].split()[:3])


def test_the_notice_calls_a_score_that_did_not_count_practice():
    tab = playing(WIN, 45)
    tab.do("restart")
    assert "Last deal: +3 credits" in tab.text("notice")
    tab.play(WIN["moves"])
    tab.do("new-game")
    assert "Practice: +208 credits" in tab.text("notice")
