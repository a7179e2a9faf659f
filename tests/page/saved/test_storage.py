import json

import pytest

from solitaire import KLONDIKE, VEGAS
from solitaire._page.saved.storage import FROM_NEWER_VERSION, NOT_SAVING
from tests.cases import fragment, record_named
from tests.page.device import Storage, Tab

WIN = record_named("win", KLONDIKE, 3)


def test_killing_the_page_after_any_move_loses_nothing():
    tab = Tab(fragment(WIN, 0))
    for move in WIN["moves"].split():
        tab.play(move)
        reopened = tab.reloaded()
        assert (reopened.piles, reopened.screen["hud"]) == (tab.piles, tab.screen["hud"])
        tab = reopened
    while tab.game.can_undo:
        tab.do("undo")
    assert tab.game.moves == ()


def test_a_reload_resumes_a_link_rather_than_start_it_over():
    tab = Tab("#game=vegas&draw=1&deal=77")
    tab.play("draw draw")
    assert tab.reloaded("#game=vegas&draw=1&deal=77").game.moves == ("draw", "draw")


def test_the_clock_runs_from_the_first_move_while_the_page_is_in_view():
    tab = Tab(fragment(WIN, 0))
    assert tab.send("tick", 60_000)["tick_in"] == 300_000  # Only to see whether the date is new.
    tab.play("draw")
    tab.send("visibility", 5000, in_view=False)
    tab.send("visibility", 3_600_000, in_view=True)
    tab.send("action", 2000, action="undo", typed="")
    assert "0:07" in tab.text("hud")
    tab = tab.reloaded()
    tab.send("tick", 1000)
    assert "0:08" in tab.text("hud")


def test_the_clock_stops_at_the_win_and_dates_stay_put_across_midnight():
    tab = Tab(fragment(WIN, 0))
    tab.play(WIN["moves"])
    seconds, score = tab.game.seconds, tab.game.score
    tab.date = "2026-12-26"
    tab.send("tick", 600_000)
    tab.do("new-game", "open:history")
    assert [(report["score"], report["record"]["seconds"]) for report in tab.reports] == [
        (score, seconds)
    ]
    assert "2026-12-25" in tab.text("dialog")


def test_settings_apply_from_the_next_deal_through_undo_and_reload():
    tab = Tab(fragment(WIN, 0))
    tab.play(WIN["moves"].split()[:20])
    score = tab.game.score
    tab.do("set-mode:vegas-1", "close", "undo", "redo")
    tab = tab.reloaded()
    tab.do("hint")
    assert (tab.game.rules, tab.game.draw, tab.game.score) == (KLONDIKE, 3, score)
    assert tab.requests[-1]["question"]["record"]["draw"] == 3
    tab.do("new-game")
    assert (tab.game.rules, tab.game.draw) == (VEGAS, 1)


def test_with_storage_full_it_plays_on_and_says_so_once():
    tab = Tab()
    tab.storage.is_full = True
    tab.play("draw")
    assert tab.text("notice") == NOT_SAVING
    tab.send("tick", 10_000)
    tab.play("draw")
    tab.do("new-game")
    assert NOT_SAVING not in tab.text("notice")
    assert tab.totals().deals == 1
    tab.do("undo")
    assert tab.game.moves == ("draw", "draw")


DAMAGE = [lambda text: text[:-9], lambda text: text.replace("draw", "AS-F"), "[]".format]


@pytest.mark.parametrize("spoil", DAMAGE)
def test_a_damaged_save_is_set_aside(spoil):
    tab = Tab()
    tab.play("draw")
    key = "solitaire:deal:" + tab.attempt.id
    spoilt = tab.storage[key] = spoil(tab.storage[key])
    tab = tab.reloaded()
    assert tab.text("notice") == "The saved game was damaged, and has been set aside."
    tab.play("draw")
    assert [
        key.startswith("solitaire:set-aside:")
        for key, text in tab.storage.items()
        if text == spoilt
    ] == [True]
    assert tab.reloaded().game.moves == ("draw",)


