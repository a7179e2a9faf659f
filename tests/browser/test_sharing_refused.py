"""The share sheet and the clipboard, each accepted, refused and missing.

No browser on Linux has a share sheet, so both are stand-ins. test_every_hosting.py has the real
clipboard.
"""

from playwright.sync_api import expect

from tests.browser.player import SMALLEST

STAND_INS = """({ sheet, clipboard, command }) => {
    window.got = {};
    const answer = (name, outcome, text) => outcome === "accepts"
        ? Promise.resolve(void (got[name] = text))
        : Promise.reject(new DOMException("", outcome));
    const offer = (name, value) =>
        Object.defineProperty(navigator, name, { value, configurable: true });
    offer("share", sheet ? ({ text }) => answer("sheet", sheet, text) : undefined);
    const writeText = (text) => answer("clipboard", clipboard, text);
    offer("clipboard", clipboard ? { writeText } : undefined);
    document.execCommand = () => {
        const { value, selectionStart, selectionEnd } = document.activeElement;
        if (command) got.command = value?.slice(selectionStart, selectionEnd);
        return command;
    };
}"""
SELECTED = """(box) => box === document.activeElement
    && box.value.slice(box.selectionStart, box.selectionEnd)"""
ACCEPTS, CANCELLED, REFUSES, MISSING = "accepts", "AbortError", "NotAllowedError", None
# The clipboard, whether the old copy command works, and which of them gets the text.
COPYING = [
    (ACCEPTS, False, "clipboard"),
    (REFUSES, False, None),
    (REFUSES, True, "command"),
    (MISSING, False, None),
    (MISSING, True, "command"),
]


def expect_the_truth(player, box, taker, was_cancelled=False):
    player.next_frame()
    text, note = box.input_value(), player.text(".dialog-note")
    assert "7" in text
    assert player.frame.evaluate("got") == ({taker: text} if taker else {})
    if taker == "sheet" or was_cancelled:
        assert note == ""
    elif taker:
        assert note.startswith("Copied")
    else:
        assert "would not copy" in note
        expect(box).to_be_in_viewport(ratio=0.9)
        assert box.evaluate(SELECTED) == text


def test_a_link_is_copied_or_left_ready_to_copy(open_game):
    player = open_game("#deal=7", SMALLEST, reduced_motion="reduce")
    box = player.frame.locator("dialog input")
    player.press("Menu")
    for clipboard, command, taker in COPYING:
        player.frame.evaluate(STAND_INS, {"clipboard": clipboard, "command": command})
        player.choose("Share", "Copy")
        expect_the_truth(player, box, taker)
        player.press("Back")


def test_a_challenge_is_shared_or_copied_or_left_ready_to_copy(open_game):
    player = open_game("#deal=7", SMALLEST, reduced_motion="reduce")
    player.play("draw")
    player.open_menu("Share", "Challenge a friend")
    player.wait_for_answers()
    box = player.frame.locator("dialog textarea")
    cases = [(sheet, *copying) for sheet in (MISSING, REFUSES) for copying in COPYING]
    cases += [(CANCELLED, ACCEPTS, True, None), (ACCEPTS, ACCEPTS, True, "sheet")]
    for sheet, clipboard, command, taker in cases:
        outcomes = {"sheet": sheet, "clipboard": clipboard, "command": command}
        player.frame.evaluate(STAND_INS, outcomes)
        player.press("Share")
        expect_the_truth(player, box, taker, sheet == CANCELLED)
