"""Seeded events of every kind, for the tests that play at random."""

from tests.page.device import actions_in

SIZES = [(333, 420), (390, 664), (667, 320), (1280, 720), (768, 1024)]
KEYS = [*"1234567dwfcurhe?m ", "enter", "escape", "arrowleft", "arrowright", "arrowup", "arrowdown"]


def act_at_random(tab, chance):
    roll, state = chance.random(), tab.state
    if tab.screen["dialog"]:
        actions = actions_in(tab.screen["dialog"])
        tab.do(chance.choice(actions), typed=chance.choice(["7", "x", "999999999999"]))
    elif roll < 0.5 and not state.review.line and tab.game.legal_moves:
        tab.play(chance.choice(tab.game.legal_moves))
    elif roll < 0.7:
        x, y = chance.randrange(state.layout.width), chance.randrange(state.layout.height)
        tab.send(chance.choice(["press"] * 9 + ["hold"]), chance.choice([50, 900]), x=x, y=y)
    elif roll < 0.85:
        tab.keys(chance.choice(KEYS))
    elif roll < 0.93:
        parts = (
            tab.screen["controls"] + tab.screen["notice"] + tab.screen["win"] + tab.screen["side"]
        )
        tab.do(chance.choice(actions_in(parts)))
    elif roll < 0.95:
        width, height = chance.choice(SIZES)
        tab.send("resize", width=width, height=height)
    elif roll < 0.96:
        tab.do("open:menu")
    else:
        tab.send("tick", 2500)
