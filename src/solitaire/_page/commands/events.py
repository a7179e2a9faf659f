"""What each event from the browser does. Its `type` names it."""

from collections.abc import Callable
from typing import Any

from solitaire._page.commands import (
    coaching,
    dealing,
    keys,
    languages,
    levels,
    moving,
    pointer,
    rating,
    teaching,
    upgrading,
)
from solitaire._page.play.state import State
from solitaire._text import tr

_WHATEVER_THE_CARDS = (
    "start", "resize", "visibility", "storage", "tick", "link", "file", "transfer", "answer",
    "no_worker", "closing", "painted",
)  # fmt: skip


def handle(state: State, event: Any) -> None:
    """Every event has the clocks: `now` (steady), `moment` (wall) and `date`."""
    state.window.set_clocks(event["now"], event["moment"], event["date"], event.get("zone", 0))
    _keep_time(state)
    before = None if event["type"] == "start" else state.game.position
    is_overtaken = _catch_up(state)
    if not is_overtaken or event["type"] in _WHATEVER_THE_CARDS:
        _HANDLERS[event["type"]](state, event)
    _keep_time(state)
    if state.game.position is not before:
        state.chores.add(lambda: coaching.watch_for_dead_end(state))
        state.chores.add(lambda: coaching.work_ahead(state, before))
        if before:
            state.chores.add(lambda: teaching.teach(state))


def _keep_time(state: State) -> None:
    """A dialog is also the pause."""
    is_covered = bool(state.dialog.name or state.review.line)
    attempt = state.deals.current
    was_running = attempt.ms_to_next_second is not None
    attempt.keep_time(state.window.now, state.window.in_view and not is_covered)
    if was_running and attempt.ms_to_next_second is None:
        state.deals.save_clock()


def _catch_up(state: State) -> bool:
    """Whether another tab has moved in this deal, so that a tap was aimed at cards now gone."""
    if not state.deals.catch_up():
        return False
    if state.dialog.name == "can-i-win":
        dealing.show_the_table(state)
    moving.forget_position(state)
    state.notices.tell(tr("This deal has moved on in another tab."))
    return True


def _reload_saved(state: State, event: Any) -> None:
    state.settings.reload()
    state.calendar.reload()
    state.statistics.note_change()
    upgrading.take_back_set_aside(state, event.get("set_aside", []))
    languages.keep_up(state)
    if state.window.in_view or event["type"] == "storage":  # A tab that is closing hears none.
        state.deals.note_shown()


def _start(state: State, event: Any) -> None:
    state.window.set_surroundings(
        event["address"], bool(event.get("foreign_frame")), event.get("apple")
    )
    state.window.set_in_view(event["in_view"])
    _resize(state, event)
    upgrading.take_back_set_aside(state, event.get("set_aside", []))
    state.language.set_browser_languages(event.get("languages", []))
    languages.follow_link(state, event.get("query", ""))
    languages.keep_up(state)
    if state.deals.began_afresh:
        state.effects.add("deal")
    if event["fragment"]:
        _open_link(state, event)
    if not state.requests.is_open("deal"):  # Or else the link's deal is still to come.
        state.deals.note_shown()
    levels.prepare(state)
    teaching.notice_newcomer(state)


def _open_link(state: State, event: Any) -> None:
    from solitaire._page.commands.opening import open_link  # Most starts have no link.

    languages.follow_link(state, event["fragment"])
    open_link(state, event["fragment"], event["type"] == "start")


def _import_file(state: State, event: Any) -> None:
    from solitaire._page.commands.statistics import import_file

    import_file(state, event["size"], event["head"], event["pieces"])


def _resize(state: State, event: Any) -> None:
    state.window.resize(event["width"], event["height"], event.get("text_size"))


def _key(state: State, event: Any) -> None:
    key = keys.name_of(event["key"], event.get("code", ""))
    if not event["repeats"] or keys.may_repeat(key):
        state.effects.add("used_key", keys.press(state, key, event["on_a_button"]))


def _visibility(state: State, event: Any) -> None:
    state.window.set_in_view(event["in_view"])
    _reload_saved(state, event)


def _closing(state: State, event: Any) -> None:
    state.window.set_in_view(False)
    _keep_time(state)
    state.deals.note_closing()


def _tick(state: State, event: Any) -> None:
    if state.review.line:
        state.review.line.keep_playing(state.window.now)
    if state.deals.needs_tidying:
        upgrading.upgrade_statistics(state)
        state.deals.tidy()
        rating.rate_next(state)


def _answer(state: State, event: Any) -> None:
    state.requests.deliver(event["kind"], event["ticket"], event["answer"], "more" in event)


_HANDLERS: dict[str, Callable[[State, Any], None]] = {
    "start": _start,
    "resize": _resize,
    "visibility": _visibility,
    "closing": _closing,
    "storage": _reload_saved,
    "tick": _tick,
    "painted": lambda state, event: None,
    "link": _open_link,
    "press": pointer.press,
    "hold": pointer.hold,
    "drag": pointer.drag,
    "release": pointer.release,
    "lost-pointer": pointer.lose_pointer,
    "right-click": pointer.right_click,
    "key": _key,
    "focus": lambda state, event: state.cursor.put(state.board, pointer.place_of(state, event)),
    "action": pointer.click,
    "file": _import_file,
    "transfer": lambda state, event: state.transfer.step(event["piece"]),
    "answer": _answer,
    "no_worker": lambda state, event: state.requests.give_up(),
}
