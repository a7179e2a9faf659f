"""What the coach has said stays through a change of language, in the new one's words."""

import pytest

from tests.cases import fragment, stuck_game
from tests.page.commands.test_reviewing import reviewed
from tests.page.device import Tab

pytestmark = pytest.mark.usefixtures("speak")


@pytest.mark.parametrize("has_worker", [True, False])
def test_a_change_of_language_rewords_the_news_that_the_game_is_stuck(has_worker):
    told = []
    for before in ("de", "en"):
        tab = Tab(fragment(stuck_game().record()), languages=[before])
        if has_worker:
            tab.work()
        else:
            tab.send("no_worker")
            tab.do("hint")
        tab.do("set-language:de")
        told.append(tab.state.notices.message)
    assert told[0] == told[1] != ""


def test_a_change_of_language_rewords_a_hint():
    tab = Tab("#deal=7")
    tab.do("hint")
    tab.work()
    move, english = tab.state.notices.hinted, tab.text("notice")
    tab.do("set-language:de")
    tab.work()
    assert (tab.state.notices.hinted, tab.text("notice") in ("", english)) == (move, False)


@pytest.mark.slow
@pytest.mark.parametrize("actions", [["moment:0"], ["moment:0", "show-answer"], ["moment:1"]])
def test_a_change_of_language_leaves_no_english_at_a_moment(speak, actions):
    tab, _, _ = reviewed()
    tab.do(*actions)
    step, english = tab.state.review.step, set(tab.text("notice").split())
    tab.do("open:settings", "set-language:ru")
    tab.work()
    assert tab.state.dialog.name == "settings"
    words = {word for word in tab.text("notice").split() if word.isalpha()}
    assert (tab.state.review.step, bool(words), words & english) == (step, True, set())