def test_a_save_that_cannot_be_set_aside_is_not_overwritten():
    storage = Storage({"solitaire:deals": "damaged"})
    storage.is_full = True
    tab = Tab(storage=storage)
    tab.play("draw")
    assert storage["solitaire:deals"] == "damaged"
    storage.is_full = False
    tab.play("draw")
    assert ("damaged" in storage.values(), tab.reloaded().game.moves) == (True, ("draw", "draw"))


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#deal=0", "a deal number"),
        ("#game=yukon&deal=1", "vegas, klondike, spider or freecell"),
        ("#draw=2&deal=1", "1 or 3"),
        ("#deck=ASKS", "lacks"),
        ("#deal=1&moves=draw,KS-F", "move 2"),
        ("#game=vegas", "names no deal"),
        ("#deal=1&moves=" + "draw," * 30_000, "longer than 100,000"),
    ],
    ids=lambda text: text[:30],
)
def test_a_malformed_link_gets_a_sentence_and_leaves_the_save_alone(link, cause):
    tab = Tab()
    tab.play("draw")
    saved = dict(tab.storage)
    opened = tab.reloaded(link)
    assert cause in opened.text("notice")
    assert (opened.storage, opened.game.record()) == (saved, tab.game.record())


def test_a_malformed_link_is_explained_even_beside_another_warning():
    storage = Storage()
    storage.is_full = True
    notice = Tab("#deal=0", storage).text("notice")
    assert ("That link cannot be opened" in notice, NOT_SAVING in notice) == (True, True)


def test_a_glance_at_an_old_tab_does_not_overwrite_the_newer_game():
    old = Tab("#deal=7")
    old.play("draw")
    new = old.reloaded("#deal=8")
    new.play("draw draw")
    for in_view in (False, True, False):
        old.send("visibility", in_view=in_view)
    assert new.reloaded().game.record() == new.game.record()


def test_saves_from_a_newer_release_survive_a_whole_game_untouched():
    tab = Tab(fragment(WIN, 0))
    tab.play("draw")
    tab.do("switch:one-tap", "review", "close", "new-game")
    storage = tab.storage
    for key in list(storage):
        storage.put(key.removeprefix("solitaire:"), {"from": "the future"}, 99)
    newer = dict(storage)
    tab = tab.reloaded(fragment(WIN, 0))
    assert tab.text("notice").startswith(FROM_NEWER_VERSION)
    tab.do("switch:four-colours", "reset", "close")
    tab.play(WIN["moves"])
    tab.do("review", "close", "new-game")
    assert (tab.totals("klondike-3").wins, tab.state.settings.is_on("four-colours")) == (1, True)
    assert {key: storage[key] for key in newer} == newer
    assert not [key for key in storage if ":deal:" in key and key not in newer]


def test_fields_from_a_newer_release_survive_a_save():
    tab = Tab()
    tab.play("draw")
    tab.do("switch:one-tap", "new-game", "undo")
    storage, marked = tab.storage, []
    for key, text in list(storage.items()):
        name, envelope = key.removeprefix("solitaire:"), json.loads(text)
        if isinstance(envelope["data"], dict):
            storage.put(name, envelope["data"] | {"later": [1]}, envelope["format"])
            marked.append(name)
    tab = tab.reloaded()
    tab.play("draw")
    tab.do("switch:one-tap", "new-game", "undo")
    assert len(marked) >= 3
    assert [storage.data(name)["later"] for name in marked] == [[1]] * len(marked)


def test_version_1_of_the_settings_is_migrated_when_it_is_next_written():
    storage = Storage()
    storage.put("settings", {"game": "klondike", "draw": 1, "on": ["one-tap"]}, 1)
    Tab(storage=storage).do("switch:auto-home")
    assert json.loads(storage["solitaire:settings"])["format"] == 2
    saved = storage.data("settings")
    del saved["changed"]
    assert saved == {
        "mode": "klondike-1",
        "one-tap": True,
        "auto-home": True,
        "dark-table": False,
    }


def test_a_different_setting_changed_in_each_of_two_tabs_keeps_both():
    first = Tab()
    second = first.reloaded()
    first.do("switch:one-tap")
    second.do("set-mode:klondike-1")
    settings = first.reloaded().state.settings
    assert (settings.is_on("one-tap"), settings.mode.key) == (True, "klondike-1")


@pytest.mark.parametrize("failure", ["is_full", "is_unreadable"])
def test_a_win_while_the_storage_fails_is_saved_when_it_works_again(failure):
    tab = Tab("#game=klondike&draw=3&deal=5")
    tab.play("draw")
    tab.send("link", fragment=fragment(WIN, 0)[1:])
    setattr(tab.storage, failure, True)
    tab.play(WIN["moves"])
    setattr(tab.storage, failure, False)
    tab.send("tick", tab.screen["tick_in"])
    tab = tab.reloaded()
    assert (tab.game.won, tab.totals("klondike-3").deals, tab.totals("klondike-3").wins) == (
        True,
        2,
        1,
    )
