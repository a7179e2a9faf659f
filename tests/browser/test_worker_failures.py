"""A Worker that fails is started again, and takes at most the guilty request with it."""

import json

from tests.cases import fragment, stuck_game

# What the two players would move first in deal 6. The simple one needs no Worker.
FAIR_CARD, SIMPLE_CARD = "2D", "QS"


def with_prelude(source, workers=99):
    """Runs `source` first in each of the first few Workers."""
    return f"""{{
        let left = {workers};
        window.Blob = class extends Blob {{
            constructor(pieces, options) {{
                super(left-- > 0 ? [{json.dumps(source)}, ...pieces] : pieces, options);
            }}
        }};
    }}"""


# Once a hint has been asked for, every call to the core traps.
TRAP_ON_HINT = """
let isSpoilt = false;
addEventListener("message", ({data}) => { isSpoilt ||= data.request?.includes('"hint"'); });
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {construct(target, given) {
    const {exports} = new target(...given);
    const trap = () => { throw new WebAssembly.RuntimeError("unreachable"); };
    if (!exports.exchange_address) return {exports};
    return {exports: new Proxy({}, {get: (_, name) => isSpoilt ? trap : exports[name]})};
}});
"""
DIE_ON_HINT = """addEventListener("message", (event) => {
    if (!event.data.request?.includes('"hint"')) return;
    event.stopImmediatePropagation();
    close();
});
"""
KEEP_WATCHDOG = "window.watchdogs = []; window.setInterval = (check) => void watchdogs.push(check);"


def hinted_card(player):
    player.press("Hint")
    return player.frame.wait_for_selector(".hinted").get_attribute("data-card")


def test_a_request_that_always_traps_fails_alone(open_game):
    player = open_game("#deal=6", script=with_prelude(TRAP_ON_HINT))
    assert hinted_card(player) == SIMPLE_CARD
    player.page.evaluate(f"location.hash = '{fragment(stuck_game().record())}'")
    player.frame.wait_for_selector("#notice:has-text('No more cards can go home')")


def test_a_request_that_traps_once_is_answered(open_game):
    player = open_game("#deal=6", script=with_prelude(TRAP_ON_HINT, workers=1))
    assert hinted_card(player) == FAIR_CARD


def test_a_worker_that_dies_in_silence_is_replaced(open_game):
    player = open_game("#deal=6", script=KEEP_WATCHDOG + with_prelude(DIE_ON_HINT, workers=1))
    player.wait_for_answers()
    player.press("Hint")
    player.page.evaluate("for (let checks = 0; checks < 11; checks++) watchdogs[0]()")
    assert player.frame.wait_for_selector(".hinted").get_attribute("data-card") == FAIR_CARD


def test_a_worker_that_rests_after_working_ahead_is_left_alone(open_game):
    counting = "window.ended = 0; Worker.prototype.terminate = () => void ended++;"
    player = open_game(fragment(stuck_game().record(), 3), script=KEEP_WATCHDOG + counting)
    hinted_card(player)
    player.wait_for_answers()
    player.page.evaluate("for (let checks = 0; checks < 11; checks++) watchdogs[0]()")
    assert player.page.evaluate("ended") == 0
