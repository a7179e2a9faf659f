"""Many tests play through the same positions, so the costly pure steps are worked out once."""

import functools

import pytest

from solitaire._coach.klondike import fair, simple
from solitaire._coach.klondike.sure_gain import sure_gain
from solitaire._native.core import Core, run

# These keep nothing between calls, as test_fair.py checks. The solver's exports do.
_STATELESS = ("klondike_step", "klondike_play_outs", "klondike_stretches_meet")
_STATELESS += ("spider_plan", "spider_outlook")
_ask_core, _replies = Core.call, {}
_gain_at = functools.cache(lambda position: run(sure_gain(position)))


def _remembered_reply(core, export, words):
    if export not in _STATELESS:
        return _ask_core(core, export, words)
    request = export, *words
    if request not in _replies:
        _replies[request] = _ask_core(core, export, words)
    return list(_replies[request])


def _remembered_gain(position):
    return _gain_at(position)
    yield


@pytest.fixture(autouse=True)
def remembering():
    """A test that calls its `undo` has everything worked out afresh."""
    with pytest.MonkeyPatch.context() as patches:
        patches.setattr(Core, "call", _remembered_reply)
        patches.setattr(fair, "sure_gain", _remembered_gain)
        patches.setattr(simple, "sure_gain", _remembered_gain)
        yield patches
