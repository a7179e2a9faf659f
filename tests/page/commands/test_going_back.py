"""Back and Escape take off one layer at a time, and the browser is told how many there are."""

import pytest

from tests.page.device import Tab

PHONE, DESKTOP = (390, 664), (1280, 720)


def what_shows(tab):
    review = tab.state.review
    return tab.state.dialog.name or ("line" if review.line else "deal")


@pytest.mark.parametrize(
    ("size", "actions", "way_back"),
    [
        (PHONE, "open:menu open:settings", "deal"),
        (PHONE, "review", "deal"),
        (PHONE, "review open-share", "review deal"),
        (PHONE, "review show-game:own line-forward", "review deal"),
        (PHONE, "review show-game:own open:menu", "line review deal"),
        (PHONE, "puzzle", "deal"),
        (PHONE, "puzzle open:menu", "line deal"),
        (DESKTOP, "review open-share", "review deal"),
        (DESKTOP, "review show-game:own", "deal"),
        (DESKTOP, "review show-game:own open:menu", "line deal"),
    ],
)
def test_back_leads_to_the_deal_a_layer_at_a_time(size, actions, way_back):
    tab = Tab("#deal=7", size=size)
    tab.play("draw")
    tab.do(*actions.split())
    shown = []
    for layers in range(tab.screen["layers"], 0, -1):
        assert tab.screen["layers"] == layers
        tab.do("back")
        shown.append(what_shows(tab))
    assert (shown, tab.screen["layers"]) == (way_back.split(), 0)


def test_in_a_puzzle_escape_puts_a_card_back_before_it_leaves():
    tab = Tab()
    tab.do("puzzle")
    tab.keys("7", "escape")
    assert (what_shows(tab), tab.held) == ("line", None)
    tab.keys("escape")
    assert what_shows(tab) == "deal"
