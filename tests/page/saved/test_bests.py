"""The site's best scores, as a backup takes them out and brings them in."""

import json

import pytest

from tests.page.device import Tab
from tests.page.saved.test_statistics import exported, import_into
from tests.site.records import CONTESTS

KEY = "solitaire:site:1:best:spider-1"


def merged(tab, score, cards_home):
    tab.state.bests.merge({"spider-1": score}, {"spider-1": cards_home} if cards_home else {})
    tab.send("tick")
    return tab.state.bests.all()["spider-1"]


@pytest.mark.parametrize(("better", "worse"), CONTESTS)
def test_the_better_game_stays_whichever_comes_in_first(better, worse):
    for first, second in ((better, worse), (worse, better)):
        tab = Tab()
        merged(tab, *first)
        assert merged(tab, *second) == better[0]
        assert tab.state.bests.cards_home().get("spider-1") == better[1]


def test_an_imported_best_is_kept_apart_and_leaves_the_rest_alone():
    tab = Tab()
    played = {"best": 640, "best_cards_home": 26, "today": 640, "day": "2030-01-31", "later": 1}
    tab.storage[KEY] = json.dumps(played)
    merged(tab, 561, 13)
    imported = {"imported": {"best": 561, "best_cards_home": 13}}
    assert json.loads(tab.storage[KEY]) == played | imported


def test_a_backup_carries_the_cards_home_of_a_best():
    there, here = Tab(seed="a"), Tab(seed="b")
    merged(there, 540, 39)
    merged(here, 561, 13)
    import_into(here, exported(there))
    assert here.state.bests.all() == {"spider-1": 540}
